"""LIFT, the XML in which FLEx and WeSay export a lexicon."""

from collections import Counter
from xml.etree import ElementTree

from induce.config import Reading
from induce.corpus.audit import SetAside, tally
from induce.corpus.entries import Entries
from induce.corpus.source import Source
from induce.corpus.structure import AFFIXES
from induce.errors import InputError

_SIDES = {"prefix": "prefix", "proclitic": "prefix", "suffix": "suffix", "enclitic": "suffix"}


def read(source: Source, reading: Reading) -> Entries:
    """Read the headwords in one writing system: the `column` setting, or else the commonest."""
    try:
        root = ElementTree.fromstring(source.text.lstrip())
    except ElementTree.ParseError as error:
        raise InputError(f"its XML is damaged ({error})") from None
    entries = [entry for entry in root.iter("entry") if not entry.get("dateDeleted")]
    headwords = [_headwords(entry) for entry in entries]
    systems = Counter(system for written in headwords for system in written)
    system = reading.column or max(systems, key=systems.__getitem__, default="")
    if systems and system not in systems:
        raise InputError(f"it has no writing system {system!r}; it has {', '.join(systems)}")
    forms, glosses, lemmas, affixes = [], [], [], []
    set_aside: dict[str, SetAside] = {}
    for entry, written in zip(entries, headwords, strict=True):
        trait = entry.find("trait[@name='morph-type']")
        kind = "" if trait is None else trait.get("value", "")
        if system not in written:
            tally(set_aside, "entries with no headword", [entry.get("id", "")])
        elif "fix" in kind or "clitic" in kind:
            tally(set_aside, AFFIXES, [written[system]])
            affixes.append((written[system], _SIDES.get(kind, "")))
        else:
            forms.append(written[system].strip("-") if kind else written[system])
            lemmas.append(_text(entry, "citation/form/text"))
            glosses.append(
                _text(entry, "sense/gloss/text") or _text(entry, "sense/definition/form")
            )
    notes = [f"Writing system {system}, of {', '.join(systems)}"] if len(systems) > 1 else []
    return Entries(
        forms,
        glosses=glosses,
        lemmas=lemmas,
        affixes=affixes,
        ipa="fonipa" in system,
        set_aside=set_aside,
        notes=notes,
    )


def _headwords(entry: ElementTree.Element) -> dict[str, str]:
    forms = entry.findall("citation/form") + entry.findall("lexical-unit/form")
    return {form.get("lang", ""): text for form in forms if (text := _text(form, "text"))}


def _text(element: ElementTree.Element, path: str) -> str:
    found = element.find(path)
    return "" if found is None else "".join(found.itertext()).strip()
