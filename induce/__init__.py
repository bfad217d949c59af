"""Discover vowel harmony in an unannotated word list.

Names are imported when first used, so that the command starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from induce.errors import InduceError, InputError, UsageError
from induce.version import __version__

if TYPE_CHECKING:
    from induce.batch.surveys import Survey, survey
    from induce.config import Config
    from induce.corpus import Corpus, from_words, read, read_all
    from induce.estimators import BoltzmannModel, HiddenMarkovModel
    from induce.library import Result, discover, load, run
    from induce.report.comparison import Comparison, compare

_HOMES = {
    "batch.surveys": ("Survey", "survey"),
    "config": ("Config",),
    "corpus": ("Corpus", "from_words", "read", "read_all"),
    "estimators": ("BoltzmannModel", "HiddenMarkovModel"),
    "library": ("Result", "discover", "load", "run"),
    "report.comparison": ("Comparison", "compare"),
}

__all__ = [
    "BoltzmannModel",
    "Comparison",
    "Config",
    "Corpus",
    "HiddenMarkovModel",
    "InduceError",
    "InputError",
    "Result",
    "Survey",
    "UsageError",
    "__version__",
    "compare",
    "discover",
    "from_words",
    "load",
    "read",
    "read_all",
    "run",
    "survey",
]


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"induce.{module}"), name)
    raise AttributeError(f"module 'induce' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
