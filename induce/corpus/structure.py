"""The structure that users mark: boundaries inside words, and entries that are affixes."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import compress, count, filterfalse, pairwise
from typing import NamedTuple

from induce.corpus.audit import examples, tally
from induce.corpus.entries import Entries
from induce.corpus.marks import HYPHENS

# The kinds of boundary. Where two marks meet, the greater holds.
NONE, MORPHEME, CLITIC, COMPOUND = range(4)
KINDS = dict.fromkeys(HYPHENS + "+¦◦", MORPHEME) | {"=": CLITIC, "#": COMPOUND}

AFFIXES = "affixes and clitics"

_OPEN = HYPHENS + "="
_BOUND = re.compile(rf"[{_OPEN}]?[^{_OPEN}\s\d]+[{_OPEN}]?")
_SIDES = {(True, False): "suffix", (False, True): "prefix"}
_TYPES = re.compile(
    r"(?P<prefix>pref(ix)?|pfx|proclitic)|(?P<suffix>suff?(ix)?|sfx|enclitic)|.*(fix|clitic)"
)
_JOINT = re.compile(r"(?<=\w)[#_|](?=\w)")
# A language has few affixes. More entries than this, and than a tenth of all, are bound stems.
_MANY_AFFIXES = 50


class ListedAffix(NamedTuple):
    """An entry that is an affix or a clitic. Its side is "suffix" or "prefix"."""

    segments: tuple[str, ...]
    side: str


def side_of(written: str) -> str:
    """The side of -ssa or ka-; "" for -um-, which has neither."""
    return _SIDES.get((written[0] in _OPEN, written[-1] in _OPEN), "")


def side_of_type(name: str) -> str | None:
    """The side of a morph type or part of speech, such as "enclitic"; None if it is no affix."""
    match = _TYPES.fullmatch(name.lower().rstrip("."))
    return match and (match.lastgroup or "")


def without_affixes(entries: Entries) -> Entries:
    """Entries with those that are written as affixes moved from the words to `affixes`.

    Where very many are written so, they are stems, as -lima is in a Bantu dictionary.
    """
    written = entries.spellings or entries.forms
    marked = (form for form in filterfalse(str.isalpha, written) if form.strip(_OPEN) != form)
    bound = set() if entries.running else set(filter(_BOUND.fullmatch, marked))
    sides = defaultdict(list)
    for row in compress(count(), map(bound.__contains__, written)) if bound else ():
        sides[side_of(written[row])].append(row)
    most = min(len(written) / 2, max(_MANY_AFFIXES, len(written) / 10))
    stems = [written[row] for rows in sides.values() if len(rows) > most for row in rows]
    found = {row: side for side, rows in sides.items() if len(rows) <= most for row in rows}
    if stems:
        note = f"Too many to be affixes, and read as stems: {len(stems):,}"
        entries = replace(entries, notes=[*entries.notes, f"{note} ({', '.join(examples(stems))})"])
    if not found:
        return entries
    words = entries.take([row for row in range(len(written)) if row not in found])
    tally(words.set_aside, AFFIXES, [written[row] for row in found])
    return replace(words, affixes=words.affixes + [(entries.forms[r], found[r]) for r in found])


def with_joints(entries: Entries) -> Entries:
    """Entries whose forms have a # wherever their lemma's joints line up with them."""
    if not any(map(_JOINT.search, filterfalse(str.isalpha, filter(None, entries.lemmas or ())))):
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
