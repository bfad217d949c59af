import ast
import subprocess
import sys
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "induce"
# A module may import from its own layer and from those before it.
LAYERS = [
    "version",
    "errors",
    "config",
    "thresholds",
    "corpus",
    "models",
    "result",
    "grammar",
    "learn",
    "assess",
    "pipeline",
    "scoring",
    "report",
    "library",
    "estimators",
    "batch",
    "cli",
    "__init__",
    "__main__",
]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_imports_point_one_way():
    checked = 0
    for path in PACKAGE.rglob("*.py"):
        layer = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for package, *parts in (name.split(".") for name in imports(path)):
            if package == "induce" and parts:
                assert LAYERS.index(parts[0]) <= LAYERS.index(layer), f"{path} imports {parts[0]}"
                assert layer != "models" or parts[0] == "models", f"{path} imports {parts[0]}"
                checked += 1
    assert checked > 100


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "induce", "--help"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "induce.cli" in loaded
    assert not loaded & {"numpy", "numba", "scipy", "sklearn", "matplotlib", "yaml"}
