"""Find the conventions of a list from its words."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import filterfalse
from string import ascii_uppercase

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
# Archiphonemes or SAMPA put a capital inside this share of the words; names such as uJesu do not.
_CONTRAST_SHARE = 0.2
_ALIKE = (("ɡ", "g"), tuple(marks.TIE_BARS))
_SAMPA_SIGNS = "@{}&\\"
_DIGIT_BEFORE_VOWELS = re.compile(
    r"^(?=.*[a-zA-Z])[^aeiouyAEIOUYMQV@{}&\d\n]*\d(?![\d.)])", re.MULTILINE
)
_ARPABET_STRESS = re.compile(r"\b[AEIOU][AEHORWY][012]\b.*", re.IGNORECASE)


def infer_notation(entries: Entries, reading: Reading) -> Notation:
    """The notation that a list shows, with what the user declared.

    Shares are taken over the whole list, so that its order cannot tip one over a threshold.
    """
    text = "\n".join(entries.forms)
    profile, contexts = read_profile(reading.profile) if reading.profile else ((), ())
    declared = Notation(
        broken_bars="¦" in text,
        multigraphs=reading.multigraphs,
        profile=profile,
        contexts=contexts,
        capitals=tuple(key for key, _ in reading.map if key != key.lower()),
        map=reading.map,
        fold_tone=reading.fold_tone or entries.ipa,
        fold_length=reading.fold_length,
    )
    separator = " " if entries.segmented else _separator(spread(entries.forms))
    if separator:
        found = replace(declared, separator=separator, grouped=separator == " " and "." in text)
        found = replace(found, ipa=True, syllable_dots=True, tone_digits=True)
    else:
        found = _unsegmented(declared, text, entries.ipa)
    if text.isascii() and not (entries.running or profile):
        return _in_ascii(found, text, entries.transcribed or bool(separator), reading)
    alike = ((a, b) for a, b in _ALIKE if a in text and b in text and not {a, b} & found.graphemes)
    return replace(found, alike=tuple(alike)) if found.ipa else found


def _in_ascii(found: Notation, text: str, transcribed: bool, reading: Reading) -> Notation:
    """The notation of X-SAMPA, ASJP or ARPAbet, if the words show signs of one.

    Digits are tones if most words have one, after a vowel letter. Otherwise they are sounds.
    """
    lines = text.count("\n") + 1
    numbered = lines_with(text, marks.DIGITS)
    early = len(_DIGIT_BEFORE_VOWELS.findall(text)) / lines if numbered > 0.01 else 0
    tones = numbered >= 0.5 and early < numbered / 10
    signs = lines_with(text, _SAMPA_SIGNS, after=r"(?!.*\.[a-z]{2})")
    if found.separator:
        stressed = tones and len(_ARPABET_STRESS.findall(text)) * 2 >= lines
        found = replace(found, fold_tone=found.fold_tone or stressed)
        shown = signs or (numbered and not tones) or '"' in text
    elif transcribed:
        shown = not text.islower() or signs or (numbered and not tones)
    else:
        inner = 0 if tones else lines_with(text, marks.DIGITS, after="[a-zA-Z]")
        capitals = lines_with(text, ascii_uppercase, "[a-z]")
        shown = _is_common(signs + max(early, inner) + capitals, text)
    if not shown:
        return found
    stress = '"%' if re.search(r'(?m)(^|[ ./])"', text) else ""  # in ASJP, " marks an ejective
    fold_tone = (found.fold_tone and tones) or reading.fold_tone
    found = replace(found, sampa=True, stress=stress, tone_digits=tones, fold_tone=fold_tone)
    if found.separator:
        return found
    base = f"[a-zA-Z@{{}}&?!{'' if tones else marks.DIGITS}]"
    trailing = r"[\\`~:*]|_[^\s_]" + '|"' * (not stress)
    units = re.findall(rf"{base}{{3}}\$|{base}[b-df-hj-np-tv-z]~|{base}(?:{trailing})*", text)
    multigraphs = (*found.multigraphs, *sorted(filterfalse(str.isalpha, set(units))))
    return replace(found, fold_case=False, syllable_dots=True, multigraphs=multigraphs)


def _is_common(share: float, text: str) -> bool:
    return share >= _CONTRAST_SHARE and share * (text.count("\n") + 1) > 1.5


def _separator(forms: Sequence[str]) -> str:
    return next((separator for separator in " ." if are_segmented(forms, separator)), "")


def _unsegmented(declared: Notation, text: str, known_ipa: bool) -> Notation:
    enclosed = lines_with(text, "/]", IN_WORD, r"(?![^\n])") >= 0.5
    ipa = known_ipa or enclosed or lines_with(text, _IPA_MARKS) >= 0.05
    graphemes = {grapheme for grapheme, _ in declared.profile}
    case_matters = len({grapheme.lower() for grapheme in graphemes}) < len(graphemes) or (
        ipa and len(_INNER_CAPITAL.findall(text)) > len(_FIRST_CAPITAL.findall(text))
    )
    case_matters |= _is_common(lines_with(text, ascii_uppercase, "[a-z]"), text)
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
