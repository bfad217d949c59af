"""What goes wrong with one corpus, one worker or the disk, in real processes."""

import os
import signal
import time

import psutil
import pytest

import induce

resource = pytest.importorskip("resource")


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def held_worker(desk):
    mark = desk.faults / "slow.txt.struck"
    wait_for(lambda: mark.exists() and mark.read_text())
    return int(mark.read_text().split()[0])


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bad_file_or_a_killed_worker_costs_only_its_own_row(desk, jobs):
    for name, size in {"fatal": 600, "unlucky": 500, "good": 400}.items():
        desk.add(f"lists/{name}.txt", size=size)
    desk.write("lists/binary.txt", "\0\1\2" * 100)
    done = desk.run("lists", "missing.txt", "--jobs", jobs)
    assert done.returncode == 1
    failed = dict.fromkeys(("binary", "fatal", "missing"), "failed")
    assert desk.statuses() == failed | {"good": "ok", "unlucky": "ok"}
    assert "fatal.txt: its worker was killed" in desk.table()["fatal"]["error"]
    assert "missing.txt: no such file" in desk.table()["missing"]["error"]
    assert {path.parent.name for path in desk.out.glob("*/result.json")} == {"good", "unlucky"}


def test_ctrl_c_stops_the_workers_and_the_next_run_does_the_rest(desk):
    paths = desk.add("slow.txt", size=300), desk.add("large.txt", size=500)
    process = desk.start(*paths, "--jobs", 1, start_new_session=True)
    try:
        worker = held_worker(desk)
        wait_for((desk.out / "large/result.json").exists)  # the larger went first
        os.killpg(process.pid, signal.SIGINT)
        _, err = process.communicate(timeout=60)
    finally:
        (desk.faults / "go").touch()
    assert process.returncode == 130
    assert err.endswith("induce: interrupted\n") and "Traceback" not in err
    assert is_gone(worker)
    assert "1 of 2 up to date" in desk.run(*paths).stderr
    assert desk.statuses() == {"slow": "ok", "large": "ok"}


def test_a_second_run_waits_for_the_first_and_a_killed_run_leaves_no_worker(desk):
    first = desk.start(desk.add("slow.txt"))
    try:
        worker = held_worker(desk)
        second = desk.start(desk.write("empty.txt", ""))
        assert "waiting for another run" in second.stderr.readline()
    finally:
        first.kill()
        (desk.faults / "go").touch()
    first.communicate(timeout=120)
    second.communicate(timeout=120)
    wait_for(lambda: is_gone(worker))
    assert desk.statuses() == {"empty": "failed"}


def test_a_full_disk_leaves_no_result_that_looks_finished(desk):
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (8000, 8000))

    path = desk.add("a.txt")
    desk.run(path, "--no-reports")
    desk.add("a.txt", "finnish")
    done = desk.run(path, "--no-reports", preexec_fn=fill_disk)
    assert done.returncode == 1
    assert "cannot write the result" in desk.table()["a"]["error"]
    assert set(desk.findings()) == {
        "summary.csv",
        "a/result.outdated.json",
        "a/exceptions.outdated.json.gz",
    }
    assert not list(desk.out.rglob("*.part"))

    assert desk.run(path, "--no-reports").returncode == 0
    assert set(desk.findings()) == {"summary.csv", "a/result.json", "a/exceptions.json.gz"}
    assert "ä" in induce.load(desk.out / "a").vowels
