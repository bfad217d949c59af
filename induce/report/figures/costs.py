"""The models' costs, on the words they were trained on and on others."""

from induce.report.figures import axes
from induce.report.figures.shapes import FAINT, INK, MUTED, Box, Drawing, Label, Shape
from induce.report.formats import COUNT, number
from induce.result import Record

_LEFT, _VALUES = 140, 76  # the room for the names, and for the values


def _ends(row: int, name: str, value: str, width: float) -> list[Shape]:
    y = axes.row_y(row)
    return [Label(_LEFT - 8, y, name, "end", colour=INK), Label(width - 2, y, value, "end")]


def models(record: Record, width: float) -> Drawing:
    usable = [model for model in record.models if model["total_bits"] is not None]
    scale = axes.Scale.around((model["total_bits"] for model in usable), _LEFT, width - _VALUES)
    shapes = axes.frame(scale, len(usable), "total cost in bits")
    for x, name, colour in ((_LEFT, "data bits", FAINT), (_LEFT + 100, "model bits", INK)):
        shapes += [Box(x, 6, 12, 12, colour), Label(x + 18, 12, name, "start")]
    for row, model in enumerate(usable):
        data, total = model["data_bits"], model["total_bits"]
        shapes += [axes.bar(scale, row, 0, data, FAINT), axes.bar(scale, row, data, total, INK)]
        shapes += _ends(row, model["name"], number(total, COUNT), width)
    return Drawing("Total cost of each model", width, axes.height(len(usable)), shapes)


def held_out(record: Record, width: float) -> Drawing | None:
    if not (held := record["held_out"]):
        return None
    saved = {m["name"]: m["saved_bits"] for m in held["models"] if m["saved_bits"] is not None}
    scale = axes.Scale.around(saved.values(), _LEFT, width - _VALUES)
    shapes = axes.frame(scale, len(saved), f"bits saved over {held['baseline']}")
    for row, (name, bits) in enumerate(saved.items()):
        shapes.append(axes.bar(scale, row, 0, bits, MUTED))
        shapes += _ends(row, name, number(bits, COUNT), width)
    return Drawing("The models on held-out words", width, axes.height(len(saved)), shapes)
