"""Set up a private environment in .venv if need be, then run `induce` or its tests.

python3 start.py run [PATH ...]     or any other induce command
python3 start.py test [PYTEST OPTIONS]
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Install this folder, unless that was done since its requirements last changed."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT) + extras.encode())
    stamp = HOME / f"installed-{wanted.hexdigest()[:16]}"
    if stamp.exists():
        return
    print(f"Setting up {HOME}, which takes a minute or two the first time.", file=sys.stderr)
    venv.create(HOME, with_pip=True, symlinks=os.name != "nt")
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", f".{extras}"]
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=False).returncode:
        sys.exit("The set-up failed; pip's message is above.")
    # pip compiles no editable package, and Python may have been told to keep no bytecode itself.
    subprocess.run([str(PYTHON), "-m", "compileall", "-qq", "induce"], cwd=ROOT, check=False)
    stamp.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("induce needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("[dev]")
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *arguments[1:]]
    else:
        install("")
        command = [str(PYTHON.with_name("induce")), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.run(command, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
