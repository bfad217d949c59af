"""The reasons for a verdict, in plain words."""

import math

from induce.discovery import verdict
from induce.discovery.profile import Profile
from induce.result.plain import chosen

NO_SPLIT = "No two classes of vowels agree more often than chance."
REPEATS = {
    "weak": "The agreement rests on repeats of one vowel, which cannot establish classes.",
    "harmony": "It rests on repeats of one vowel, as it must where each class has few targets.",
}


def _chance(p_value: float) -> str:
    return "p < 0.000001" if p_value < 1e-6 else f"p ≤ {p_value:.2g}"


def _decimal(value: float) -> str:
    return f"{value:z.2f}".replace("-", "−")


def _shortfall(profile: Profile) -> str | None:
    system, bar = profile.system, verdict.HARMONY
    effect = system.unlike
    if profile.names.feature == "tone":
        return (
            "The classes differ mainly in accents that mark tone, stress or length, so this is not "
            "taken for vowel harmony. Run again with --fold-tone to look beneath it."
        )
    if system.rests_on_repeats:
        return REPEATS[system.strength]
    if system.strength == "harmony":
        return None
    if not effect.significant:
        advice = " More words would settle it." if system.strength == "weak" else ""
        return f"A search over so many splits can find that much by chance.{advice}"
    if effect.kappa < bar.kappa:
        return f"Harmony needs κ of at least {bar.kappa}."
    if effect.bits_per_pair < bar.bits_per_pair:
        saved = math.floor(effect.bits_per_pair * 1000) / 1000
        return (
            f"It touches too few words: it saves {saved} bits a vowel pair where harmony needs "
            f"{bar.bits_per_pair}. Loans or a few affixes can look like this."
        )
    return "The agreement does not carry on to the vowel after the next, as harmony does."


def for_system(profile: Profile, vowels: list[str]) -> list[str]:
    system, sides = profile.system, profile.system.clustering.sides
    effect = system.deciding_effect
    if system.rests_on_repeats:
        pairs, other, otherwise = "vowel pairs", system.unlike, "without identical pairs"
    else:
        pairs, other, otherwise = "pairs of different vowels", system.every, "with identical pairs"
    split = " / ".join(" ".join(chosen(vowels, sides == side)) for side in (1, -1))
    values = effect.kappa, *effect.interval, other.kappa
    kappa, low, high, rival = map(_decimal, values)
    reasons = [
        f"{'Under' if profile.strength != 'none' else 'Under the best split,'} {split}, "
        f"{effect.agreeing:,} of {effect.pairs:,} {pairs} agree, where chance gives "
        f"{effect.expected:,.0f}: κ = {kappa} (95% interval {low} to {high}), "
        f"or {rival} {otherwise}."
    ]
    if effect.significant:
        reasons.append(
            f"Chance does not explain it ({_chance(effect.p_value)}, allowing for the search, "
            "for position in the word and for the consonant before each vowel)."
        )
    shortfall = _shortfall(profile)
    return [*reasons, shortfall] if shortfall else reasons


def too_little(words: int, pairs: int) -> str:
    return (
        f"No harmony was established, but the list is too small to rule it out (words: {words:,}; "
        f"pairs of different vowels: {pairs:,}). That takes {verdict.ENOUGH_WORDS} words and "
        f"{verdict.ENOUGH_PAIRS} pairs."
    )


def unwritten(script: str) -> str:
    return f"The {script} script leaves vowels unwritten, so a transcription is needed."


def no_alternation(alternation: float) -> str:
    measured = _decimal(alternation)
    return (
        f"The symbols do not alternate as consonants and vowels do ({measured}, where languages "
        f"exceed {verdict.ALTERNATION}), so those shown as vowels may be none. Check that the list "
        "writes its vowels and was read right (induce inspect), or name them with --vowels and "
        "--adopt-vowels."
    )
