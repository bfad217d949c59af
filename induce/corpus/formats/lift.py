"""LIFT, the XML in which FLEx and WeSay export a lexicon."""

from collections import Counter
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

from induce.config import Reading
from induce.corpus.entries import Entries
from induce.corpus.selection import as_fields, lift_tags
from induce.corpus.source import Source
from induce.errors import InputError

_AT_ONCE = 2**12


def read(source: Source, reading: Reading) -> Entries:
    """Read one writing system: the `column` setting, or else the commonest among the headwords."""
    written, glosses, lemmas, types, tags, headed = [], [], [], [], [], []
    for entry in _elements(source):
        cited = _written(entry, "citation")
        headwords = cited | _written(entry, "lexical-unit")
        headed += list(headwords)
        written.append(_written(entry, "pronunciation") | headwords)
        senses = entry.findall("sense")
        found = (each for s in senses for each in s.findall("gloss") + s.findall("definition"))
        glosses.append(next(map(_text, found), ""))
        lemmas.append(next(iter(cited.values()), ""))
        traits = {trait.get("name"): trait.get("value", "") for trait in entry.findall("trait")}
        types.append(traits.get("morph-type", ""))
        tags += [lift_tags(entry)] if reading.selects else []
    systems = Counter(headed)
    system = reading.column or max(systems, key=systems.__getitem__, default="")
    names = list(dict.fromkeys([*systems, *(name for forms in written for name in forms)]))
    if names and system not in names:
        raise InputError(f"it has no writing system {system!r}; it has {', '.join(names)}")
    return Entries(
        # Where an entry has a morph type, that says whether it is an affix, and its hyphens do not.
        [w.get(system, "").strip("-" if t else "") for w, t in zip(written, types, strict=True)],
        glosses=glosses,
        lemmas=lemmas,
        morph_types=types,
        fields=as_fields(tags),
        ipa="fonipa" in system,
        transcribed="-fon" in system,
        notes=[f"Writing system {system}, of {', '.join(names)}"] if len(names) > 1 else [],
    )


def _elements(source: Source) -> Iterator[Element]:
    """The entries that are not deleted, each forgotten once it has been read."""
    parser: Any = XMLPullParser()
    blocks = (block if number else block.lstrip() for number, block in enumerate(source.blocks()))
    try:
        for piece in (b[n : n + _AT_ONCE] for b in blocks for n in range(0, len(b), _AT_ONCE)):
            parser.feed(piece)
            for element in [found for _, found in parser.read_events() if found.tag == "entry"]:
                if not element.get("dateDeleted"):
                    yield element
                element.clear()
        parser.close()
    except ParseError as error:
        raise InputError(f"its XML is damaged ({error})") from None


def _written(entry: Element, tag: str) -> dict[str, str]:
    """The text in each writing system. That of audio holds only the names of recordings."""
    written: dict[str, str] = {}
    for field in entry.findall(tag):
        for form in field.findall("form"):
            if "x-audio" not in (system := form.get("lang", "")).lower() and (text := _text(form)):
                written.setdefault(system, text)
    return written


def _text(element: Element) -> str:
    for text in element.iter("text"):
        return "".join(text.itertext()).strip()
    return ""
