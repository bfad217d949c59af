"""A system in words, the same in the terminal, the page and a notebook."""

from induce.report.formats import P_VALUE, SHARE, abridged, counted, interval, number
from induce.report.systems import System
from induce.result import Finding, deciding_effect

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
MOST_IN_A_CLASS = 14
SCALE = "0 is chance and 1 is perfect agreement"
_WEAKNESSES = {
    "gradient": "A tendency to agree{}, with too many exceptions for harmony",
    "narrow": "Agreement{} that reaches too little of the language to be harmony",
    "unproven": "A possible harmony{}, which this list does not prove",
    None: "A weak tendency to agree{}, short of harmony",
}
_SCOPES = {"affixes": ", shown by the affixes", "roots": ", in roots alone"}


def verdict(record: Finding) -> str:
    return "Needs a transcription" if record["needs_transcription"] else VERDICTS[record.verdict]


def classes(system: System) -> str:
    """Such as "a o u / ä ö y"."""
    return " / ".join(abridged(members, MOST_IN_A_CLASS) for members in system.classes)


def headline(system: System) -> str:
    """Such as "Harmony in backness: a o u / ä ö y, with e i neutral"."""
    data = system.data
    feature = f" in {data['feature']}" if data["feature"] else ""
    if data["strength"] == "none":
        return f"The list does not bear out {classes(system)}."
    if not data["agrees"]:
        strong = data["strength"] == "harmony"
        return f"{'Disagreement' if strong else 'A tendency to disagree'}: {classes(system)}."
    if data["strength"] == "weak":
        return f"{_WEAKNESSES[data['weakness']].format(feature)}: {classes(system)}."
    opening = "Harmony" if system.number == 1 or system.given else "A second harmony"
    named = abridged(system.neutral, MOST_IN_A_CLASS) if system.unit == "vowel" else ""
    neutral = f", with {_named(named)} neutral" if named else ""
    return f"{opening}{feature}{_SCOPES.get(data['scope'], '')}: {classes(system)}{neutral}."


def _named(vowels: str) -> str:
    """A vowel that stands alone in a sentence could be read as a word."""
    return vowels if " " in vowels else f"the vowel {vowels}"


def kappa(system: System) -> str:
    """Such as "κ = 0.72 (95% interval 0.71 to 0.73)"."""
    effect = deciding_effect(system.data)
    return f"κ = {number(effect['kappa'])} (95% interval {interval(*effect['interval'])})"


def certainty(system: System) -> str:
    """κ, and what was counted. A p is given only where it is small."""
    effect = deciding_effect(system.data)
    if not effect["pairs"]:
        return f"The list has no pair of {system.unit}s that could test it."
    if system.data["scope"] == "affixes":
        counts = counted(effect["pairs"], "choice") + " of an affix's form"
    elif system.data["rests_on_repeats"]:
        counts = counted(effect["pairs"], "pair") + f", identical {system.unit}s included"
    else:
        counts = counted(effect["pairs"], "pair") + f" of different {system.unit}s"
    chance = number(effect["p_value"], P_VALUE)
    chance = f"p {chance if chance.startswith('<') else f'≤ {chance}'}".replace(" ", "\xa0")
    chance = chance if effect["significant"] else "that may be chance"
    return f"{kappa(system)} in {counts}; {chance}."


def brief_certainty(system: System) -> str:
    """κ with its scale, or with what it counts where that is not the usual."""
    if system.data["scope"] == "affixes" or system.data["rests_on_repeats"]:
        return certainty(system)
    return f"{kappa(system)}, where {SCALE}." if is_described(system) else certainty(system)


def is_described(system: System) -> bool:
    """Whether its agreement is sure enough for roles and transparency to mean anything."""
    return system.data["strength"] != "none" and deciding_effect(system.data)["significant"]


def transparency(system: System) -> str:
    """Such as "í is transparent (1.00); i é e are partly transparent (0.57, 0.46, 0.23)"."""
    said: list[str] = []
    passages, wanted = system.passages, system.neutral + system.leaky
    for behaviour, word in BEHAVIOURS.items():
        vowels = [v for v in passages if v in wanted and passages[v]["behaviour"] == behaviour]
        vowels = vowels[:MOST_IN_A_CLASS]
        ratios = ", ".join(number(passages[vowel]["ratio"], SHARE) for vowel in vowels)
        if vowels and behaviour == "undetermined":
            opening, named = "the" if said else "The", _named(" ".join(vowels))
            said.append(f"{opening} list does not show whether harmony passes through {named}")
        elif vowels:
            if behaviour == "opaque" and all(system.side(vowel) is None for vowel in vowels):
                word = "opaque, blocking harmony"
            said.append(f"{' '.join(vowels)} {'are' if vowels[1:] else 'is'} {word} ({ratios})")
    return "; ".join(said)


def particulars(system: System) -> dict[str, str]:
    """What a headline leaves unsaid, by label."""
    if not (is_described(system) and system.in_words and system.data["agrees"]):
        return {}
    said = {}
    if system.unit == "vowel" and (passing := transparency(system)):
        scale = ", where 1 lets all harmony through and 0 none" if passing.endswith(")") else ""
        said["Transparency"] = f"{passing}{scale}."
    if free := system.telling_triggers:
        trigger, target = system.order
        named = abridged(free, MOST_IN_A_CLASS) if free[1:] else f"The {system.unit} {free[0]}"
        said["Triggers only"] = (
            f"{named} need not agree with the {system.unit} {trigger}, "
            f"but the {system.unit} {target} agrees with {'them' if free[1:] else 'it'}."
        )
    if unsure := system.undetermined:
        said["Unsure"] = (
            f"The list does not settle the role of {abridged(unsure, MOST_IN_A_CLASS)}."
        )
    return said
