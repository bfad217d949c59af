"""New words under a stored grammar: their cost, and where it comes from."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np

from induce.corpus import Segmenter
from induce.errors import InputError, UsageError
from induce.grammar.fitted.model import WORDS_AT_ONCE, Parse
from induce.grammar.fitted.stored import read_grammar
from induce.grammar.offences import offences
from induce.grammar.pattern import Pattern
from induce.learn.compounds import Joiner
from induce.models.arrays import Floats, Ints
from induce.models.information import conditional, plogs
from induce.models.text import Text
from induce.result import Record
from induce.result.plain import BOUNDARY, Json

Word = str | Sequence[str]
Columns = dict[str, list[Any]]


class Arc(NamedTuple):
    """One step through a word (figure 5). The bonus comes off the plog."""

    before: str
    symbol: str
    plog: float
    tier_before: str | None  # the previous symbol on the vowel tier, if this one is on it
    bonus: float  # that of the vowel tier, and the two below
    restriction: str | None = None  # the pair that breaks a restriction here, such as "s…ʃ"
    restriction_bonus: float = 0.0
    suffix_bonus: float = 0.0


class Field(NamedTuple):
    """What each symbol would cost at one position, given the rest (equation 18), cheapest first."""

    symbol: str
    bits: dict[str, float]
    shares: dict[str, float]


@dataclass(frozen=True)
class Explanation:
    word: str
    arcs: list[Arc]
    fields: list[Field]
    z_bits: float
    bits: float
    share: float  # of the probability of the words that were explained together
    disharmonic: list[str]


def _shares(bits: Floats) -> Floats:
    return conditional(np.exp2(bits.min() - bits))


def spelled(word: Word) -> str:
    return word if isinstance(word, str) else " ".join(word)


def _system_names(systems: Sequence[Json]) -> list[str]:
    """Each system's feature, or its number where that does not tell it from the others."""
    features = [system["feature"] for system in systems]
    return [
        feature if feature and features.count(feature) == 1 else f"system {number}"
        for number, feature in enumerate(features, 1)
    ]


def _with_joints(form: str, segments: list[str], joints: list[int]) -> str:
    """The word as it was written, if its letters match its segments; else its segments."""
    spaced = " " in form.strip()
    if not spaced and sum(map(len, segments)) == len(form):
        ends = list(accumulate(map(len, segments), initial=0))
        cuts = [0, *(ends[joint] for joint in joints), len(form)]
        return BOUNDARY.join(form[a:b] for a, b in pairwise(cuts))
    for joint in reversed(joints):
        segments.insert(joint, BOUNDARY)
    return (" " * spaced).join(segments)


