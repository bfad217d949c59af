"""A survey's rows as `summary.csv`, and as a short table for the terminal."""

import csv
import io
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from induce.report.cells import safe_cell
from induce.report.columns import aligned
from induce.report.formats import COUNT, P_VALUE, abridged, number, split
from induce.report.phrases import VERDICTS

Row = Mapping[str, Any]

COLUMNS = (
    "name", "status", "words", "vowels", "verdict", "feature", "classes", "neutral",
    "neutral_behaviour", "second_feature", "second_classes", "kappa", "kappa_low", "kappa_high",
    "bits_per_pair", "p_value", "p_holm", "cost_ratio", "error", "weakness", "rests_on",
    "kappa_with_identical", "kappa_in_affixes", "second_kappa", "second_kappa_low",
    "second_kappa_high", "second_kappa_in_affixes", "alternations", "alternation_side",
    "glottocode", "family", "latitude", "longitude", "needs_transcription",
)  # fmt: skip
_HEADINGS = (
    "Corpus",
    "Words",
    "Verdict",
    "κ",
    "p (Holm)",
    "Classes; neutral",
)
_MOST_VOWELS = 7


def render_csv(rows: Sequence[Row]) -> str:
    """The byte order mark tells Excel that the file is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    for row in map(_flat, rows):
        cells = (row[column] for column in COLUMNS)
        writer.writerow(safe_cell(cell) if isinstance(cell, str) else cell for cell in cells)
    return "\ufeff" + text.getvalue()


def render_table(rows: Sequence[Row]) -> str:
    """A line for each corpus, then how many had each verdict."""
    verdicts = Counter(row["verdict"] or "failed" for row in rows)
    tally = (f"{verdicts[name]} {name}" for name in (*VERDICTS, "failed") if verdicts[name])
    lines = aligned([_HEADINGS, *map(_short, rows)], "<><>><")
    return "\n".join([*lines, "", f"{len(rows):,} corpora: {', '.join(tally)}"])


def other_measure(row: Row) -> str | None:
    """The κ that a verdict rests on, where that is not the one for different vowels."""
    if row["rests_on"] == "affixes":
        return f"κ {number(row['kappa_in_affixes'])} in affixes"
    if row["rests_on"] == "identical pairs":
        return f"κ {number(row['kappa_with_identical'])} with identical pairs"
    return None


def _short(row: Row) -> list[str]:
    if row["status"] == "failed":
        return [row["name"], "", "failed", "", "", row["error"]]
    classes = " / ".join(abridged(side, _MOST_VOWELS) for side in row["classes"] or ())
    classless = [v for v in row["neutral"] or () if not any(v in side for side in row["classes"])]
    neutral = abridged(classless, _MOST_VOWELS)
    other = "needs a transcription" if row["needs_transcription"] else other_measure(row)
    return [
        row["name"],
        number(row["words"], COUNT),
        row["verdict"],
        number(row["kappa"]),
        number(row["p_holm"], P_VALUE),
        "; ".join(filter(None, (classes, neutral, other))),
    ]


def _flat(row: Row) -> dict[str, Any]:
    neutral = row["neutral"] or {}
    return {
        **row,
        "vowels": " ".join(row["vowels"] or ()),
        "classes": split(row["classes"] or ()),
        "second_classes": split(row["second_classes"] or ()),
        "alternations": " ".join(map("~".join, row["alternations"] or ())),
        "neutral": " ".join(neutral),
        "neutral_behaviour": "; ".join(map(" ".join, neutral.items())),
    }
