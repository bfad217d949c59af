"""What is known of the public lists, and how a finding is marked against it."""

import argparse
import csv
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Any

from induce.result import Finding

# Letters that some spellings use for vowels and others for consonants are in neither set.
SPELLED_VOWELS = (
    "aeiouæøœıəǝɛɔɩʊɨʉɪɑʌᵾ" + "аеиоуыэіәөүұѳ" + "αεηιοω" + "აეიოუ" + "աեէըիօ" + "اوۇۆۈەېى"
)
SPELLED_CONSONANTS = (
    "bcdfghklmnpqrstxzŋɓɗɖɲʃʒƴƙđħłßðþɦƒɡ"
    "бвгджзклмнпрстфхцчшщңғқһҕҥҫҙҡҗ"
    "βδζθκλμνξπρστφχψς"
    "ბგდვზთკლმნპჟრსტფქღყშჩცძწჭხჯჰ"
    "բգդզթժլխծկհձղճմնշչպջռսվտրցփք"
    "بپتجچخدرزسشغفقكگڭلمنھ"
)
IPA_VOWELS = "iyɨʉɯuɪʏʊeøɘɵɤoəɚɛœɜɝɞʌɔæɐaɶɑɒ"
EITHER = ("й", "ў", "ё", "ї", "ئ", "\u032f", "\u0311", "\u0329", "\u030d")
LETTERS_NEEDED = 0.75  # with fewer right, a verdict is about the wrong symbols
PARTS = ("tuning", "set-aside")

Mark = tuple[str, float]
Pairs = set[frozenset[str]]


def _placing(system: Mapping[str, Any], split: str) -> str:
    """How a system places the vowels of "a o / e i": `right`, `partial` or `wrong`.

    `partial` leaves some in no class, but has one from each side and none with the other side.
    """
    class_of = {vowel: n for n, members in enumerate(system["classes"]) for vowel in members}
    sides = [{class_of.get(vowel) for vowel in side.split()} for side in split.split("/")]
    if [side - {None} for side in sides] not in ([{0}, {1}], [{1}, {0}]):
        return "wrong"
    return "partial" if None in set.union(*sides) else "right"


def _strong(found: Finding) -> list[Any]:
    return [system for system in found.systems if system["strength"] == "harmony"]


def _pairs(text: str) -> Pairs:
    return {frozenset(pair.split("~")) for pair in text.split()}


