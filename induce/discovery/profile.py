"""All that is said of one system: its names, each vowel's role, and what passes through it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from induce.assess import naming
from induce.discovery import roles
from induce.discovery.judgement import System
from induce.discovery.ledger import Ledger
from induce.discovery.search import off_tier_bits
from induce.discovery.transparency import DISTANCES, Passage


@dataclass(frozen=True)
class Profile:
    system: System
    names: naming.Names
    roles: roles.Roles
    passages: list[list[Passage]]  # for each vowel, at each distance
    behaviours: list[str]
    off_tier_bits: dict[int, float]  # for each neutral vowel
    decay: list[Passage]  # across all the neutral vowels that stand in no class

    @property
    def strength(self) -> str:
        """Agreement that the spelling shows to be of tone marks is not called vowel harmony."""
        strength = self.system.strength
        return "weak" if self.names.feature == "tone" and strength == "harmony" else strength


def profile(system: System, ledger: Ledger, symbols: Sequence[str]) -> Profile:
    vowels = [symbols[code] for code in ledger.tier.members]
    counts = ledger.tier.pair_counts[:-1].sum(axis=(1, 2))
    sides, spans = system.clustering.sides, system.spans
    found = roles.roles(system.found.evidence, system.clustering)
    passages = [
        spans.across(alone, DISTANCES if neutral else DISTANCES[:1])
        for alone, neutral in zip(np.eye(len(sides), dtype=bool), found.neutral, strict=True)
    ]
    return Profile(
        system=system,
        names=naming.name(sides, vowels, counts),
        roles=found,
        passages=passages,
        # Nothing can be said to pass on, or to block, an agreement that may be chance.
        behaviours=[
            spans.behaviour(nearest) if system.deciding_effect.significant else "undetermined"
            for nearest, *_ in passages
        ],
        off_tier_bits={
            v: off_tier_bits(system.found, ledger, v)
            for v in np.flatnonzero(found.neutral).tolist()
        },
        decay=spans.across(found.neutral & (sides == 0)),
    )
