"""What each check asks, in the words that a result gives for its answer."""

from typing import NamedTuple

from induce.result.schema import Weakness


class Question(NamedTuple):
    """The sentences for a pass and a failure, and what a failure makes of a system."""

    passed: str
    failed: str
    weakness: Weakness | None = None
    can_reject: bool = False  # whether falling far short means that there is no tendency either


CERTAIN, ENOUGH_STEMS, FAIR_SAMPLE = "vowels are certain", "enough stems", "fair sample"
STRONG, BROAD, REACHES, BEYOND_CHANCE = "strong", "broad", "reaches", "beyond chance"
WORDS_ALIKE, AFFIXES = "words are alike", "affixes alternate"

_CHECK_READING = "Check the reading with induce inspect, or give --vowels and --adopt-vowels."
# Without these, the vowels themselves are in doubt.
VOWELS = {
    "vowels are written": Question(
        "The script writes its vowels.",
        "The {script} script leaves vowels unwritten, so a transcription is needed.",
    ),
    "symbols alternate": Question(
        "The symbols alternate as consonants and vowels do ({value}).",
        "The symbols do not alternate as consonants and vowels do ({value}, where languages reach "
        "{threshold}). " + _CHECK_READING,
    ),
    CERTAIN: Question(
        "It is clear which class of symbols is the vowels.",
        "It is not clear which class of symbols is the vowels. " + _CHECK_READING,
    ),
}
# Without these, finding nothing does not mean that there is nothing.
ENOUGH = {
    "enough words": Question(
        "The list has {value} words.",
        "The list has {value} words, and it takes {threshold} to rule harmony out.",
    ),
    ENOUGH_STEMS: Question(
        "The words begin and end in at least {value} ways.",
        "The words are forms of only about {value} stems or endings, and it takes {threshold} to "
        "rule harmony out.",
    ),
    "enough pairs": Question(
        "The list has {value} pairs of different vowels.",
        "The list has {value} pairs of different vowels, and it takes {threshold} to rule harmony "
        "out.",
    ),
}
SAMPLE = ENOUGH | {
    FAIR_SAMPLE: Question(
        "The words begin in varied ways.",
        "Most words begin with the same few letters, as at the top of a sorted list, so they are "
        "no fair sample of the language.",
    ),
}
LEXICON = {
    "nearest vowel decides": Question(
        "After a clash, the next vowel follows the nearer one ({value}).",
        "After a clash, the next vowel does not follow the nearer one as it would in harmony "
        "({value}, short of {threshold}).",
        "unproven",
        can_reject=True,
    ),
    "stems keep their class": Question(
        "A stem that recurs keeps its class ({value}).",
        "The same stem is found in both classes, as with two transcribers ({value}, short of "
        "{threshold}).",
        "unproven",
        can_reject=True,
    ),
    WORDS_ALIKE: Question(
        "The words of the two classes are of like length.",
        "The words of the two classes differ in length, as loans and native words do.",
        "unproven",
        can_reject=True,
    ),
}
SYSTEM = {
    STRONG: Question(
        "The pattern is strong: κ = {value}, where harmony needs {threshold}.",
        "The pattern is not strong enough: κ = {value}, where harmony needs {threshold}.",
        "gradient",
        can_reject=True,
    ),
    BROAD: Question(
        "It runs through the list: it saves {value} bits a pair, where harmony needs {threshold}.",
        "It touches few words: it saves {value} bits a pair, where harmony needs {threshold}.",
        "narrow",
        can_reject=True,
    ),
    REACHES: Question(
        "The agreement carries on to the vowel after next.",
        "The agreement does not carry on to the vowel after next, as harmony does.",
        "narrow",
        can_reject=True,
    ),
    BEYOND_CHANCE: Question(
        "Chance does not explain it, with forms of one stem counted as one piece of evidence.",
        "Chance could give this much, with forms of one stem counted as one piece of evidence.",
        "unproven",
    ),
    "more than copying": Question(
        "It rests on repeats of one vowel, and the pairs of different vowels do not gainsay it.",
        "It rests on repeats of one vowel, and different vowels of a class do not agree.",
        "narrow",
    ),
    "has a core": Question(
        "The vowels that demand a class are, in good part, those that obey one.",
        "The vowels that demand a class are not those that obey one, so they form no classes.",
        "narrow",
        can_reject=True,
    ),
    "classes differ in quality": Question(
        "The classes differ in more than marks of tone or length.",
        "The classes differ mainly in marks of tone, stress or length, so this is not taken for "
        "vowel harmony.",
        "unproven",
    ),
    AFFIXES: Question(
        "Affixes change their vowels to agree with the stem (κ = {value}).",
        "Affixes follow the stem only loosely (κ = {value}, where harmony needs {threshold}).",
        "gradient",
    ),
    **LEXICON,
}
QUESTIONS = VOWELS | SAMPLE | SYSTEM
