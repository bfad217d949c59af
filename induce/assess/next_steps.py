"""What to collect next, where a list is too short to settle the question."""

import math
from collections.abc import Sequence

import numpy as np

from induce import thresholds
from induce.assess import checks, questions
from induce.assess.harmony import Finding
from induce.learn.ties import TiedTier
from induce.result.schema import Check, NextSteps, System

MOST_MISSING = 12
TELLING = 3  # a pair that chance would give this often is avoided if it is absent, not just lacking
STEP = 50  # the number of words is a rough one


def _words_for_proof(lead: Finding) -> float:
    """How many times as many words would make the lead significant, if it is real.

    A search favours the split that chance has flattered, by about a bit for each of its members.
    """
    evidence = lead.evidence
    agreement = evidence.agreement(identical=lead.rests_on_repeats)
    needed = evidence.search_bits - math.log2(thresholds.ALPHA)
    real = agreement.evidence_bits - np.count_nonzero(evidence.pattern.class_of)
    return needed / max(real, agreement.evidence_bits / 2, 1)


def _missing_pairs(tier: TiedTier, symbols: Sequence[str]) -> list[list[str]]:
    """The pairs of different vowels that no word has, although chance could explain that."""
    observed = tier.pairs.observed
    due = np.outer(observed.sum(axis=1), observed.sum(axis=0)) / max(observed.sum(), 1)
    lacking = (observed == 0) & (due < TELLING) & np.outer(tier.common, tier.common)
    np.fill_diagonal(lacking, False)
    names = [symbols[tier.tier.members[tier.group_of == group][0]] for group in range(len(due))]
    pairs = sorted(np.argwhere(lacking).tolist(), key=lambda pair: -due[pair[0], pair[1]])
    return [[names[first], names[second]] for first, second in pairs[:MOST_MISSING]]


def next_steps(
    tier: TiedTier,
    sample: Sequence[Check],
    lead: tuple[Finding, System] | None,
    symbols: Sequence[str],
) -> NextSteps:
    """With a lead, enough words to prove it; without one, enough to rule harmony out."""
    if lead:
        factor = _words_for_proof(lead[0])
    else:
        short = checks.failed(sample, questions.ENOUGH)
        factor = max((each["threshold"] / max(each["value"] or 0, 1) for each in short), default=1)
    more = math.ceil((factor - 1) * len(tier.text.weights) / STEP) * STEP
    return {
        "lead": lead[1] if lead else None,
        "more_words": more if more > 0 else None,
        "missing_pairs": _missing_pairs(tier, symbols),
    }
