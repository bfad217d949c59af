"""Results that a released version stored. Add a file for each format, and never remake one."""

import gzip
import json
import shutil
from pathlib import Path

import pytest

import induce
from induce.result import FORMAT_VERSION

STORED = Path(__file__).with_name("stored")
BITS = {
    1: [12.6694, 19.832],
    2: [12.7596, 18.0518],
}  # of patʊ and patu, as each version scored them


def holds(new, old):
    """Whether everything that was stored is still there, in its place."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_stored_result_opens_whole(version, tmp_path):
    """Each file holds the result for 600 words of `planted.MONGOLIC`."""
    content = gzip.decompress((STORED / f"format-{version}.json.gz").read_bytes())
    (tmp_path / "result.json").write_bytes(content)
    for beside in STORED.glob(f"format-{version}-*"):
        shutil.copy(beside, tmp_path / beside.name.removeprefix(f"format-{version}-"))
    result = induce.load(tmp_path)
    assert holds(result.data, json.loads(content) | {"format_version": FORMAT_VERSION})
    assert "Harmony in tongue root: a ɔ ʊ / e o u" in str(result)
    assert result.score(["patʊ", "patu"])["bits"] == pytest.approx(BITS[version], abs=1e-3)
    assert result.explain("patu")[0].disharmonic == ["a…u"]
    written = {path.name for path in result.export(tmp_path / "export")}
    assert {"report.html", "transparency.csv", "vowel_pairs.pdf"} <= written
