"""The affixes of a list, the rules by which they alternate, and the cuts inside its words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from induce.corpus import Corpus
from induce.corpus.structure import COMPOUND, MORPHEME
from induce.learn.affixes import Affixes, find_affixes
from induce.learn.alternations import Alternation, find_alternations
from induce.learn.compounds import Joiner
from induce.learn.frozen import MANY_STEMS, PLENTY, ignore_their_stems
from induce.learn.impostors import impostor
from induce.learn.links import Rivals
from induce.learn.marks import Marks
from induce.learn.partners import MINOR, find_links
from induce.learn.pieces import runs
from induce.learn.rules import Rule, find_rules, on_both_sides
from induce.learn.stems import Words
from induce.models.arrays import Flags, Ints, looked_up
from induce.models.text import Text
from induce.models.tiers import Tier

MOST_WORDS = 50_000  # that are examined for rules
PART = 20_000  # the words of a longer list that are cut at a time
GOOD = 0.1  # the share of its words in which an ending must surely be an affix, to be cut off
WIDESPREAD = 0.01  # and on the side with fewer affixes, the share of all words that it must be in


@dataclass(frozen=True)
class Morphology:
    marks: Marks
    words: Words  # those of the text, and then any lemmas
    sides: tuple[Affixes, ...]  # the suffixes and the prefixes of the words that were examined
    rules: list[Rule]  # best first

    @property
    def marked(self) -> bool:
        """Whether the cuts are the user's."""
        return self.marks.parsed

    @cached_property
    def alternations(self) -> list[Alternation]:
        """Those that the rules govern, each whole: ı~i~u~ü, and not the ı~u of the second rule."""
        wholes = (split.alternation.whole for rule in self.rules for split in rule.splits)
        return sorted(dict.fromkeys(wholes), key=lambda each: -each.table.sum())

    def alternating(self, affixes: Affixes) -> dict[int, list[int]]:
        """For each form of one side that alternates, all the forms of its affix."""
        own = (each for each in self.alternations[::-1] if each.affixes is affixes)
        members = (affix for each in own for affix in each.in_order(self.marks.corpus.symbols))
        return {form: forms for forms in members for form in forms}

    def accepted(self, affixes: Affixes) -> list[int]:
        """The forms of one side that are cut off.

        Where words have only suffixes, their roots pass for prefixes. But no root is widespread.
        """
        good = np.array(list(map(bool, affixes.forms)), np.bool_) & (affixes.quality >= GOOD)
        if not self.marked and len(affixes.cut) < max(len(side.cut) for side in self.sides):
            good &= affixes.stem_counts >= WIDESPREAD * len(affixes.words)
        return sorted({*np.flatnonzero(good).tolist(), *self.alternating(affixes)})

    @property
    def plentiful(self) -> bool:
        """Whether several affixes with a vowel were found on many stems, whatever they show."""
        counts = (a.stem_counts[f] for a in self.sides for f in self.accepted(a) if a.vowels[f])
        return sum(bool(count >= MANY_STEMS) for count in counts) >= PLENTY

    @cached_property
    def shown(self) -> bool:
        """Whether the list shows how affixes behave: by a rule, or by many that ignore the stem."""
        sides = [(affixes, self.accepted(affixes)) for affixes in self.sides]
        return bool(self.rules) or ignore_their_stems(sides)

    @cached_property
    def joiner(self) -> Joiner:
        return Joiner.learn(self.marks.text, self.marks.heads())

    @cached_property
    def joints(self) -> Flags:
        """Whether a compound's joint stands just before each position of the text's stream."""
        marked = self.marks.cuts == COMPOUND
        return marked if self.marks.jointed else marked | self.joiner.joints(self.marks.text)

    @property
    def cuts(self) -> Ints:
        """The kind of boundary just before each position of the text's stream."""
        cuts, affix, text = self.marks.cuts.copy(), self._affix_of, self.marks.text
        edges = affix[1:] != affix[:-1]
        for symbols in (text.stream[1:], text.stream[:-1]):
            edges &= symbols != text.boundary
        np.maximum(cuts[1:], MORPHEME, out=cuts[1:], where=edges)
        cuts[self.joints] = COMPOUND
        return cuts

    def in_affix(self, positions: Ints) -> Flags:
        """Whether each of these positions of the text's stream lies in an affix."""
        return looked_up(self._affix_of, positions) > 0

    def affix_at(self, positions: Ints | Sequence[int]) -> list[str | None]:
        """The affix, such as -ssa~-ssä or -ken, that each position of the text's stream lies in."""
        labels = self._labels
        return [labels[affix] for affix in self._affix_of[positions].tolist()]

    @cached_property
    def _labels(self) -> list[str | None]:
        """None, and then one for each form of each side."""
        labels: list[str | None] = [None]
        for affixes in self.sides:
            forms_of, symbols = self.alternating(affixes), self.marks.corpus.symbols
            labels += [
                affixes.label(forms_of.get(f, [f]), symbols) for f in range(len(affixes.forms))
            ]
        return labels

    @cached_property
    def _affix_of(self) -> Ints:
        """Each position's place in `_labels`. An outer affix with a vowel covers an inner one."""
        size = len(self.marks.text.stream)
        found = np.zeros(len(self.words.stream), np.int16)
        joints = np.cumsum(np.pad(self.joints, (1, len(found) - size + 1)), dtype=np.uint8)
        for number, side in reversed(list(enumerate(self.sides))):
            lengths = np.array(list(map(len, side.forms)), np.intp)
            layer = np.where(side.first_vowel < 0, -lengths.max(initial=0) - lengths, -lengths)
            for affixes, rows, origin in self._attached(side):
                rows = rows[np.argsort(layer[affixes.form[rows]], kind="stable")]
                form, cut = affixes.form[rows], affixes.cut[rows]
                one, other = origin[cut], origin[cut + lengths[form] - 1]
                ends = np.minimum(one, other), np.maximum(one, other)
                # The member of a compound is no affix.
                free = joints[ends[0]] == joints[ends[1] + 2]
                form, first = (each[free | self.marked] for each in (form, ends[0]))
                label = 1 + form + sum(len(each.forms) for each in self.sides[:number])
                found[runs(first, lengths[form])] = np.repeat(label, lengths[form])
        return found[:size]

    def _attached(self, side: Affixes) -> Iterator[tuple[Affixes, Ints, Ints]]:
        """For each part of the list: its affixes, those to cut off, and its positions."""
        forms, size = self.accepted(side), len(self.words.stream)

        def in_text(positions: Ints) -> Ints:
            return size - 2 - positions if side.words.leftward else positions

        if len(side.words) == len(self.words):
            rows = np.arange(len(side.cut)) if self.marked else side.attachments(forms)
            yield side, rows, in_text(np.arange(size, dtype=np.int32))
        elif forms:
            words = self.words.mirrored() if side.words.leftward else replace(self.words)
            for part in np.array_split(words.alphabetical(), len(words) // PART + 1):
                affixes = side.in_words(words.only(part))
                yield affixes, affixes.attachments(forms), in_text(words.positions(part))


def learn_morphology(corpus: Corpus, text: Text, vowels: Tier, base_of: Ints) -> Morphology:
    """Find the affixes and their rules. Cuts and compounds are found when they are asked for."""
    vowel_of = np.full(text.size, -1)
    vowel_of[vowels.members] = np.arange(len(vowels.members))
    marks = Marks(corpus, text, Words(text.stream, vowel_of))
    if marks.parsed:
        words, sides = marks.words, tuple(marks.affixes())
    else:
        words = marks.with_lemmas()
        sides = (
            find_affixes(words.sample(MOST_WORDS), marks.listed("suffix")),
            find_affixes(words.mirrored().sample(MOST_WORDS), marks.listed("prefix")),
        )
    bases = np.unique(base_of[vowels.members], return_inverse=True)[1]
    rules = _rules(sides, bases, tuple(vowels.members.tolist()))
    for affixes in sides:
        affixes.free_memory()
    return Morphology(marks, words, sides, rules)


def _rules(sides: Sequence[Affixes], base_of: Ints, tier: tuple[int, ...]) -> list[Rule]:
    """The rules of each side, but for a side whose evidence is minor beside the other's.

    In a language with harmonic suffixes, two roots such as suu and syy look like a prefix.
    """
    links = (find_links(Rivals.of(affixes, base_of)) for affixes in sides if affixes.forms)
    founded = [each for each in map(find_alternations, links) if any(a.founding for a in each)]
    bits = [max(link.bits for link in each[0].links if link.founding) for each in founded]
    found = []
    for own, each in sorted(zip(bits, founded, strict=True), key=lambda pair: -pair[0]):
        if own > MINOR * max(bits):
            rules = find_rules(each, tier)
            if any(map(impostor, rules)):
                break
            found.append(rules)
    return on_both_sides(*found) if len(found) == 2 else [rule for each in found for rule in each]
