"""Affixes: endings whose stems recur with other endings more often than chance would have it.

Everything here speaks of suffixes. Prefixes are the suffixes of the words read from right to left.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from induce.learn.pieces import Lookup, keys_of, last_before, numbered, runs, spelled_out
from induce.learn.stems import Stems, Words
from induce.models.arrays import Flags, Floats, Ints, sums

Form = tuple[int, ...]

FEWEST_STEMS = 4
ABOVE_CHANCE = 2.0  # an affix's stems recur this many times as often as their decoys,
CROWDED = 3.0  # or their decoys fail to recur this many times as often as they do,
SURE = 2.5  # and the difference is this many standard deviations
RIVALS = 4  # the commonest endings, which are each tried alone as the other ending
LUCKY = 0.3  # a stem whose decoy is this likely to be a stem may itself be an accident
DOUBTFUL = 100  # so many of the commonest endings are kept, with no quality, if they fail
MOST_TESTED = 1500
MOST_FORMS = 800
TAIL = 3  # stems that end in this many like symbols share one vote


@dataclass(frozen=True)
class Affixes:
    """The affixes on one side of the words, and each place where one is attached to a stem."""

    words: Words
    forms: list[Form]  # the empty one, if it is there, is that of bare stems
    quality: Floats  # for each form: the share of its words in which it is surely an affix
    # One entry for each attachment:
    form: Ints
    stem: Ints  # alike for equal stems
    start: Ints  # where the word starts
    cut: Ints  # where the affix starts
    sure: Flags  # whether the stem is unlikely to recur by accident
    given: bool = False  # whether the cuts are the user's

    @classmethod
    def marked(cls, words: Words, start: Ints, cut: Ints, end: Ints) -> Self:
        """The affixes that stand from each `cut` to its `end`."""
        form, example = numbered(words.pieces.key(cut, end))
        chosen = np.argsort(-np.bincount(form), kind="stable")[:MOST_FORMS]
        form = _places(chosen, len(example))[form]
        kept, forms = (
            form >= 0,
            spelled_out(words.stream, cut[example[chosen]], end[example[chosen]]),
        )
        start, cut = start[kept], cut[kept]
        stem = numbered(words.pieces.key(start, cut))[0]
        sure = np.ones(len(cut), np.bool_)
        return cls(words, forms, np.ones(len(forms)), form[kept], stem, start, cut, sure, True)

    @property
    def side(self) -> str:
        return "prefix" if self.words.leftward else "suffix"

    def spelled(self, form: int, symbols: Sequence[str]) -> str:
        return "".join(symbols[s] for s in self.forms[form][:: -1 if self.words.leftward else 1])

    def label(self, forms: Iterable[int], symbols: Sequence[str]) -> str:
        """Such as -ssa~-ssä, or ku-."""
        shape = "{}-" if self.words.leftward else "-{}"
        return "~".join(shape.format(self.spelled(form, symbols)) for form in forms)

    def free_memory(self) -> None:
        """Drop the tables by which forms are paired. They are made again if they are needed."""
        self.words.free_memory()
        for name in ("_together", "_paradigms"):
            vars(self).pop(name, None)

    @cached_property
    def stem_counts(self) -> Ints:
        return np.bincount(self.form, minlength=len(self.forms))

    @cached_property
    def vowels(self) -> list[Form]:
        """The vowels of each form, as places on the tier."""
        places = self.words.vowel_of.tolist()
        return [tuple(places[s] for s in form if places[s] >= 0) for form in self.forms]

    @cached_property
    def first_vowel(self) -> Ints:
        """For each form; −1 if it has none."""
        return np.array([vowels[0] if vowels else -1 for vowels in self.vowels], np.intp)

    def onset(self, form: int) -> Form:
        """A form as far as the symbol after its first vowel, so that -ira and -irwa are alike."""
        places = self.words.vowel_of[list(self.forms[form])]
        return self.forms[form][: int((places >= 0).argmax()) + 2]

    @cached_property
    def skeletons(self) -> Ints:
        """A number for each form, alike for those that differ only in their vowels."""
        blanks = [
            0 if place >= 0 else s + 1 for s, place in enumerate(self.words.vowel_of.tolist())
        ]
        return numbered(keys_of([[blanks[s] for s in form] for form in self.forms]))[0]

    def vowel_before(self, positions: Ints, start: Ints, among: Ints | None = None) -> Ints:
        """The last vowel before each position, from `start` on; `vowel_count` if there is none."""
        words = self.words
        at = (words.vowel_before if among is None else among)[positions]
        return np.where(at >= start, words.vowel_of[words.stream[at]], words.vowel_count)

    @cached_property
    def last_vowel(self) -> Ints:
        """That of each attachment's stem."""
        return self.vowel_before(self.cut, self.start)

    def choosers(self, skipped: Flags) -> Ints:
        """Each stem's last vowel that is not skipped, or its last vowel if all are."""
        if not skipped.any():
            return self.last_vowel
        if (key := skipped.tobytes()) not in self._choosers:
            seen = np.append(~skipped, False)[self.words.vowel_of].take(self.words.stream)
            found = self.vowel_before(self.cut, self.start, last_before(seen))
            self._choosers[key] = np.where(found < len(skipped), found, self.last_vowel)
        return self._choosers[key]

    @cached_property
    def _choosers(self) -> dict[bytes, Ints]:
        return {}

    @cached_property
    def tails(self) -> Ints:
        """A number for each attachment, alike for stems that end alike."""
        first = np.minimum(self.cut - TAIL, self.words.vowel_before[self.cut] - 1)
        return numbered(self.words.pieces.key(np.maximum(first, self.start), self.cut))[0]

    @cached_property
    def telling(self) -> Flags:
        """The sure attachments in which a consonant parts the stem's vowel from the affix's."""
        vowel_of, stream = self.words.vowel_of, self.words.stream
        apart = (vowel_of[stream[self.cut - 1]] < 0) | (vowel_of[stream[self.cut]] < 0)
        return self.sure & apart & (self.last_vowel < self.words.vowel_count)

    @cached_property
    def _together(self) -> tuple[Ints, Ints]:
        """Each two forms that one sure stem takes, once for each such stem."""
        size = max(len(self.forms), 1)
        stem, form = np.divmod(np.sort((self.stem * size + self.form)[self.sure]), size)
        counts = np.bincount(stem)
        others = runs((np.cumsum(counts) - counts)[stem], counts[stem])
        return np.repeat(form, counts[stem]), form[others]

    @cached_property
    def shared_stems(self) -> Ints:
        """[form, form]: the number of stems that take both."""
        (form, other), size = self._together, len(self.forms)
        return np.bincount(form * size + other, minlength=size * size).reshape(size, size)

    @cached_property
    def _paradigms(self) -> Floats:
        """For each form, the skeletons of the other endings of its stems, as a unit vector."""
        count, size = len(self.forms), int(self.skeletons.max(initial=0)) + 1
        form, other = self._together
        cells = (form * size + self.skeletons[other])[form != other]
        counts = np.bincount(cells, minlength=count * size).reshape(count, size)
        totals = counts.sum(axis=1, keepdims=True)
        unknown = (totals < self.stem_counts[:, None] / 2) & self.given
        shares = counts * np.where(unknown, np.nan, 1 / np.maximum(totals, 1))
        return np.sqrt(shares, out=shares)

    def likeness(self, pairs: Ints) -> Floats:
        """The cosine between each pair's paradigms; 1 where a marked form has none to show."""
        first, second = self._paradigms[pairs.T]
        return np.nan_to_num(np.einsum("ij,ij->i", first, second), nan=1.0)

    @cached_property
    def _by_form(self) -> list[Ints]:
        order = np.argsort(self.form.astype(np.int16), kind="stable")
        return np.split(order, np.cumsum(self.stem_counts)[:-1])

    def attachments(self, forms: Iterable[int]) -> Ints:
        """Where these forms are attached, with one cut for each vowel that follows a cut.

        talo-ssa and talos-sa are one finding, and the better form has it.
        """
        rows = np.concatenate([np.empty(0, np.intp), *(self._by_form[form] for form in forms)])
        rows = rows[np.argsort(-self.quality[self.form[rows]], kind="stable")]
        return rows[numbered(self.words.vowel_before[self.cut[rows]])[1]]

    def in_words(self, words: Words) -> "Affixes":
        """The same forms in other words, wherever the stem recurs."""
        stems = words.stems
        rows = np.flatnonzero(stems.recurs[stems.of_cut])
        keys = words.pieces.key(stems.cut[rows], stems.end[rows])
        found, form = Lookup(keys_of(self.forms)).find(keys)
        stem, start, cut = (each[rows[found]] for each in (stems.of_cut, stems.start, stems.cut))
        return Affixes(words, self.forms, self.quality, form, stem, start, cut, cut > start)


