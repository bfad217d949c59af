"""Clusterings of the vowels by the company that they keep, as rivals to two classes."""

from collections.abc import Iterator

import numpy as np

from induce.models.arrays import Floats, Ints
from induce.models.information import mutual_information

MOST_CLUSTERS = 4
K_MEANS_ROUNDS = 10


def _centres(profiles: Floats, cluster_of: Ints) -> tuple[Floats, Floats]:
    member = np.eye(cluster_of.max() + 1)[cluster_of].T
    sizes = member.sum(axis=1)
    return member @ profiles / sizes[:, None], sizes


def _distances(first: Floats, second: Floats) -> Floats:
    return np.square(first[:, None] - second).sum(axis=2).round(9)


def _renumbered(cluster_of: Ints) -> Ints:
    """In the order in which the clusters first appear."""
    order = list(dict.fromkeys(cluster_of.tolist()))
    return np.array([order.index(cluster) for cluster in cluster_of.tolist()])


def _merged_once(profiles: Floats, cluster_of: Ints) -> Ints:
    """Ward's step: join the two clusters whose union adds least to the squared error."""
    centres, sizes = _centres(profiles, cluster_of)
    added = _distances(centres, centres) * np.outer(sizes, sizes) / (sizes[:, None] + sizes)
    np.fill_diagonal(added, np.inf)
    kept, joined = divmod(int(added.argmin()), len(sizes))
    return _renumbered(np.where(cluster_of == joined, kept, cluster_of))


def _k_means(profiles: Floats, cluster_of: Ints) -> Ints:
    for _ in range(K_MEANS_ROUNDS):
        moved = _renumbered(_distances(profiles, _centres(profiles, cluster_of)[0]).argmin(axis=1))
        if (moved == cluster_of).all():
            break
        cluster_of = moved
    return cluster_of


def clusterings(observed: Floats) -> Iterator[tuple[str, Ints]]:
    """By each vowel's MI with those that follow and precede it. k-means starts from Ward's."""
    information = mutual_information(observed, smoothing=0.5)
    profiles = np.hstack([information, information.T])
    cluster_of: Ints = np.arange(len(observed))
    yield "one class for each vowel", cluster_of
    for size in range(len(observed) - 1, 1, -1):
        cluster_of = _merged_once(profiles, cluster_of)
        if size <= MOST_CLUSTERS:
            yield f"agglomerative, {size} clusters", cluster_of
            yield f"k-means, {size} clusters", _k_means(profiles, cluster_of)
