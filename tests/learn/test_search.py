"""The reported split is the cheapest of its kind, and variants of a vowel stay together."""

import gzip
import random
from pathlib import Path

import numpy as np
import planted
import pytest

import induce
from induce.learn.basis import bases, dependence_bits
from induce.learn.clusters import clusterings
from induce.learn.ties import tie

DATA = Path(__file__).parents[2] / "data"
LABELS = {
    "finnish": ["a o u / ä ö y"],
    "hungarian": ["a á o ó u ú / ö ő ü ű"],
    "turkish": ["a ı o u / e i ö ü", "o u ö ü / a ı e i"],
}


def listed(name):
    return gzip.decompress((DATA / f"{name}.txt.gz").read_bytes()).decode().split()


@pytest.mark.parametrize("name", LABELS)
@pytest.mark.parametrize("size", [1000, 8000])
def test_neither_a_neighbour_nor_the_labelled_classes_rank_ahead(name, size):
    settings = {"words": {"sample": size}, "given": {"classes": LABELS[name]}}
    result = induce.run(DATA / f"{name}.txt.gz", settings)
    kind = "two_system_clusterings" if len(LABELS[name]) == 2 else "clusterings"
    splits = [row for row in result[kind] if row["systems"]]
    assert splits[0]["chosen"]
    assert {"one vowel moved", "given classes"} <= {row["source"] for row in splits}
    assert all(system["bits_behind"] >= 0 for system in result.given_systems)


def test_finnish_with_long_vowels_as_segments():
    doubled = {"multigraphs": "aa ee ii oo uu yy ää öö"}
    found = induce.discover(listed("finnish"), {"reading": doubled, "words": {"sample": 5000}})
    [system] = found.systems
    assert system["classes"] == [
        ["a", "aa", "o", "oo", "u", "uu"],
        ["ä", "ää", "ö", "öö", "y", "yy"],
    ]
    assert system["neutral"] == ["e", "ee", "i", "ii"]
    assert ["u", "uu"] in found["tied_variants"]


def test_finnish_with_turkish_loans():
    found = induce.discover(listed("finnish")[::4] + listed("turkish")[::200])
    back, front = map(set, found.systems[0]["classes"])
    assert (found.verdict, back >= set("aou"), front >= set("äöy")) == ("harmony", True, True)
    assert not (back | front) & set("ei")


def test_toned_vowels_follow_their_letters():
    rng, tones = random.Random(0), dict(zip("aouäöyi", "áóúäöýí", strict=True))
    words = [
        "".join(tones[s] if s in tones and rng.random() < 0.3 else s for s in word)
        for word in planted.words(planted.TRANSPARENT, 1500)
    ]
    [system] = induce.discover(words).systems
    assert set(map(frozenset, system["classes"])) == {frozenset("aáoóuú"), frozenset("äöyý")}


def test_a_variant_that_behaves_otherwise_is_untied():
    alike = np.full((4, 4), 500.0)
    apart = alike * np.array([[9, 1, 9, 1], [1, 9, 1, 9]] * 2)
    offered = np.array([0, 0, 1, 2])
    assert len(set(tie(alike, offered, 16)[0][:2])) == 1
    assert len(set(tie(apart, offered, 16)[0][:2])) == 2
    assert len(set(tie(apart / 500, offered, 16)[0][:2])) == 1  # too few pairs to pay for it


def test_nasal_harmony_unties_the_nasal_vowels():
    nasal = str.maketrans("aiu", "ãĩũ")
    words = planted.words(lambda _: "aiu", 4000)
    found = induce.discover([w.translate(nasal) if i % 2 else w for i, w in enumerate(words)])
    assert set(map(frozenset, found.systems[0]["classes"])) == {frozenset("aiu"), frozenset("ãĩũ")}


def test_real_features_are_independent_in_each_context():
    back, round_ = np.array([1, 1, -1, -1]), np.array([1, -1, 1, -1])
    contexts = np.array(
        [np.outer([p, 1 - p], [q, 1 - q]).ravel() for p, q in [(0.9, 0.2), (0.3, 0.1)]]
    )
    bits = [dependence_bits(*splits, 100 * contexts) for splits in bases(back, round_)]
    assert bits[0] == pytest.approx(0, abs=1e-9) and min(bits[1:]) > 5


def test_wards_clusters_are_scikit_learns():
    from sklearn.cluster import AgglomerativeClustering
    from sklearn.metrics import adjusted_rand_score

    from induce.models.information import mutual_information

    observed = np.random.default_rng(0).integers(1, 200, (9, 9)).astype(float)
    information = mutual_information(observed, smoothing=0.5)
    ours = dict(clusterings(observed))
    for size in (2, 3, 4):
        theirs = AgglomerativeClustering(size).fit_predict(np.hstack([information, information.T]))
        assert adjusted_rand_score(theirs, ours[f"agglomerative, {size} clusters"]) == 1
