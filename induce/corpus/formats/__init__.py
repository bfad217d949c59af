"""One reader for each format. A reader turns a source into entries, or each language's."""

from collections.abc import Callable

from induce.config import Reading
from induce.corpus.entries import Entries
from induce.corpus.formats import (
    cldf,
    conllu,
    excel,
    hunspell,
    lexicon,
    lift,
    lingpy,
    lists,
    table,
    text,
    toolbox,
    unimorph,
)
from induce.corpus.source import Source

READERS: dict[str, Callable[[Source, Reading], Entries | dict[str, Entries]]] = {
    "list": lists.read_list,
    "counts": lists.read_counts,
    "segments": lists.read_segments,
    "text": text.read,
    "table": table.read,
    "excel": excel.read,
    "wikipron": lexicon.read_wikipron,
    "lexicon": lexicon.read,
    "hunspell": hunspell.read,
    "cldf": cldf.read,
    "lingpy": lingpy.read,
    "unimorph": unimorph.read,
    "conllu": conllu.read,
    "lift": lift.read,
    "toolbox": toolbox.read,
}
WITHOUT_COLUMNS = ("list", "segments", "text", "hunspell")
MULTILINGUAL = ("counts", "table", "excel", "cldf", "lingpy")
