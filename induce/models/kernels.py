"""The compiled loops. They share one file because Numba's cache only watches a kernel's own."""

import math
from typing import Any

import numpy as np

from induce.models.arrays import Floats, Ints
from induce.models.compiled import compiled

BANS = 30  # two sets of them fit one 64-bit key
_MIXER = 0x2545F4914F6CDD1D
_WAITING = 4096  # more than the segments of any word


@compiled
def grow_trie(codes: Ints, offsets: Ints, weights: Floats) -> tuple[Ints, Ints, Floats, Floats]:
    """Merge sequences that begin alike: each node's parent, symbol, weight and weight ending there.

    Node 0 is the root, and a parent comes before its children.
    """
    room = len(codes) + 1
    parent, symbol = np.zeros(room, np.int32), np.zeros(room, np.int32)
    child, sibling = np.zeros(room, np.int32), np.zeros(room, np.int32)
    passing, ending = np.zeros(room), np.zeros(room)
    size = 1
    for word in range(len(weights)):
        node = 0
        for position in range(offsets[word], offsets[word + 1]):
            found = child[node]
            while found and symbol[found] != codes[position]:
                found = sibling[found]
            if not found:
                found = size
                size += 1
                parent[found], symbol[found], sibling[found] = node, codes[position], child[node]
                child[node] = found
            node = found
            passing[node] += weights[word]
        ending[node] += weights[word]
    return parent[:size].copy(), symbol[:size].copy(), passing[:size].copy(), ending[:size].copy()


@compiled
def forward_backward(
    parent: Ints, symbol: Ints, ending: Floats, model: Floats, counts: Floats, scale: Floats
) -> None:
    """The E-step of a two-state HMM on a trie.

    `model` and `counts` have a row for each state: start, two transitions, then the emissions.
    `scale` receives each node's probability given its prefix.
    """
    size = len(parent)
    forward, backward = np.empty((size, 2)), np.empty((size, 2))
    stay0, leave0, leave1, stay1 = model[0, 1], model[0, 2], model[1, 1], model[1, 2]
    scale[0] = 1.0
    for node in range(1, size):
        up, column = parent[node], 3 + symbol[node]
        if up:
            first = forward[up, 0] * stay0 + forward[up, 1] * leave1
            second = forward[up, 0] * leave0 + forward[up, 1] * stay1
        else:
            first, second = model[0, 0], model[1, 0]
        first, second = first * model[0, column], second * model[1, column]
        scale[node] = first + second
        inverse = 1.0 / (first + second)
        forward[node, 0], forward[node, 1] = first * inverse, second * inverse
        backward[node, 0] = backward[node, 1] = ending[node]
    moves00 = moves01 = moves10 = moves11 = 0.0
    for node in range(size - 1, 0, -1):
        up, column = parent[node], 3 + symbol[node]
        first, second = backward[node, 0], backward[node, 1]
        counts[0, column] += forward[node, 0] * first
        counts[1, column] += forward[node, 1] * second
        inverse = 1.0 / scale[node]
        first, second = first * model[0, column] * inverse, second * model[1, column] * inverse
        if up:
            backward[up, 0] += stay0 * first + leave0 * second
            backward[up, 1] += leave1 * first + stay1 * second
            moves00 += forward[up, 0] * first
            moves01 += forward[up, 0] * second
            moves10 += forward[up, 1] * first
            moves11 += forward[up, 1] * second
        else:
            counts[0, 0] += model[0, 0] * first
            counts[1, 0] += model[1, 0] * second
    counts[0, 1], counts[0, 2] = moves00 * stay0, moves01 * leave0
    counts[1, 1], counts[1, 2] = moves10 * leave1, moves11 * stay1


@compiled
def walk(stream: Ints, step: Ints) -> Ints:
    """Run an automaton from state 0: the state that it is in before each symbol."""
    states = np.empty(len(stream), np.int32)
    state = 0
    for position in range(len(stream)):
        states[position] = state
        state = step[state, stream[position]]
    return states


@compiled
def renumber(keys: Ints, most: int) -> Ints:
    """Replace keys, of which `most` at most differ, by 0, 1, 2… as they come. Returns the keys."""
    bits = int(math.log2(most + 1)) + 2
    slots = np.zeros(1 << bits, np.int32)
    distinct = np.empty(most, np.int64)
    size = 0
    for position in range(len(keys)):
        key = keys[position]
        slot = (key * _MIXER >> 32) & (len(slots) - 1)
        while slots[slot] and distinct[slots[slot] - 1] != key:
            slot = (slot + 1) & (len(slots) - 1)
        if not slots[slot]:
            distinct[size] = key
            size += 1
            slots[slot] = size
        keys[position] = slots[slot] - 1
    return distinct[:size].copy()


@compiled
def tally(keys: Ints, word: Ints, weights: Floats, fold: Ints, tables: Floats) -> None:
    """Add each position's weight to its key's cell, in the table of its word's fold."""
    for position in range(len(keys)):
        tables[fold[word[position]], keys[position]] += weights[word[position]]


@compiled
def word_sums(values: Floats, keys: Ints, word: Ints, words: int) -> Floats:
    """Sum the value of each position's key over each word."""
    sums = np.zeros(words)
    for position in range(len(keys)):
        sums[word[position]] += values[keys[position]]
    return sums


