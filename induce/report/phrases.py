"""The finding in words, the same in the terminal, the page and a notebook."""

from induce.report.formats import P_VALUE, abridged, counted, number, split
from induce.report.systems import System, reported
from induce.result import Finding, Record, deciding_effect

VERDICTS = {
    "harmony": "Vowel harmony",
    "weak": "Weak tendency",
    "none": "No harmony found",
    "insufficient": "Too little evidence",
}
BEHAVIOURS = {
    "transparent": "transparent",
    "variable": "partly transparent",
    "opaque": "opaque",
    "undetermined": "undetermined",
}
UNMEASURED = "(transparency undetermined)"


def headline(system: System) -> str:
    """Such as "Harmony in backness: a o u / ä ö y, with e i neutral"."""
    feature = f" in {system.data['feature']}" if system.data["feature"] else ""
    if system.may_be_chance:
        return f"A possible tendency{feature}, which may be chance: {split(system.classes)}."
    if system.data["strength"] != "harmony":
        opening = f"A weak tendency to agree{feature}, short of harmony"
    else:
        opening = f"{'Harmony' if system.number == 1 else 'A second harmony'}{feature}"
    named = "the vowel " * (len(system.neutral) == 1) + " ".join(system.neutral)
    neutral = f", with {named} neutral" if named else ""
    return f"{opening}: {split(system.classes)}{neutral}."


def headlines(record: Finding) -> list[str]:
    if record.verdict == "insufficient":
        return ["This list cannot show whether the language has vowel harmony."]
    return list(map(headline, reported(record))) or ["No vowel harmony was found in this list."]


def certainty(system: System) -> str:
    effect = deciding_effect(system.data)
    kind = "with identical ones" if system.data["rests_on_repeats"] else "of different vowels"
    low, high = map(number, effect["interval"])
    chance = number(effect["p_value"], P_VALUE)
    return (
        f"κ = {number(effect['kappa'])} (95% interval {low} to {high}), "
        f"{counted(effect['pairs'], 'pair')} {kind}, "
        f"p {chance if chance.startswith('<') else f'≤ {chance}'}"
    )


def _by_behaviour(system: System, vowels: list[str]) -> str:
    """Such as "í y transparent (1.01, 0.99); i variable (0.56)"."""
    said, passages = [], system.passages
    for behaviour in BEHAVIOURS:
        found = [v for v in passages if v in vowels and passages[v]["behaviour"] == behaviour]
        ratios = ", ".join(number(passages[vowel]["ratio"]) for vowel in found)
        words = UNMEASURED if behaviour == "undetermined" else f"{behaviour} ({ratios})"
        said += [f"{' '.join(map(system.marked, found))} {words}"] if found else []
    return "; ".join(said)


def particulars(system: System) -> dict[str, str]:
    """What a headline leaves unsaid, by label."""
    if system.may_be_chance:
        return {}
    leaky = [
        vowel
        for vowel, passage in system.passages.items()
        if passage["behaviour"] in ("transparent", "variable")
        and system.side(vowel) is not None
        and vowel not in system.data["neutral"] + system.rare
    ]
    found = {
        "Neutral": (_by_behaviour(system, system.neutral), ""),
        "Trigger only": (
            _by_behaviour(system, system.triggers_only),
            "; found after either class",
        ),
        "In a class": (_by_behaviour(system, leaky), "; some harmony still passes"),
        "Unsure": (
            " ".join(map(system.marked, system.undetermined)),
            ": this list does not settle the role",
        ),
    }
    return {label: vowels + remark for label, (vowels, remark) in found.items() if vowels}


def doubts(record: Finding) -> list[str]:
    """Why the verdict, or any one system, falls short of harmony."""
    weak = [system["reasons"][-1] for system in record.systems if system["strength"] != "harmony"]
    return weak if record.systems else record.reasons


def cautions(record: Record) -> list[str]:
    """What went less than cleanly in reading or fitting."""
    audit, models = record["corpus"]["audit"], record.models
    hmms = {"consonant/vowel": record["hmm"]["segments"], "vowel": record["hmm"]["vowels"]}
    aside = [f"{reason} ({item['count']:,})" for reason, item in audit["set_aside"].items()]
    alike = [" and ".join(group) for group in audit["look_alikes"]]
    stopped = [f"the {name} HMM" for name, fit in hmms.items() if not fit["converged"]]
    stopped += [f"the {m['name']} model" for m in models if m["usable"] and not m["converged"]]
    found = {
        "Set aside in reading": aside,
        "Look-alikes counted as different symbols (--map merges them)": alike,
        "Did not converge": stopped,
        "Unusable, since Z diverges": [model["name"] for model in models if not model["usable"]],
    }
    return [f"{label}: {abridged(items, 4, '; ')}." for label, items in found.items() if items]
