"""The structure that users mark: boundaries inside words, and entries that are affixes."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import compress, count, filterfalse, pairwise, repeat
from operator import ne
from typing import NamedTuple

from induce.corpus.audit import examples, tally
from induce.corpus.entries import Entries
from induce.corpus.marks import HYPHENS

# The kinds of boundary. Where two marks meet, the greater holds.
NONE, MORPHEME, CLITIC, COMPOUND = range(4)
KINDS = dict.fromkeys(HYPHENS + "+¦◦", MORPHEME) | {"=": CLITIC, "#": COMPOUND}

_OPEN = HYPHENS + "="
_BOUND = re.compile(rf"[{_OPEN}]?[^{_OPEN}\s\d]+[{_OPEN}]?")
_SIDES = {(True, False): "suffix", (False, True): "prefix"}
_TYPES = re.compile(
    r"(?P<prefix>pref(ix)?|pfx|proclitic)|(?P<suffix>suff?(ix)?|sfx|enclitic)|.*(fix|clitic)",
    re.IGNORECASE,
)
_JOINT = re.compile(r"(?<=\w)[#_|](?=\w)")
# A language has few affixes. More entries than this, and than a tenth of all, are bound stems.
_MANY_AFFIXES = 50


class ListedAffix(NamedTuple):
    """An entry that is an affix or a clitic. Its side is "suffix" or "prefix"."""

    segments: tuple[str, ...]
    side: str


def without_affixes(entries: Entries) -> tuple[Entries, list[tuple[str, str]]]:
    """The words, and the form and side of each entry that is typed or written as an affix.

    An infix has no side. Where very many entries are written as affixes, they are stems, as -lima
    is in a Bantu dictionary.
    """
    written, types = entries.spellings or entries.forms, entries.morph_types or ()
    text, sides = "\n".join(written), defaultdict(list)
    if not entries.running and any(sign in text for sign in _OPEN):
        for row in compress(count(), map(ne, written, map(str.strip, written, repeat(_OPEN)))):
            if _BOUND.fullmatch(form := written[row]):
                sides[_SIDES.get((form[0] in _OPEN, form[-1] in _OPEN), "")].append(row)
    most = min(len(written) / 2, max(_MANY_AFFIXES, len(written) / 10))
    found = {row: side for side, rows in sides.items() if len(rows) <= most for row in rows}
    if typed := {name: match for name in set(types) if (match := _TYPES.fullmatch(name))}:
        found |= {
            row: typed[name].lastgroup or "" for row, name in enumerate(types) if name in typed
        }
    if stems := [written[row] for rows in sides.values() for row in rows if row not in found]:
        note = f"Too many to be affixes, and read as stems: {len(stems):,}"
        entries = replace(entries, notes=[*entries.notes, f"{note} ({', '.join(examples(stems))})"])
    if not found:
        return entries, []
    words = entries.take(list(filterfalse(found.__contains__, range(len(written)))))
    tally(words.set_aside, "affixes and clitics", [written[row] for row in found])
    return words, [(entries.forms[row], side) for row, side in found.items()]


def with_joints(entries: Entries) -> Entries:
    """Entries whose forms have a # wherever their lemma's joints line up with them."""
    lemmas = "\n".join(entries.lemmas or ())
    if not any(sign in lemmas for sign in "#_|"):
        return entries
    forms = list(map(_jointed, entries.forms, entries.lemmas or ()))
    return replace(entries, forms=forms, spellings=entries.spellings or entries.forms)


def _jointed(form: str, lemma: str) -> str:
    """Mark the joints of a form: kansanedustajan, of kansa#edustaja, is kansan#edustajan.

    A part may be inflected, so a joint is where the next part's first letters are found, within
    three letters of where the lemma has it.
    """
    parts, lower = _JOINT.split(lemma.lower()), form.lower()
    cuts = [len(form) - len(form.lstrip(HYPHENS))]
    for part, following in pairwise(parts) if cuts[0] < len(lower) == len(form) else ():
        end = cuts[-1] + len(part)
        exact = [end] if lower.startswith(part, cuts[-1]) else []
        near = [
            p for p in sorted(range(end - 3, end + 4), key=lambda p: abs(p - end)) if p > cuts[-1]
        ]
        tries = ((3, near), (2, near[:3]), (1, exact))
        found = (
            p for size, places in tries for p in places if lower.startswith(following[:size], p)
        )
        if lower[cuts[-1]] != part[:1] or (place := next(found, len(form))) >= len(form):
            break
        cuts.append(place)
    return "#".join(form[start:end] for start, end in pairwise([0, *cuts[1:], len(form)]))
