"""The user's own classes, measured as an induced system is and costed against it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from induce import config, thresholds
from induce.assess import checks
from induce.assess.alternating import confirmed
from induce.assess.evidence import Evidence
from induce.assess.harmony import Finding, Inquiry, stronger
from induce.assess.systems import describe_system
from induce.corpus import Corpus
from induce.errors import InputError
from induce.grammar.pattern import is_two_sided
from induce.learn.rules import Rule
from induce.learn.ties import TiedTier
from induce.models.arrays import Ints
from induce.models.tiers import Tier
from induce.result.plain import number
from induce.result.schema import System

SOURCE = "given classes"


@dataclass(frozen=True)
class Given:
    """The user's vowels, and for each of the user's systems the class of every symbol."""

    vowels: Ints | None
    splits: list[Ints]

    @classmethod
    def of(cls, settings: config.Given, corpus: Corpus) -> Self:
        symbols, file = corpus.symbols, corpus.audit.file

        def codes(key: str, named: Sequence[str]) -> Ints:
            if missing := [symbol for symbol in named if symbol not in symbols]:
                raise InputError(f"{file}: no word has {' '.join(missing)}, named in given.{key}")
            return np.unique([symbols.index(symbol) for symbol in named])

        settings.check()
        splits: list[Ints] = [np.zeros(len(symbols), np.intp) for _ in settings.classes]
        for sides, (first, second) in zip(splits, settings.classes, strict=True):
            sides[codes("classes", first)], sides[codes("classes", second)] = 1, -1
        return cls(codes("vowels", settings.vowels) if settings.vowels else None, splits)


class Tested(NamedTuple):
    finding: Finding
    on_vowels: bool
    bits_behind: float | None  # None where the search has no analysis of the same kind


def _with_members(inquiry: Inquiry, members: Ints, base_of: Ints, splits: list[Ints]) -> Inquiry:
    """On a tier of these symbols, with variants untied where the user's classes part them."""
    tier = inquiry.tier
    if not np.array_equal(members, tier.tier.members):
        tier = TiedTier.of(tier.text, Tier.of(tier.text, members), base_of, inquiry.parameter_bits)
    for sides in splits:
        tier = tier.separating(sides[members])
    return replace(inquiry, tier=tier, hmms=())


def _alone(inquiry: Inquiry, class_of: Ints, *, agrees: bool = True) -> Evidence:
    """With every member both a trigger and a target."""
    search = inquiry.search(counts_repeats=True, agrees=agrees)
    evidence = Evidence(search, search.costed([class_of], SOURCE), 0, inquiry.stems, given=True)
    return replace(evidence, stated=evidence.among(evidence.pattern.class_of).pattern)


def _unsearched(inquiry: Inquiry, class_of: Ints) -> Finding:
    """Classes of a kind that the search does not look for: consonants, or ones that disagree."""
    evidence = _alone(inquiry, class_of)
    if evidence.every["interval"][1] < 0:
        evidence = _alone(inquiry, class_of, agrees=False)
    return Finding(evidence, checks.on_all_pairs(evidence), rests_on_repeats=True)


def _in_place(inquiry: Inquiry, splits: list[Ints], index: int) -> Finding:
    first, second = (
        inquiry.judge(Evidence(search, search.costed(splits, SOURCE), index, inquiry.stems, True))
        for search in inquiry.searches
    )
    return second if stronger(second.checks, first.checks) else first


def try_given(
    given: Given, inquiry: Inquiry, induced: Sequence[Finding], rules: Sequence[Rule], base_of: Ints
) -> Iterator[Tested]:
    """Each system of vowels takes the place of the induced one that is most like it."""
    vowels = inquiry.tier.tier.members if given.vowels is None else given.vowels
    on_vowels = [bool(sides[vowels].any()) for sides in given.splits]
    of_vowels = [sides for sides, kind in zip(given.splits, on_vowels, strict=True) if kind]
    members = np.union1d(vowels, np.flatnonzero(np.any(of_vowels, axis=0))) if of_vowels else vowels
    shared = _with_members(inquiry, members, base_of, of_vowels)
    splits = [shared.tier.gathered(_by_symbol(each)[members]) for each in induced]
    splits = [
        sides * shared.tier.common for sides in splits if is_two_sided(sides * shared.tier.common)
    ]
    free = list(range(len(splits)))
    for sides, is_vowel in zip(given.splits, on_vowels, strict=True):
        own = np.flatnonzero(sides)
        its = shared if is_vowel else _with_members(inquiry, own, np.arange(len(sides)), [sides])
        class_of = its.tier.gathered(sides[its.tier.tier.members])
        finding = _unsearched(its, class_of)
        disagrees = not finding.evidence.pattern.agrees and finding.evidence.every["significant"]
        if not is_vowel or disagrees:
            yield Tested(finding, is_vowel, None)
            continue
        alike = {index: its.tier.likeness(splits[index], class_of) for index in free}
        index = max(alike, key=alike.__getitem__, default=len(splits))
        index = free[0] if alike and alike[index] < thresholds.ALIKE else index
        before, splits = splits, [*splits[:index], class_of, *splits[index + 1 :]]
        free = [other for other in free if other != index]
        finding = confirmed(_in_place(its, splits, index), rules, its)
        search = finding.evidence.search
        behind = search.costed(before, "search").net_bits - finding.evidence.analysis.net_bits
        yield Tested(finding, True, behind)


def _by_symbol(finding: Finding) -> Ints:
    tier = finding.evidence.tier
    sides = np.zeros(tier.text.boundary, np.intp)
    sides[tier.tier.members] = finding.evidence.pattern.class_of[tier.group_of]
    return sides


def describe_given(tested: Sequence[Tested], corpus: Corpus) -> list[System]:
    systems: list[System] = []
    for finding, on_vowels, bits_behind in tested:
        systems.append(describe_system(finding, corpus, systems, on_vowels=on_vowels))
        systems[-1]["bits_behind"] = number(bits_behind, 1)
    return systems
