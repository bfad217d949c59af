"""What a run skips, redoes, and leaves alone. The jobs run in this process, for speed."""

import json
import shutil
from collections import deque

import pytest

import induce
from induce.batch import digests, local
from induce.batch.worker import execute


@pytest.fixture
def survey(desk, monkeypatch):
    """Run a survey; the names that it analysed, in order."""
    started = []

    class Inline(deque):
        def __init__(self, workers):
            super().__init__()

        def capacity(self):
            return 1

        def start(self, job):
            started.append(job.name)
            self.append((job, execute(job)))

        collect, close = deque.popleft, deque.clear

    def run(*args, **options):
        started.clear()
        induce.survey(*args, **options)
        return started

    monkeypatch.setattr(local, "LocalPool", Inline)
    monkeypatch.chdir(desk.root)
    return run


def test_only_what_has_changed_is_redone(desk, survey):
    paths = desk.add("a.txt", size=200), desk.add("b.txt", size=300)
    assert survey(paths, reports=False) == ["b", "a"]
    assert survey(paths) == ["b", "a"]
    assert survey(paths) == survey(paths, reports=False) == []
    desk.add("a.txt", size=201)
    assert survey(paths) == ["a"]
    assert survey(paths[0], force=True) == ["a"]
    assert survey(paths[0], {"seed": 1}) == ["a"]


def test_a_changed_profile_or_program_counts_as_a_change(desk, survey, monkeypatch):
    path, settings = desk.add("a.txt"), {"reading": {"profile": "profile.tsv"}}
    for target in "ʃʂ":
        desk.write("profile.tsv", f"Grapheme\tIPA\nş\t{target}\n")
        assert survey(path, settings) == ["a"]
    assert survey(path, settings) == []

    package = shutil.copytree(induce.__path__[0], desk.root / "copy" / "induce")
    monkeypatch.setattr(digests, "__file__", str(package / "batch" / "digests.py"))
    with (package / "pipeline.py").open("a") as source:
        source.write("\n")
    digests.of_program.cache_clear()
    try:
        assert survey(path, settings) == ["a"]
    finally:
        digests.of_program.cache_clear()


@pytest.mark.parametrize("file", ["result.json", "exceptions.json.gz", "report.html"])
def test_a_file_cut_short_is_not_finished(desk, survey, file):
    survey(desk.add("a.txt"))
    whole = desk.findings()
    (desk.out / "a" / file).write_bytes(whole[f"a/{file}"][:100])
    assert survey("a.txt") == ["a"]
    assert desk.findings() == whole


def test_a_failed_rerun_withdraws_the_old_result(desk, survey):
    survey(desk.add("a.txt"))
    old = desk.findings()
    survey(desk.write("a.txt", ""))
    assert desk.statuses() == {"a": "failed"}
    assert {n: v for n, v in desk.findings().items() if "/" in n} == {
        "a/result.outdated.json": old["a/result.json"],
        "a/exceptions.outdated.json.gz": old["a/exceptions.json.gz"],
    }


def test_a_language_that_a_file_has_lost_is_withdrawn(desk, survey):
    for names in ("abc", "ab"):
        rows = [f"{name},{word}" for name in names for word in desk.words(size=100)]
        survey(desk.write("forms.csv", "\n".join(["language,word", *rows])))
    assert {path.parent.name for path in desk.out.glob("*/result.json")} == {"forms-a", "forms-b"}


def test_inputs_of_one_name_keep_their_own_folders(desk, survey):
    x, y, z = (
        desk.add(p, size=n) for p, n in {"x/a.txt": 90, "y/A.csv": 80, "z/a.txt": 70}.items()
    )
    assert survey([x, y, "x/../x/a.txt"]) == ["a", "A-2"]
    assert survey(z) == ["a-3"]
    assert survey([z, y, x]) == []
    sizes = {name: row["words"] for name, row in desk.table().items()}
    assert sizes == {"a-3": "70", "A-2": "80", "a": "90"}


def test_a_moved_input_keeps_its_folder_and_a_copied_folder_is_left_alone(desk, survey):
    survey(desk.add("x/a.txt"))
    shutil.copytree(desk.out / "a", desk.out / "Backup")
    (desk.root / "x").rename(desk.root / "y")
    assert survey("y") == []
    desk.add("y/a.txt", "finnish")
    assert survey("y") == ["a"]
    assert "ı" in induce.load(desk.out / "Backup").vowels


def test_files_that_a_run_did_not_write_are_kept(desk, survey):
    theirs = ("summary.csv", "index.html", "a/result.json", "b/notes.txt", "c")
    for name in theirs:
        desk.write(f"outputs/{name}", "mine")
    paths = [desk.add(f"{name}.txt", size=100) for name in "abc"]
    assert survey(paths, reports=False) == ["a-2", "b", "c-2"]
    edited = ("summary-2.csv", "b/report.html")
    for name in edited:
        desk.write(f"outputs/{name}", "mine")
    survey(paths, force=True)
    assert all(desk.findings()[name] == b"mine" for name in theirs + edited)
    assert list(desk.table("outputs/summary-3.csv")) == ["a-2", "b-2", "c-2"]


def test_strays_in_a_folder_are_counted_and_passed_over(desk, survey, capsys):
    desk.add("a.txt", size=100)
    for name in ("README", "LICENSE.txt", "~$a.xlsx", "make.py", "old/b.txt"):
        desk.write(name, "talo\nkylä\n")
    for _ in range(2):
        survey(".", out=".")
        assert list(desk.table("summary.csv")) == ["a"]
    said = capsys.readouterr().err
    assert "2 (documentation): LICENSE.txt, README" in said and "1 (subfolders): old" in said
    assert "3 (output of induce): a, index.html, summary.csv" in said


def test_a_file_given_by_path_keeps_the_settings_listed_for_it_or_its_folder(desk, survey):
    paths = [desk.add(name, size=100) for name in ("lists/a.txt", "lists/b.txt", "c.txt")]
    entries = "{path: lists, words: {sample: 50}}, {path: lists/b.txt, words: {sample: 60}}"
    settings = desk.write("my.yaml", f"corpora: [{entries}]")
    assert sorted(survey(config=settings)) == ["a", "b"]
    assert survey(paths, settings) == ["c"]
    assert [row["words"] for row in desk.table().values()] == ["50", "60", "100"]


def test_folders_that_the_first_release_wrote_are_still_ours(desk, survey):
    """Its receipts gave one hash for each of a result's files, and listed no exceptions."""
    survey(desk.add("a.txt"))
    folder = desk.out / "a"
    receipt = json.loads((folder / ".induce.json").read_text())
    (folder / "exceptions.json.gz").unlink(missing_ok=True)
    files = {name: receipt["files"][name][0] for name in ("result.json", "report.html")}
    (folder / ".induce.json").write_text(json.dumps(receipt | {"files": files, "fingerprint": "0"}))
    assert survey("a.txt") == ["a"]
    assert {path.name for path in desk.out.glob("[!.]*")} == {"a", "index.html", "summary.csv"}


def test_parts_of_one_file_keep_their_own_folders(desk, survey):
    rows = [f"{word},{('noun', 'verb')[n % 2]}" for n, word in enumerate(desk.words())]
    path = desk.write("a.csv", "\n".join(["word,POS", *rows]))
    assert survey(path, {"reading": {"where": "POS=verb"}}) == ["a"]
    assert survey(path, {"reading": {"where": "POS=noun"}}) == ["a-noun"]
    assert survey(path) == ["a-2"]
    assert survey(path, {"reading": {"where": "POS=verb"}}) == []
