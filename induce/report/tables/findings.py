"""Tables of the systems: their evidence, the vowels' roles, transparency and domains."""

from collections.abc import Iterator

from induce.report.formats import COUNT, DISTANCE, MEASURE, P_VALUE, SHARE, Json
from induce.report.phrases import BEHAVIOURS, is_described
from induce.report.systems import System, every, in_words
from induce.report.tables.table import PROSE, Column, Table
from induce.result import Record

SYSTEM, VOWEL, CLASS = (Column(key, key.capitalize()) for key in ("system", "vowel", "class"))
KAPPA, BEHAVIOUR = Column("kappa", "κ", ".2f"), Column("behaviour", "Behaviour", words=BEHAVIOURS)
KAPPA_ENDS = Column("low", "95% from", ".2f"), Column("high", "to", ".2f")
PASSAGE = (
    Column("ratio", "Passes", SHARE),
    Column("low", "95% from", SHARE),
    Column("high", "to", SHARE),
    Column("spans", "Spans", COUNT),
)
EFFECT = (
    SYSTEM,
    Column("counted", "Counting"),
    Column("pairs", "Pairs", COUNT),
    Column("agreeing", "Agree", COUNT),
    Column("expected", "By chance", COUNT),
    KAPPA,
    *KAPPA_ENDS,
)
PAIR_KINDS = {
    "effect": "different vowels",
    "effect_with_identical": "all pairs",
    "affix_effect": "stems and their affixes",
}
DOMAINS = {
    "effect": "whole words",
    "inside_domains": "inside domains",
    "inside_roots": "inside roots",
    "across_affixes": "across affix boundaries",
    "across_joints": "across compound joints",
}


def with_ends(measure: Json) -> Json:
    low, high = measure["interval"] or (None, None)
    return {**measure, "low": low, "high": high}


def systems(record: Record) -> Table:
    groups = {
        "class_a": "Class A",
        "class_b": "Class B",
        "neutral": "Neutral",
        "triggers_only": "Triggers only",
        "undetermined": "Undetermined",
    }
    rows = []
    for system in every(record):
        data, whole = system.data, system._replace(rare=[])
        vowels = *whole.classes, whole.neutral, whole.triggers_only, whole.undetermined
        named = dict(zip(groups, map(" ".join, vowels), strict=True))
        named |= {
            "names": " / ".join(data["names"]),
            "source": "given" if system.given else "found",
        }
        rows.append({**data, **named, "system": system.key, "kappa": data["effect"]["kappa"]})
    columns = [
        *(Column(key, key.capitalize()) for key in ("system", "strength", "feature", "names")),
        *(Column(*group, PROSE) for group in groups.items()),
        *(Column(key, key.capitalize()) for key in ("source", "scope", "side")),
        KAPPA,
        Column("exceptions", "Exceptions", COUNT),
        Column("saved_bits", "Bits saved", COUNT),
        Column("bits_behind", "Bits behind the search", DISTANCE),
    ]
    return Table("Systems", columns, rows)


def _tested(record: Record) -> dict[int | str, Json]:
    """Every split that was measured, by its name in the `system` column."""
    lead = None if record.systems else (record["next_steps"] or {}).get("lead")
    others = {"rejected": record["rejected_split"], "lead": lead}
    named = {system.key: system.data for system in every(record)}
    return named | {key: data for key, data in others.items() if data}


def checks(record: Record) -> Table:
    """Those on the list as a whole have no system."""
    rows = [c | {"system": key} for key, data in _tested(record).items() for c in data["checks"]]
    own = [
        c | {"system": None}
        for c in record["checks"]
        if not any(c.items() <= r.items() for r in rows)
    ]
    columns = [
        SYSTEM,
        Column("name", "Check"),
        Column("value", "Value", MEASURE),
        Column("threshold", "Threshold", MEASURE),
        Column("passed", "Passed"),
        Column("reason", "Reason", PROSE),
    ]
    return Table("The checks that the verdict rests on", columns, own + rows)


def effects(record: Record) -> Table:
    rows = [
        {
            **with_ends(data[kind]),
            "system": key,
            "counted": counted.replace("vowels", data["tier"]),
            "bits_per_pair": None if kind == "affix_effect" else data[kind]["bits_per_pair"],
        }
        for key, data in _tested(record).items()
        for kind, counted in PAIR_KINDS.items()
        if data[kind]
    ]
    columns = [
        *EFFECT,
        Column("bits_per_pair", "Bits a pair", ".3f"),
        Column("p_value", "p", P_VALUE),
    ]
    return Table("Agreement of successive vowels", columns, rows)


def _measured(role: Json) -> Json:
    """Blank where no pair bears on a figure, since a zero would read as neutrality."""
    known = {
        "demands_bits": role["pairs_as_first"],
        "obeys_bits": role["pairs_as_second"],
        "stability": role["class"] is not None or role["role"] != "undetermined",
    }
    return role | {key: None for key in known if not known[key]}


