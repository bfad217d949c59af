"""The settings of each stage, with their defaults and what each allows."""

import math
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, fields, is_dataclass, replace
from typing import Any, Self

from induce.errors import UsageError

FORMATS = (
    "auto", "list", "counts", "segments", "text", "table", "excel", "wikipron", "cldf", "lingpy",
    "unimorph", "conllu", "lift", "toolbox", "lexicon", "hunspell",
)  # fmt: skip

Split = tuple[tuple[str, ...], ...]  # two classes of segments
Conditions = tuple[tuple[str, str], ...]  # each a column and a value


@dataclass(frozen=True)
class Kind:
    """What a setting allows, in words, and how a typed value becomes it."""

    allowed: str
    convert: Callable[[Any], Any]


def _checked(value: Any, holds: bool) -> Any:
    if not holds:
        raise ValueError(value)
    return value


def _whole(least: int, most: int) -> Kind:
    return Kind(
        f"a whole number from {least} to {most:,}",
        lambda value: _checked(int(str(value)), least <= int(str(value)) <= most),
    )


def _between(low: float, high: float = math.inf) -> Kind:
    return Kind(
        f"a number above {low}" + (f" and below {high}" if high < math.inf else ""),
        lambda value: _checked(float(value), low < float(value) < high),
    )


def _one_of(*names: str) -> Kind:
    return Kind("one of " + ", ".join(names), lambda value: _checked(value, value in names))


def _text(value: Any) -> str:
    return unicodedata.normalize("NFC", _checked(value, isinstance(value, str)))


def _segments(value: Any) -> tuple[str, ...]:
    return tuple(map(_text, value if isinstance(value, list | tuple) else _text(value).split()))


def _split(value: Any) -> Split:
    sides = tuple(map(_segments, value.split("/") if isinstance(value, str) else value))
    members = [segment for side in sides for segment in side]
    return _checked(sides, len(sides) == 2 and all(sides) and len(set(members)) == len(members))


def _splits(value: Any) -> tuple[Split, ...]:
    """One split or several. A split is "a o / e i", or its two classes apart."""

    def is_class(item: Any) -> bool:
        if isinstance(item, str):
            return "/" not in item
        return all(isinstance(segment, str) for segment in item)

    alone = isinstance(value, str) or (len(value) > 0 and all(map(is_class, value)))
    return tuple(map(_split, [value] if alone else value))


def _pairs(value: Any) -> tuple[tuple[str, str], ...]:
    items = [pair.split("=") for pair in value.split()] if isinstance(value, str) else value
    return tuple((_checked(_text(a), bool(a)), _text(b)) for a, b in dict(items).items())


def _conditions(value: Any) -> Conditions:
    """From "POS=verb", a list of those or of pairs, or a mapping to a value or to several."""
    items = (
        value.items()
        if isinstance(value, Mapping)
        else [value]
        if isinstance(value, str)
        else value
    )
    pairs = [item.split("=", 1) if isinstance(item, str) else item for item in items]
    return tuple(
        (_checked(_text(name).strip(), bool(name.strip())), _text(str(each)).strip())
        for name, values in pairs
        for each in (values if isinstance(values, list | tuple) else [values])
    )


_TRUTH = {"true": True, "yes": True, "false": False, "no": False}
FLAG = Kind("true or false", lambda value: _TRUTH[str(value).lower()])
TEXT = Kind("text", _text)
PATH = Kind("a file's path", lambda value: _checked(value, isinstance(value, str)))
SEGMENTS = Kind('segments in one spaced string, such as "a e aː"', _segments)
CLASSES = Kind('two classes with no segment twice, such as "a o u / ä ö y"', _splits)
PAIRS = Kind('pairs in one spaced string, such as "ɡ=g ѳ=ө"', _pairs)
CONDITIONS = Kind("a column and a value, such as POS=verb", _conditions)


def setting(default: Any, kind: Kind) -> Any:
    """Declare a setting."""
    return field(default=default, metadata={"kind": kind})


