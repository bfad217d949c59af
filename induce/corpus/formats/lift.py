"""LIFT, the XML in which FLEx and WeSay export a lexicon."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

from induce.config import Reading
from induce.corpus.audit import SetAside, tally
from induce.corpus.entries import Entries
from induce.corpus.selection import as_fields, lift_tags
from induce.corpus.source import Source
from induce.corpus.structure import AFFIXES, side_of_type
from induce.errors import InputError


class _Entry(NamedTuple):
    headwords: dict[str, str]  # by writing system
    pronunciations: dict[str, str]
    morph_type: str
    gloss: str
    lemma: str
    tags: list[tuple[str, str]]


def read(source: Source, reading: Reading) -> Entries:
    """Read one writing system: the `column` setting, or else the commonest among the headwords."""
    entries = [_entry(entry, reading) for entry in _elements(source)]
    systems = Counter(system for entry in entries for system in entry.headwords)
    system = reading.column or max(systems, key=systems.__getitem__, default="")
    systems.update(system for entry in entries for system in entry.pronunciations)
    if systems and system not in systems:
        raise InputError(f"it has no writing system {system!r}; it has {', '.join(systems)}")
    forms, words, affixes = [], [], []
    set_aside: dict[str, SetAside] = {}
    for entry in entries:
        form = entry.headwords.get(system) or entry.pronunciations.get(system)
        if not form:
            tally(set_aside, "entries with no headword", [entry.gloss])
        elif (side := side_of_type(entry.morph_type)) is not None:
            tally(set_aside, AFFIXES, [form])
            affixes.append((form, side))
        else:
            forms.append(form.strip("-") if entry.morph_type else form)
            words.append(entry)
    return Entries(
        forms,
        glosses=[entry.gloss for entry in words],
        lemmas=[entry.lemma for entry in words],
        fields=as_fields([entry.tags for entry in words]),
        affixes=affixes,
        ipa="fonipa" in system,
        transcribed="-fon" in system,
        set_aside=set_aside,
        notes=[f"Writing system {system}, of {', '.join(systems)}"] if len(systems) > 1 else [],
    )


def _elements(source: Source) -> Iterator[Element]:
    """The entries that are not deleted, each forgotten once it has been read."""
    parser: Any = XMLPullParser()
    try:
        for number, block in enumerate(source.blocks()):
            parser.feed(block if number else block.lstrip())
            for element in (found for _, found in parser.read_events() if found.tag == "entry"):
                if not element.get("dateDeleted"):
                    yield element
                element.clear()
        parser.close()
    except ParseError as error:
        raise InputError(f"its XML is damaged ({error})") from None


def _entry(entry: Element, reading: Reading) -> _Entry:
    traits = (trait for trait in entry.findall("trait") if trait.get("name") == "morph-type")
    cited = _written(entry, "citation")
    return _Entry(
        cited | _written(entry, "lexical-unit"),
        _written(entry, "pronunciation"),
        next((trait.get("value", "") for trait in traits), ""),
        _text(entry.find("sense/gloss/text")) or _text(entry.find("sense/definition/form")),
        next(iter(cited.values()), ""),
        lift_tags(entry) if reading.selects else [],
    )


def _written(entry: Element, tag: str) -> dict[str, str]:
    """The text in each writing system. That of audio holds only the names of recordings."""
    forms = (form for field in entry.findall(tag)[::-1] for form in field.findall("form"))
    texts = ((form.get("lang", ""), _text(form.find("text"))) for form in forms)
    return {system: text for system, text in texts if text and "x-audio" not in system.lower()}


def _text(element: Element | None) -> str:
    return "" if element is None else "".join(element.itertext()).strip()