class Scorer:
    """A result's grammar, with the segmenter that its own words went through."""

    def __init__(self, record: Record, model: str = "fitted") -> None:
        stored = record["grammars"]
        if not stored:
            raise InputError(
                f"{record.name} has no grammar, because its words need a transcription"
            )
        if model not in stored:
            raise UsageError(
                f"{record.name} has no usable model {model}; it has: {', '.join(stored)}"
            )
        self.record, self.symbols = record, stored[model]["symbols"]
        self.grammar = read_grammar(stored[model])
        self.names = np.array([*self.symbols, BOUNDARY], object)
        self.segmenter = Segmenter.from_dict(record["corpus"]["segmenter"])
        self.patterns = [Pattern.stored(system, self.symbols) for system in record.systems_in_use]
        self.system_names = _system_names(record.systems_in_use)
        counts = {row["symbol"]: row["count"] for row in record["tables"]["unigrams"]}
        self.unigram_plogs = plogs(np.array([counts[name] for name in self.names]))

    @cached_property
    def _joiner(self) -> Joiner | None:
        stored = (self.record["morphology"] or {}).get("joiner")
        return Joiner.stored(stored, self.symbols) if stored else None

    def _text(self, codes: Ints, offsets: Ints) -> Text:
        return Text.of(codes, offsets, np.ones(len(offsets) - 1), len(self.symbols))

    def _disharmonic(self, text: Text) -> tuple[list[str], list[str]]:
        """Each word's offending pairs, such as "a…y o…ä", and the systems that each one breaks."""
        found = offences(text, self.patterns)
        first, second = (text.starts[found.word] + place for place in (found.first, found.second))
        again = (np.diff(first, prepend=-1) == 0) & (np.diff(second, prepend=-1) == 0)
        written = self.names[text.stream[first]] + "…" + self.names[text.stream[second]]
        pairs, systems = [""] * len(text.weights), [""] * len(text.weights)
        rows = zip(found.word.tolist(), written, found.system.tolist(), again.tolist(), strict=True)
        for word, pair, system, same_pair in rows:
            if same_pair:
                systems[word] += " + " + self.system_names[system]
            elif pairs[word]:
                pairs[word] += " " + pair
                systems[word] += ", " + self.system_names[system]
            else:
                pairs[word], systems[word] = pair, self.system_names[system]
        return pairs, systems

    def _domains(self, forms: list[str], text: Text) -> list[str]:
        """Each word with `#` at its joints. One that was written with `#` keeps its own."""
        if not self._joiner:
            return [""] * len(forms)
        positions = np.flatnonzero(self._joiner.joints(text))
        words, joints = text.word[positions], defaultdict(list)
        for word, place in zip(
            words.tolist(), (positions - text.starts[words]).tolist(), strict=True
        ):
            joints[word].append(place)
        domains, codes, starts = list(forms), text.stream.tolist(), text.starts.tolist()
        for word, places in joints.items():
            if BOUNDARY not in forms[word]:
                own = [self.symbols[code] for code in codes[starts[word] : starts[word + 1] - 1]]
                domains[word] = _with_joints(forms[word], own, places)
        return domains

    def score(self, words: Sequence[Word]) -> Columns:
        """Columns, in input order. A word that cannot be scored has None and a `problem`."""
        columns, *rest = self.batches(list(map(spelled, words)))
        for batch in rest:
            for name, values in batch.items():
                columns[name] += values
        return columns

    def batches(self, forms: list[str]) -> Iterator[Columns]:
        """The columns of `score`, some words at a time. There is always a first batch."""
        for start in range(0, len(forms) or 1, WORDS_AT_ONCE):
            yield self._columns(forms[start : start + WORDS_AT_ONCE])

    def _columns(self, forms: list[str]) -> Columns:
        codes, offsets, problems = self.segmenter.encode(forms, self.symbols)
        text = self._text(codes, offsets)
        bits, (pairs, systems) = self.grammar.word_bits(text), self._disharmonic(text)
        columns: Columns = {
            "word": forms,
            "bits": bits.round(4).tolist(),
            "average_plog": (bits / (np.diff(offsets) + 1)).round(4).tolist(),
            "disharmonic": pairs,
            "problem": [""] * len(forms),
            "system": systems,
            "domains": self._domains(forms, text),
        }
        for row, problem in problems.items():
            columns["bits"][row] = columns["average_plog"][row] = None
            columns["problem"][row], columns["domains"][row] = problem, ""
        return columns

    def explain(self, words: Sequence[Word]) -> list[Explanation]:
        """Each word arc by arc, with its share of the words' joint probability."""
        forms = list(map(spelled, words))
        codes, offsets, problems = self.segmenter.encode(forms, self.symbols)
        for row, problem in problems.items():
            raise InputError(f"{forms[row]!r}: {problem}")
        text = self._text(codes, offsets)
        bits, pairs = self.grammar.word_bits(text), self._disharmonic(text)[0]
        shares, z_bits = _shares(bits), math.log2(self.grammar.partition.z)
        explained = []
        for row, form in enumerate(forms):
            word = text.words(row, row + 1)
            arcs = self._arcs(word)
            fields = [self._field(word, arcs, place) for place in range(len(arcs) - 1)]
            totals = z_bits, float(bits[row]), float(shares[row])
            explained.append(Explanation(form, arcs, fields, *totals, pairs[row].split()))
        return explained

    def _arcs(self, word: Text) -> list[Arc]:
        grammar, base, distance = self.grammar, self.grammar.base, self.grammar.distance
        walk = base.walk(word)
        tier, names = walk.tier, self.names[word.stream]
        parse, (on_tier, chosen) = Parse(grammar, walk), np.zeros((2, len(names)))
        on_tier[tier.positions] = base.bonus.take(tier.arcs(walk.states))
        banned, (positions, bonuses) = parse.ban_bonuses(), parse.suffix_bonuses()
        chosen[positions] = bonuses
        tier_before, breach = np.full((2, len(names)), None)
        tier_before[tier.positions] = self.names[base.bridges.on[tier.text.previous]]
        for place, earlier in (distance.breaches(word) if distance else {}).items():
            breach[place] = f"{names[earlier]}…{names[place]}"
        steps = self.names[word.previous], names, base.plogs[word.previous, word.stream]
        columns = *steps, tier_before, on_tier + banned + chosen, breach, banned, chosen
        return list(map(Arc, *(column.tolist() for column in columns)))

    def _field(self, word: Text, arcs: list[Arc], place: int) -> Field:
        """The word's own symbol costs the arcs into and out of it; others differ as words do."""
        size, length = len(self.symbols), len(arcs) - 1
        variants = np.tile(word.stream[:-1], (size, 1))
        variants[:, place] = np.arange(size)
        bits = self.grammar.word_bits(self._text(variants.ravel(), np.arange(size + 1) * length))
        own = arcs[place].plog + arcs[place + 1].plog - self.unigram_plogs[word.stream[place + 1]]
        own -= arcs[place].bonus
        starts = f"{arcs[place].symbol}…"
        later = (arc for arc in arcs[place + 1 :] if (arc.restriction or "").startswith(starts))
        own -= sum(arc.restriction_bonus for arc in later)
        if arcs[place].tier_before is not None:
            own -= next(a for a in arcs[place + 1 :] if a.tier_before).bonus
        bits += own - bits[word.stream[place]]
        order = np.argsort(bits, kind="stable")
        tables = (
            dict(zip(self.names[order], v[order].tolist(), strict=True))
            for v in (bits, _shares(bits))
        )
        return Field(arcs[place].symbol, *tables)
