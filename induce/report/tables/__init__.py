"""The tables of a result. Each is defined once, for the page, CSV, LaTeX and pandas."""

from collections.abc import Callable
from functools import partial

from induce.errors import UsageError
from induce.report.tables import affixes, costs, counts, findings, hmms, inputs, restrictions, words
from induce.report.tables.table import Table
from induce.result import Record

TABLES: dict[str, Callable[[Record], Table]] = {
    "systems": findings.systems,
    "checks": findings.checks,
    "effects": findings.effects,
    "roles": findings.roles,
    "transparency": findings.transparency,
    "decay": findings.decay,
    "domains": findings.domains,
    "domain_transparency": findings.domain_transparency,
    "lexicons": findings.lexicons,
    "alternations": affixes.alternations,
    "alternating_affixes": affixes.alternating_affixes,
    "affix_choices": affixes.affix_choices,
    "affix_rules": affixes.affix_rules,
    "contrary_stems": affixes.contrary_stems,
    "invariant_affixes": affixes.invariant_affixes,
    "restrictions": restrictions.restrictions,
    "restriction_exceptions": restrictions.restriction_exceptions,
    "hmm_transitions": hmms.transitions,
    "hmm_segments": hmms.segments,
    "hmm_vowels": hmms.vowels,
    "clusterings": costs.clusterings,
    "two_system_clusterings": costs.two_system_clusterings,
    "models": costs.models,
    "held_out": costs.held_out,
    "held_out_batches": costs.held_out_batches,
    "disharmonic": words.disharmonic,
    "exceptions": words.exceptions,
    "exceptions_by_affix": words.exceptions_by_affix,
    "most_typical": words.most_typical,
    "least_typical": words.least_typical,
    **{name: partial(counts.stored, name) for name in counts.STORED},
    "inventory": inputs.inventory,
    "set_aside": inputs.set_aside,
    "settings": inputs.settings,
}


def table(record: Record, name: str) -> Table:
    if name not in TABLES:
        raise UsageError(f"there is no table {name!r}; choose from {', '.join(TABLES)}")
    return TABLES[name](record)
