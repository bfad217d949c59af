"""The record of what was made of an input."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Self, TypedDict

_EXAMPLES = 5
_EXAMPLE_CHARACTERS = 40
_CHOICES = 40


class SetAside(TypedDict):
    """What was left out for one reason."""

    count: int
    examples: list[str]


class Symbol(TypedDict):
    """A segment, its count in the distinct words, and its code points as "U+0061 U+02D0"."""

    symbol: str
    count: int
    code_points: str


class Place(TypedDict):
    """Where a language belongs, as far as its file says."""

    glottocode: str | None
    family: str | None
    latitude: float | None
    longitude: float | None


def nowhere() -> Place:
    """The place of a language of which nothing is said."""
    return Place(glottocode=None, family=None, latitude=None, longitude=None)


@dataclass(frozen=True)
class Audit:
    """What was read, what was changed and what was left out. Every value is plain JSON."""

    file: str
    format: str
    encoding: str | None
    language: str | None
    notation: str
    types: int
    tokens: float
    has_counts: bool
    first_words: list[str]
    notes: list[str]
    set_aside: dict[str, SetAside]
    marks_removed: dict[str, int]
    inventory: list[Symbol] = field(default_factory=list)
    look_alikes: list[list[str]] = field(default_factory=list)
    place: Place = field(default_factory=nowhere)

    def to_dict(self) -> dict[str, Any]:
        """The audit as JSON holds it."""
        return asdict(self)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """The audit that `to_dict` wrote."""
        return cls(**data)


def examples(items: Sequence[str]) -> list[str]:
    """The first few distinct items, each cut to a length fit to show."""
    shown = (" ".join(item[:_EXAMPLE_CHARACTERS].split()) for item in items[: 20 * _EXAMPLES])
    return list(dict.fromkeys(filter(None, shown)))[:_EXAMPLES]


def listing(choices: Sequence[str]) -> str:
    """The choices that a message offers, or the first of very many."""
    return ", ".join(choices[:_CHOICES]) + ", ..." * (len(choices) > _CHOICES)


def tally(
    set_aside: dict[str, SetAside], reason: str, items: Sequence[str], count: int = 0
) -> None:
    """Count items as left out for a reason. They may be only examples of `count`."""
    if items:
        old = set_aside.get(reason, SetAside(count=0, examples=[]))
        shown = examples(old["examples"] + examples(items))
        set_aside[reason] = SetAside(count=old["count"] + (count or len(items)), examples=shown)


def inventory(symbols: Sequence[str], counts: Sequence[int]) -> list[Symbol]:
    """The audit's entry for each symbol."""
    return [
        Symbol(symbol=symbol, count=count, code_points=" ".join(f"U+{ord(c):04X}" for c in symbol))
        for symbol, count in zip(symbols, counts, strict=True)
    ]
