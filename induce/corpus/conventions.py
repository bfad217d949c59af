"""Find the conventions of a list from its words."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

import regex

from induce.config import Reading
from induce.corpus import marks
from induce.corpus.entries import Entries
from induce.corpus.notation import Notation
from induce.corpus.profile import read_profile
from induce.corpus.sampling import IN_WORD, are_segmented, lines_with, spread

_IPA_MARKS = "ˈˌːˑʰʲʷ˥˦˧˨˩" + marks.TIE_BARS
_INNER_CAPITAL = regex.compile(r"\p{Ll}\p{M}*\p{Lu}")
_FIRST_CAPITAL = regex.compile(r"^\p{Lu}", re.MULTILINE)


def infer_notation(entries: Entries, reading: Reading) -> Notation:
    """The notation that a list shows, with what the user declared.

    Shares are taken over the whole list, so that its order cannot tip one over a threshold.
    """
    text = "\n".join(entries.forms)
    profile = read_profile(reading.profile) if reading.profile else ()
    declared = Notation(
        broken_bars="¦" in text,
        multigraphs=reading.multigraphs,
        profile=profile,
        map=reading.map,
        fold_tone=reading.fold_tone or entries.ipa,
        fold_length=reading.fold_length,
    )
    separator = " " if entries.segmented else _separator(spread(entries.forms))
    if not separator:
        return _unsegmented(declared, text, entries.ipa)
    sampa = text.isascii() and any(sign in text for sign in "@{}&\\")
    return replace(
        declared,
        separator=separator,
        ipa=True,
        syllable_dots=True,
        tone_digits=not sampa,
        sampa=sampa,
    )


def _separator(forms: Sequence[str]) -> str:
    return next((separator for separator in " ." if are_segmented(forms, separator)), "")


def _unsegmented(declared: Notation, text: str, known_ipa: bool) -> Notation:
    enclosed = lines_with(text, "/]", IN_WORD, r"(?![^\n])") >= 0.5
    ipa = known_ipa or enclosed or lines_with(text, _IPA_MARKS) >= 0.05
    graphemes = {grapheme for grapheme, _ in declared.profile}
    case_matters = len({grapheme.lower() for grapheme in graphemes}) < len(graphemes) or (
        ipa and len(_INNER_CAPITAL.findall(text)) > len(_FIRST_CAPITAL.findall(text))
    )
    colons = lines_with(text, ":", IN_WORD, r"(?!\s\w)")
    turkish = lines_with(unicodedata.normalize("NFC", text) if "\u0307" in text else text, "ıİ")
    return replace(
        declared,
        ipa=ipa,
        fold_case=not case_matters,
        turkish_i=not case_matters and turkish >= 0.02,
        syllable_dots=ipa or lines_with(text, ".", IN_WORD, IN_WORD) >= 0.3,
        apostrophe_stress=ipa and "ˈ" not in text and lines_with(text, "'", r"[\n/\[]") >= 0.1,
        colon_length=colons > 0 if ipa else colons >= 0.02,
        tone_digits=lines_with(text, marks.DIGITS, IN_WORD) >= 0.5,
    )