def find_affixes(words: Words, listed: Collection[Form] = ()) -> Affixes:
    """The endings that are affixes. Those that the file has `listed` as such need no test."""
    stems = words.stems
    ending, example = numbered(words.pieces.key(stems.cut, stems.end))
    attached = stems.recurs[stems.of_cut]
    real = np.bincount(ending, attached)
    tested = np.argsort(-real, kind="stable")[: min(MOST_TESTED, (real >= FEWEST_STEMS).sum())]
    forms = spelled_out(words.stream, stems.cut[example[tested]], stems.end[example[tested]])
    form = _places(tested, len(example))[ending]
    rows = np.flatnonzero(form >= 0)
    form, stem = form[rows], stems.of_cut[rows]
    chance = stems.decoy_chance(np.ones(len(stems.frame), np.bool_), stem)

    every, decoys = np.bincount(form), np.bincount(form, chance)
    excess = np.maximum(_excess(real[tested], decoys), _crowded_excess(real[tested], decoys, every))
    excess = np.maximum(excess, _excess_with_rivals(stems, forms, form, stem))
    excess = np.where([each in listed for each in forms], real[tested], excess)
    chosen = np.flatnonzero((excess > 0) | (np.arange(len(forms)) < DOUBTFUL))[:MOST_FORMS]
    quality = (np.maximum(excess, 0) / every)[chosen]

    form = _places(chosen, len(tested))[form]
    kept = np.flatnonzero((form >= 0) & attached[rows])
    rows, form, stem, chance = rows[kept], form[kept], stem[kept], chance[kept]
    usual = np.bincount(form, chance) / np.bincount(form)
    sure = chance <= np.maximum(LUCKY, usual[form])
    forms, stem = [forms[each] for each in chosen.tolist()], numbered(stems.key[stem])[0]
    return Affixes(words, forms, quality, form, stem, stems.start[rows], stems.cut[rows], sure)


