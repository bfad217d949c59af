"""How a list writes its words, and what one token of it therefore means."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import regex

from induce.corpus import marks
from induce.corpus.structure import KINDS, NONE
from induce.corpus.tokens import Role

NUMBER = "numbers"
ADDRESS = "addresses and abbreviations"
SYMBOL = "words with punctuation or symbols"
UNSEGMENTED = "words not cut into segments"

_MAX_SEGMENT_LETTERS = 4
_TONE_NUMBER = re.compile(r"[0-9]+")


class Meaning(NamedTuple):
    """A token's segments, the kinds of mark taken off it, and why it spoils its word if it does."""

    segments: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    problem: str | None = None
    before: int = NONE  # the kinds of boundary that it marks at its two ends
    after: int = NONE


def longest_first(graphemes: Iterable[str]) -> re.Pattern[str] | None:
    """A pattern that matches the longest of some strings, or None if there are none."""
    ordered = sorted(set(graphemes), key=lambda grapheme: (-len(grapheme), grapheme))
    return re.compile("|".join(map(re.escape, ordered))) if ordered else None


@dataclass(frozen=True)
class Notation:
    """The conventions of one list: those found in it and those that the user declared."""

    separator: str = ""  # between segments; empty where words are not segmented
    ipa: bool = False
    fold_case: bool = False
    turkish_i: bool = False
    syllable_dots: bool = False
    apostrophe_stress: bool = False
    colon_length: bool = False
    tone_digits: bool = False
    sampa: bool = False
    broken_bars: bool = False  # ¦ is a boundary
    grouped: bool = False  # dots join spaced segments into groups, as in "k.j a"
    stress: str = ""  # marks of stress besides IPA's
    alike: tuple[tuple[str, str], ...] = ()  # each a character, and another way to type it
    capitals: tuple[str, ...] = ()  # mapped as they are, and so never lower-cased
    multigraphs: tuple[str, ...] = ()
    contexts: tuple[tuple[str, str], ...] = ()  # a profile's patterns, and a grapheme for each
    profile: tuple[tuple[str, str], ...] = ()
    map: tuple[tuple[str, str], ...] = ()
    fold_tone: bool = False
    fold_length: bool = False

    def describe(self) -> str:
        """The conventions in a few words."""
        kinds = {" ": "spaced segments", ".": "dot-delimited segments"}
        traits = {
            kinds.get(self.separator, "IPA" if self.ipa else "spelling"): True,
            "in ASCII": self.sampa,
            "g and tie bars unified": self.alike,
            "lower-cased": self.fold_case,
            "Turkish I": self.turkish_i,
            "colon as length": self.colon_length,
            "declared multigraphs": self.multigraphs and not self.sampa,
            "orthography profile": self.profile,
            "symbols mapped": self.map,
            "tone folded": self.fold_tone,
            "length folded": self.fold_length,
        }
        return ", ".join(trait for trait, holds in traits.items() if holds)

    def folded(self, text: str) -> str:
        """Text in NFC, and in lower case if the list is."""
        text = unicodedata.normalize("NFC", text)
        for usual, other in self.alike:
            text = text.replace(other, usual)
        if not self.fold_case:
            return text
        spared = longest_first(self.capitals)
        pieces = re.split(f"({spared.pattern})", text) if spared else [text]
        pieces[::2] = map(self._lowered, pieces[::2])
        return "".join(pieces)

    def in_context(self, text: str) -> str:
        """Text in which each grapheme that meets a profile's context has its own stand-in."""
        if not self.contexts:
            return text
        pattern = "|".join(f"(?P<_{n}>{rule})" for n, (rule, _) in enumerate(self.contexts))
        stand_ins = {f"_{n}": grapheme for n, (_, grapheme) in enumerate(self.contexts)}
        return regex.sub(f"(?m){pattern}", lambda m: stand_ins[m.lastgroup or ""] or m[0], text)

    def _lowered(self, text: str) -> str:
        text = text.replace("İ", "i").replace("i\u0307", "i")
        return (text.replace("I", "ı") if self.turkish_i else text).lower()

    @cached_property
    def graphemes(self) -> frozenset[str]:
        """The strings that the user declared to be units."""
        keys = [key for key, _ in self.profile + self.map]
        return frozenset(map(self.folded, [*self.multigraphs, *keys]))

    @cached_property
    def meaningful(self) -> frozenset[str]:
        """The characters that are never punctuation in this list."""
        return frozenset("".join(self.graphemes) + ":" * self.colon_length)

    @cached_property
    def anchored(self) -> bool:
        """Whether the profile names the edges of a word, as ^ and $."""
        return any(key[0] == "^" or key[-1] == "$" for key, _ in self.profile)

    def role(self, character: str) -> Role:
        """How a character combines with its neighbours."""
        if self.separator:
            parts = character.isspace() or character in self.separator + "." * self.grouped
            return Role.ALONE if parts else Role.TIES
        if character == ":" and not self.colon_length:
            return Role.ALONE
        if character in self.graphemes and marks.role(character, self.ipa) is Role.ALONE:
            return Role.BASE
        return marks.role(character, self.ipa)

    def meaning(self, token: str) -> Meaning:
        """What one token stands for."""
        if token.isspace() or token == self.separator:
            return Meaning(removed=() if self.separator or token == "\n" else ("boundary marks",))
        if self.separator and "/" in token[1:-1]:
            token = token.rpartition("/")[2]  # CLDF writes source/target
        pieces = self._transcribed(token)
        if pieces == [token] and not self.separator:
            pieces = marks.plain_letters(token)
        declared = token in self.graphemes
        meanings = [self._segment(piece, declared) for piece in pieces]
        ends = "".join(pieces) if any("boundary marks" in m.removed for m in meanings) else ""
        return Meaning(
            tuple(segment for meaning in meanings for segment in meaning.segments),
            tuple(kind for meaning in meanings for kind in meaning.removed)
            or (() if pieces or token in "^$" else ("symbols mapped to nothing",)),
            next((meaning.problem for meaning in meanings if meaning.problem), None),
            KINDS.get(ends[:1], NONE),
            KINDS.get(ends[-1:], NONE),
        )

    @cached_property
    def _profile(self) -> dict[str, str]:
        edges = {"^": "", "$": ""} if self.anchored else {}
        return edges | {self.folded(key): value for key, value in self.profile}

    @cached_property
    def _profile_pattern(self) -> re.Pattern[str] | None:
        return longest_first(self._profile)

    @cached_property
    def _map(self) -> dict[str, str]:
        return {self.folded(key): value for key, value in self.map}

    def _transcribed(self, token: str) -> list[str]:
        if self._profile_pattern is None or (self.separator and token not in self._profile):
            return [token]
        return self._profile_pattern.sub(lambda match: self._profile[match[0]], token).split()

    def _segment(self, piece: str, declared: bool) -> Meaning:
        """One would-be segment without its marks, folded and mapped."""
        removed = []
        if piece not in self._map:
            for kind, bare in self._strippings(piece, keep_marks=declared and not self.profile):
                if bare != piece:
                    removed.append(kind)
                    piece = bare
        segment = self._map.get(piece, "".join(self._map.get(c, c) for c in piece))
        if piece and not segment:
            removed.append("symbols mapped to nothing")
        problem = None if declared or not segment else self._problem(segment)
        if not (declared or problem) and segment and all(map(self._is_modifier, segment)):
            return Meaning((), (*removed, "marks with no letter"))
        segments = unicodedata.normalize("NFC", segment).split()
        return Meaning(tuple(segments), tuple(removed), problem)

    def _strippings(self, piece: str, keep_marks: bool) -> Iterable[tuple[str, str]]:
        """Each kind of mark in turn, with what is left once it is gone."""
        for kind, characters in () if keep_marks else self._marks(piece):
            piece = marks.without(piece, characters) if characters else piece
            yield kind, piece
        if self.fold_tone:
            piece = marks.without_tone(piece, self.ipa)
            yield "tone marks", piece
        if self.fold_length:
            yield "length marks", marks.without_length(piece)

    def _marks(self, piece: str) -> list[tuple[str, str]]:
        boundaries = "+#-" if self.sampa else marks.BOUNDARIES
        if self.separator and piece.strip(marks.BOUNDARIES + "<>"):
            boundaries = "+#‿"
        elif self.separator:
            boundaries = marks.BOUNDARIES + "<>"
        is_tone = self.tone_digits and _TONE_NUMBER.fullmatch(piece)
        is_filler = self.separator and not self.sampa and not piece.strip("~%∅*,;()[]/")
        return [
            ("invisible characters", "".join(filter(marks.is_invisible, piece))),
            ("boundary marks", boundaries + "¦" * self.broken_bars),
            ("stress marks", marks.STRESS + self.stress + "'" * self.apostrophe_stress),
            ("syllable dots", "." * self.syllable_dots),
            ("tone marks", piece if is_tone else marks.TONE_LETTERS),
            ("punctuation", piece if is_filler else ""),
        ]

    def _is_modifier(self, character: str) -> bool:
        return not self.sampa and marks.role(character, False) not in (Role.BASE, Role.ALONE)

    def _problem(self, segment: str) -> str | None:
        if self.separator:
            too_many = sum(map(marks.is_letter, segment)) > _MAX_SEGMENT_LETTERS
            return UNSEGMENTED if too_many else SYMBOL if "\ufffd" in segment else None
        odd = [c for c in segment if self.role(c) is Role.ALONE and c not in self._mapped_to]
        if not odd:
            return None
        return NUMBER if odd[0].isnumeric() else ADDRESS if odd[0] in ".@:/" else SYMBOL

    @cached_property
    def _mapped_to(self) -> str:
        return "".join(value for _, value in self.profile + self.map)
