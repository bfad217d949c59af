"""The hypotheses that were costed, cheapest first, as a result stores them."""

from collections.abc import Iterator, Sequence

import numpy as np

from induce.assess.costs import cost
from induce.assess.given import SOURCE, Tested
from induce.assess.harmony import Finding
from induce.assess.systems import clustering
from induce.grammar.cost import Analysis
from induce.learn.clusters import clusterings
from induce.learn.search import Search
from induce.learn.ties import TiedTier
from induce.models.mdl import Cost
from induce.result.plain import chosen
from induce.result.schema import Hypothesis

LISTED = 20  # of the splits that the search met; the best from each source is listed too


def _row(source: str, total: Cost) -> Hypothesis:
    return {
        "source": source,
        "chosen": False,
        "systems": [],
        "clusters": [],
        **cost(total),
        "behind_bits": None,
    }


def _of_patterns(
    source: str, analysis: Analysis, tier: TiedTier, symbols: Sequence[str]
) -> Hypothesis:
    systems = [clustering(pattern, tier, symbols) for pattern in analysis.patterns]
    return _row(source, analysis.cost) | {"systems": systems}


def _searched(search: Search, answer: Analysis, symbols: Sequence[str]) -> Iterator[Hypothesis]:
    size, sources = len(answer.patterns), set()
    rivals = [
        entry
        for entry in search.entries.values()
        if len(entry.analysis.patterns) == size and entry.source
    ]
    rivals.sort(
        key=lambda entry: (-round(entry.analysis.net_bits, 3), entry.analysis is not answer)
    )
    for rank, (source, analysis) in enumerate(rivals):
        if rank < LISTED or analysis is answer or source not in sources:
            yield _of_patterns(source, analysis, search.tier, symbols) | {
                "chosen": analysis is answer
            }
        sources.add(source)


def _full_tables(search: Search, symbols: Sequence[str]) -> Iterator[Hypothesis]:
    """A weight for each pair of clusters. Sources that give the same clusters share a row."""
    tier, rows = search.tier, dict[bytes, Hypothesis]()
    members, common = [symbols[code] for code in tier.tier.members], tier.common
    for source, found in (
        clusterings(tier.pairs.observed[common][:, common]) if common.any() else ()
    ):
        if known := rows.get(found.tobytes()):
            known["source"] += f"; {source}"
            continue
        cluster_of = np.full(len(common), -1)
        cluster_of[common] = found
        clusters = [chosen(members, cluster_of[tier.group_of] == k) for k in range(found.max() + 1)]
        rows[found.tobytes()] = _row(source, search.null.chance.with_table(cluster_of))
        rows[found.tobytes()]["clusters"] = clusters
    yield from rows.values()


def _given(
    tested: Sequence[Tested], null: Cost, size: int, symbols: Sequence[str]
) -> Iterator[Hypothesis]:
    """Costed by what they save, so that a tier with other members can stand in the same ranking."""
    for finding, _, behind in tested:
        evidence = finding.evidence
        if behind is not None and evidence.index + 1 == size:
            analysis = evidence.analysis.steps[size]
            row = _of_patterns(SOURCE, analysis, evidence.tier, symbols)
            yield row | cost(analysis.beside(null))


def _ranked(rows: list[Hypothesis]) -> list[Hypothesis]:
    rows.sort(key=lambda row: (row["total_bits"] or 0, not row["chosen"]))
    least = rows[0]["total_bits"] or 0 if rows else 0
    return [row | {"behind_bits": round((row["total_bits"] or 0) - least, 1)} for row in rows]


def single_systems(
    search: Search, found: Sequence[Finding], tested: Sequence[Tested], symbols: Sequence[str]
) -> list[Hypothesis]:
    """`search` is the one to rank if nothing was found."""
    search = found[0].evidence.search if found else search
    rows = [_row("no harmony", search.null.cost) | {"chosen": not found}]
    rows += _searched(search, found[0].evidence.analysis.steps[1], symbols) if found else []
    rows += [*_full_tables(search, symbols), *_given(tested, search.null.cost, 1, symbols)]
    return _ranked(rows)


def two_systems(
    found: Sequence[Finding], tested: Sequence[Tested], symbols: Sequence[str]
) -> list[Hypothesis]:
    if len(found) < 2:
        return []
    search, answer = found[1].evidence.search, found[1].evidence.analysis.steps[2]
    return _ranked(
        [*_searched(search, answer, symbols), *_given(tested, search.null.cost, 2, symbols)]
    )
