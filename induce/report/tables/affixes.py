"""Tables of the affixes, and of what they do."""

from induce.report.statements import affix
from induce.report.tables.table import PROSE, Column, Table
from induce.result import Record

SIDE = Column("side", "Side")


def alternations(record: Record) -> Table:
    rows = [
        {
            "vowels": "~".join(each["vowels"]),
            "side": each["side"],
            "affixes": ", ".join(affix(forms, each["side"]) for forms in each["affixes"]),
        }
        for each in record.alternations
    ]
    columns = [Column("vowels", "Vowels"), SIDE, Column("affixes", "Affixes", PROSE)]
    return Table("Vowels that alternate in affixes", columns, rows)