@dataclass(frozen=True)
class Section:
    """A group of settings, converted and checked when it is made."""

    def __post_init__(self) -> None:
        for item in fields(self):
            kind, value = item.metadata.get("kind"), getattr(self, item.name)
            if kind is None:
                continue
            try:
                blank = value is None or value == ""
                object.__setattr__(self, item.name, item.default if blank else kind.convert(value))
            except (ValueError, TypeError, KeyError, AttributeError):
                raise UsageError(f"{item.name}: {value!r} is not {kind.allowed}") from None

    def updated(self, changes: Mapping[str, Any]) -> Self:
        """A copy with the changes of a nested mapping, as `pipeline.yaml` has them."""
        names = [item.name for item in fields(self)]
        new = {}
        for key, value in changes.items():
            if key not in names:
                raise UsageError(f"{key}: unknown key; allowed: {', '.join(names)}")
            old = getattr(self, key)
            if isinstance(old, Section):
                if not isinstance(value or {}, Mapping):
                    allowed = ", ".join(item.name for item in fields(old))
                    raise UsageError(f"{key}: expected keys under it; allowed: {allowed}")
                try:
                    value = old.updated(value or {})
                except UsageError as error:
                    raise UsageError(f"{key}.{error}") from None
            new[key] = value
        return replace(self, **new)

    def to_dict(self) -> dict[str, Any]:
        """The settings as JSON holds them; `updated` takes them back."""
        return _plain(self)


def _plain(value: Any) -> Any:
    if is_dataclass(value) and not isinstance(value, type):
        value = asdict(value)
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


@dataclass(frozen=True)
class Reading(Section):
    """How a file becomes words of segments."""

    format: str = setting("auto", _one_of(*FORMATS))
    column: str | None = setting(None, Kind("a column's header or number", str))
    language: str | None = setting(None, TEXT)
    where: tuple[tuple[str, str], ...] = setting((), CONDITIONS)
    by: str | None = setting(None, Kind("a column's header or number", str))
    encoding: str | None = setting(None, TEXT)
    multigraphs: tuple[str, ...] = setting((), SEGMENTS)
    profile: str | None = setting(None, PATH)
    map: tuple[tuple[str, str], ...] = setting((), PAIRS)
    hyphens: str = setting("auto", _one_of("auto", "split", "join"))
    fold_tone: bool = setting(False, FLAG)
    fold_length: bool = setting(False, FLAG)

    @property
    def selects(self) -> bool:
        """Whether rows are chosen by their other columns."""
        return bool(self.where or self.by)


@dataclass(frozen=True)
class Words(Section):
    """Which words are analysed, and with what weight."""

    weights: str = setting("types", _one_of("types", "tokens"))
    top: int | None = setting(None, _whole(1, 10**9))
    sample: int | None = setting(None, _whole(1, 10**9))


@dataclass(frozen=True)
class Hmm(Section):
    """Baum–Welch training, for both HMMs."""

    restarts: int = setting(4, _whole(1, 1000))
    max_iterations: int = setting(300, _whole(1, 100_000))
    tolerance: float = setting(1e-6, _between(0, 1))


@dataclass(frozen=True)
class Given(Section):
    """The user's own analysis, costed beside the induced one."""

    vowels: tuple[str, ...] = setting((), SEGMENTS)
    classes: tuple[Split, ...] = setting((), CLASSES)
    adopt_vowels: bool = setting(False, FLAG)
    adopt_classes: bool = setting(False, FLAG)

    def check(self) -> None:
        """Refuse to adopt what is not given. Call it once a corpus's settings are all merged."""
        for key in ("vowels", "classes"):
            if getattr(self, f"adopt_{key}") and not getattr(self, key):
                raise UsageError(f"given.adopt_{key}: there are no given.{key} (--{key}) to adopt")


@dataclass(frozen=True)
class Mdl(Section):
    """What a model costs."""

    code: str = setting("fixed", _one_of("fixed", "transducer"))
    parameter_bits: float = setting(16.0, _between(0, 1024))


@dataclass(frozen=True)
class HeldOut(Section):
    """The comparison of models on words that they were not trained on."""

    train_share: float = setting(0.5, _between(0, 1))
    batches: int = setting(12, _whole(2, 50))
    smoothing: float = setting(0.5, _between(0, 100))


@dataclass(frozen=True)
class Config(Section):
    """Everything that decides the result for one corpus."""

    seed: int = setting(0, _whole(0, 2**32 - 1))
    reading: Reading = field(default_factory=Reading)
    words: Words = field(default_factory=Words)
    hmm: Hmm = field(default_factory=Hmm)
    given: Given = field(default_factory=Given)
    mdl: Mdl = field(default_factory=Mdl)
    held_out: HeldOut = field(default_factory=HeldOut)
