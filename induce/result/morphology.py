"""The stored affixes, alternations and compounds. docs/affixes.md says what each field means."""

from typing import Literal, TypedDict

Side = Literal["suffix", "prefix", "both"]


class AlternatingAffix(TypedDict):
    """The three lists run over its forms."""

    label: str  # such as -ssa~-ssä
    side: Side
    forms: list[str]
    stems: list[int]
    examples: list[str]  # each with a hyphen at the cut


class Choice(TypedDict):
    """One vowel of an alternation, with the stem vowels that choose it."""

    vowel: str
    chosen_by: list[str]
    stems: dict[str, int]  # for each stem vowel, whether it chooses this vowel or not


class ContraryStem(TypedDict):
    stem: str
    vowel: str  # the one that should have chosen
    affixes: int  # the forms that it takes against the rule
    examples: list[str]


class Alternation(TypedDict):
    vowels: list[str]
    side: Side
    affixes: list[list[str]]  # the forms of each affix, commonest affix first
    details: list[AlternatingAffix]  # in the same order
    affix_count: int  # those that are not listed too
    rules: list[int]  # places in `morphology.rules`
    stems: int
    choices: list[Choice]
    against: list[ContraryStem]
    against_count: int
    bits_saved: float


class AffixRule(TypedDict):
    statement: str
    side: Side
    classes: list[list[str]]  # the stem vowels that choose the commoner forms, and the others
    looks_through: list[str]
    kappa: float
    interval: list[float]
    p_value: float
    choices: float
    agreeing: float
    expected: float


class InvariantAffix(TypedDict):
    label: str
    side: Side
    form: str
    stems: int
    by_class: list[int]  # its stems of each class of the first rule; empty without a rule
    neutral: bool  # whether its vowel is one that does not alternate in other affixes either
    examples: list[str]


class Compounds(TypedDict):
    words: int
    joints: int
    marked: bool
    examples: list[str]  # each with # at its joints


class StoredJoiner(TypedDict):
    """Lists of pieces, each written with a character for a symbol, compressed, and in Base64."""

    symbols: list[str]
    words: str
    openings: dict[str, str]  # by weight


class Morphology(TypedDict):
    marked: bool
    shown: bool
    plentiful: bool
    words_examined: int
    rules: list[AffixRule]
    invariant: list[InvariantAffix]
    bits_saved: float
    compounds: Compounds
    joiner: StoredJoiner
