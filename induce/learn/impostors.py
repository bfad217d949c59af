"""Two things that give affixes a rule without any harmony: two spellings, and silent vowels."""

import numpy as np

from induce.learn.choices import Choices
from induce.learn.pieces import Pieces, last_before, numbered_in_order
from induce.learn.rules import Rule, choices_of
from induce.learn.stems import Words
from induce.models.arrays import Floats, Ints

SILENT = 0.07  # the share of targets that may stand right after a trigger of the other class
MINGLED = 0.65  # no mixture of spellings has both classes in one word this often
UNMINGLED, SLACK = 0.4, 0.05  # harmony has them in one word this much of 1 − κ, less the slack
LONG_STEM, LONG_SHARE = 5, 0.25  # shorter stems have twins anyway, so this many must be long
CROWDED = 0.35  # with this share of the words beginning with decoys, twins show nothing
# Stems are in both classes more than this share as often as in a mixture,
MIXED = 0.25
ABLAUT, SURE = 0.2, 1.2  # and more than this share by this many standard errors
SPARING = 15  # the votes for a spared form are this many times the others,
STRICT = 0.9  # in a strict rule, which is one with this κ


def impostor(rule: Rule) -> bool:
    """Whether the spelling of the list explains a rule."""
    affixes, pattern = rule.splits[0].alternation.affixes, rule.pattern
    triggers, targets = (
        _along(affixes.words, each) for each in (pattern.triggers, pattern.targets)
    )
    if _silent(triggers, targets) > SILENT:
        return True
    mingling = _mingling(affixes.words, targets)
    if mingling > MINGLED or _lopsided(rule):
        return False
    # Exceptions to harmony put unlike vowels in one word. A mixture has the one without the other.
    if mingling < UNMINGLED * (1 - rule.kappa - SLACK):
        return True
    # Roots may share their consonants by chance. A strict rule shows which vowels must match too.
    return _two_spellings(rule, triggers, np.zeros(len(rule.tier), np.intp)) and (
        rule.kappa < STRICT or _two_spellings(rule, triggers, _counterparts(rule))
    )


def _along(words: Words, classes: Ints) -> Ints:
    """The class at each position of the stream, from that of each vowel."""
    return np.append(classes, 0).astype(np.int8)[words.vowel_of].take(words.stream)


def _silent(triggers: Ints, targets: Ints) -> float:
    """The share of targets that stand right after a trigger of the other class.

    Irish spelling puts a vowel on each side of a consonant to show whether it is palatal. So vowels
    agree across consonants, and disagree where they touch, as in -eadh and -aidh.
    """
    return np.count_nonzero(triggers[:-1] * targets[1:] < 0) / (np.count_nonzero(targets) + 1)


def _mingling(words: Words, targets: Ints) -> float:
    """How often a word has alternating vowels of both classes, as a share of chance."""
    first, second = (
        np.add.reduceat(targets == side, words.spans[0], dtype=np.intp) for side in (1, -1)
    )
    count, share = first + second, first.sum() / max((first + second).sum(), 1)
    chance = (1 - share**count - (1 - share) ** count)[count > 1].sum()
    return float(np.count_nonzero(first * second) / (chance + 1))


def _lopsided(rule: Rule) -> bool:
    """Whether an alternating vowel of the rarer class surely spares another, as Shona e does u.

    No mixture of two spellings has that: one letter gives away the spelling of the whole word.
    """
    spared = rule.tables[:, 0] >= SPARING * (rule.tables[:, 1] + 1)
    return rule.kappa >= STRICT and bool((spared & rule.spared & (rule.pattern.targets < 0)).any())


def _two_spellings(rule: Rule, triggers: Ints, kinds: Ints) -> bool:
    """Whether the consonants of the rule's stems surely recur with vowels of the other class.

    Where two people have transcribed a list, each with their own vowel letters, the affixes of a
    word agree with its stem. But then a stem occurs in both classes, which in harmony it does not.
    Only vowels of the same kind, a number for each, are taken to stand for each other.
    """
    choices = next(choices_of(rule.splits))
    if (
        (choices.affixes.cut - choices.affixes.start)[choices.rows] >= LONG_STEM
    ).mean() < LONG_SHARE:
        return False
    stems, real, decoy = _by_skeleton(choices, triggers, kinds)
    total, chance = real.sum(axis=0), decoy.sum(axis=0)
    weight = stems / (total * (total + chance))
    if stems @ (chance / (total + chance)) > CROWDED * stems.sum():
        return False
    shares = (stems * real / total).sum(axis=1) / max(stems.sum(), 1)
    # The pairs of words, beyond chance, that differ in class, and those that would in a mixture.
    unlike = weight * (real * (real - decoy)[::-1]).sum(axis=0)
    mixed = weight * total * (total - 1 - chance) * 2 * shares.prod()
    excess = unlike - ABLAUT * mixed
    sure = excess.sum() > SURE * np.linalg.norm(excess)
    return bool(sure and unlike.sum() > MIXED * mixed.sum())


def _counterparts(rule: Rule) -> Ints:
    """A number for each vowel, alike for those that alternate: kupa could be kypä, but not käpy."""
    kinds = np.zeros(len(rule.tier), np.intp)
    for number, split in enumerate(rule.splits, 1):
        vowels = list(split.alternation.vowels)
        kinds[np.isin(kinds, kinds[vowels]) & (kinds > 0)] = number
        kinds[vowels] = number
    return kinds


def _by_skeleton(choices: Choices, triggers: Ints, kinds: Ints) -> tuple[Floats, Floats, Floats]:
    """For each skeleton of the choosing stems: their number, and by class the words that begin
    with it and those that begin with a decoy."""
    words = choices.affixes.words
    stems, last = words.stems, last_before(triggers != 0)
    chosen = np.zeros(len(stems.example), np.bool_)
    is_cut = np.zeros(len(words.stream), np.bool_)
    is_cut[choices.affixes.cut[choices.rows]] = True
    chosen[stems.of_cut[is_cut[stems.cut]]] = True
    start, cut = stems.start[stems.example], stems.cut[stems.example]
    long = np.flatnonzero((last[cut] >= start) & (cut - start >= LONG_STEM))
    start, cut = start[long], cut[long]
    symbols = np.arange(len(words.vowel_of))
    symbols = np.where(words.vowel_of < 0, symbols, len(symbols) + kinds[words.vowel_of])
    pieces = Pieces(symbols.astype(np.int16).take(words.stream))
    skeleton, example = numbered_in_order(pieces.key(start, cut))
    blank, share = stems.blank[long[example]], stems.share[long[example]]
    frame = numbered_in_order(pieces.key_without(start[example], cut[example], blank))[0]
    size, side = np.bincount(stems.of_cut)[long], triggers[last[cut]]
    real = np.array([np.bincount(skeleton, size * (side == s)) for s in (1, -1)], np.float64)
    decoy = np.array([np.bincount(frame, share * row)[frame] - share * row for row in real])
    counts = np.bincount(skeleton, chosen[long]).astype(np.float64)
    kept = np.flatnonzero(counts > 0)
    return counts[kept], real[:, kept], (decoy / (1 + 1e-9 - share))[:, kept]
