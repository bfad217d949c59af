"""The papers' tables of counts, plogs and mutual information."""

import math
from collections.abc import Sequence

import numpy as np

from induce.grammar.pattern import Pattern
from induce.models import information
from induce.models.arrays import Floats, log2, weighted
from induce.models.family import Trained
from induce.models.mdl import Code
from induce.models.text import Text
from induce.models.tiers import Tier
from induce.result.plain import BOUNDARY, numbers, rows
from induce.result.schema import Json, System

ALL_VOWELS = "V"


def unigrams(counts: Floats, names: Sequence[str]) -> list[Json]:
    """Tables 3 and 8."""
    order = np.argsort(-counts, kind="stable")
    return rows(
        symbol=[names[code] for code in order],
        count=numbers(counts[order]),
        frequency=numbers(information.conditional(counts)[order], 6),
        plog=numbers(information.plogs(counts)[order]),
    )


def pairs(counts: Floats, names: Sequence[str], *, seen_only: bool = False) -> list[Json]:
    """Tables 4, 6, 9 and 13. With `seen_only`, the attested pairs by falling weighted MI."""
    bits = information.mutual_information(counts)
    total, cells = weighted(counts, bits), np.arange(counts.size)
    if seen_only:
        cells = np.flatnonzero(counts)
        cells = cells[np.argsort(-total.take(cells), kind="stable")]
    first, second = (np.array(names, object)[codes] for codes in np.divmod(cells, len(names)))
    return rows(
        first=first,
        second=second,
        observed=numbers(counts.take(cells)),
        expected=numbers(information.expected(counts).take(cells), 2),
        mi=numbers(bits.take(cells)),
        weighted_mi=numbers(total.take(cells), 1),
    )


def of_text(text: Text, tier: Tier, symbols: Sequence[str]) -> Json:
    """The tables of the segments, the timing tier and the vowel tier."""
    names, vowels = [*symbols, BOUNDARY], [symbols[code] for code in tier.members]
    codes = tier.timing_codes(text.size)
    timing = information.merged(text.bigram_counts, codes)
    slots = [ALL_VOWELS, *(name for name, code in zip(names, codes, strict=True) if code)]
    return {
        "unigrams": unigrams(text.bigram_counts.sum(axis=0), names),
        "bigrams": pairs(text.bigram_counts, names, seen_only=True),
        "timing_unigrams": unigrams(timing.sum(axis=0), slots),
        "timing_bigrams": pairs(timing, slots, seen_only=True),
        "vowel_tier": pairs(tier.pair_counts[:-1, :, :-1].sum(axis=1), vowels),
        "vowel_pairs": pairs(tier.pair_counts[:-1, 1, :-1], vowels),
    }


def of_classes(
    text: Text, vowels: Tier, patterns: Sequence[Pattern], systems: Sequence[System]
) -> list[Json]:
    """Distal pairs between each system's classes and its other vowels (Tables 7 and 13)."""
    table = []
    for index, (pattern, system) in enumerate(zip(patterns, systems, strict=True)):
        members, sides = np.array(pattern.tier), pattern.class_of
        tier = vowels if np.array_equal(members, vowels.members) else Tier.of(text, members)
        cluster = np.select([sides > 0, sides < 0], [0, 1], 2)
        counts = information.merged(tier.pair_counts[:-1, 1, :-1], cluster)
        names = [*system["names"], "neither"][: len(counts)]
        table += [{"system": index + 1, **row} for row in pairs(counts, names)]
    return table


def tier_parameters(
    model: Trained | None, tier: Tier, vowels: Sequence[str], code: Code
) -> list[Json]:
    """What the corpus would lose if one MI alone were zero, Z included, against its cost."""
    if model is None or (grammar := model.grammar) is None:
        return []
    each = code.each(len(vowels) + 1)
    counts, partition = tier.pair_counts[:-1, 1, :-1], grammar.partition
    bits = grammar.bonus[1:, 1, :-1]
    saved = weighted(counts, bits)
    saved += tier.text.weights.sum() * (
        log2(partition.z_without()[1:, 1, :-1]) - math.log2(partition.z)
    )
    cells = np.argsort(-saved.ravel(), kind="stable")
    first, second = (np.array(vowels, object)[codes] for codes in np.divmod(cells, len(vowels)))
    return rows(
        first=first,
        second=second,
        observed=numbers(counts.take(cells)),
        mi=numbers(bits.take(cells)),
        saved_bits=numbers(saved.take(cells), 1),
        cost_bits=[round(each, 1)] * len(cells),
        pays=(saved.take(cells) > each).tolist(),
    )