def _places(chosen: Ints, size: int) -> Ints:
    """Where each number below `size` stands in `chosen`, or −1."""
    places = np.full(size, -1)
    places[chosen] = np.arange(len(chosen))
    return places


def _excess(real: Ints | Floats, decoys: Ints | Floats) -> Floats:
    """How many stems surely recur beyond chance; none unless they are well above it."""
    return np.where(real >= ABOVE_CHANCE * decoys, real - decoys - SURE * np.sqrt(decoys + 1), 0)


def _crowded_excess(real: Ints | Floats, decoys: Ints | Floats, every: Ints) -> Floats:
    """The same where half the possible roots are in use, so that no stem can recur twice as often.

    What tells then is that many decoys fail to recur, and hardly any real stems do.
    """
    deviation = np.sqrt(decoys * (1 - decoys / every) + 1)
    return np.where(CROWDED * (every - real) <= every - decoys, real - decoys - SURE * deviation, 0)


def _excess_with_rivals(stems: Stems, forms: list[Form], form: Ints, stem: Ints) -> Floats:
    """The same for stems that recur with one particular ending, as Shona -ira does with -a.

    Where roots are short, most decoys begin some word, but few make a word with that ending.
    """
    best, opening = np.zeros(len(forms)), np.array([each[0] if each else -1 for each in forms])
    frame = stems.frame[stem]
    for rival in range(min(RIVALS, len(forms))):
        takes, in_frame = np.zeros((2, len(stems.frame)), np.bool_)
        takers = stem.compress(form == rival)
        takes[takers] = in_frame[stems.frame[takers]] = True
        rows = np.flatnonzero(in_frame[frame])
        own = takes[stem[rows]].astype(np.float64), stems.decoy_chance(takes, stem[rows])
        counts = (sums(form[rows], each, len(forms)) for each in own)
        best = np.maximum(best, _excess(*counts) * (opening != opening[rival]))
    return best
