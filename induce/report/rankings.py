"""The ranked clusterings, named and picked out for a reader."""

from collections.abc import Sequence

from induce.report.formats import Json, split
from induce.result import Record

TOP = 5


def _system(system: Json, *, roles: bool) -> str:
    members = [vowel for group in system["classes"] for vowel in group]
    asides = {"skipping": system["off_tier"]}
    for role in ("triggers", "targets") if roles else ():
        asides[f"not {role}:"] = [vowel for vowel in members if vowel not in system[role]]
    said = "; ".join(f"{label} {' '.join(vowels)}" for label, vowels in asides.items() if vowels)
    return split(system["classes"]) + (f" ({said})" if said else "")


def _hypothesis(entry: Json, *, roles: bool) -> str:
    if entry["systems"]:
        return " + ".join(_system(system, roles=roles) for system in entry["systems"])
    if not entry["clusters"]:
        return "no harmony"
    apart = all(len(cluster) == 1 for cluster in entry["clusters"])
    apart &= not entry["source"].startswith("given")  # the user's vowels may be other ones
    if apart:
        return "no classes, but a weight for every pair of vowels"
    return f"a weight for every pair of these groups: {split(entry['clusters'])}"


def _status(entry: Json, record: Record) -> str | None:
    if entry["source"].startswith("given"):
        return "yours"
    if not (entry["chosen"] and entry["systems"]):
        return None
    if len(entry["systems"]) <= len(record.systems):
        return "reported"
    return "not established" if record.verdict == "insufficient" else "rejected"


def ranked(record: Record, key: str = "clusterings", *, roles: bool = True) -> list[Json]:
    """The stored entries, each with its rank, a description, and whose it is."""
    return [
        {
            **entry,
            "rank": rank,
            "hypothesis": _hypothesis(entry, roles=roles),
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
    double = len(record.systems) > 1 and record["two_system_clusterings"]
    rows = ranked(record, roles=False)
    rows += ranked(record, "two_system_clusterings", roles=False) if double else []
    answer = next((row for row in reversed(rows) if row["chosen"]), None)
    rivals = [row for row in rows if row["total_bits"] and not row["chosen"]]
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
