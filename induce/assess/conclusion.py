"""From the inquiry into a tier to what is reported of it: the verdict and its systems."""

from collections.abc import Sequence
from dataclasses import dataclass

from induce.assess import checks, questions
from induce.assess.alternating import with_affixes
from induce.assess.harmony import Finding, Inquiry
from induce.assess.next_steps import next_steps
from induce.assess.systems import clustering, describe_system
from induce.corpus import Corpus
from induce.learn.morphology import Morphology
from induce.result.schema import Check, Lexicons, System, VerdictFields

EXAMPLES = 6
NO_SPLIT = "No two classes of vowels agree more often than chance."


@dataclass(frozen=True)
class Conclusion:
    inquiry: Inquiry
    on_list: list[Check]
    found: list[Finding]  # the cheapest analysis, of any strength
    divider: Finding | None  # the split that turned out to divide two lexicons

    @property
    def checks(self) -> list[Check]:
        return self.on_list + (self.found[0].checks if self.found else [])

    @property
    def reported(self) -> list[Finding]:
        """A further system is reported only if it is a harmony, beside a harmony."""
        verdict = checks.verdict(self.checks)
        if verdict == "harmony":
            return [finding for finding in self.found if finding.strength == "harmony"]
        return self.found[:1] if verdict == "weak" else []


def conclude(inquiry: Inquiry, on_list: list[Check], morphology: Morphology) -> Conclusion:
    """Where the longer words are a lexicon of loans, harmony is sought among the others."""
    found = with_affixes(inquiry.systems(), morphology.rules, inquiry)
    divider = found[0] if found and found[0].splits_the_lexicon else None
    if divider and checks.failed(divider.checks, [questions.WORDS_ALIKE]):
        native = inquiry.within(divider.evidence.division.shorter_words()).systems()
        if native and native[0].strength == "harmony":
            found = native
    on_sample = checks.on_sample(inquiry.tier, inquiry.stems, found[0].checks if found else [])
    return Conclusion(inquiry, on_list + on_sample, found, divider)


def _lexicons(divider: Finding, corpus: Corpus) -> Lexicons:
    evidence = divider.evidence
    examples = (evidence.division.plainest(side, EXAMPLES) for side in (1, -1))
    return {
        "vowels": clustering(evidence.pattern, evidence.tier, corpus.symbols)["classes"],
        "words": [int((evidence.division.class_of_word == side).sum()) for side in (1, -1)],
        "examples": [[corpus.spellings[word] for word in words] for words in examples],
        "checks": [each for each in divider.checks if each["name"] in questions.LEXICON],
    }


def _two_lexicons(lexicons: Lexicons, set_aside: bool) -> str:
    sets = (
        f"{count:,} words with {' '.join(vowels)} ({', '.join(examples[:3])})"
        for count, vowels, examples in zip(
            lexicons["words"], lexicons["vowels"], lexicons["examples"], strict=True
        )
    )
    return (
        f"The list seems to hold two lexicons, such as loans and native words or the work of two "
        f"transcribers: {' and '.join(sets)}."
        + " The finding is measured on the set with the shorter words."
        * set_aside
    )


def describe_systems(
    found: Sequence[Finding], corpus: Corpus, morphology: Morphology
) -> list[System]:
    systems: list[System] = []
    for finding in found:
        ignored = not morphology.rules and finding.strength == "harmony" and morphology.shown
        systems.append(describe_system(finding, corpus, systems, affixes_ignore_it=ignored))
    return systems


def describe_verdict(
    conclusion: Conclusion, corpus: Corpus, morphology: Morphology
) -> VerdictFields:
    found, every = conclusion.found, conclusion.checks
    verdict, in_doubt = checks.verdict(every), checks.doubts(every)
    systems = describe_systems(conclusion.reported, corpus, morphology)
    best = systems[0] if systems else describe_system(found[0], corpus) if found else None
    lexicons = (
        _lexicons(conclusion.divider, corpus) if conclusion.divider and not in_doubt else None
    )
    if verdict == "insufficient":
        reasons = [each["reason"] for each in in_doubt or checks.failed(every, questions.SAMPLE)]
    elif best and (systems or best["effect_with_identical"]["kappa"] > 0):
        reasons = list(best["reasons"])
    else:
        reasons = [NO_SPLIT]
    if lexicons:
        reasons.append(_two_lexicons(lexicons, set_aside=found[0] is not conclusion.divider))
    short = [each["name"] for each in checks.failed(every, questions.SYSTEM)]
    promising = bool(found) and found[0].strength != "none" and questions.STRONG not in short
    is_lead = (
        promising
        and not lexicons
        and (verdict == "insufficient" or questions.BEYOND_CHANCE in short)
    )
    steps = None
    if not in_doubt and (verdict == "insufficient" or is_lead):
        lead = (found[0], best) if is_lead and best else None
        steps = next_steps(conclusion.inquiry.tier, conclusion.on_list, lead, corpus.symbols)
    return {
        "verdict": verdict,
        "weakness": systems[0]["weakness"] if verdict == "weak" else None,
        "reasons": reasons,
        "checks": every,
        "systems": systems,
        "rejected_split": best if verdict == "none" else None,
        "lexicons": lexicons,
        "next_steps": steps,
    }
