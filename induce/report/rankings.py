"""The ranked clusterings, named and picked out for a reader."""

from collections.abc import Collection, Sequence

from induce.report.formats import Json, split
from induce.report.systems import vowels_by_rarity
from induce.result import Record

TOP = 5


def _split(groups: list[list[str]], rare: Collection[str]) -> str:
    return split(filter(None, ([v for v in group if v not in rare] for group in groups)))


def _system(system: Json, rare: Collection[str] | None) -> str:
    members = [vowel for group in system["classes"] for vowel in group]
    asides = {"skipping": [vowel for vowel in system["off_tier"] if vowel not in (rare or ())]}
    for role in ("triggers", "targets") if rare is None else ():
        asides[f"not {role}:"] = [vowel for vowel in members if vowel not in system[role]]
    said = "; ".join(f"{label} {' '.join(vowels)}" for label, vowels in asides.items() if vowels)
    return _split(system["classes"], rare or ()) + (f" ({said})" if said else "")


def _hypothesis(entry: Json, rare: Collection[str] | None) -> str:
    """In full; or, given the rare vowels, without them and without the roles."""
    if entry["systems"]:
        return " + ".join(_system(system, rare) for system in entry["systems"])
    if not entry["clusters"]:
        return "no harmony"
    groups = _split(entry["clusters"], rare or ())
    apart = " " not in groups.replace(" / ", "/")
    if apart and not entry["source"].startswith("given"):  # the user's vowels may be other ones
        return "no classes, but a weight for every pair of vowels"
    return f"a weight for every pair of these groups: {groups}"


def _status(entry: Json, record: Record) -> str | None:
    if entry["source"].startswith("given"):
        return "yours"
    if not (entry["chosen"] and entry["systems"]):
        return None
    if len(entry["systems"]) <= len(record.systems):
        return "reported"
    return "not established" if record.verdict == "insufficient" else "rejected"


def ranked(record: Record, key: str = "clusterings", *, brief: bool = False) -> list[Json]:
    """The stored entries, each with its rank, a description, and whose it is."""
    rare = vowels_by_rarity(record)[1] if brief else None
    return [
        {
            **entry,
            "rank": rank,
            "hypothesis": _hypothesis(entry, rare),
            "status": _status(entry, record),
        }
        for rank, entry in enumerate(record[key], 1)
    ]


def shortlist(rows: Sequence[Json]) -> list[Json]:
    """The first few, the search's answer and the split next behind it, the user's, the null."""
    answer = next((row["rank"] for row in rows if row["chosen"]), len(rows))
    rival = next((row for row in rows[answer:] if row["systems"] and not row["status"]), None)
    return [
        row
        for row in rows
        if row["rank"] <= TOP or row["status"] or row is rival or row["source"] == "no harmony"
    ]


def savings(record: Record) -> list[Json]:
    """The search's answer and its best rival, each with the bits that it saves over the null."""
    null = next((row for row in record["clusterings"] if row["source"] == "no harmony"), None)
    double = (
        record.systems[1:]
        and record.systems[1]["scope"] != "affixes"
        and record["two_system_clusterings"]
    )
    rows = ranked(record, brief=True)
    rows += ranked(record, "two_system_clusterings", brief=True) if double else []
    answer = next((row for row in reversed(rows) if row["chosen"]), None)
    rivals = [row for row in rows if row["total_bits"] and not row["chosen"]]
    rivals = [row for row in rivals if not answer or row["hypothesis"] != answer["hypothesis"]]
    rival = min(rivals, key=lambda row: row["total_bits"], default=None)
    return [
        row | {"saved_bits": null["total_bits"] - row["total_bits"]}
        for row in sorted(filter(None, (answer, rival)), key=lambda row: row["total_bits"])
        if null and row["total_bits"] < null["total_bits"]
    ]


def remark(record: Record) -> str | None:
    """Why the cheapest clustering is not the finding, where it is not."""
    if not record["clusterings"]:
        return None
    best = record["clusterings"][0]
    if not record.systems:
        saves = best["systems"] or best["clusters"]
        return "Any pattern among vowels saves bits; that alone is not harmony." if saves else None
    if best["chosen"]:
        return None
    if best["source"].startswith("given"):
        return "Your analysis costs less than any that the search found."
    if best["clusters"]:
        held = "a second system" if len(record.systems) > 1 else "finer detail"
        return f"A weight for every pair costs less than two classes, since it holds {held} too."
    return "The cheapest split is not the reported one, so compare the two before relying on it."
