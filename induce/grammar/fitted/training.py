"""Learning the default grammar: its base, then its bans, then its suffixes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from induce.grammar.fitted.bigram import Posterior, Prior
from induce.grammar.fitted.distance import Distance, Offer, weigh_bans
from induce.grammar.fitted.endings import Endings, alternating
from induce.grammar.fitted.memory import Memory
from induce.grammar.fitted.model import Parse, WordGrammar
from induce.grammar.fitted.suffixes import STEM_BITS, Suffixes, learn_choices
from induce.grammar.fitted.tier import weigh_tier
from induce.models.arrays import Floats, Ints
from induce.models.partition import Bridges
from induce.models.text import Text


class Learned(NamedTuple):
    grammar: WordGrammar
    parameters: int  # beyond the bigram's
    naming_bits: float  # of the tier's weights, the bans' segments, the suffixes and the stems
    joined: list[bool]  # for each offer
    converged: bool
    sample_bits: Floats  # for each word of the sample


def _suffixes(
    parse: Parse, bits: Floats, memory: Memory, price: float
) -> tuple[Suffixes, int, float, Floats] | None:
    """The suffixes that pay, their parameters and naming bits, and the words' new `bits`."""
    text, endings = parse.walk.text, Endings.of(parse.walk)
    frames, forms, naming = alternating(endings, memory)
    if not len(frames):
        return None
    sites, rivals = Suffixes(frames, forms, []).sites(endings)
    chances = parse.chances(sites, rivals)
    choices, parameters, bonuses = learn_choices(text, sites, chances, memory, price)
    saved = np.bincount(sites.frame, bonuses * text.weights[sites.word], len(frames)) - naming
    pays = saved > 0
    listing = STEM_BITS * sum(len(choice.stems) for choice in choices)
    if saved[pays].sum() <= parameters * price + listing:
        return None
    bits = bits - np.bincount(sites.word, bonuses * pays[sites.frame], len(bits))
    return (
        Suffixes(frames, forms, choices).only(pays),
        parameters,
        naming[pays].sum() + listing,
        bits,
    )


def train(
    memory: Memory,
    vowels: Ints,
    offers: Sequence[Offer],
    counts: tuple[Floats, Floats],
    sample: Text,
    price: float,
) -> Learned:
    """The base is fitted to the `counts` of bigrams and of arcs, and the rest to a sample of words.

    Every weight beyond the bigram's must save more than its `price`.
    """
    (bigrams, arcs), automaton = counts, memory.automaton
    prior = Prior.of(bigrams, vowels)
    plain = Bridges(prior.estimate, vowels).weights[automaton.last]
    bonus, parameters, naming = weigh_tier(memory, plain, arcs, price)
    base, converged = Posterior(bigrams, prior, vowels, automaton, bonus).best()
    walk = base.walk(sample)
    bans = weigh_bans(base, offers, walk, price) if offers else []
    joined = [any(ban.weights) for ban in bans]
    parameters += int(np.count_nonzero([ban.weights for ban in bans]))
    naming += sum(offer.naming_bits for offer, own in zip(offers, joined, strict=True) if own)
    kept = tuple(ban for ban in bans if any(ban.weights))
    grammar = WordGrammar(base, Distance(base, kept) if kept else None)
    parse = Parse(grammar, walk)
    bits = parse.bits_before_suffixes()
    mixed = any(np.ptp(base.kind[ban.first + ban.second + ban.ends]) for ban in kept)
    if memory.systems and not mixed and (found := _suffixes(parse, bits, memory, price)):
        suffixes, weights, frame_bits, bits = found
        grammar = replace(grammar, suffixes=suffixes)
        parameters, naming = parameters + weights, naming + frame_bits
    return Learned(grammar, parameters, float(naming), joined, converged, bits)
