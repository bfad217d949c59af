"""Tables of the affixes, and of what they do."""

from induce.report.formats import COUNT, P_VALUE, Json, number, split
from induce.report.tables.findings import KAPPA, KAPPA_ENDS, with_ends
from induce.report.tables.table import PROSE, Column, Table
from induce.result import Record

VOWELS, SIDE, AFFIX = (Column(key, key.capitalize()) for key in ("vowels", "side", "affix"))
STEMS, EXAMPLES = Column("stems", "Stems", COUNT), Column("examples", "Examples", PROSE)


def _within(record: Record, key: str) -> list[Json]:
    """The items of one list of each alternation, with its vowels."""
    return [
        item | {"vowels": "~".join(each["vowels"])}
        for each in record.alternations
        for item in each[key]
    ]


def _stored(record: Record, key: str) -> list[Json]:
    return list(record["morphology"][key]) if record["morphology"] else []


def _examples(item: Json) -> Json:
    return {"examples": ", ".join(item["examples"])}


def alternations(record: Record) -> Table:
    rows = [
        each
        | {
            "vowels": "~".join(each["vowels"]),
            "chosen_by": "; ".join(
                f"{choice['vowel']} by {' '.join(choice['chosen_by'])}"
                for choice in each["choices"]
                if choice["chosen_by"]
            ),
        }
        for each in record.alternations
    ]
    columns = [
        VOWELS,
        SIDE,
        Column("chosen_by", "Which stem vowels choose each", PROSE),
        Column("affix_count", "Affixes", COUNT),
        STEMS,
        Column("against_count", "Stems against the rule", COUNT),
        Column("bits_saved", "Bits saved", COUNT),
    ]
    return Table("Vowels that alternate in affixes", columns, rows)


def alternating_affixes(record: Record) -> Table:
    rows = [
        each
        | _examples(each)
        | {
            "affix": each["label"],
            "stems": sum(each["stems"]),
            "by_form": " / ".join(number(stems, COUNT) for stems in each["stems"]),
        }
        for each in _within(record, "details")
    ]
    columns = [VOWELS, AFFIX, SIDE, STEMS, Column("by_form", "Stems of each form"), EXAMPLES]
    return Table("Affixes that alternate", columns, rows)


def affix_choices(record: Record) -> Table:
    rows = [
        choice | {"stem_vowel": vowel, "stems": stems, "chooses": vowel in choice["chosen_by"]}
        for choice in _within(record, "choices")
        for vowel, stems in choice["stems"].items()
    ]
    columns = [
        VOWELS,
        Column("vowel", "In the affix"),
        Column("stem_vowel", "In the stem"),
        STEMS,
        Column("chooses", "Its usual choice"),
    ]
    return Table("The affix's vowel beside each stem vowel", columns, rows)


def affix_rules(record: Record) -> Table:
    rows = [
        with_ends(rule)
        | {"classes": split(rule["classes"]), "looks_through": " ".join(rule["looks_through"])}
        for rule in _stored(record, "rules")
    ]
    columns = [
        Column("statement", "Rule", PROSE),
        SIDE,
        Column("classes", "Classes", PROSE),
        Column("looks_through", "Looks through"),
        Column("choices", "Choices", ",.1f"),
        Column("agreeing", "Agree", ",.1f"),
        Column("expected", "By chance", ",.1f"),
        KAPPA,
        *KAPPA_ENDS,
        Column("p_value", "p", P_VALUE),
    ]
    return Table("The rules by which stems choose their affixes", columns, rows)


def contrary_stems(record: Record) -> Table:
    rows = [each | _examples(each) for each in _within(record, "against")]
    columns = [
        VOWELS,
        Column("stem", "Stem"),
        Column("vowel", "Its vowel"),
        Column("affixes", "Affixes against the rule", COUNT),
        EXAMPLES,
    ]
    return Table("Stems that choose against the rule", columns, rows)


def invariant_affixes(record: Record) -> Table:
    rows = [
        each
        | _examples(each)
        | {"affix": each["label"], "by_class": " / ".join(f"{n:,}" for n in each["by_class"])}
        for each in _stored(record, "invariant")
    ]
    columns = [
        AFFIX,
        SIDE,
        STEMS,
        Column("by_class", "Stems of each class"),
        Column("neutral", "Its vowel never alternates"),
        EXAMPLES,
    ]
    return Table("Affixes that never change", columns, rows)
