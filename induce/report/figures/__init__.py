"""The figures of a result. Each is laid out once, as shapes that `svg` and `paper` both draw."""

from collections.abc import Callable
from functools import partial

from induce.report.figures import costs, heatmap, hmms, transparency
from induce.report.figures.shapes import WIDTH, Drawing
from induce.report.systems import in_words
from induce.result import Record

Drawer = Callable[[float], Drawing | None]


def drawers(record: Record) -> dict[str, Drawer]:
    """By name. Each takes a width, and gives None if the result has nothing for it to show."""
    if record["needs_transcription"]:
        return {}
    found: dict[str, Drawer] = {
        "hmm_segments": lambda _: hmms.segment_states(record),
        "hmm_vowels": lambda _: hmms.vowel_states(record),
        "log_ratios": partial(hmms.log_ratios, record),
        "vowel_pairs": partial(heatmap.vowel_pairs, record),
        "models": partial(costs.models, record),
        "held_out": partial(costs.held_out, record),
    }
    for system in in_words(record):
        key = str(system.key).replace(" ", "_")
        found[f"transparency_{key}"] = partial(transparency.by_vowel, system)
        found[f"decay_{key}"] = partial(transparency.decay, system)
    return found


def figures(record: Record) -> dict[str, Drawing]:
    """By name, at full width."""
    return {name: drawn for name, draw in drawers(record).items() if (drawn := draw(WIDTH))}
