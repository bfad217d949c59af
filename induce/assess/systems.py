"""A finding as a result stores it."""

from collections.abc import Sequence

import numpy as np

from induce import thresholds
from induce.assess import checks, naming
from induce.assess.alternations import side_name
from induce.assess.harmony import Finding
from induce.assess.transparency import DISTANCES
from induce.corpus import Corpus
from induce.grammar.pattern import Pattern
from induce.learn.rules import Rule
from induce.learn.ties import TiedTier
from induce.models.arrays import Flags
from induce.result.plain import chosen, decimal, number
from induce.result.schema import Clustering, Effect, Role, Scope, System, Transparency


def clustering(pattern: Pattern, tier: TiedTier, symbols: Sequence[str]) -> Clustering:
    def named(groups: Flags) -> list[str]:
        return chosen([symbols[code] for code in tier.tier.members], groups[tier.group_of])

    return {
        "classes": [named(pattern.class_of == side) for side in (1, -1)],
        "triggers": named(pattern.triggers != 0),
        "targets": named(pattern.targets != 0),
        "off_tier": named(np.array(pattern.skipped)),
    }


def _affix_effect(rule: Rule) -> Effect:
    low, high = rule.interval
    return {
        "kappa": round(rule.kappa, 4),
        "interval": [round(low, 4), round(high, 4)],
        "standard_error": round((high - low) / 3.92, 5),
        "pairs": round(rule.choices),
        "agreeing": round(rule.agreeing),
        "expected": round(rule.expected, 1),
        "bits_per_pair": 0.0,
        "p_value": float(f"{max(rule.p_value, 1e-300):.3g}"),
        "significant": rule.p_value < thresholds.ALPHA,
    }


def _affix_forms(rule: Rule, symbols: Sequence[str]) -> dict[str, list[list[str]]]:
    forms: dict[str, list[list[str]]] = {"suffix": [], "prefix": []}
    for split in rule.splits:
        affixes = split.alternation.affixes
        order = -1 if affixes.words.leftward else 1
        spelled = ([symbols[s] for s in affixes.forms[form][::order]] for form in split.forms())
        forms[affixes.side] += spelled
    return forms


def _measured(finding: Finding, effect: Effect, classes: list[list[str]]) -> str:
    """The first of the reasons."""
    if finding.rests_on_affixes:
        counted = "stems’ choices of an affix"
    else:
        counted = "pairs" if finding.rests_on_repeats else "pairs of different vowels"
    kappa, low, high = map(decimal, (effect["kappa"], *effect["interval"]))
    return (
        f"Under {'the best split, ' * (finding.strength == 'none')}"
        f"{' / '.join(map(' '.join, classes))}, {effect['agreeing']:,} of {effect['pairs']:,} "
        f"{counted} agree, where chance gives {effect['expected']:,.0f}: κ = {kappa} "
        f"(95% interval {low} to {high})."
    )


def _off_tier_bits(finding: Finding, group: int) -> float | None:
    """What it saves to skip a vowel; negative if that costs more."""
    evidence = finding.evidence
    return number(evidence.before.skipping_saves(evidence.pattern, group), 1)


def _vowels(
    finding: Finding, proven: bool
) -> tuple[list[Role], dict[int, Transparency], Flags, Flags]:
    """For each group of variants: its role and transparency, and whether it is neutral or leaky."""
    evidence = finding.evidence
    pattern, spans, found = evidence.pattern, evidence.spans, evidence.roles
    groups, names = range(len(pattern.tier)), found.names(evidence.stability)
    chooses = (pattern.triggers != 0) & (finding.rule is not None)
    passes = [spans.through(g, proven=proven, chooses_affixes=chooses[g]) for g in groups]
    roles: list[Role] = [
        {
            "class": {1: 0, -1: 1}.get(int(pattern.class_of[group])),
            "role": names[group],
            "stability": number(evidence.stability[group], 3),
            "demands_bits": number(found.demands.bits[group], 2),
            "obeys_bits": number(found.obeys.bits[group], 2),
            "pairs_as_first": int(found.demands.pairs[group]),
            "pairs_as_second": int(found.obeys.pairs[group]),
            "passes": passes[group],
        }
        for group in groups
    ]
    neutral = found.neutral(evidence.stability)
    passing = [each["behaviour"] in ("transparent", "variable") for each in passes]
    partly = np.array(passing) & (pattern.class_of != 0)
    leaky = partly & ([(each["ratio"] or 0) >= thresholds.LEAKY for each in passes])
    transparency: dict[int, Transparency] = {
        group: {
            **passes[group],
            "decay": [spans.across(np.array(groups) == group, each) for each in DISTANCES],
            "off_tier_bits": _off_tier_bits(finding, group),
        }
        for group in np.flatnonzero(neutral | partly).tolist()
    }
    return roles, transparency, neutral, leaky


