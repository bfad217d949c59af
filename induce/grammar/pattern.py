"""One dimension of harmony, as a hypothesis about the symbols of a tier."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from induce.models.arrays import Floats, Ints


def is_two_sided(sides: Ints | Floats) -> bool:
    """Whether both classes have a member."""
    return bool(sides.max(initial=0) > 0 > sides.min(initial=0))


def oriented(class_of: Ints) -> Ints:
    """The same split, with the class of its first member called +1."""
    return class_of * class_of[abs(class_of).argmax()]


@dataclass(frozen=True)
class Pattern:
    """Two classes, +1 and −1, and what each symbol of a tier has to do with them.

    A trigger *demands* a class of the next target, and a target *bears* one; 0 is neither. A
    *skipped* symbol bears no class and passes on the demand before it. It makes its own demand only
    where none has been made, as Finnish i does in *pitä-*. If the pattern spreads *leftward*,
    "next" and "before" are counted from the end of the word. If it does not *agree*, a target must
    bear the other class, as Latin l and r do.
    """

    tier: tuple[int, ...]  # the text's code for each symbol
    demands: tuple[int, ...]
    bears: tuple[int, ...]
    skipped: tuple[bool, ...]
    leftward: bool = False
    agrees: bool = True
    faint: tuple[int, ...] = ()  # 1 for a trigger whose demand has half of the pattern's weight
    # Members that much of the demand before them crosses, as it crosses Hungarian é. After one,
    # neither class is an offence. This is measured once a pattern is found, and has no cost.
    leaky: tuple[bool, ...] = ()
    # Where only some affixes obey the pattern: each one's codes, and whether it is a suffix.
    only_in: tuple[tuple[tuple[int, ...], bool], ...] = ()

    @cached_property
    def triggers(self) -> Ints:
        """The class that each symbol demands wherever it stands."""
        return np.array(self.demands, np.intp) * ~np.array(self.skipped)

    @cached_property
    def targets(self) -> Ints:
        return np.array(self.bears, np.intp)

    @cached_property
    def class_of(self) -> Ints:
        """Each symbol's class, whether as a trigger or as a target."""
        return np.where(self.triggers, self.triggers, self.targets)

    @classmethod
    def stored(cls, system: Mapping[str, Any], symbols: Sequence[str]) -> Self:
        """The pattern of a system in a result, over the symbols of that result's text."""
        first, second = system["classes"]
        tier = [symbol for symbol in symbols if symbol in system["roles"]]
        sides = {symbol: (symbol in first) - (symbol in second) for symbol in tier}
        return cls(
            tuple(map(symbols.index, tier)),
            tuple(side * (symbol in system["triggers"]) for symbol, side in sides.items()),
            tuple(side * (symbol in system["targets"]) for symbol, side in sides.items()),
            tuple(symbol in system["off_tier"] for symbol in tier),
            system["direction"] == "leftward",
            system["agrees"],
            leaky=tuple(symbol in system["leaky"] for symbol in tier),
            only_in=tuple(
                (tuple(map(symbols.index, form)), side == "suffix")
                for side, forms in (system["only_in"] or {}).items()
                for form in forms
            ),
        )
