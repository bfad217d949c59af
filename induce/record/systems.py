"""Harmony systems, the HMMs that proposed them, and the ranking of clusterings."""

from collections.abc import Sequence

import numpy as np

from induce.assess.costs import cost
from induce.discovery.ledger import Entry
from induce.discovery.profile import Profile
from induce.discovery.transparency import Passage
from induce.discovery.verdict import Effect
from induce.models import hmm
from induce.models.classes import Clustering
from induce.record import reasons
from induce.result.plain import Json, chosen, number, numbers


def hmm_fit(fit: hmm.Fit, symbols: Sequence[str]) -> Json:
    model = fit.model
    return {
        "start": numbers(model.start),
        "transition": numbers(model.transition),
        "emission": dict(zip(symbols, numbers(model.emission.T, 6), strict=True)),
        "log_ratios": dict(zip(symbols, numbers(model.log_ratios, 2), strict=True)),
        "data_bits": number(fit.data_bits, 1),
        "iterations": fit.iterations,
        "converged": fit.converged,
    }


def _effect(effect: Effect) -> Json:
    return {
        "kappa": number(effect.kappa),
        "interval": numbers(effect.interval),
        "pairs": effect.pairs,
        "agreeing": effect.agreeing,
        "expected": number(effect.expected, 1),
        "bits_per_pair": number(effect.bits_per_pair),
        "p_value": float(f"{effect.p_value:.3g}"),
        "significant": effect.significant,
    }


def _passage(passage: Passage) -> Json:
    return {
        "distance": passage.distance,
        "ratio": number(passage.ratio),
        "interval": passage.interval and numbers(passage.interval),
        "spans": sum(map(sum, passage.counts)),
        "counts": passage.counts,
    }


def _clustering(system: Clustering, vowels: Sequence[str]) -> Json:
    return {
        "classes": [chosen(vowels, system.sides == side) for side in (1, -1)],
        "triggers": chosen(vowels, system.trigger_sides != 0),
        "targets": chosen(vowels, system.target_sides != 0),
        "off_tier": chosen(vowels, np.array(system.off_tier)),
    }


def read_clustering(data: Json, vowels: Sequence[str]) -> Clustering:
    """The clustering that a stored system describes."""
    first, second = data["classes"]
    return Clustering(
        tuple((vowel in first) - (vowel in second) for vowel in vowels),
        *(
            tuple(vowel in data[key] for vowel in vowels)
            for key in ("triggers", "targets", "off_tier")
        ),
    )


def _role(profile: Profile, vowel: int) -> Json:
    found, side = profile.roles, int(profile.system.clustering.sides[vowel])
    return {
        "class": {1: 0, -1: 1}.get(side),
        "role": found.names[vowel],
        "stability": number(found.stability[vowel], 3),
        "demands_bits": number(found.demands.log_ratio[vowel], 2),
        "obeys_bits": number(found.obeys.log_ratio[vowel], 2),
        "pairs_as_first": int(found.demands.pairs[vowel]),
        "pairs_as_second": int(found.obeys.pairs[vowel]),
        "passes": {"behaviour": profile.behaviours[vowel], **_passage(profile.passages[vowel][0])},
    }


def system(profile: Profile, vowels: list[str]) -> Json:
    judged, found = profile.system, profile.roles
    roles = {vowel: _role(profile, index) for index, vowel in enumerate(vowels)}
    neutral = chosen(vowels, found.neutral)
    return {
        "strength": profile.strength,
        "feature": profile.names.feature,
        "names": list(profile.names.classes),
        **_clustering(judged.clustering, vowels),
        "neutral": neutral,
        "undetermined": chosen(vowels, np.array(found.names) == "undetermined"),
        "rests_on_repeats": judged.rests_on_repeats,
        "effect": _effect(judged.unlike),
        "effect_with_identical": _effect(judged.every),
        "reasons": reasons.for_system(profile, vowels),
        "transparency": {
            vowel: {
                **roles[vowel]["passes"],
                "decay": list(map(_passage, profile.passages[vowels.index(vowel)])),
                "off_tier_bits": number(profile.off_tier_bits[vowels.index(vowel)], 1),
            }
            for vowel in neutral
        },
        "decay": list(map(_passage, profile.decay)),
        "ceiling": number(judged.spans.ceiling.ratio),
        "roles": roles,
    }


def ranking(
    entries: list[Entry], symbols: Sequence[str], best: tuple[Clustering, ...]
) -> list[Json]:
    """`best` is the search's answer. Of entries with the same classes and tier, one is kept."""
    key = [found.unsigned for found in best]
    table, seen = [], set()
    for entry in entries:
        vowels, clusters = [symbols[code] for code in entry.members], entry.clusters
        groups = [] if clusters is None else [clusters == k for k in range(clusters.max() + 1)]
        given = entry.source.startswith("given")
        own = clusters is None and not given
        row: Json = {
            "source": entry.source,
            "chosen": own and [found.unsigned for found in entry.systems] == key,
            "systems": [_clustering(found, vowels) for found in entry.systems],
            "clusters": [chosen(vowels, group) for group in groups],
            **cost(entry.cost),
            "behind_bits": number(entry.cost.total_bits - entries[0].cost.total_bits, 1),
        }
        looks = repr([(sorted(system["classes"]), system["off_tier"]) for system in row["systems"]])
        if not own or row["chosen"] or looks not in seen:
            table.append(row)
        if own:
            seen.add(looks)
    return table
