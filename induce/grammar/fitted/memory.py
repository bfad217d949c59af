"""What the vowel tier remembers of a word so far, as an automaton."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from induce.grammar.pattern import Pattern
from induce.models.arrays import Flags, Ints
from induce.models.tiers import Automaton

# Z costs the cube of the number of states, and a state that few words reach teaches nothing.
MOST_STATES, VOWELS_A_STATE = 160, 40
COMMON = 0.002  # a vowel that the first system leaves out passes on its demand if it is this common


class Depth(NamedTuple):
    """How far the memory counts. Later systems count a run only as far as one."""

    syllables: int
    run: int
    buried: int


DEPTHS = Depth(3, 3, 2), Depth(3, 3, 0), Depth(2, 2, 0), Depth(1, 1, 0), Depth(1, 0, 0)


class Roles(NamedTuple):
    """One system, read from left to right. Each array has an entry for each vowel."""

    demands: Ints  # the class that agreement would give the next target; 0 for a neutral vowel
    bears: Ints
    passes: Ints  # 1 if the demand before the vowel is remembered across it

    @classmethod
    def of(cls, pattern: Pattern, members: Ints, may_pass: Flags) -> "Roles":
        """A pair weighs the same from either end, so leftward triggers are read as targets."""
        tables = np.zeros((3, max(*pattern.tier, *members.tolist()) + 1), np.intp)
        tables[:, list(pattern.tier)] = pattern.triggers, pattern.targets, pattern.skipped
        demands, bears, skipped = tables[:, members]
        if pattern.leftward:
            demands, bears = bears, demands
        passes = (demands == 0) & ((skipped > 0) | may_pass)
        return cls(demands if pattern.agrees else -demands, bears, passes.astype(np.intp))


class Trace(NamedTuple):
    """One system's memory. After Hungarian *papír*: back, run 1. After *kávé*: front, buried 1."""

    demand: int = 0  # that of the last trigger
    run: int = 0  # the neutral vowels since
    buried: int = 0  # the vowels since a trigger of the other class; 0 if it is too long ago

    def after(self, demand: int, passes: int, depth: Depth) -> "Trace":
        clash = demand * self.demand < 0
        buried = self.run + 1 if clash else self.buried and self.buried + 1
        buried *= buried <= depth.buried
        if passes and depth.run:
            return Trace(self.demand, min(self.run + 1, depth.run), buried)
        return Trace(demand, 0, buried * abs(demand))


@dataclass(frozen=True)
class Memory:
    """The automaton, and for each of its states the vowels read and each system's `Trace`."""

    automaton: Automaton
    systems: tuple[Roles, ...]
    syllables: Ints
    traces: Ints  # [system, field of the trace, state]

    @classmethod
    def of(cls, patterns: Sequence[Pattern], members: Ints, counts: Ints) -> "Memory":
        """The deepest memory that the list can fill. `counts` are those of the vowels."""
        common = counts >= COMMON * counts.sum()
        systems = tuple(Roles.of(p, members, common & (n == 0)) for n, p in enumerate(patterns))
        most = min(MOST_STATES, counts.sum() / VOWELS_A_STATE)
        for depth in DEPTHS:
            memory = cls._to_depth(systems, len(members), depth)
            # However short the list, harmony must cross a neutral vowel.
            if len(memory.syllables) <= (most if depth.run > 1 else 2 * MOST_STATES):
                break
        return memory

    @classmethod
    def _to_depth(cls, systems: tuple[Roles, ...], vowels: int, depth: Depth) -> "Memory":
        depths = [depth, *[Depth(0, min(depth.run, 1), 0)] * len(systems)]
        roles = [
            tuple((int(s.demands[v]), int(s.passes[v])) for s in systems) for v in range(vowels)
        ]
        kinds = list(dict.fromkeys(roles))
        memories = [(0, (Trace(),) * len(systems))]
        number, recall = {memories[0]: 0}, []
        for syllables, traces in memories:
            for kind in kinds:
                steps = zip(traces, kind, depths, strict=False)
                after = tuple(trace.after(*role, far) for trace, role, far in steps)
                memory = min(syllables + 1, depth.syllables), after
                if memory not in number:
                    number[memory] = len(memories)
                    memories.append(memory)
                recall.append(number[memory])
        table = np.reshape(recall, (len(memories), -1))[:, list(map(kinds.index, roles))]
        automaton = Automaton.remembering(table)
        read = np.array([syllables for syllables, _ in memories])
        traced = np.array([traces for _, traces in memories], np.intp).reshape(len(read), -1, 3)
        at = automaton.memory
        return cls(automaton, systems, read[at], traced[at].transpose(1, 2, 0))
