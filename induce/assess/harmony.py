"""The systems of a list: find the cheapest, judge it, and look for more beside it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from induce import thresholds
from induce.assess import checks, questions
from induce.assess.evidence import Evidence
from induce.assess.stems import Stems
from induce.grammar.cost import Analysis, Chance
from induce.learn import proposals
from induce.learn.rules import Rule
from induce.learn.search import Search
from induce.learn.ties import TiedTier
from induce.models import hmm
from induce.models.arrays import Flags, Ints
from induce.result.schema import Check, Strength


@dataclass(frozen=True)
class Finding:
    """A pattern, the evidence on it, and the checks that give it its strength."""

    evidence: Evidence
    checks: list[Check]
    rests_on_repeats: bool = False
    rule: Rule | None = None  # by which affixes follow it
    rests_on_affixes: bool = False

    @property
    def strength(self) -> Strength:
        return checks.strength(self.checks)

    @property
    def splits_the_lexicon(self) -> bool:
        """Whether its classes belong to whole words, which show signs of being two lexicons."""
        local = checks.failed(self.checks, [questions.REACHES])
        return bool(checks.failed(self.checks, questions.LEXICON)) and not local


def stronger(first: Sequence[Check], second: Sequence[Check]) -> bool:
    order = ("none", "weak", "harmony")
    return order.index(checks.strength(first)) > order.index(checks.strength(second))


@dataclass(frozen=True)
class Inquiry:
    """The search for the systems of one tier."""

    tier: TiedTier
    stems: Stems
    hmms: Sequence[hmm.Fit]
    letter_of: Ints  # for each symbol of the text, the same for all its tones and lengths
    parameter_bits: float
    leftward: bool

    def search(self, *, counts_repeats: bool, agrees: bool = True) -> Search:
        pairs = self.tier.pairs.towards(self.leftward)
        null = Analysis(Chance(pairs, self.leftward, counts_repeats, self.parameter_bits))
        proposed = list(proposals.from_hmms(self.hmms, self.tier.group_of))
        return Search(self.tier, null, proposed, agrees)

    @cached_property
    def searches(self) -> tuple[Search, Search]:
        """A pattern is sought among the pairs of different vowels, and failing that among all."""
        return self.search(counts_repeats=False), self.search(counts_repeats=True)

    def judge(self, evidence: Evidence) -> Finding:
        """Pairs of different vowels decide, unless identical pairs can show more."""
        different, repeats = checks.on_different(evidence), checks.on_repeats(evidence)
        on_repeats = stronger(repeats, different)
        found = repeats if on_repeats else different
        if checks.strength(found) != "none":
            found += checks.on_nature(evidence, self.letter_of)
            found += checks.on_lexicons(evidence) if evidence.index == 0 else []
        return Finding(evidence, found, on_repeats)

    def _judged(self, search: Search, analysis: Analysis, since: int = 0) -> list[Finding]:
        systems = range(since, len(analysis.patterns))
        return [self.judge(Evidence(search, analysis, index, self.stems)) for index in systems]

    def _extended(self, search: Search, found: list[Finding]) -> list[Finding] | None:
        """With one more system, if that pays and its agreement is as strong as harmony's."""
        shorter = search.costed([each.evidence.pattern.class_of for each in found], "search")
        longer = search.extended(shorter)
        slight = thresholds.TENDENCY * thresholds.BITS_A_PAIR * len(self.tier.pairs) / 2
        if longer.net_bits <= shorter.net_bits or longer.saved_bits < shorter.saved_bits + slight:
            return None
        if len(found) == 1 and not search.null.chance.counts_repeats:
            more = self._judged(search, search.revised(longer))
        else:
            longer = search.uncrossed(longer) if len(found) == 1 else longer
            more = found + self._judged(search, longer, since=len(found))
        short = checks.failed(more[-1].checks, questions.SYSTEM)
        only_scarce = all(
            each["name"] in (questions.BROAD, questions.BEYOND_CHANCE) for each in short
        )
        first, last = (more[index].evidence.pattern.class_of for index in (0, -1))
        spoiled = more[-1].strength == "none" or stronger(found[0].checks, more[0].checks)
        spoiled |= self.tier.likeness(first, last) >= thresholds.ALIKE
        return more if only_scarce and not spoiled else None

    def _grown(self, searches: Sequence[Search]) -> list[Finding]:
        """The first search's cheapest system, and as many more as any of the searches can add.

        A last system with too few pairs to be a harmony still helps to get the others right.
        """
        first = searches[0].first()
        found = self._judged(searches[0], first) if first else []
        while found and found[-1].strength != "none" and not found[0].splits_the_lexicon:
            more: list[Finding] = []
            for longer in filter(None, (self._extended(search, found) for search in searches)):
                more = longer if not more or stronger(longer[-1].checks, more[-1].checks) else more
                if more[-1].strength == "harmony":
                    break
            found = more or found
            if not more or more[-1].strength != "harmony" or len(more) == thresholds.MOST_SYSTEMS:
                break
        return found

    def systems(self) -> list[Finding]:
        """The cheapest analysis, whatever its strength; empty if no two classes can be formed."""
        found = self._grown(self.searches)
        if found and found[0].strength != "harmony" and not found[0].splits_the_lexicon:
            on_repeats = self._grown(self.searches[1:])
            return on_repeats if stronger(on_repeats[0].checks, found[0].checks) else found
        return found

    def within(self, words: Flags) -> "Inquiry":
        """The same inquiry into some of the words."""
        stems = Stems(*(family[words] for family in self.stems))
        return replace(self, tier=self.tier.only(words), stems=stems)
