"""A grammar as a result stores it."""

from collections.abc import Sequence

import numpy as np

from induce.grammar.fitted.distance import Ban, Distance
from induce.grammar.fitted.endings import frame_key, frame_segments
from induce.grammar.fitted.model import WordGrammar
from induce.grammar.fitted.suffixes import Choice, Stem, Suffixes
from induce.models.boltzmann import Grammar
from induce.models.partition import Bridges
from induce.models.tiers import Automaton
from induce.result.grammar import StoredChoice, StoredGrammar, StoredSuffixes

DIGITS = 6


def _choice(choice: Choice) -> StoredChoice:
    return {
        "bears": choice.bears.tolist(),
        "demands": choice.demands.tolist(),
        "leans": choice.leans.round(DIGITS).tolist(),
        "stems": [
            {"demand": stem.demand, "segments": stem.segments, "bits": round(stem.bits, DIGITS)}
            for stem in choice.stems
        ],
    }


def store_grammar(grammar: WordGrammar, symbols: Sequence[str]) -> StoredGrammar:
    base, automaton = grammar.base, grammar.base.automaton
    stored: StoredGrammar = {
        "symbols": list(symbols),
        "tier": base.bridges.on[:-1].tolist(),
        "plogs": base.plogs.round(DIGITS).tolist(),
        "step": automaton.step.tolist(),
        "last": automaton.last.tolist(),
        "memory": automaton.memory.tolist(),
        "bonus": base.bonus.round(DIGITS).tolist(),
    }
    if grammar.distance:
        stored["bans"] = [
            {
                "first": first,
                "second": second,
                "ends": ends,
                "weights": np.round(w, DIGITS).tolist(),
            }
            for first, second, ends, w in grammar.distance.bans
        ]
    if suffixes := grammar.suffixes:
        stored["suffixes"] = {
            "frames": list(map(frame_segments, suffixes.frames.tolist())),
            "forms": [np.flatnonzero(forms).tolist() for forms in suffixes.forms],
            "choices": list(map(_choice, suffixes.choices)),
        }
    return stored


def _read_suffixes(data: StoredSuffixes, vowels: int) -> Suffixes:
    choices = [
        Choice(
            np.array(choice["bears"]),
            np.array(choice["demands"]),
            np.array(choice["leans"], np.float64),
            [Stem(**stem) for stem in choice["stems"]],
        )
        for choice in data["choices"]
    ]
    forms = np.array([np.isin(np.arange(vowels), own) for own in data["forms"]])
    return Suffixes(np.array(list(map(frame_key, data["frames"]))), forms, choices)


def read_grammar(data: StoredGrammar) -> WordGrammar:
    """The grammar that `store_grammar` stored."""
    bridges = Bridges(np.exp2(-np.array(data["plogs"])), np.array(data["tier"], np.intp))
    tables = data["step"], data["last"], data["memory"]
    automaton = Automaton(*(np.array(table, np.int32) for table in tables))
    base = Grammar(bridges, automaton, np.array(data["bonus"], np.float64))
    bans = tuple(
        Ban(ban["first"], ban["second"], ban["ends"], tuple(ban["weights"]))
        for ban in data.get("bans", [])
    )
    suffixes = _read_suffixes(data["suffixes"], len(data["tier"])) if "suffixes" in data else None
    return WordGrammar(base, Distance(base, bans) if bans else None, suffixes)
