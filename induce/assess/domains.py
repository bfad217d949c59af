"""A system measured again inside roots, across affixes and across the joints of compounds."""

from dataclasses import replace

import numpy as np

from induce.assess.effect import Agreement
from induce.assess.harmony import Finding
from induce.assess.transparency import Spans
from induce.corpus.structure import COMPOUND
from induce.grammar.cost import Analysis
from induce.learn.morphology import Morphology
from induce.models.arrays import Flags, Ints, looked_up
from induce.result.schema import Domains, Effect, Passing, System


class Structure:
    """For each position of the text, how many joints and how many cuts of any kind precede it.

    The counts wrap round at 256, which no word's length reaches.
    """

    def __init__(self, morphology: Morphology) -> None:
        self.marked, cuts = morphology.marked, morphology.cuts
        self.domain: Ints = np.cumsum(cuts == COMPOUND, dtype=np.uint8)
        self.morpheme: Ints = np.cumsum(cuts != 0, dtype=np.uint8)
        self.in_affix = morphology.in_affix


def _effect(finding: Finding, kept: Flags, identical: bool) -> Effect | None:
    evidence = finding.evidence
    pairs = evidence.before.pairs.only(kept)
    analysis = Analysis(replace(evidence.before.chance, pairs=pairs))
    forbidden = ~evidence.before.unbroken
    agreement = Agreement(analysis, evidence.pattern, identical, evidence.stems, forbidden)
    effect = (
        agreement.effect(agreement.evidence_bits - evidence.search_bits) if len(pairs) else None
    )
    return effect if effect and effect["pairs"] else None


def _transparency(finding: Finding, system: System, structure: Structure) -> dict[str, Passing]:
    evidence = finding.evidence
    spans = Spans(evidence.tier, evidence.pattern, evidence.stems, structure.domain)
    groups = dict(zip(system["roles"], evidence.tier.group_of.tolist(), strict=True))
    measured = {
        group: spans.through(group, proven=True)
        for group in set(map(groups.__getitem__, system["transparency"]))
    }
    return {vowel: measured[groups[vowel]] for vowel in system["transparency"]}


def describe_domains(finding: Finding, system: System, structure: Structure) -> Domains:
    """Pairs of identical vowels count if the system's strength rests on them."""
    pairs, identical = finding.evidence.before.pairs, finding.rests_on_repeats
    jointed, cut = (
        looked_up(each, pairs.start) != looked_up(each, pairs.end)
        for each in (structure.domain, structure.morpheme)
    )
    return {
        "marked": structure.marked,
        "inside_domains": _effect(finding, ~jointed, identical),
        "inside_roots": _effect(finding, ~cut & ~structure.in_affix(pairs.end), identical),
        "across_affixes": _effect(finding, cut & ~jointed, identical),
        "across_joints": _effect(finding, jointed, identical),
        "transparency": _transparency(finding, system, structure) if system["transparency"] else {},
    }
