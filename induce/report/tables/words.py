"""Tables of notable words, and of every exception."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from induce.report.formats import COUNT, Json
from induce.report.systems import System, every
from induce.report.tables.table import PROSE, Column, Table
from induce.result import Record

WORD = (
    Column("word", "Word"),
    Column("gloss", "Gloss", PROSE),
    Column("segments", "Segments", PROSE),
)
COST = Column("bits", "Bits", ".1f"), Column("average_plog", "Average plog", ".2f")
SYSTEM = Column("system", "System")


def _ranked(title: str, words: list[Json]) -> Table:
    rows = [{**word, "segments": " ".join(word["segments"])} for word in words]
    return Table(title, (*WORD, *COST), rows)


def most_typical(record: Record) -> Table:
    return _ranked("Most typical words", record["words"]["most_typical"])


def least_typical(record: Record) -> Table:
    return _ranked("Least typical words", record["words"]["least_typical"])


def pair(breach: Json) -> str:
    """Such as "e…a". `breach` is a row of `Record.exceptions`."""
    return "…".join(breach["segments"][breach[end]] for end in ("first", "second"))


def explanation(breach: Json) -> str:
    """The joint or the affix that accounts for a pair, if one does."""
    return "compound joint" if breach["joint"] else breach["affix"] or ""


def _bracketed(segments: list[str], places: Collection[int]) -> str:
    return " ".join(f"[{s}]" if place in places else s for place, s in enumerate(segments))


def _listed(items: Iterable[object]) -> str:
    return ", ".join(dict.fromkeys(str(item) for item in items if item))


def _title(title: str, record: Record) -> str:
    """A result of format 1, or one moved without its exceptions, has only the first few."""
    words = record["words"]
    held = f"only {len(words['disharmonic']):,} of {words['disharmonic_count']:,} words"
    return title if record.has_every_exception else f"{title} ({held})"


def exceptions(record: Record) -> Table:
    systems: dict[object, System] = {(s.given, s.number): s for s in every(record)}
    rows = []
    for breach in map(dict, record.exceptions()):
        system = systems.get((breach["given"], breach["system"]))
        rows.append(breach | _described(breach, system))
    columns = [
        *WORD,
        SYSTEM,
        Column("feature", "Feature"),
        Column("pair", "Pair"),
        Column("affix", "In the affix"),
        Column("joint", "Across a joint"),
    ]
    return Table(_title("Every pair that breaks a system", record), columns, rows)


def _described(breach: Json, system: System | None) -> Json:
    return {
        "segments": _bracketed(breach["segments"], (breach["first"], breach["second"])),
        "system": system and system.key,
        "feature": system and system.data["feature"],
        "pair": pair(breach),
    }


def disharmonic(record: Record) -> Table:
    """The words that break a system in use."""
    by_word: dict[tuple[str, ...], list[Json]] = defaultdict(list)
    for row in record.exceptions():
        if row["given"] == record.adopts_classes:
            by_word[row["word"], *row["segments"]].append(dict(row))
    costs = {(w["word"], *w["segments"]): w for w in record["words"]["disharmonic"]}
    rows = []
    for key, breaches in by_word.items():
        word = breaches[0] | costs.get(key, {})
        places = {each[end] for each in breaches for end in ("first", "second")}
        pairs = {(each["first"], each["second"]): pair(each) for each in breaches}
        rows.append(
            word
            | {column.key: word.get(column.key) for column in COST}
            | {
                "segments": _bracketed(word["segments"], places),
                "pairs": ", ".join(pairs[each] for each in sorted(pairs)),
                "systems": _listed(each["system"] for each in breaches),
                "explained_by": _listed(map(explanation, breaches)),
            }
        )
    columns = [
        *WORD,
        Column("pairs", "Offending pairs", PROSE),
        *COST,
        Column("systems", "Systems"),
        Column("explained_by", "Explained by", PROSE),
    ]
    return Table(_title("Disharmonic words", record), columns, rows)


def exceptions_by_affix(record: Record) -> Table:
    named = SYSTEM._replace(words={system.key: system.name for system in every(record)})
    columns = [Column("affix", "Affix"), named, Column("words", "Disharmonic words", COUNT)]
    return Table("Exceptions by the affix that disagrees", columns, record["words"]["by_affix"])
