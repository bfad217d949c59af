"""The head of a result: where it came from, the vowels, the verdict and the systems."""

from dataclasses import dataclass

import numpy as np

from induce.config import Config
from induce.corpus import Corpus
from induce.discovery import verdict
from induce.discovery.ledger import Ledger
from induce.discovery.profile import Profile
from induce.learn.vowels import Split
from induce.models import hmm
from induce.models.agreement import Pairs
from induce.record import reasons, systems
from induce.result.plain import Json, chosen, number
from induce.version import __version__


@dataclass(frozen=True)
class Discovery:
    """What the stages up to the verdict found."""

    corpus: Corpus
    split: Split
    vowels_given: bool
    vowel_hmm: hmm.Fit
    pairs: Pairs
    ledger: Ledger
    profiles: list[Profile]  # in the order found, of any strength

    @property
    def vowels(self) -> list[str]:
        return [self.corpus.symbols[code] for code in self.ledger.tier.members]

    @property
    def obstacle(self) -> str | None:
        """Why the vowels cannot be trusted, and so nothing can be said of harmony."""
        if self.corpus.unwritten_vowels:
            return reasons.unwritten(self.corpus.unwritten_vowels)
        if self.split.alternation < verdict.ALTERNATION and not self.vowels_given:
            return reasons.no_alternation(self.split.alternation)
        return None

    @property
    def reported(self) -> list[Profile]:
        """The systems worth reporting, strongest first."""
        if self.obstacle:
            return []
        found = [profile for profile in self.profiles if profile.strength != "none"]
        return sorted(found, key=lambda profile: profile.strength != "harmony")


def _verdict(found: Discovery) -> tuple[str, list[str]]:
    corpus, pairs = found.corpus, found.pairs.unlike
    if found.obstacle:
        return "insufficient", [found.obstacle]
    enough = verdict.enough_data(len(corpus), pairs)
    name = verdict.verdict([profile.strength for profile in found.reported], enough=enough)
    if name == "insufficient":
        return name, [reasons.too_little(len(corpus), pairs)]
    best = found.reported or found.profiles
    if not best or (name == "none" and best[0].system.unlike.kappa <= 0):
        return name, [reasons.NO_SPLIT]
    return name, reasons.for_system(best[0], found.vowels)


def finding(found: Discovery, config: Config) -> Json:
    corpus, vowels, split = found.corpus, found.vowels, found.split
    symbols, (name, why) = corpus.symbols, _verdict(found)
    rejected = found.profiles[0] if name == "none" and found.profiles else None
    return {
        "format_version": 1,
        "verdict": name,
        "reasons": why,
        "vowels": vowels,
        "consonants": [symbol for symbol in symbols if symbol not in vowels],
        "systems": [systems.system(profile, vowels) for profile in found.reported],
        "rejected_split": rejected and systems.system(rejected, vowels),
        "version": __version__,
        "seed": config.seed,
        "settings": config.to_dict(),
        "input": {"file": corpus.audit.file, "sha256": corpus.sha256},
        "corpus": {
            "name": corpus.name,
            "words": len(corpus),
            "inventory": dict(zip(symbols, np.bincount(corpus.codes).tolist(), strict=True)),
            "audit": corpus.audit.to_dict(),
            "segmenter": corpus.segmenter.to_dict(),
        },
        "hmm": {
            "segments": {
                **systems.hmm_fit(split.fit, symbols),
                "alternation": number(split.alternation),
                "moved": chosen(symbols, split.is_vowel != split.proposed),
                "induced_vowels": chosen(symbols, split.is_vowel),
            },
            "vowels": systems.hmm_fit(found.vowel_hmm, vowels),
        },
    }
