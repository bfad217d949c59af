"""A stored system's vowels, grouped as a reader wants them."""

import unicodedata
from typing import NamedTuple

from induce.report.formats import Json
from induce.result import Finding

UNSURE = "?"
# Headlines leave out a vowel below this share of all vowels: loan letters, mostly.
RARE, RARE_IF_UNSURE = 0.002, 0.01
# Below this share, vowels that follow either class are better put down to a few affixes or loans.
TELLING = 0.03


def commonest(record: Finding, most: int) -> list[str]:
    """Of the vowels that are not rare."""
    counts, (common, _) = record["corpus"]["inventory"], vowels_by_rarity(record)
    return sorted(common or record.vowels, key=lambda vowel: -counts[vowel])[:most]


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

    number: int  # among the given systems, or among the found ones
    data: Json
    rare: list[str]
    given: bool = False
    in_use: bool = True  # by the grammar and the tables of words

    @classmethod
    def of(cls, record: Finding, data: Json, number: int = 1) -> "System":
        given = any(data is each for each in record.given_systems)
        own = [segment for members in data["classes"] for segment in members] if given else []
        rare = [vowel for vowel in vowels_by_rarity(record)[1] if vowel not in own]
        return cls(number, data, rare, given, given == record.adopts_classes)

    def _common(self, vowels: list[str]) -> list[str]:
        return [vowel for vowel in vowels if vowel not in self.rare]

    def side(self, vowel: str) -> int | None:
        """0 or 1 for a member of a class."""
        side: int | None = self.data["roles"].get(vowel, {}).get("class")
        return side

    def class_name(self, vowel: str) -> str | None:
        side = self.side(vowel)
        return None if side is None else str(self.data["names"][side])

    def marked(self, vowel: str) -> str:
        """The user's own classes are not in doubt, whatever their members' roles."""
        unsure = self.in_words and not self.given and vowel in self.data["undetermined"]
        return vowel + UNSURE * unsure

    @property
    def key(self) -> int | str:
        """How tables name it: 1 and 2 for those in use, else such as "given 1"."""
        return self.number if self.in_use else f"{'given' if self.given else 'found'} {self.number}"

    @property
    def name(self) -> str:
        """Such as "backness", "system 2" or "your system 1"."""
        if self.given:
            return f"your system {self.number}"
        return str(self.data["feature"] or f"system {self.number}")

    @property
    def title(self) -> str:
        return self.name[0].upper() + self.name[1:]

    @property
    def unit(self) -> str:
        return "vowel" if self.data["tier"] == "vowels" else "consonant"

    @property
    def order(self) -> tuple[str, str]:
        """Where a trigger stands from its target, and a target from its trigger."""
        return ("before", "after") if self.data["direction"] == "rightward" else ("after", "before")

    @property
    def classes(self) -> list[list[str]]:
        """With the unsure members marked."""
        groups = (self._common(members) or members for members in self.data["classes"])
        return [list(map(self.marked, members)) for members in groups]

    @property
    def in_words(self) -> bool:
        """False if only the affixes show it. Then roles and transparency in words mean nothing."""
        return bool(self.data["scope"] != "affixes")

    @property
    def _free(self) -> list[str]:
        return self._common(self.data["neutral"]) if self.in_words else []

    @property
    def neutral(self) -> list[str]:
        """Free after either class, and in neither."""
        return [v for v in self._free if self.side(v) is None]

    @property
    def triggers_only(self) -> list[str]:
        """Free after either class, but followed by their own."""
        return [v for v in self._free if self.side(v) is not None]

    @property
    def telling_triggers(self) -> list[str]:
        """The triggers that need not obey, if they are common enough for a headline."""
        free = [vowel for vowel in self.triggers_only if vowel not in self.leaky]
        pairs = {vowel: role["pairs_as_first"] for vowel, role in self.data["roles"].items()}
        return free if sum(map(pairs.__getitem__, free)) >= TELLING * sum(pairs.values()) else []

    @property
    def leaky(self) -> list[str]:
        """Members that let some harmony through, as Hungarian é does.

        Loans make any member seem to, so that is believed only beside a transparent vowel.
        """
        passing = [
            vowel
            for vowel, passage in self.passages.items()
            if passage["behaviour"] in ("transparent", "variable")
        ]
        believed = passing if set(passing) & set(self.neutral) else []
        members = (v for v in self._common(list(self.passages)) if self.side(v) is not None)
        return [vowel for vowel in members if vowel in believed + self.data["leaky"]]

    @property
    def undetermined(self) -> list[str]:
        return self._common(self.data["undetermined"]) if self.in_words else []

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


def found(record: Finding) -> list[System]:
    return [System.of(record, data, number) for number, data in enumerate(record.systems, 1)]


def given(record: Finding) -> list[System]:
    return [System.of(record, data, n) for n, data in enumerate(record.given_systems, 1)]


def every(record: Finding) -> list[System]:
    """Those in use come first."""
    return sorted(found(record) + given(record), key=lambda system: not system.in_use)


def in_words(record: Finding) -> list[System]:
    return [system for system in every(record) if system.in_words]


def leading(record: Finding) -> System | None:
    """The first system of vowels in use, or failing that the best split, which was rejected."""
    systems = (s for s in every(record) if s.unit == "vowel" and (s.in_use or not s.given))
    rejected = record["rejected_split"]
    return next(systems, None) or (System.of(record, rejected) if rejected else None)
