"""What each vowel does in a system: whether it demands a class, and whether it obeys one."""

from dataclasses import dataclass
from typing import Self

from induce import thresholds
from induce.grammar.cost import Analysis
from induce.grammar.pattern import Pattern
from induce.grammar.roles import Lean
from induce.models.arrays import Flags, Floats
from induce.result.schema import RoleName

NAMES: tuple[RoleName, ...] = ("neutral", "trigger", "target", "trigger and target")


@dataclass(frozen=True)
class Roles:
    """A pattern, with how far each vowel in fact leans as a trigger and as a target."""

    pattern: Pattern
    demands: Lean
    obeys: Lean

    @classmethod
    def of(cls, before: Analysis, pattern: Pattern) -> Self:
        seen, due = before.all_pairs
        return cls(
            pattern, Lean.of(seen.T, due.T, pattern.targets), Lean.of(seen, due, pattern.triggers)
        )

    def names(self, stability: Floats) -> list[RoleName]:
        """`stability` is how sure each vowel's class is, or its lack of one."""
        demands = (self.pattern.triggers != 0) & (self.demands.pairs > 0)
        kinds = demands + 2 * ((self.pattern.targets != 0) & (self.obeys.pairs > 0))
        seen = (kinds > 0) | (self.obeys.pairs >= thresholds.FEW)
        known = seen & (stability >= thresholds.STABLE)
        return [NAMES[k] if sure else "undetermined" for k, sure in zip(kinds, known, strict=True)]

    def neutral(self, stability: Floats) -> Flags:
        """The vowels that occur after either class, on enough pairs to say so."""
        free = (self.pattern.targets == 0) & (self.obeys.pairs >= thresholds.FEW)
        return free & (stability >= thresholds.STABLE)
