"""A stored system's vowels, grouped as a reader wants them."""

import unicodedata
from typing import NamedTuple

from induce.report.formats import Json
from induce.result import Finding, deciding_effect

UNSURE = "?"
# Headlines leave out a vowel below this share of all vowels: loan letters, mostly.
RARE, RARE_IF_UNSURE = 0.002, 0.01


def commonest(record: Finding, most: int) -> list[str]:
    counts = record["corpus"]["inventory"]
    return sorted(record.vowels, key=lambda vowel: -counts[vowel])[:most]


def vowels_by_rarity(record: Finding) -> tuple[list[str], list[str]]:
    """The common vowels and the rare ones, each in alphabetical order."""
    counts = record["corpus"]["inventory"]
    total = sum(counts[vowel] for vowel in record.vowels)
    common, rare = [], []
    for vowel in sorted(record.vowels, key=lambda vowel: unicodedata.normalize("NFD", vowel)):
        unsure = record.systems and all(vowel in s["undetermined"] for s in record.systems)
        if counts[vowel] < total * (RARE_IF_UNSURE if unsure else RARE):
            rare.append(vowel)
        else:
            common.append(vowel)
    return common, rare


class System(NamedTuple):
    """One system. Its groups of vowels leave out the rare ones; `data` has them all."""

    number: int
    data: Json
    rare: list[str]

    @classmethod
    def of(cls, record: Finding, data: Json, number: int = 1) -> "System":
        return cls(number, data, vowels_by_rarity(record)[1])

    def _common(self, vowels: list[str]) -> list[str]:
        return [vowel for vowel in vowels if vowel not in self.rare]

    def side(self, vowel: str) -> int | None:
        """0 or 1 for a member of a class."""
        side: int | None = self.data["roles"][vowel]["class"]
        return side

    def class_name(self, vowel: str) -> str | None:
        side = self.side(vowel)
        return None if side is None else str(self.data["names"][side])

    def marked(self, vowel: str) -> str:
        return vowel + UNSURE * (vowel in self.data["undetermined"])

    @property
    def title(self) -> str:
        return str(self.data["feature"] or f"system {self.number}").capitalize()

    @property
    def may_be_chance(self) -> bool:
        return not deciding_effect(self.data)["significant"]

    @property
    def classes(self) -> list[list[str]]:
        """With the unsure members marked."""
        groups = (self._common(members) or members for members in self.data["classes"])
        return [list(map(self.marked, members)) for members in groups]

    @property
    def neutral(self) -> list[str]:
        """Free after either class, and in neither."""
        return [v for v in self._common(self.data["neutral"]) if self.side(v) is None]

    @property
    def triggers_only(self) -> list[str]:
        """Free after either class, but followed by their own."""
        return [v for v in self._common(self.data["neutral"]) if self.side(v) is not None]

    @property
    def undetermined(self) -> list[str]:
        return self._common(self.data["undetermined"])

    @property
    def ordered(self) -> list[str]:
        """Every vowel: one class, the other, then the rest; commonest first in each."""
        return sorted(self.data["roles"], key=lambda v: {0: 0, 1: 1, None: 2}[self.side(v)])

    @property
    def passages(self) -> dict[str, Json]:
        """What passes through each vowel, the most first; the undetermined come last."""

        def rank(item: tuple[str, Json]) -> tuple[bool, float]:
            return item[1]["behaviour"] == "undetermined", -(item[1]["ratio"] or 0)

        return dict(sorted(((v, r["passes"]) for v, r in self.data["roles"].items()), key=rank))


def reported(record: Finding) -> list[System]:
    rare = vowels_by_rarity(record)[1]
    return [System(number, data, rare) for number, data in enumerate(record.systems, 1)]


def leading(record: Finding) -> System | None:
    """The first system, or failing that the best split, which was rejected."""
    data = record.systems[0] if record.systems else record["rejected_split"]
    return System(1, data, vowels_by_rarity(record)[1]) if data else None
