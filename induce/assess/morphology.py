"""The affixes, their rules and the compounds, as a result holds them."""

import math
from collections.abc import Sequence

import numpy as np

from induce.assess.alternations import example, side_name
from induce.corpus import Corpus
from induce.learn.affixes import Affixes
from induce.learn.choices import stems_by_vowel
from induce.learn.morphology import Morphology
from induce.learn.rules import Rule
from induce.models.arrays import Ints
from induce.result import morphology as stored
from induce.result.morphology import AffixRule, Alternation, Compounds, InvariantAffix
from induce.result.plain import alphabetical

MOST_INVARIANT = 15  # of those with a neutral vowel, and as many of the others
FEWEST_STEMS = 10
EITHER_CLASS = 0.5  # an invariant affix follows each class at least this much as often as others do
EACH_CLASS = 5  # and so many stems of each class that do not end alike
EXAMPLES = 12


def describe_morphology(
    morphology: Morphology, corpus: Corpus, alternations: list[Alternation]
) -> stored.Morphology:
    """The result's field `morphology`."""
    symbols = corpus.symbols
    invariant = [
        each for side in morphology.sides for each in _invariant(morphology, side, symbols)
    ]
    invariant.sort(key=lambda each: -each["stems"])
    by_kind = ([each for each in invariant if each["neutral"] == kind] for kind in (False, True))
    return {
        "marked": morphology.marked,
        "shown": morphology.shown,
        "plentiful": morphology.plentiful,
        "words_examined": min(len(morphology.sides[0].words), len(corpus)),
        "rules": [describe_rule(rule, symbols) for rule in morphology.rules],
        "invariant": [each for kind in by_kind for each in kind[:MOST_INVARIANT]],
        "bits_saved": round(math.fsum(each["bits_saved"] for each in alternations), 1),
        "compounds": _compounds(morphology, corpus),
        "joiner": morphology.joiner.store(symbols),
    }


def describe_rule(rule: Rule, symbols: Sequence[str]) -> AffixRule:
    def named(flags: Ints) -> list[str]:
        return alphabetical(symbols[rule.tier[vowel]] for vowel in np.flatnonzero(flags))

    return {
        "statement": rule.statement(symbols),
        "side": side_name(rule.side),
        "classes": [named(rule.pattern.triggers == side) for side in (1, -1)],
        "looks_through": named(rule.skipped.astype(np.intp)),
        "kappa": round(rule.kappa, 4),
        "interval": [round(end, 4) for end in rule.interval],
        "p_value": float(f"{rule.p_value:.3g}"),
        "choices": round(rule.choices, 1),
        "agreeing": round(rule.agreeing, 1),
        "expected": round(rule.expected, 1),
    }


def _invariant(
    morphology: Morphology, affixes: Affixes, symbols: Sequence[str]
) -> list[InvariantAffix]:
    """The affixes with a vowel and one form, which stems of both classes take."""
    size, alternating = len(affixes.forms), morphology.alternating(affixes)
    rows = affixes.attachments(morphology.accepted(affixes))
    form = affixes.form[rows]
    stems, side = np.bincount(form, minlength=size), np.zeros(len(rows), np.intp)
    good = (stems >= FEWEST_STEMS) & (affixes.first_vowel >= 0)
    neutral, by_class = np.ones(size, np.bool_), np.zeros((size, 0), np.intp)
    if morphology.rules:
        rule = morphology.rules[0]
        side = np.append(rule.pattern.triggers, 0)[affixes.choosers(rule.skipped)[rows]]
        by_class = np.transpose([np.bincount(form[side == s], minlength=size) for s in (1, -1)])
        chance = np.outer(by_class.sum(axis=1), by_class.sum(axis=0) / max(by_class.sum(), 1))
        good &= (by_class > EITHER_CLASS * chance).all(axis=1)
        tails = stems_by_vowel(affixes, rule.skipped)
        for each in (1, -1):
            good &= tails @ (rule.pattern.triggers == each) >= EACH_CLASS
        good[list(alternating)] = False
        neutral = rule.pattern.targets[affixes.first_vowel] == 0
    chosen = np.flatnonzero(good)
    chosen = chosen[np.argsort(-stems[chosen], kind="stable")]
    found: list[InvariantAffix] = []
    for each in (
        f for kind in (False, True) for f in chosen[neutral[chosen] == kind][:MOST_INVARIANT]
    ):
        own = np.flatnonzero((form == each) & affixes.sure[rows])
        shown = [rows[n] for s in (1, -1) for n in own[side[own] == s][:1]] or list(rows[own[:2]])
        found.append(
            {
                "label": affixes.label([each], symbols),
                "side": side_name(affixes.side),
                "form": affixes.spelled(each, symbols),
                "stems": int(stems[each]),
                "by_class": by_class[each].tolist(),
                "neutral": bool(neutral[each]),
                "examples": [example(affixes, row, symbols) for row in shown],
            }
        )
    return found


def _compounds(morphology: Morphology, corpus: Corpus) -> Compounds:
    joints, text = np.flatnonzero(morphology.joints), morphology.marks.text
    words = np.unique(text.word[joints])

    def written(word: int) -> str:
        start = corpus.offsets[word] + word
        segments = enumerate(corpus.segments(word), start)
        return "".join("#" * bool(morphology.joints[at]) + segment for at, segment in segments)

    return {
        "words": len(words),
        "joints": len(joints),
        "marked": morphology.marks.jointed,
        "examples": list(map(written, words[:EXAMPLES].tolist())),
    }
