"""What the affixes add to the systems: proof of one that was found, or one that only they show."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from induce import thresholds
from induce.assess import checks, questions
from induce.assess.evidence import Evidence
from induce.assess.harmony import Finding, Inquiry
from induce.grammar.pattern import Pattern, is_two_sided
from induce.learn.rules import Rule
from induce.result.schema import Check

SOURCE = "alternating affixes"
RARE_SHARE = 0.03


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
    """A vowel that the search leaves out joins the class whose affixes it chooses.

    A split found alone may also mix two features. Then the affixes move vowels across.
    """
    held, sides = evidence.tier.held, evidence.pattern.class_of
    theirs = stated.class_of * (1 if held @ (stated.class_of * sides) > 0 else -1)
    moved = (theirs * sides < 0) & (len(evidence.analysis.patterns) == 1)
    moved &= held[moved].sum() >= RARE_SHARE * held.sum()
    moved |= (sides == 0) & (theirs != 0) & ~np.array(evidence.pattern.skipped)
    if not moved.any():
        return evidence
    splits = [pattern.class_of for pattern in evidence.analysis.patterns]
    splits[evidence.index] = np.where(moved, theirs, sides)
    return replace(evidence, analysis=evidence.search.costed(splits, SOURCE))


def _restated(evidence: Evidence, stated: Pattern) -> Evidence:
    earlier = [pattern.class_of for pattern in evidence.before.patterns]
    analysis = evidence.search.costed([*earlier, stated.class_of], SOURCE)
    return replace(evidence, analysis=analysis, stated=stated)


def _by_affixes(evidence: Evidence, rule: Rule) -> Finding:
    return Finding(evidence, [checks.on_affixes(rule)], rule=rule, rests_on_affixes=True)


def _without_lexicons(finding: Finding) -> list[Check]:
    return [each for each in finding.checks if each["name"] not in questions.LEXICON]


def confirmed(finding: Finding, rules: Sequence[Rule], inquiry: Inquiry) -> Finding:
    """With the rule, if there is one, by which affixes follow this system.

    Loans and transcribers do not make affixes alternate, so the signs of two lexicons then count
    for nothing. Where the rule is lopsided, or is the only proof, it gives the vowels their roles.
    """

    def follows(rule: Rule) -> bool:
        sides = _on_groups(rule, inquiry).class_of
        return inquiry.tier.likeness(finding.evidence.pattern.class_of, sides) >= thresholds.ALIKE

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


def _from_rule(rule: Rule, earlier: Sequence[Finding], inquiry: Inquiry) -> Finding | None:
    """A system that the search missed. The pairs of whole words may yet bear its classes out."""
    stated, search = _on_groups(rule, inquiry), inquiry.searches[0]
    if not is_two_sided(stated.class_of):
        return None
    splits = [*(each.evidence.pattern.class_of for each in earlier), stated.class_of]
    evidence = Evidence(search, search.costed(splits, SOURCE), len(earlier), inquiry.stems)
    finding = confirmed(inquiry.judge(evidence), [rule], inquiry)
    if finding.rule and not finding.rests_on_affixes:
        return finding
    return _by_affixes(replace(evidence, stated=stated), rule)


def with_affixes(found: list[Finding], rules: Sequence[Rule], inquiry: Inquiry) -> list[Finding]:
    """The systems that the search found, each with its rule, and then those of the other rules.

    Those take the place of any system that is no harmony, and of a second that no affix follows.
    """
    kept, unused = list[Finding](), list(rules)
    for finding in found:
        finding = confirmed(finding, unused, inquiry)
        unused = [rule for rule in unused if rule is not finding.rule]
        if unused and not finding.rule and (kept or finding.strength != "harmony"):
            break
        kept.append(finding)
    for rule in unused:
        if len(kept) < thresholds.MOST_SYSTEMS and (added := _from_rule(rule, kept, inquiry)):
            kept.append(added)
    return kept or found
