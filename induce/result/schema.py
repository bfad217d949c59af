"""The fields of `result.json`, which docs/result.md describes for users.

They are plain dictionaries, so that mypy checks the code that builds them and msgspec checks a
stored file against the same definitions. A field that an older format lacked is None or empty.
"""

from typing import Any, Literal, TypedDict

from induce.result.grammar import GrammarFields
from induce.result.morphology import Alternation, Morphology

Json = dict[str, Any]
Verdict = Literal["harmony", "weak", "none", "insufficient"]
Strength = Literal["harmony", "weak", "none"]
Weakness = Literal["gradient", "narrow", "unproven"]
Behaviour = Literal["transparent", "opaque", "variable", "undetermined"]
RoleName = Literal["trigger and target", "trigger", "target", "neutral", "undetermined"]
# Where a harmony is seen. "words" means that the list does not show whether affixes alternate.
Scope = Literal["roots and affixes", "affixes", "roots", "words"]


class Check(TypedDict):
    """One question that a verdict rests on. `value` is None where the list cannot answer it."""

    name: str
    value: float | None
    threshold: float
    passed: bool
    reason: str  # the answer, as a sentence


class Effect(TypedDict):
    """How far targets agree with their triggers, beyond chance."""

    kappa: float
    interval: list[float]
    standard_error: float | None
    pairs: int
    agreeing: int
    expected: float
    bits_per_pair: float
    p_value: float
    significant: bool


class Passage(TypedDict):
    """The share of the agreement that is left after `distance` vowels in a row."""

    distance: int
    ratio: float | None
    interval: list[float] | None
    standard_error: float | None
    spans: int
    counts: list[list[int]]


class Passing(Passage):
    behaviour: Behaviour


class Transparency(Passing):
    decay: list[Passage]  # across runs of this vowel alone
    off_tier_bits: float | None


Role = TypedDict(
    "Role",
    {
        "class": int | None,
        "role": RoleName,
        "stability": float | None,
        "demands_bits": float | None,
        "obeys_bits": float | None,
        "pairs_as_first": int,
        "pairs_as_second": int,
        "passes": Passing,
    },
)


class Domains(TypedDict):
    """A system measured again by what lies between the two vowels. None where no pair does."""

    marked: bool  # whether the boundaries are the user's own
    inside_domains: Effect | None  # no compound joint between
    inside_roots: Effect | None  # no boundary of any kind between
    across_affixes: Effect | None
    across_joints: Effect | None
    transparency: dict[str, Passing]  # of each neutral vowel, inside domains


class Clustering(TypedDict):
    classes: list[list[str]]
    triggers: list[str]
    targets: list[str]
    off_tier: list[str]


class System(Clustering):
    strength: Strength
    weakness: Weakness | None
    reasons: list[str]
    checks: list[Check]
    feature: str | None
    names: list[str]
    feature_note: str | None
    tier: Literal["vowels", "consonants"]
    agrees: bool  # false where the classes alternate, as Latin l and r do
    direction: Literal["rightward", "leftward"]  # in which triggers and targets are counted
    side: Literal["suffix", "prefix", "both"] | None  # of the affixes that show the direction
    scope: Scope
    rule: str | None  # what the affixes do, as a sentence
    # If the scope is "affixes": by side, the segments of those in which a breach is an offence.
    only_in: dict[str, list[list[str]]] | None
    neutral: list[str]
    undetermined: list[str]
    leaky: list[str]  # members that pass on so much that neither class after them is an offence
    rests_on_repeats: bool
    effect: Effect  # always over pairs of different vowels
    effect_with_identical: Effect
    affix_effect: Effect | None  # over the stems' choices of a form; decides if scope is "affixes"
    roles: dict[str, Role]
    transparency: dict[str, Transparency]
    decay: list[Passage]  # across runs of any neutral vowels that stand in no class
    ceiling: float | None
    domains: Domains | None
    saved_bits: float | None  # what it takes off the total cost, beside the systems before it
    bits_behind: float | None  # of a given system: its cost less the search's; negative if ahead
    exceptions: int | None  # the words that break it


class Lexicons(TypedDict):
    """Two sets of words with vowels of their own, such as loans and native words."""

    vowels: list[list[str]]
    words: list[int]
    examples: list[list[str]]
    checks: list[Check]


class NextSteps(TypedDict):
    """For a list that is too short to settle the question."""

    lead: System | None  # the best split so far, which is not a finding
    more_words: int | None
    missing_pairs: list[list[str]]


class Cost(TypedDict):
    parameters: int
    model_bits: float
    data_bits: float | None
    total_bits: float | None


class Hypothesis(Cost):
    source: str
    chosen: bool
    systems: list[Clustering]
    clusters: list[list[str]]
    behind_bits: float | None


class Word(TypedDict):
    word: str
    gloss: str
    segments: list[str]
    bits: float | None
    average_plog: float | None


class Breach(TypedDict):
    """A pair that breaks a system. Places count segments from 0, and systems count from 1."""

    first: int
    second: int
    system: int | None
    affix: str | None  # that the target stands in
    joint: bool  # whether a compound's joint lies between the two


class Disharmonic(Word):
    pairs: list[list[int]]
    breaches: list[Breach]


class ExceptionRow(Breach):
    """A row of `Record.exceptions`."""

    word: str
    gloss: str
    segments: list[str]
    given: bool  # whether `system` counts among the given systems


class AffixCount(TypedDict):
    affix: str
    system: int
    words: int


class Words(TypedDict):
    """These follow the systems in use: the given ones if they were adopted."""

    most_typical: list[Word]
    least_typical: list[Word]
    disharmonic_count: int
    disharmonic: list[Disharmonic]
    at_joints: int | None  # disharmonic words in which every breach lies across a joint
    by_affix: list[AffixCount]
    exceptions_sha256: str | None  # of the file that holds every exception


class Hmm(TypedDict):
    start: list[float]
    transition: list[list[float]]
    emission: dict[str, list[float]]
    log_ratios: dict[str, float | None]
    data_bits: float | None
    iterations: int
    converged: bool


class SegmentHmm(Hmm):
    alternation: float | None
    moved: list[str]
    induced_vowels: list[str]


class Hmms(TypedDict):
    segments: SegmentHmm
    vowels: Hmm


class Input(TypedDict):
    file: str
    sha256: str


class CorpusFields(TypedDict):
    name: str
    words: int
    inventory: dict[str, int]
    audit: dict[str, Any]
    segmenter: dict[str, Any]


class VerdictFields(TypedDict):
    verdict: Verdict
    weakness: Weakness | None
    reasons: list[str]
    # Those on the list as a whole, then those on the first system or the best split.
    checks: list[Check]
    systems: list[System]
    rejected_split: System | None
    lexicons: Lexicons | None
    next_steps: NextSteps | None


class VowelFields(TypedDict):
    needs_transcription: bool  # then no vowels, systems, models or tables are given
    vowels: list[str]
    consonants: list[str]
    tied_variants: list[list[str]]
    hmm: Hmms | None


class Origin(TypedDict):
    format_version: int
    version: str
    seed: int
    settings: dict[str, Any]
    input: Input
    corpus: CorpusFields


class FindingFields(VerdictFields, VowelFields, Origin):
    """What `induce.discover` gives."""

    given_systems: list[System]
    alternations: list[Alternation]


class DescribedFields(FindingFields):
    morphology: Morphology | None
    clusterings: list[Hypothesis]
    two_system_clusterings: list[Hypothesis]


class ResultFields(DescribedFields, GrammarFields):
    """What `induce.run` gives."""

    words: Words
    tables: dict[str, list[dict[str, Any]]]