@dataclass(frozen=True)
class Label:
    """A row of labels.tsv. `verdict` is empty where whole words are not known to show one."""

    name: str
    language: str
    verdict: str
    classes: str  # vowels that must be in opposite classes
    neutral: str
    transparent: str
    second: str  # the classes of a second system, or "none"
    alternates: str  # pairs of vowels that alternate in affixes
    may_alternate: str  # other pairs that are no error
    side: str
    set_aside: str  # "yes" if nothing may be tuned on this list
    source: str

    @property
    def part(self) -> str:
        return PARTS[self.set_aside == "yes"]

    def is_vowel(self, segment: str) -> bool | None:
        parts = unicodedata.normalize("NFD", segment)
        if segment in EITHER or any(mark in EITHER for mark in parts[1:]):
            return None
        if self.name.startswith(("nelex", "wikipron")):
            is_letter = unicodedata.category(parts[0]) in ("Ll", "Lo")
            return parts[0] in IPA_VOWELS if is_letter else None
        known = parts[0] in SPELLED_VOWELS + SPELLED_CONSONANTS
        return parts[0] in SPELLED_VOWELS if known else None

    def scored_letters(self, inventory: Mapping[str, float]) -> dict[str, bool]:
        """Whether each is a vowel, for the letters that make up a thousandth of the list."""
        least = max(10, sum(inventory.values()) / 1000)
        truths = {s: self.is_vowel(s) for s, count in inventory.items() if count >= least}
        return {symbol: truth for symbol, truth in truths.items() if truth is not None}

    def letters_right(self, found: Finding) -> float:
        truths = self.scored_letters(found["corpus"]["inventory"])
        right = sum(s in (found.vowels if v else found.consonants) for s, v in truths.items())
        return right / max(len(truths), 1)

    def _is_about_wrong_letters(self, found: Finding) -> bool:
        return found.verdict != "insufficient" and self.letters_right(found) < LETTERS_NEEDED

    def outcome(self, found: Finding) -> str:
        """`right`, `partial`, `hedged` or `wrong`. Only the first system of harmony counts."""
        if self._is_about_wrong_letters(found):
            return "wrong"
        if found.verdict in ("weak", "insufficient"):
            return "hedged"
        if "none" in (found.verdict, self.verdict):
            return "right" if found.verdict == self.verdict else "wrong"
        first = _strong(found)[0]
        placing = _placing(first, self.classes)
        in_a_class = set(self.transparent.split()) & set().union(*first["classes"])
        return "partial" if in_a_class and placing == "right" else placing

    def marks(self, found: Finding) -> Iterator[Mark]:
        """A mark for each measure that applies to this list."""
        if self.verdict or self._is_about_wrong_letters(found):
            yield "Not confidently wrong", self.outcome(found) != "wrong"
        yield "Letters classed right", (share := self.letters_right(found))
        yield "Lists with no letter wrong", share == 1
        if self.verdict == "none":
            yield "No false alarm", found.verdict != "harmony"
            yield "No harmony called none", found.verdict == "none"
            yield "No alternation claimed without harmony", not found.alternations
        if self.verdict == "harmony":
            yield from self._harmony_marks(found)
        if self.alternates:
            yield from self._alternation_marks(found)

    def _harmony_marks(self, found: Finding) -> Iterator[Mark]:
        outcome, systems = self.outcome(found), _strong(found)
        yield "Harmony found, classes right", outcome == "right"
        first = systems[0] if outcome in ("right", "partial") else None
        for vowel in self.neutral.split():
            yield "Neutral vowels found", first is not None and vowel in first["neutral"]
        for vowel in self.transparent.split():
            passage = first["transparency"].get(vowel, {}) if first else {}
            yield "Transparent ones called so", passage.get("behaviour") == "transparent"
        if self.second == "none":
            yield "Second system right", len(systems) == 1
        elif self.second:
            yield "Second system right", "right" in [_placing(s, self.second) for s in systems[1:]]

    def _alternation_marks(self, found: Finding) -> Iterator[Mark]:
        claims, true = found.alternations, _pairs(self.alternates)
        claimed = {frozenset(two) for claim in claims for two in combinations(claim["vowels"], 2)}
        is_found = found.verdict == "harmony" and len(claimed & true) >= len(true) / 2
        yield "Alternations found" if self.verdict else "Found where only affixes show it", is_found
        for pair in claimed:
            yield "Alternating pairs right", pair in true | _pairs(self.may_alternate)
        if is_found:
            sides = {claim["side"] for claim in claims}
            yield (
                "Side of the affixes right",
                self.side == ("both" if len(sides) > 1 else min(sides)),
            )


def labelled_lists(folder: Path) -> list[tuple[Label, Path]]:
    """Each labelled list that the folder holds, as NAME.anything."""
    paths = {path.name.partition(".")[0]: path for path in folder.iterdir()}
    with Path(__file__).with_name("labels.tsv").open(encoding="utf-8") as file:
        labels = [Label(**row) for row in csv.DictReader(file, delimiter="\t")]
    return [(label, paths[label.name]) for label in labels if label.name in paths]


def options(description: str | None) -> argparse.ArgumentParser:
    """The options that the benchmarks of accuracy share."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("folder", type=Path, help="holds the lists of labels.tsv")
    parser.add_argument("--part", choices=PARTS, help="only this part; by default both, apart")
    parser.add_argument("--jobs", type=int, default=-1, help="processes; by default one a core")
    return parser


def chosen_parts(args: argparse.Namespace) -> dict[str, list[tuple[Label, Path]]]:
    """The lists of each part that was asked for and is in the folder."""
    parts: dict[str, list[tuple[Label, Path]]] = {}
    for label, path in labelled_lists(args.folder) if args.folder.is_dir() else []:
        if args.part in (None, label.part):
            parts.setdefault(label.part, []).append((label, path))
    if not parts:
        raise SystemExit(f"{args.folder} holds none of the {args.part or 'labelled'} lists")
    return {part: parts[part] for part in PARTS if part in parts}


def print_table(title: str, header: list[str], rows: list[list[object]]) -> None:
    """In Markdown, as the docs show it."""
    print(f"\n{title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(map(str, row)), "|")