def _scope(finding: Finding, affixes_ignore_it: bool) -> Scope:
    if finding.rule:
        return "affixes" if finding.rests_on_affixes else "roots and affixes"
    return "roots" if affixes_ignore_it else "words"


def describe_system(
    finding: Finding,
    corpus: Corpus,
    earlier: Sequence[System] = (),
    *,
    on_vowels: bool = True,
    affixes_ignore_it: bool = False,
) -> System:
    """The domains and the count of exceptions are left for the stages that find them."""
    evidence, rule, symbols = finding.evidence, finding.rule, corpus.symbols
    tier, pattern = evidence.tier, evidence.pattern
    members, group_of = [symbols[code] for code in tier.tier.members], tier.group_of.tolist()
    # A test of given classes counts identical pairs where nothing else could show them.
    all_pairs = evidence.given and (evidence.stated is not None or evidence.needs_repeats)
    effect = evidence.every if all_pairs else evidence.different
    affix_effect = _affix_effect(rule) if rule else None
    deciding = evidence.every if finding.rests_on_repeats else effect
    deciding = affix_effect if affix_effect and finding.rests_on_affixes else deciding
    proven = deciding["significant"] and finding.strength != "none"
    roles, transparency, neutral, leaky = _vowels(finding, proven)
    spread, classes = tier.spread(pattern), clustering(pattern, tier, symbols)
    names = naming.name(
        spread.class_of,
        members,
        tier.tier.pair_counts[:-1].sum(axis=(1, 2)),
        ipa=corpus.segmenter.notation.ipa,
        targets=spread.targets != 0,
        taken=[system["feature"] for system in earlier],
    )
    undetermined = np.array([role["role"] == "undetermined" for role in roles])
    reasons = [_measured(finding, deciding, classes["classes"])]
    return {
        "strength": finding.strength,
        "weakness": checks.weakness(finding.checks),
        "feature": names.feature,
        "names": list(names.classes),
        "feature_note": names.note,
        **classes,
        "tier": "vowels" if on_vowels else "consonants",
        "agrees": pattern.agrees,
        "direction": "leftward" if pattern.leftward else "rightward",
        "side": side_name(rule.side) if rule else None,
        "scope": _scope(finding, affixes_ignore_it and on_vowels),
        "rule": rule.statement(symbols) if rule else None,
        "only_in": _affix_forms(rule, symbols) if rule and finding.rests_on_affixes else None,
        "neutral": chosen(members, neutral[group_of]),
        "undetermined": chosen(members, undetermined[group_of]),
        "leaky": chosen(members, leaky[group_of]),
        "rests_on_repeats": finding.rests_on_repeats,
        "effect": effect,
        "effect_with_identical": evidence.every,
        "affix_effect": affix_effect,
        "reasons": reasons + checks.reasons(finding.checks),
        "checks": finding.checks,
        "transparency": {
            member: transparency[group]
            for member, group in zip(members, group_of, strict=True)
            if group in transparency
        },
        "decay": [evidence.spans.across(neutral & (pattern.class_of == 0), d) for d in DISTANCES],
        "ceiling": evidence.spans.ceiling["ratio"],
        "roles": {member: roles[group] for member, group in zip(members, group_of, strict=True)},
        "domains": None,
        "saved_bits": number(evidence.net_bits, 1),
        "bits_behind": None,
        "exceptions": None,
    }
