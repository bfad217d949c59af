"""The named checks, and the verdict that follows from them. Nothing else decides a verdict.

A check passes if its value reaches its threshold. A system that passes all of its checks is
`harmony`. One that falls far short on any is `none`, and any other is `weak`.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from induce import thresholds
from induce.assess.evidence import Evidence
from induce.assess.lexicons import Estimate
from induce.assess.stems import Stems
from induce.learn.rules import Rule
from induce.learn.ties import TiedTier
from induce.learn.vowels import Split
from induce.models.arrays import Ints, ratio
from induce.models.information import entropy
from induce.result.plain import decimal
from induce.result.schema import Check, Effect, Strength, Verdict, Weakness


class Question(NamedTuple):
    """The sentences for a pass and a failure, and what a failure makes of a system."""

    passed: str
    failed: str
    weakness: Weakness | None = None
    can_reject: bool = False  # whether falling far short means that there is no tendency either


CERTAIN, ENOUGH_STEMS, FAIR_SAMPLE = "vowels are certain", "enough stems", "fair sample"
STRONG, BROAD, REACHES, BEYOND_CHANCE = "strong", "broad", "reaches", "beyond chance"
WORDS_ALIKE, AFFIXES = "words are alike", "affixes alternate"

_CHECK_READING = "Check the reading with induce inspect, or give --vowels and --adopt-vowels."
# Without these, the vowels themselves are in doubt.
VOWELS = {
    "vowels are written": Question(
        "The script writes its vowels.",
        "The {script} script leaves vowels unwritten, so a transcription is needed.",
    ),
    "symbols alternate": Question(
        "The symbols alternate as consonants and vowels do ({value}).",
        "The symbols do not alternate as consonants and vowels do ({value}, where languages reach "
        "{threshold}). " + _CHECK_READING,
    ),
    CERTAIN: Question(
        "It is clear which class of symbols is the vowels.",
        "It is not clear which class of symbols is the vowels. " + _CHECK_READING,
    ),
}
# Without these, finding nothing does not mean that there is nothing.
ENOUGH = {
    "enough words": Question(
        "The list has {value} words.",
        "The list has {value} words, and it takes {threshold} to rule harmony out.",
    ),
    ENOUGH_STEMS: Question(
        "The words begin and end in at least {value} ways.",
        "The words are forms of only about {value} stems or endings, and it takes {threshold} to "
        "rule harmony out.",
    ),
    "enough pairs": Question(
        "The list has {value} pairs of different vowels.",
        "The list has {value} pairs of different vowels, and it takes {threshold} to rule harmony "
        "out.",
    ),
}
SAMPLE = ENOUGH | {
    FAIR_SAMPLE: Question(
        "The words begin in varied ways.",
        "Most words begin with the same few letters, as at the top of a sorted list, so they are "
        "no fair sample of the language.",
    ),
}
LEXICON = {
    "nearest vowel decides": Question(
        "After a clash, the next vowel follows the nearer one ({value}).",
        "After a clash, the next vowel does not follow the nearer one as it would in harmony "
        "({value}, short of {threshold}).",
        "unproven",
        can_reject=True,
    ),
    "stems keep their class": Question(
        "A stem that recurs keeps its class ({value}).",
        "The same stem is found in both classes, as with two transcribers ({value}, short of "
        "{threshold}).",
        "unproven",
        can_reject=True,
    ),
    WORDS_ALIKE: Question(
        "The words of the two classes are of like length.",
        "The words of the two classes differ in length, as loans and native words do.",
        "unproven",
        can_reject=True,
    ),
}
SYSTEM = {
    STRONG: Question(
        "The pattern is strong: κ = {value}, where harmony needs {threshold}.",
        "The pattern is not strong enough: κ = {value}, where harmony needs {threshold}.",
        "gradient",
        can_reject=True,
    ),
    BROAD: Question(
        "It runs through the list: it saves {value} bits a pair, where harmony needs {threshold}.",
        "It touches few words: it saves {value} bits a pair, where harmony needs {threshold}.",
        "narrow",
        can_reject=True,
    ),
    REACHES: Question(
        "The agreement carries on to the vowel after next.",
        "The agreement does not carry on to the vowel after next, as harmony does.",
        "narrow",
        can_reject=True,
    ),
    BEYOND_CHANCE: Question(
        "Chance does not explain it, with forms of one stem counted as one piece of evidence.",
        "Chance could give this much, with forms of one stem counted as one piece of evidence.",
        "unproven",
    ),
    "more than copying": Question(
        "It rests on repeats of one vowel, and the pairs of different vowels do not gainsay it.",
        "It rests on repeats of one vowel, and different vowels of a class do not agree.",
        "narrow",
    ),
    "has a core": Question(
        "The vowels that demand a class are, in good part, those that obey one.",
        "The vowels that demand a class are not those that obey one, so they form no classes.",
        "narrow",
        can_reject=True,
    ),
    "classes differ in quality": Question(
        "The classes differ in more than marks of tone or length.",
        "The classes differ mainly in marks of tone, stress or length, so this is not taken for "
        "vowel harmony.",
        "unproven",
    ),
    AFFIXES: Question(
        "Affixes change their vowels to agree with the stem (κ = {value}).",
        "Affixes follow the stem only loosely (κ = {value}, where harmony needs {threshold}).",
        "gradient",
    ),
    **LEXICON,
}
_QUESTIONS = VOWELS | SAMPLE | SYSTEM


def check(name: str, value: float | None, threshold: float, **details: str) -> Check:
    """A question that the list cannot answer counts as passed."""
    question = _QUESTIONS[name]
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


def on_sample(tier: TiedTier, stems: Stems) -> list[Check]:
    bigrams, pairs = tier.text.bigram_counts, tier.pairs.observed
    consonants = np.delete(bigrams.sum(axis=1)[:-1], tier.tier.members)
    beginnings = 2.0 ** (entropy(bigrams[-1]) - entropy(consonants))
    return [
        check("enough words", len(tier.text.weights), thresholds.ENOUGH_WORDS),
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
        rejecting = [each for each in short if strength([each]) == "none"]
        return [each["reason"] for each in (rejecting or short)[::-1]]
    return [each["reason"] for each in checks if each["name"] in (BEYOND_CHANCE, AFFIXES)]


def strength(checks: Sequence[Check]) -> Strength:
    short = failed(checks, SYSTEM)
    for each in short:
        far = (each["value"] or 0) < thresholds.TENDENCY * each["threshold"]
        if far and SYSTEM[each["name"]].can_reject:
            return "none"
    return "weak" if short else "harmony"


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
