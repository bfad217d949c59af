"""Older formats, brought up to the next one. Nothing is removed, and nothing is computed anew."""

from collections.abc import Callable

from induce.result.schema import Json


def _system_from_1(system: Json) -> None:
    passages = [role["passes"] for role in system["roles"].values()] + system["decay"]
    for found in system["transparency"].values():
        passages += [found, *found["decay"]]
    for measure in (system["effect"], system["effect_with_identical"], *passages):
        measure["standard_error"] = None
    unknown = "weakness feature_note side rule only_in affix_effect domains saved_bits bits_behind"
    system |= dict.fromkeys([*unknown.split(), "exceptions"])
    system |= {"checks": [], "leaky": [], "tier": "vowels", "agrees": True}
    system |= {"direction": "rightward", "scope": "words"}


def _from_1(data: Json) -> None:
    for system in filter(None, (*data["systems"], data["rejected_split"])):
        _system_from_1(system)
    for word in data["words"]["disharmonic"]:
        word["breaches"] = [
            {"first": first, "second": second, "system": None, "affix": None, "joint": False}
            for first, second in word["pairs"]
        ]
    data["words"] |= {"at_joints": None, "by_affix": [], "exceptions_sha256": None}
    data["settings"]["given"]["adopt_classes"] = False
    for key in ("checks", "tied_variants", "given_systems", "alternations", "restrictions"):
        data[key] = []
    data |= dict.fromkeys(("weakness", "lexicons", "next_steps", "morphology"))
    data |= {"needs_transcription": False, "format_version": 2}


# Each changes a result of its format, in place, into one of the next.
MIGRATIONS: dict[int, Callable[[Json], None]] = {1: _from_1}
