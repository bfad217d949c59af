"""Small word lists, and the command run as a real process."""

import csv
import gzip
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

DATA = Path(__file__).parents[2] / "data"

# Every Python process of a test loads this. It strikes a worker that opens a file of a certain
# name: `fatal` always, `unlucky` the first time, and `slow` by holding it until `go` exists.
FAULTS = """
import os, signal, sys, time, traceback

def strike(event, args):
    name = os.path.basename(str(args[0])) if event == "open" else ""
    if name not in ("fatal.txt", "unlucky.txt", "slow.txt"):
        return
    if not any(frame.f_code.co_name == "_parse" for frame, _ in traceback.walk_stack(None)):
        return
    mark = os.path.join(os.path.dirname(__file__), name + ".struck")
    again = os.path.exists(mark)
    with open(mark, "a") as file:
        print(os.getpid(), file=file)
    if name == "fatal.txt" or (name == "unlucky.txt" and not again):
        os.kill(os.getpid(), signal.SIGKILL)
    while name == "slow.txt" and not os.path.exists(os.path.join(os.path.dirname(__file__), "go")):
        time.sleep(0.05)

sys.addaudithook(strike)
"""


class Desk:
    """A folder to work in."""

    def __init__(self, root):
        self.root, self.out, self.faults = root, root / "outputs", root / ".faults"
        self.faults.mkdir()
        (self.faults / "sitecustomize.py").write_text(FAULTS)
        self.env = os.environ | {
            "PYTHONPATH": os.pathsep.join(map(str, [self.faults, DATA.parent]))
        }

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, encoding="utf-8")
        return path

    @staticmethod
    def words(language="turkish", size=400):
        text = gzip.decompress((DATA / f"{language}.txt.gz").read_bytes()).decode()
        return random.Random(0).sample(text.split(), size)

    def add(self, name, language="turkish", size=400):
        return self.write(name, "\n".join(self.words(language, size)))

    def start(self, *args, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, "-m", "induce", "run", *map(str, args)]
        return subprocess.Popen(
            command, cwd=self.root, env=self.env, encoding="utf-8", **pipes, **options
        )

    def run(self, *args, stdin="", **options):
        process = self.start(*args, **options)
        try:
            out, err = process.communicate(stdin, timeout=300)
        finally:
            process.kill()
        assert "Traceback" not in err, err
        return subprocess.CompletedProcess(args, process.returncode, out, err)

    def table(self, name="outputs/summary.csv"):
        with (self.root / name).open(encoding="utf-8-sig", newline="") as file:
            return {row["name"]: row for row in csv.DictReader(file)}

    def statuses(self):
        return {name: row["status"] for name, row in self.table().items()}

    def findings(self, out="outputs"):
        """The bytes of every file that a reader would open."""
        files = (path for path in (self.root / out).rglob("[!.]*") if path.is_file())
        return {path.relative_to(self.root / out).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)