def roles(record: Record) -> Table:
    rows = [
        {
            **_measured(system.data["roles"][vowel]),
            "system": system.key,
            "vowel": vowel,
            "class": system.class_name(vowel),
            "count": record["corpus"]["inventory"][vowel],
        }
        for system in in_words(record)
        for vowel in system.ordered
    ]
    columns = [
        SYSTEM,
        VOWEL,
        CLASS,
        Column("role", "Role"),
        Column("count", "Count", COUNT),
        Column("stability", "Stability", ".0%"),
        Column("demands_bits", "Demands", "+.2f"),
        Column("obeys_bits", "Obeys", "+.2f"),
        Column("pairs_as_first", "Pairs as first", COUNT),
        Column("pairs_as_second", "Pairs as second", COUNT),
    ]
    return Table("Each vowel's role", columns, rows)


def transparency(record: Record) -> Table:
    cells = {"a_a": "A…A", "a_b": "A…B", "b_a": "B…A", "b_b": "B…B"}
    rows = [
        {
            **with_ends(passage),
            **dict(zip(cells, (n for row in passage["counts"] for n in row), strict=True)),
            "system": system.key,
            "vowel": vowel,
            "class": system.class_name(vowel),
            "off_tier_bits": system.data["transparency"].get(vowel, {}).get("off_tier_bits"),
        }
        for system in in_words(record)
        for vowel, passage in system.passages.items()
    ]
    columns = [
        SYSTEM,
        VOWEL,
        CLASS,
        BEHAVIOUR,
        *PASSAGE,
        *(Column(*cell, COUNT) for cell in cells.items()),
        Column("off_tier_bits", "Bits saved off tier", COUNT),
    ]
    return Table("Transparency of each vowel", columns, rows)


def _runs(system: System) -> Iterator[tuple[str, str, Json]]:
    """The vowel, what lies between the trigger and the target, and the passage."""
    data = system.data
    for run in data["decay"] if system.neutral else ():
        yield "all neutral", f"any {run['distance']} of {' '.join(system.neutral)}", run
    for vowel in system.neutral + system.leaky:
        for run in data["transparency"].get(vowel, {}).get("decay") or [system.passages[vowel]]:
            between = "…".join([vowel] * run["distance"])
            if run["distance"] > 1 and not data["checks"]:  # format 1 counted mixed runs
                between = f"{vowel} among {run['distance']} neutral vowels"
            yield vowel, between, run


def decay(record: Record) -> Table:
    rows = [
        {**with_ends(passage), "system": system.key, "vowel": vowel, "between": between}
        for system in in_words(record)
        for vowel, between, passage in _runs(system)
    ]
    columns = [
        SYSTEM,
        VOWEL,
        Column("distance", "Vowels in the run", COUNT),
        Column("between", "What lies between"),
        *PASSAGE,
    ]
    return Table("Transparency by distance", columns, rows)


def domains(record: Record) -> Table:
    """Left out are the kinds of pair that no boundary sets apart from the kind before."""
    rows = []
    for system in filter(is_described, in_words(record)):
        effects = {"effect": system.data["effect"]} | (system.data["domains"] or {})
        kinds: list[Json] = []
        for key, counted in DOMAINS.items():
            effect = effects.get(key)
            if effect and not (kinds and effect["pairs"] == kinds[-1]["pairs"] and "inside" in key):
                kinds.append({**with_ends(effect), "system": system.key, "counted": counted})
        rows += kinds if kinds[1:] else []
    return Table("Agreement by what lies between the vowels", EFFECT, rows)


def domain_transparency(record: Record) -> Table:
    rows = [
        {
            **with_ends(passage),
            "system": system.key,
            "vowel": vowel,
            "in_whole_words": system.passages[vowel]["ratio"],
        }
        for system in in_words(record)
        for vowel, passage in (system.data["domains"] or {}).get("transparency", {}).items()
        if passage["ratio"] is not None and vowel in system.neutral + system.leaky
    ]
    whole = Column("in_whole_words", "Passes in whole words", SHARE)
    inside = PASSAGE[0]._replace(heading="Inside domains")
    columns = [SYSTEM, VOWEL, whole, inside, *PASSAGE[1:], BEHAVIOUR]
    return Table("Transparency inside domains", columns, rows)


def lexicons(record: Record) -> Table:
    found = record["lexicons"] or {"vowels": [], "words": [], "examples": []}
    rows = [
        {"vowels": " ".join(vowels), "words": words, "examples": ", ".join(examples)}
        for vowels, words, examples in zip(
            found["vowels"], found["words"], found["examples"], strict=True
        )
    ]
    columns = [
        Column("vowels", "Vowels", PROSE),
        Column("words", "Words", COUNT),
        Column("examples", "Examples", PROSE),
    ]
    return Table("Two sets of words", columns, rows)
