"""Explained words as terminal text."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from induce.report.columns import aligned

if TYPE_CHECKING:
    from induce.scoring import Explanation, Field

FAVOURED = 3
KEY = {
    "plog": "the cost in bits of a symbol after the one before it",
    "bonus": "what the vowel tier takes off that cost; a negative bonus adds to it",
    "restriction": "the same for restrictions at a distance, with the pair that breaks one",
    "suffix": "the same for choosing this form of a suffix",
    "field": "the cost of the symbol given both its sides; lower is more expected",
}


def _favoured(field: "Field") -> str:
    best = list(field.bits)[:FAVOURED]
    return ", ".join(f"{s} {field.bits[s]:.1f} ({field.shares[s]:.0%})" for s in best)


def _optional(bonus: float) -> str:
    return f"{bonus:+.2f}" if round(bonus, 2) else ""


def _columns(word: "Explanation") -> dict[str, list[str]]:
    """The columns of a word's table, without those that have nothing to show."""
    arcs, fields = word.arcs, word.fields
    tier_bonuses = (arc.bonus - arc.restriction_bonus - arc.suffix_bonus for arc in arcs)
    columns = {
        "arc": [f"{arc.before} → {arc.symbol}" for arc in arcs],
        "plog": [f"{arc.plog:.2f}" for arc in arcs],
        "tier": [f"{arc.tier_before}…{arc.symbol}" if arc.tier_before else "" for arc in arcs],
        "bonus": [
            f"{b:+.2f}" if a.tier_before else "" for a, b in zip(arcs, tier_bonuses, strict=True)
        ],
        "restriction": [
            f"{arc.restriction or ''} {_optional(arc.restriction_bonus)}".strip() for arc in arcs
        ],
        "suffix": [_optional(arc.suffix_bonus) for arc in arcs],
        "field": [*(f"{field.bits[field.symbol]:.2f}" for field in fields), ""],
        "the field favours": [*map(_favoured, fields), ""],
    }
    return {name: cells for name, cells in columns.items() if any(cells)}


def _word(word: "Explanation") -> str:
    columns = _columns(word)
    rows = [list(columns), *map(list, zip(*columns.values(), strict=True))]
    aligns = "".join(">" if name in KEY else "<" for name in columns)
    plog, bonus = sum(arc.plog for arc in word.arcs), sum(arc.bonus for arc in word.arcs)
    head = f"{word.word}: {word.bits:.2f} bits, average plog {word.bits / len(word.arcs):.2f}"
    if word.disharmonic:
        head += f"; disharmonic: {' '.join(word.disharmonic)}"
    total = f"  plogs {plog:.2f} − bonuses ({bonus:+.2f}) + log₂ Z ({word.z_bits:+.2f})"
    total += f" = {word.bits:.2f}"
    return "\n".join([head, *aligned(rows, aligns, "  "), total])


def render_explanations(words: Sequence["Explanation"]) -> str:
    """The shares first, if there are several words, and then each word's arcs."""
    shown = {name for word in words for name in _columns(word)}
    key = aligned([[name, meaning] for name, meaning in KEY.items() if name in shown], "<<")
    parts = [*map(_word, words), "\n".join(key)]
    if len(words) > 1:
        ranked = sorted(words, key=lambda word: word.bits)
        rows = [[word.word, f"{word.share:.2%}", f"{word.bits:.2f} bits"] for word in ranked]
        parts.insert(0, "\n".join(["Shares of probability", *aligned(rows, "<>>", "  ")]))
    return "\n\n".join(parts)
