"""A drawing as SVG to set inside a page."""

from collections.abc import Callable
from html import escape

from markupsafe import Markup

from induce.report.figures.shapes import NARROW, WIDTH, Box, Dot, Drawing, Group, Label, Line, Shape


def _label(label: Label) -> str:
    x, y, text, anchor, size, colour, upright = label
    turned = f' transform="rotate(-90 {x:.1f} {y:.1f})"' if upright else ""
    anchored = "" if anchor == "middle" else f' text-anchor="{anchor}"'
    return (
        f'<text x="{x:.1f}" y="{y + 0.35 * size:.1f}" font-size="{size:.3g}" fill="{colour}"'
        f"{anchored}{turned}>{escape(text)}</text>"
    )


def _line(line: Line) -> str:
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in line.points)
    dashes = ' stroke-dasharray="4 3"' if line.dashed else ""
    return (
        f'<polyline points="{points}" stroke="{line.colour}" stroke-width="{line.width}" '
        f'fill="{line.fill}"{dashes}/>'
    )


def _group(group: Group) -> str:
    inside = f"<g><title>{escape(group.tip)}</title>{''.join(map(_element, group.shapes))}</g>"
    return f'<a href="{escape(group.link)}" tabindex="-1">{inside}</a>' if group.link else inside


def _element(shape: Shape) -> str:
    if isinstance(shape, Label):
        return _label(shape)
    if isinstance(shape, Box):
        return '<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}"/>'.format(
            *shape
        )
    if isinstance(shape, Dot):
        return '<circle cx="{:.1f}" cy="{:.1f}" r="{}" stroke="{}" fill="{}"/>'.format(*shape)
    return _line(shape) if isinstance(shape, Line) else _group(shape)


def fitted(draw: Callable[[float], Drawing | None]) -> Markup:
    """A figure in two widths, of which the style sheet shows the one that suits the screen."""
    drawings = [drawing for width in (WIDTH, NARROW) if (drawing := draw(width))]
    pair = Markup('<div class="wide">{}</div><div class="narrow">{}</div>')
    return pair.format(*map(svg, drawings)) if drawings else Markup()


def svg(drawing: Drawing) -> Markup:
    title, width, height, shapes = drawing
    return Markup(
        f'<svg role="img" aria-label="{escape(title)}" viewBox="0 0 {width:.0f} {height:.0f}" '
        f'width="{width:.0f}" text-anchor="middle" style="max-width:100%;background:#fff">'
        f"{''.join(map(_element, shapes))}</svg>"
    )
