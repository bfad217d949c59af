"""The named checks, and the verdict that follows from them. Nothing else decides a verdict.

A check passes if its value reaches its threshold. A system that passes all of its checks is
`harmony`. One that falls far short on any is `none`, and any other is `weak`.
"""

import math
from collections.abc import Sequence

import numpy as np

from induce import thresholds
from induce.assess.evidence import Evidence
from induce.assess.lexicons import Estimate
from induce.assess.questions import (
    AFFIXES,
    BEYOND_CHANCE,
    BROAD,
    CERTAIN,
    ENOUGH_STEMS,
    FAIR_SAMPLE,
    LEXICON,
    QUESTIONS,
    REACHES,
    SAMPLE,
    STRONG,
    SYSTEM,
    VOWELS,
    Question,
)
from induce.assess.stems import Stems
from induce.learn.rules import Rule
from induce.learn.ties import TiedTier
from induce.learn.vowels import Split
from induce.models.arrays import Ints, ratio
from induce.models.information import entropy
from induce.result.plain import decimal
from induce.result.schema import Check, Effect, Strength, Verdict, Weakness


def check(name: str, value: float | None, threshold: float, **details: str) -> Check:
    """A question that the list cannot answer counts as passed."""
    question = QUESTIONS[name]
    if value is None:
        reason = f"The list cannot show whether “{name}” holds."
        return Check(name=name, value=None, threshold=threshold, passed=True, reason=reason)
    digits = 0 if isinstance(value, int) else 3 if threshold < 0.1 else 2
    value = value if isinstance(value, int) else round(float(value), 4)
    passed = round(value, digits) >= threshold  # as a reader sees it
    shown = {"value": decimal(value, digits), "threshold": f"{threshold:,g}"}
    reason = (question.passed if passed else question.failed).format(**shown, **details)
    return Check(name=name, value=value, threshold=threshold, passed=passed, reason=reason)


def failed(checks: Sequence[Check], among: Sequence[str] | dict[str, Question]) -> list[Check]:
    return [each for each in checks if not each["passed"] and each["name"] in among]


def on_script(unwritten: str | None) -> Check:
    return check("vowels are written", int(not unwritten), 1, script=unwritten or "")


def on_vowels(split: Split) -> list[Check]:
    return [
        check("symbols alternate", split.alternation, thresholds.ALTERNATION),
        check(CERTAIN, split.certainty, thresholds.VOWEL_CERTAINTY),
    ]


def on_sample(tier: TiedTier, stems: Stems, on_system: Sequence[Check]) -> list[Check]:
    """A short list can show that an agreement is slight, but hardly that it is of another kind."""
    rejecting = {each["name"] for each in _rejecting(on_system)}
    by_kind = rejecting and not rejecting & {STRONG, BROAD}
    words = thresholds.ENOUGH_FOR_KIND if by_kind else thresholds.ENOUGH_WORDS
    bigrams, pairs = tier.text.bigram_counts, tier.pairs.observed
    consonants = np.delete(bigrams.sum(axis=1)[:-1], tier.tier.members)
    beginnings = 2.0 ** (entropy(bigrams[-1]) - entropy(consonants))
    return [
        check("enough words", len(tier.text.weights), words),
        check(ENOUGH_STEMS, stems.fewest, thresholds.ENOUGH_STEMS),
        check("enough pairs", int(pairs.sum() - pairs.trace()), thresholds.ENOUGH_PAIRS),
        check(FAIR_SAMPLE, beginnings, thresholds.FAIR_BEGINNINGS),
    ]


def _hopeful(estimate: Estimate | None) -> float | None:
    """A sign counts against a system only if it still does with a standard error to spare."""
    return None if estimate is None else estimate.value + estimate.error


def on_size(effect: Effect, kappa: float, bits_a_pair: float) -> list[Check]:
    """p is compared as the bits of surprise that it stands for."""
    return [
        check(STRONG, effect["kappa"], kappa),
        check(BROAD, effect["bits_per_pair"], bits_a_pair),
        check(BEYOND_CHANCE, -math.log2(effect["p_value"]), round(-math.log2(thresholds.ALPHA), 2)),
    ]


def on_all_pairs(evidence: Evidence) -> list[Check]:
    """For given classes of a kind that the search does not look for."""
    sign = 1 if evidence.pattern.agrees else -1
    effect = evidence.every | {"kappa": sign * evidence.every["kappa"]}
    return on_size(effect, thresholds.KAPPA, thresholds.BITS_A_PAIR)


