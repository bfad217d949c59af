"""What a result holds of the models, the grammars and the restrictions at a distance."""

from typing import Literal, NotRequired, TypedDict


class Tally(TypedDict):
    """Pairs of segments, each distinct span counted once, beside what chance would give."""

    observed: int
    expected: float


class Breach(TypedDict):
    """A word that holds a pair which a restriction says is missing."""

    word: str
    gloss: str
    segments: list[str]
    pairs: list[list[int]]  # the places of the two segments, counted from 0


class Restriction(Tally):
    """A block of missing pairs: one of `second` seldom stands after one of `first`."""

    tier: Literal["vowels", "consonants"]
    first: list[str]
    second: list[str]
    reaches_far: bool  # if not, `observed`, `expected` and the exceptions are of near pairs only
    first_syllables_only: NotRequired[bool]  # and then only of those in the first two syllables
    near: Tally  # in adjacent syllables
    far: Tally  # two or three syllables apart
    saved_bits: float  # the evidence for the block, less the bits that name it
    near_absolute: bool
    in_grammar: bool
    exception_count: int  # words
    exceptions: list[Breach]  # the first few


class RankedModel(TypedDict):
    name: str
    parameters: int
    model_bits: float
    data_bits: float | None
    total_bits: float | None
    cost_ratio: float | None
    usable: bool
    converged: bool
    z: float | None


class HeldOutModel(TypedDict):
    name: str
    batch_bits: list[float | None]
    total_bits: float | None
    saved_bits: float | None
    batches_won: int
    statistic: float | None
    p_value: float | None
    p_value_against_next: float | None


class HeldOut(TypedDict):
    training_words: int
    test_words: int
    baseline: str
    models: list[HeldOutModel]


class StoredBan(TypedDict):
    first: list[int]
    second: list[int]
    ends: list[int]
    weights: list[float]


class StoredStem(TypedDict):
    demand: int
    segments: list[int]
    bits: float


class StoredChoice(TypedDict):
    bears: list[int]
    demands: list[int]
    leans: list[list[float]]
    stems: list[StoredStem]


class StoredSuffixes(TypedDict):
    frames: list[list[int]]
    forms: list[list[int]]
    choices: list[StoredChoice]


class StoredGrammar(TypedDict):
    """A bigram and a tier's automaton. Tables index symbols by their place in `symbols`."""

    symbols: list[str]
    tier: list[int]
    plogs: list[list[float]]
    step: list[list[int]]
    last: list[int]
    memory: list[int]
    bonus: list[list[list[float]]]
    bans: NotRequired[list[StoredBan]]
    suffixes: NotRequired[StoredSuffixes]


class GrammarFields(TypedDict):
    """The top-level fields of a result that come from the models of whole words."""

    models: list[RankedModel]
    held_out: HeldOut | None
    grammars: dict[str, StoredGrammar]
    restrictions: list[Restriction]
