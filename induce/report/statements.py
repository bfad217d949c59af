"""What a whole result says, as labelled sentences for the terminal, the page and a notebook."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from induce.report import phrases, spelling, systems
from induce.report.formats import COUNT, DISTANCE, Json, abridged, counted, number
from induce.report.systems import System
from induce.result import Record

EXAMPLES = 3
_LINE = 87  # characters of a summary's line, beside its label
_NO_VERDICT = {"consonants": ", since most languages avoid like consonants", "vowels": ""}
_SIDES = {"suffix": "suffixes", "prefix": "prefixes", "both": "prefixes and suffixes"}


class Statement(NamedTuple):
    label: str
    text: str


def outcome(record: Record) -> str:
    """The headline of a result that has no system."""
    if record["needs_transcription"]:
        return "This list needs a transcription before it can be analysed."
    if record.verdict == "insufficient":
        return "This list cannot show whether the language has vowel harmony."
    if record["lexicons"]:
        return "No vowel harmony was found: the list looks like two sets of words mixed together."
    return "No vowel harmony was found in this list."


def why(record: Record) -> str:
    """Why the verdict, or any one system, falls short of harmony."""
    short = [system for system in record.systems if system["strength"] != "harmony"]
    return " ".join(map(shortfall, short if record.systems else [record.data]))


def shortfall(judged: Json) -> str:
    """The checks that a weak system fails; of any other system, or a result, the first."""
    failed = [check["reason"] for check in judged["checks"] if not check["passed"]]
    return " ".join(
        failed[: None if judged.get("strength") == "weak" else 1] or judged["reasons"][-1:]
    )


def is_ahead(record: Record) -> bool:
    """Whether the user's classes hold, and describe the list in fewer bits than the search's."""
    return any(
        (system["bits_behind"] or 0) < 0 and system["strength"] != "none"
        for system in record.given_systems
    )


def standing(system: System) -> str:
    """How a given system compares with the search's answer."""
    behind = system.data["bits_behind"]
    adopted = " It is adopted as the grammar." if system.in_use else ""
    if behind is None:
        return adopted.strip()
    bits = number(abs(behind), DISTANCE)
    if behind < 0:
        return f"It beats what the search found, by {bits} bits.{adopted}"
    if behind == 0:
        return f"It is as good as what the search found.{adopted}"
    return f"It costs {bits} bits more than what the search found.{adopted}"


def affixes(record: Record) -> Iterator[str]:
    """Such as "a~ä o~ö u~y in suffixes: -ssa~-ssä, -lla~-llä, …", for each side of the stem."""
    for side, name in _SIDES.items():
        if found := [each for each in record.alternations if each["side"] == side]:
            said = f"{' '.join(sorted('~'.join(each['vowels']) for each in found))} in {name}: "
            details = sorted((d for each in found for d in each["details"]), key=_how_telling)
            labels = list(dict.fromkeys(each["label"] for each in details))
            shown = _fitting(labels, _LINE - len(f"{said}, …"))
            yield said + ", ".join(shown) + ", …" * (shown != labels)


def _how_telling(affix: Json) -> int:
    """A common affix is a good example, and one of a few letters better than a bare vowel."""
    return int(-sorted(affix["stems"])[-2] * min(len(affix["forms"][0]), 3) ** 2)


def no_alternations(record: Record) -> str:
    """What the lack of alternating affixes means."""
    if not record["morphology"] or record.alternations:
        return ""
    if record["morphology"]["shown"]:
        return "The list has many affixes, and none was found to alternate."
    if record["morphology"]["plentiful"]:
        return (
            "Alternations are not shown: there are affixes, but none is seen to change its vowel."
        )
    return "Alternations are not shown: the list has too few inflected forms of the same stems."


def exceptions(record: Record) -> str | None:
    words, in_use = record["words"], [s for s in systems.every(record) if s.in_use]
    if not any(map(phrases.is_described, in_use)):
        return None
    count = words["disharmonic_count"]
    if not count:
        return "No word has a disharmonic pair."
    share = count / record["corpus"]["words"]
    said = f"{counted(count, 'word')} ({number(share, '.0%') if share >= 0.01 else 'under 1%'})"
    joints = words["at_joints"]
    ending = f"; compounding explains {number(joints, COUNT)}." if joints else "."
    said += ", such as " if count > 1 else ": "
    examples = [spelling.written(w["word"], w["segments"]) for w in words["disharmonic"][:EXAMPLES]]
    return said + ", ".join(_fitting(examples, _LINE - len(said + ending))) + ending


