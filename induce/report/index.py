"""index.html: a survey as one plot and a table to sort and filter."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import quote

from induce.report.figures.shapes import NARROW
from induce.report.figures.survey import WIDE, scatter
from induce.report.formats import Json
from induce.report.phrases import BEHAVIOURS, VERDICTS
from induce.report.survey_table import other_measure
from induce.report.templating import fill

OUTCOMES = {**VERDICTS, "transcription": "Needs a transcription", "failed": "Failed"}


def _neutral(row: Json) -> dict[str, list[str]]:
    """The vowels that follow either class, by what they do to harmony."""
    groups = defaultdict(list)
    for vowel, behaviour in (row["neutral"] or {}).items():
        groups["" if behaviour == "undetermined" else BEHAVIOURS[behaviour]].append(vowel)
    return dict(sorted(groups.items(), reverse=True))


def _words(row: Json) -> str:
    """What a search can find a row by. Of the verdicts, only one holds the word "harmony"."""
    labels = [row["outcome"], "" if row["outcome"] == "none" else OUTCOMES[row["outcome"]]]
    labels += [row[key] for key in ("feature", "second_feature", "alternation_side", "weakness")]
    labels += [row["glottocode"], row["family"], *row["free"], *row["pairs"]]
    parts = [part for part in re.split(r"[-_. ]+", row["name"]) if len(part) > 1]
    return " ".join(filter(None, [row["name"], *parts, *(row["vowels"] or ()), *labels]))


def _row(given: Mapping[str, Any]) -> Json:
    row: Json = defaultdict(lambda: None, given)
    folder = quote(row["name"], safe="", errors="surrogateescape")
    row["link"] = f"./{folder}/report.html" if row["report"] else None
    row["outcome"] = row["verdict"] if row["status"] == "ok" else "failed"
    if row["needs_transcription"]:
        row["outcome"] = "transcription"
    row["order"] = list(OUTCOMES).index(row["outcome"])
    row["free"] = _neutral(row)
    row["pairs"] = list(map("~".join, row["alternations"] or ()))
    row["other_measure"] = other_measure(row)
    row["words_to_find"] = _words(row)
    return row


def render_index(rows: Iterable[Mapping[str, Any]]) -> str:
    """`rows` are the survey's, one for each corpus. The strongest findings come first."""
    shown = sorted(map(_row, rows), key=lambda r: (r["order"], -(r["kappa"] or 0), r["name"]))
    counts = Counter(row["outcome"] for row in shown)
    plots = [scatter(shown, width) for width in (WIDE, NARROW)]
    return fill("index.html", rows=shown, plots=plots, counts=counts, outcomes=OUTCOMES)
