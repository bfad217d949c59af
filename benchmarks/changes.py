"""Ways in which users' lists differ from the public ones, and the answer must not."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, product
from pathlib import Path

from labels import Label

import induce

Word = tuple[str, ...]
SAMPLE = 10_000
LARGE = 5000
SPARE_VOWELS = "ɞɶɵɤʌɜ"


def shuffled_words(path: Path, rng: random.Random) -> list[Word]:
    corpus = induce.read(path)
    words = sorted(tuple(corpus.segments(row)) for row in range(len(corpus)))
    return rng.sample(words, len(words))


@dataclass
class Original:
    """A labelled list. Each change gives new words, or none where it does not apply."""

    label: Label
    path: Path
    donors: Sequence[Path]  # lists that loans may come from
    rng: random.Random

    @cached_property
    def words(self) -> list[Word]:
        return shuffled_words(self.path, self.rng)

    @cached_property
    def inventory(self) -> Counter[str]:
        return Counter(chain.from_iterable(self.words[:SAMPLE]))

    @cached_property
    def vowels(self) -> list[str]:
        return [symbol for symbol, _ in self.inventory.most_common() if self.label.is_vowel(symbol)]

    def few(self, count: int) -> list[Word]:
        return self.words[:count] if 2 * len(self.words) > 3 * count else []

    def top_of_file(self) -> list[Word]:
        return sorted(self.words)[:1000] if len(self.words) > LARGE else []

    def backwards(self) -> list[Word]:
        return [tuple(reversed(word)) for word in self.words[:SAMPLE]]

    def with_loans(self) -> list[Word]:
        """With 3% more words, from the first of twelve lists that has much the same letters."""
        native, others = self.words[:SAMPLE], [path for path in self.donors if path != self.path]
        for path in self.rng.sample(others, min(12, len(others))):
            loans = shuffled_words(path, self.rng)[: len(native) * 3 // 100]
            familiar = [segment in self.inventory for segment in chain.from_iterable(loans)]
            if sum(familiar) > 0.7 * len(familiar):
                return native + loans
        return []

    def with_abbreviations(self) -> list[Word]:
        """With 1.5% more words, each of two to four consonants."""
        words = self.words[:SAMPLE]
        letters = [s for s in chain.from_iterable(words[:500]) if self.label.is_vowel(s) is False]
        lengths = self.rng.choices((2, 3, 4), k=len(words) * 15 // 1000)
        return words + [tuple(self.rng.choices(letters, k=length)) for length in lengths]

    def long_vowels(self) -> list[Word]:
        """Each doubled vowel as one segment, if a tenth of the words have one."""

        def join(word: Word) -> Iterator[str]:
            place = 0
            while place < len(word):
                doubled = word[place] in self.vowels and word[place + 1 : place + 2] == (
                    word[place],
                )
                yield word[place] * (1 + doubled)
                place += 1 + doubled

        joined = [tuple(join(word)) for word in self.words[:LARGE]]
        return joined if 10 * len(set(joined) - set(self.words)) > len(joined) else []

    def two_transcribers(self) -> list[Word]:
        """Every third word has other symbols for three of the four commonest vowels."""
        if self.label.verdict != "none" or len(self.words) < LARGE:
            return []
        spare = (symbol for symbol in SPARE_VOWELS if symbol not in self.inventory)
        respelled = dict(zip(self.rng.sample(self.vowels[:4], 3), spare, strict=False))
        words = self.words[:SAMPLE]
        words[::3] = [tuple(map(respelled.get, word, word)) for word in words[::3]]
        return words

    def paradigms(self) -> list[Word]:
        """A table of twenty stems by sixty endings."""
        stems = [word for word in self.words if len(word) >= 7]
        endings = list(Counter(word[-3:] for word in stems[20:]))
        if self.label.verdict != "none" or len(endings) < 60:
            return []
        return [stem + ending for stem, ending in product(stems[:20], endings[:60])]


CHANGES: dict[str, Callable[[Original], list[Word]]] = {
    "300 words": lambda original: original.few(300),
    "1,000 words": lambda original: original.few(1000),
    "top of file": Original.top_of_file,
    "backwards": Original.backwards,
    "loans": Original.with_loans,
    "abbreviations": Original.with_abbreviations,
    "long vowels": Original.long_vowels,
    "two transcribers": Original.two_transcribers,
    "paradigms": Original.paradigms,
}