def _fitting(items: list[str], room: int) -> list[str]:
    """As many as fit with commas between them, and at least one."""
    return items[:1] + [
        i for n, i in enumerate(items) if n and len(", ".join(items[: n + 1])) <= room
    ]


def restriction(record: Record) -> str:
    """The best restriction that is near absolute, unless it only restates a harmony."""

    def is_harmony(block: Json) -> bool:
        first, second = set(block["first"]), set(block["second"])
        return any(
            len(first & set(one)) > len(first) / 2 and len(second & set(other)) > len(second) / 2
            for system in record.systems + record.given_systems
            for one, other in permutations(system["classes"])
        )

    blocks = (b for b in record["restrictions"] if b["near_absolute"] and not is_harmony(b))
    if not (block := next(blocks, None)):
        return ""
    first, second = (abridged(block[end], 16) for end in ("first", "second"))
    verb = "occur" if block["second"][1:] else "occurs"
    where = "in the same word" if block["reaches_far"] else "in the syllable before"
    return (
        f"{second} hardly ever {verb} after {first} {where}: {counted(block['observed'], 'time')}, "
        f"where chance gives {number(block['expected'], COUNT)}. "
        f"That is no verdict of harmony{_NO_VERDICT[block['tier']]}."
    )


def lexicons(record: Record) -> list[str]:
    found = record["lexicons"] or {"words": [], "vowels": [], "examples": []}
    return [
        f"{counted(words, 'word')} with {abridged(vowels, 10)}, such as "
        + ", ".join(examples[:EXAMPLES])
        for words, vowels, examples in zip(
            found["words"], found["vowels"], found["examples"], strict=True
        )
    ]


def to_collect(record: Record) -> Iterator[Statement]:
    """For a list that is too short: the best lead, and the words that would settle it."""
    steps = record["next_steps"]
    if not steps:
        return
    if steps["lead"] and not record.systems:
        lead = System.of(record, steps["lead"])
        measured = phrases.kappa(lead)
        yield Statement(
            "Lead", f"Not a finding, but worth testing: {phrases.classes(lead)}, with {measured}."
        )
    said = []
    if steps["more_words"]:
        said.append(f"About {number(steps['more_words'], COUNT)} more words should settle it.")
    if steps["missing_pairs"]:
        pairs = abridged(["…".join(pair) for pair in steps["missing_pairs"]], 8, ", ")
        said.append(f"The list has no word with {pairs}; ask whether there are any.")
    if said:
        yield Statement("To collect", " ".join(said))


def advice(record: Record) -> str:
    """What to do next."""
    if record["needs_transcription"]:
        return "Give the words in IPA or another alphabet, or convert them with --profile."
    if record["lexicons"]:
        return "Mark each word's origin in a column, and analyse the sets apart with --by COLUMN."
    if record.verdict == "harmony":
        return "Read the evidence in the report, or try words of your own with `induce explain`."
    return "Check the reading with `induce inspect`, or test your own analysis with --classes."


def cautions(record: Record) -> list[str]:
    """What went less than cleanly in reading or fitting."""
    audit, models, fits = record["corpus"]["audit"], record.models, record["hmm"] or {}
    hmms = {"segments": "the consonant/vowel HMM", "vowels": "the vowel HMM"}
    counts = Counter({reason: item["count"] for reason, item in audit["set_aside"].items()})
    aside = [f"{reason} ({count:,})" for reason, count in counts.most_common()]
    alike = [" and ".join(group) for group in audit["look_alikes"]]
    stopped = [hmms[name] for name, fit in fits.items() if not fit["converged"]]
    stopped += [f"the {m['name']} model" for m in models if m["usable"] and not m["converged"]]
    found = {
        "Set aside in reading": aside,
        "Look-alikes counted as different symbols (--map merges them)": alike,
        "Did not converge": stopped,
        "Unusable, since Z diverges": [model["name"] for model in models if not model["usable"]],
    }
    return [f"{label}: {abridged(items, 2, '; ')}." for label, items in found.items() if items]
