"""The audit of an input as terminal text."""

from collections.abc import Mapping, Sequence

from induce.corpus.audit import Audit, Symbol
from induce.report.columns import padded, printable, width

_WIDTH = 100


def render_audit(audit: Audit) -> str:
    """What was read, what was set aside, and the inventory."""
    tokens = f", {audit.tokens:,} tokens" if audit.has_counts else "; no counts"
    facts = {
        "File": audit.file,
        "Language": audit.language,
        "Place": ", ".join(str(value) for value in audit.place.values() if value is not None),
        "Format": _format(audit),
        "Read as": audit.notation,
        "Words": f"{audit.types:,} types{tokens}",
        "First": ", ".join(audit.first_words),
    }
    set_aside = [
        f"{item['count']:>9,}  {reason}: {', '.join(item['examples'])}".removesuffix(": ")
        for reason, item in audit.set_aside.items()
    ]
    by_symbol = {entry["symbol"]: entry for entry in audit.inventory}
    sections = {
        "Notes": [f"  {note}" for note in audit.notes],
        "Set aside": set_aside,
        "Marks removed": [f"{count:>9,}  {kind}" for kind, count in audit.marks_removed.items()],
        f"Inventory: {len(audit.inventory)} symbols": _grid(audit.inventory),
        "Look-alikes that both occur (--map merges them)": [
            "  " + "  /  ".join(_named(by_symbol[symbol]) for symbol in group)
            for group in audit.look_alikes
        ],
    }
    lines = [f"{label:<10}{value}" for label, value in facts.items() if value]
    for title, body in sections.items():
        lines += ["", title, *body] if body else []
    return "\n".join(map(printable, lines))


def render_parts(audits: Mapping[str, Audit]) -> str:
    """One line for each corpus of a file, by name."""
    first, size = next(iter(audits.values())), max(8, *map(width, audits)) + 2
    lines = [
        f"{first.file}: {_format(first)}, {len(audits)} corpora",
        "",
        f"{'Corpus':<{size}}{'Types':>8}{'Symbols':>9}  First words",
    ]
    for name, audit in audits.items():
        words = ", ".join(audit.first_words[:3])
        lines.append(f"{padded(name, size)}{audit.types:>8,}{len(audit.inventory):>9}  {words}")
    hint = "Choose one with --language or --where to see its audit."
    return "\n".join(map(printable, [*lines, "", hint]))


def _format(audit: Audit) -> str:
    return audit.format + (f" in {audit.encoding}" if audit.encoding else "")


def _named(entry: Symbol) -> str:
    return f"{entry['symbol']} {entry['code_points']} ({entry['count']:,})"


def _grid(inventory: Sequence[Symbol]) -> list[str]:
    """The symbols in columns, most frequent first."""
    symbols = max((width(entry["symbol"]) for entry in inventory), default=0)
    digits = max((len(f"{entry['count']:,}") for entry in inventory), default=0)
    cells = [
        f"{padded(entry['symbol'], symbols)} {entry['count']:>{digits},}  {entry['code_points']}"
        for entry in inventory
    ]
    size = max(map(width, cells), default=0) + 4
    height = -(-len(cells) // max(1, _WIDTH // size))
    return [
        "  " + "".join(padded(cell, size) for cell in cells[row::height]).rstrip()
        for row in range(height)
    ]