@compiled
def spans(stream: Ints, kinds: Ints, reach: int, ends: Ints, gaps: Ints, seen: Ints) -> int:
    """List the pairs of consonants, and of vowels, that stand 1 to `reach` syllables apart.

    `kinds` is 0 or 1 at each position, and −1 at a boundary. `ends` receives each pair's positions
    and `gaps` its distance, negated if an earlier pair had the same segments from the one before
    the first to the one after the second. `seen` is an empty hash table whose size is a power of
    two, or zero to leave repeats unmarked. Returns the number of pairs.
    """
    size = looked_up = 0
    keys = np.empty(2 * _WAITING, np.int64)
    for second in range(len(stream)):
        own = before = kinds[second]
        if own >= 0:
            digest, gap, first = stream[second] * 1021 + stream[second + 1] + 1, 0, second - 1
            while gap <= reach and kinds[first] >= 0:  # index −1 is the last word's boundary
                here = kinds[first]
                gap += (here != own) & (before == own)
                digest = digest * _MIXER + stream[first]
                ends[0, size], ends[1, size], gaps[size] = first, second, gap
                keys[size - looked_up] = digest * _MIXER + stream[first - 1]
                size += (here == own) & (gap > 0)
                before, first = here, first - 1
        # Keys are looked up many at a time, so that their waits for memory overlap.
        if size - looked_up >= _WAITING or second == len(stream) - 1:
            for pair in range(looked_up, size if len(seen) else 0):
                key = (keys[pair - looked_up] ^ keys[pair - looked_up] >> 29) * _MIXER
                slot, mark = key >> 32 & (len(seen) - 1), np.int32(key | 1)
                while seen[slot] and seen[slot] != mark:
                    slot = (slot + 1) & (len(seen) - 1)
                gaps[pair] *= 1 - 2 * (seen[slot] != 0)
                seen[slot] = mark
            looked_up = size
    return size


@compiled
def bans_in_force(
    stream: Ints, kind: Ints, masks: Ints, by_kind: Ints, contexts: Ints, echoes: Ints
) -> None:
    """For each position, the bans in force, and the last symbol of its kind in the syllable before.

    `masks` has rows, with a bit for each ban, for the symbols that start it, break it and end it;
    `by_kind` is the same for all consonants and all vowels. A context holds, from its lowest bits,
    the kind in two, whether this is the second syllable in one, the bans that the last syllable
    started in `BANS`, and then the older ones.
    """
    fresh = near = far = syllables = 0
    before, last = -1, np.full(2, -1)
    for position in range(len(stream)):
        symbol = stream[position]
        own = kind[symbol]
        if own < 0:
            contexts[position], echoes[position] = 2, -1
            fresh = near = far = syllables = 0
            last[0] = last[1] = -1
        else:
            if before >= 0 and own != before:
                far |= near & by_kind[0, before]
                near = near & ~by_kind[0, before] | fresh
                fresh, last[before], syllables = 0, stream[position - 1], syllables + before
            breakable, staying = by_kind[1, own], ~masks[2, symbol]
            in_force = (far & ~near & breakable) << BANS | near & breakable
            contexts[position] = in_force << 3 | (syllables == 1 and in_force > 0) << 2 | own
            echoes[position] = last[own]
            fresh, near, far = fresh & staying | masks[0, symbol], near & staying, far & staying
        before = own


@compiled
def reweigh(steps: tuple[Ints, ...], weights: Floats, tables: Any, expected: Floats) -> Floats:
    """Multiply each symbol's chance by a factor, keeping the total of its kind. Returns the change.

    The chance was `bigram[previous, symbol]` times `onward[state, after a consonant, symbol]`, over
    `totals[state, previous, kind]`. `factors` is indexed [context, repeat, symbol], and is 1 except
    for the symbols of `rivals[bounds[kind] : bounds[kind + 1]]`. Unless `expected` is empty, their
    old chances, times the steps' `weights`, are added to its same cells.
    """
    previous, symbols, states, contexts, echoes = steps
    kind, bigram, onward, totals, factors, rivals, bounds = tables
    change = np.ones(len(symbols))
    for step in range(len(symbols)):
        symbol, own = symbols[step], kind[symbols[step]]
        if own < 0 or bounds[own] == bounds[own + 1]:
            continue
        # Unsigned, since an index that may be negative is checked at each use.
        before, state = np.uint32(previous[step]), np.uint32(states[step])
        context, echo = np.uint32(contexts[step]), echoes[step]
        distal, old = np.uint32(kind[before] == 0), totals[state, before, own]
        new, share = old, weights[step] / old if expected.size else 0.0
        for number in range(np.uint32(bounds[own]), np.uint32(bounds[own + 1])):
            rival = np.uint32(rivals[number])
            chance, repeat = (
                bigram[before, rival] * onward[state, distal, rival],
                np.uint32(rival == echo),
            )
            new += chance * (factors[context, repeat, rival] - 1)
            if share:
                expected[context, repeat, rival] += share * chance
        change[step] = factors[context, int(symbol == echo), symbol] * old / new
    return change
