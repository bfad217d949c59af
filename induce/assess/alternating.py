"""What the affixes add to the systems: proof of one that was found, or one that only they show."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from induce import thresholds
from induce.assess import checks
from induce.assess.evidence import Evidence
from induce.assess.harmony import Finding, Inquiry
from induce.grammar.pattern import Pattern
from induce.learn.rules import Rule
from induce.learn.ties import TiedTier
from induce.models.arrays import Ints, ratio
from induce.result.schema import Check

SOURCE = "alternating affixes"
RARE_SHARE = 0.03


def likeness(tier: TiedTier, first: Ints, second: Ints) -> float:
    """1 if two splits agree on all the vowels that both place, and 0 if they cut across."""
    shared = (tier.held * second * (first == side) for side in (1, -1))
    plus, minus = (float(ratio(each.sum(), abs(each).sum())) for each in shared)
    return abs(plus - minus) / 2


def _on_groups(rule: Rule, inquiry: Inquiry) -> Pattern:
    tier, pattern = inquiry.tier, rule.pattern
    member_of = {code: index for index, code in enumerate(pattern.tier)}
    columns = np.array([pattern.class_of, pattern.triggers, pattern.targets, pattern.skipped])
    own = [member_of.get(code, -1) for code in tier.tier.members.tolist()]
    class_of, demands, bears, skipped = (
        tier.gathered(column) * tier.common for column in np.pad(columns, ((0, 0), (0, 1)))[:, own]
    )
    return Pattern(
        tuple(range(len(class_of))),
        tuple((class_of * abs(demands)).tolist()),
        tuple((class_of * abs(bears)).tolist()),
        tuple(((skipped > 0) & (class_of == 0)).tolist()),
        inquiry.leftward,
    )


def _corrected(evidence: Evidence, stated: Pattern) -> Evidence:
    """A split found alone may mix two features. Vowels that the affixes place otherwise move."""
    held, sides = evidence.tier.held, evidence.pattern.class_of
    theirs = stated.class_of * (1 if held @ (stated.class_of * sides) > 0 else -1)
    moved = theirs * sides < 0
    if len(evidence.analysis.patterns) > 1 or held[moved].sum() < RARE_SHARE * held.sum():
        return evidence
    return replace(
        evidence, analysis=evidence.search.costed([np.where(moved, theirs, sides)], SOURCE)
    )


def _restated(evidence: Evidence, stated: Pattern) -> Evidence:
    earlier = [pattern.class_of for pattern in evidence.before.patterns]
    analysis = evidence.search.costed([*earlier, stated.class_of], SOURCE)
    return replace(evidence, analysis=analysis, stated=stated)


def _by_affixes(evidence: Evidence, rule: Rule) -> Finding:
    return Finding(evidence, [checks.on_affixes(rule)], rule=rule, rests_on_affixes=True)


def _without_lexicons(finding: Finding) -> list[Check]:
    return [each for each in finding.checks if each["name"] not in checks.LEXICON]


def confirmed(finding: Finding, rules: Sequence[Rule], inquiry: Inquiry) -> Finding:
    """With the rule, if there is one, by which affixes follow this system.

    Loans and transcribers do not make affixes alternate, so the signs of two lexicons then count
    for nothing. Where the rule is lopsided, or is the only proof, it gives the vowels their roles.
    """

    def follows(rule: Rule) -> bool:
        sides = _on_groups(rule, inquiry).class_of
        return likeness(inquiry.tier, finding.evidence.pattern.class_of, sides) >= thresholds.ALIKE

    def holds(found: Finding) -> bool:
        return checks.strength(_without_lexicons(found)) == "harmony"

    if (rule := next(filter(follows, rules), None)) is None:
        return finding
    stated = _on_groups(rule, inquiry)
    if not finding.evidence.given:
        if rule.spared.any() or (finding.strength == "none" and not holds(finding)):
            finding = inquiry.judge(_restated(finding.evidence, stated))
        elif (corrected := _corrected(finding.evidence, stated)) is not finding.evidence:
            finding = inquiry.judge(corrected)
    if not holds(finding):
        return _by_affixes(finding.evidence, rule)
    return replace(
        finding, checks=[*_without_lexicons(finding), checks.on_affixes(rule)], rule=rule
    )


def with_affixes(found: list[Finding], rules: Sequence[Rule], inquiry: Inquiry) -> list[Finding]:
    """The systems that the search found, and then those that only the affixes show."""
    found = [confirmed(finding, rules, inquiry) for finding in found]
    if rules and found and found[0].strength != "harmony":
        found = []
    proven = [finding for finding in found if finding.strength == "harmony"]
    for rule in rules:
        stated = _on_groups(rule, inquiry)
        known = any(finding.rule is rule for finding in proven) or len(proven) >= len(rules) > 1
        if not known and np.ptp(stated.class_of) == 2:
            splits = [*(each.evidence.pattern.class_of for each in proven), stated.class_of]
            search = inquiry.searches[0]
            analysis = search.costed(splits, SOURCE)
            evidence = Evidence(search, analysis, len(proven), inquiry.stems, stated=stated)
            found = proven = [*proven, _by_affixes(evidence, rule)]
    return found
