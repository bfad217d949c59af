"""A survey's row for each corpus, and the correction for testing many corpora."""

from collections.abc import Sequence
from typing import Any

from induce.report.survey_table import COLUMNS
from induce.result import Record
from induce.result.schema import Json

Row = dict[str, Any]

KEYS = (*(column for column in COLUMNS if column != "neutral_behaviour"), "report")
_PLACE = ("glottocode", "family", "latitude", "longitude")


def failed_row(name: str, error: str) -> Row:
    return dict.fromkeys(KEYS) | {"name": name, "status": "failed", "error": error, "report": False}


def result_row(record: Record, report: bool) -> Row:
    tested = record.systems[0] if record.systems else record["rejected_split"]
    ratios = {model["name"]: model["cost_ratio"] for model in record.models}
    place = record["corpus"]["audit"].get("place") or {}
    sides = {each["side"] for each in record.alternations}
    return dict.fromkeys(KEYS) | {
        "name": record.name,
        "status": "ok",
        "words": record["corpus"]["words"],
        "vowels": record.vowels,
        "verdict": record.verdict,
        "weakness": record["weakness"],
        "needs_transcription": record["needs_transcription"],
        **(_systems(*record.systems) if record.systems else {}),
        **(_measures(tested) if tested else {}),
        "alternations": [each["vowels"] for each in record.alternations],
        "alternation_side": "both" if len(sides) > 1 else next(iter(sides), None),
        "cost_ratio": ratios.get("boltzmann"),
        **{key: place.get(key) for key in _PLACE},
        "report": report,
    }


def _systems(first: Json, second: Json | None = None, *_: Json) -> Row:
    other = "identical pairs" if first["rests_on_repeats"] else "different vowels"
    neutral = [] if first["scope"] == "affixes" else first["neutral"]
    row = {
        "feature": first["feature"],
        "classes": first["classes"],
        "neutral": {vowel: first["roles"][vowel]["passes"]["behaviour"] for vowel in neutral},
        "rests_on": "affixes" if first["scope"] == "affixes" else other,
    }
    if second:
        row |= {"second_feature": second["feature"], "second_classes": second["classes"]}
        row |= _kappa("second_kappa", second["effect"])
        row["second_kappa_in_affixes"] = (second["affix_effect"] or {}).get("kappa")
    return row


def _measures(system: Json) -> Row:
    """Each column holds one measure, whichever of them the verdict rests on."""
    effect = system["effect"]
    return {
        **_kappa("kappa", effect),
        **{key: effect[key] for key in ("bits_per_pair", "p_value") if effect["pairs"]},
        "kappa_with_identical": system["effect_with_identical"]["kappa"],
        "kappa_in_affixes": (system["affix_effect"] or {}).get("kappa"),
    }


def _kappa(key: str, effect: Json) -> Row:
    low, high = effect["interval"]
    return {key: effect["kappa"], f"{key}_low": low, f"{key}_high": high} if effect["pairs"] else {}


def with_holm(rows: Sequence[Row]) -> list[Row]:
    """Add Holm's adjusted p. An analysed corpus that gave no split still counts as a test."""
    tests = sum(row["status"] == "ok" for row in rows)
    ordered = sorted(row["p_value"] for row in rows if row["p_value"] is not None)
    adjusted, highest = {}, 0.0
    for rank, p in enumerate(ordered):
        highest = max(highest, min(1.0, (tests - rank) * p))
        adjusted[p] = float(f"{highest:.3g}")
    return [row | {"p_holm": adjusted.get(row["p_value"])} for row in rows]