def on_different(evidence: Evidence) -> list[Check]:
    kappa = thresholds.FURTHER_KAPPA if evidence.index else thresholds.KAPPA
    return on_size(evidence.different, kappa, thresholds.BITS_A_PAIR)


def on_repeats(evidence: Evidence) -> list[Check]:
    """Identical pairs are all that can show a class with one target, as in Mongolic rounding."""
    return [
        *on_size(evidence.every, thresholds.REPEATS_KAPPA, thresholds.REPEATS_BITS_A_PAIR),
        check("more than copying", evidence.different["interval"][1], thresholds.KAPPA),
    ]


def on_nature(evidence: Evidence, letter_of: Ints) -> list[Check]:
    """Whether an agreement is of harmony's kind. `letter_of` ignores marks of tone and length."""
    tier, ceiling = evidence.tier, evidence.spans.ceiling
    reach = None
    if ceiling["ratio"] is not None and min(map(sum, ceiling["counts"])) >= thresholds.FEW:
        reach = ceiling["ratio"] + (ceiling["standard_error"] or 0)
    sides, letters = evidence.pattern.class_of[tier.group_of], letter_of[tier.tier.members]
    held = tier.tier.pair_counts[:-1].sum(axis=(1, 2)) * (sides != 0)
    twins = np.isin(letters, np.intersect1d(letters[sides > 0], letters[sides < 0]))
    return [
        check(REACHES, reach, thresholds.REACH),
        check("has a core", evidence.core_share, thresholds.CORE),
        check(
            "classes differ in quality",
            float(ratio(held[~twins].sum(), held.sum())),
            thresholds.OWN_LETTERS,
        ),
    ]


def on_lexicons(evidence: Evidence) -> list[Check]:
    division = evidence.division
    signs = division.nearest_decides(), division.stems_keep_class(), division.words_alike()
    bars = thresholds.NEAREST_DECIDES, thresholds.STEMS_KEEP_CLASS, thresholds.WORDS_ALIKE
    return list(map(check, LEXICON, map(_hopeful, signs), bars))


def on_affixes(rule: Rule) -> Check:
    return check(AFFIXES, rule.kappa, thresholds.KAPPA)


def reasons(checks: Sequence[Check]) -> list[str]:
    """Why a system falls short, the weightiest reason last; or else why it is believed."""
    if short := failed(checks, SYSTEM):
        return [each["reason"] for each in (_rejecting(short) or short)[::-1]]
    return [each["reason"] for each in checks if each["name"] in (BEYOND_CHANCE, AFFIXES)]


def _rejecting(checks: Sequence[Check]) -> list[Check]:
    return [
        each
        for each in failed(checks, SYSTEM)
        if SYSTEM[each["name"]].can_reject
        and (each["value"] or 0) < thresholds.TENDENCY * each["threshold"]
    ]


def strength(checks: Sequence[Check]) -> Strength:
    return "none" if _rejecting(checks) else "weak" if failed(checks, SYSTEM) else "harmony"


def weakness(checks: Sequence[Check]) -> Weakness | None:
    """A tendency that is unproven is not also called gradient or narrow."""
    kinds = [SYSTEM[each["name"]].weakness for each in failed(checks, SYSTEM)]
    if strength(checks) != "weak":
        return None
    return "unproven" if "unproven" in kinds else kinds[0]


def _best(checks: Sequence[Check]) -> Strength:
    return strength(checks) if any(each["name"] in SYSTEM for each in checks) else "none"


def doubts(checks: Sequence[Check]) -> list[Check]:
    """Why the vowels cannot be trusted. Harmony on a tier shows which class is the vowels."""
    excused = [CERTAIN] * (_best(checks) == "harmony")
    return [each for each in failed(checks, VOWELS) if each["name"] not in excused]


def verdict(checks: Sequence[Check]) -> Verdict:
    """From the checks on the list and those on its best system, if it has one."""
    if doubts(checks):
        return "insufficient"
    found = _best(checks)
    settled = found == "harmony" or (found == "weak" and not failed(checks, [BEYOND_CHANCE]))
    # The top of a sorted list misplaces vowels too. It does not mislead about many stems' affixes.
    on_pairs = any(each["name"] == STRONG for each in checks)
    if failed(checks, [FAIR_SAMPLE]) and (on_pairs or failed(checks, [ENOUGH_STEMS])):
        settled = False
    return "insufficient" if failed(checks, SAMPLE) and not settled else found
