"""CoNLL-U treebanks."""

from collections import defaultdict

from induce.config import Reading
from induce.corpus.audit import SetAside, tally
from induce.corpus.entries import Entries
from induce.corpus.source import Source

_NOT_WORDS = {"PUNCT": "punctuation and symbols", "SYM": "punctuation and symbols"}


def read(source: Source, reading: Reading) -> Entries:
    """Read the tokens as they are written: a multiword token whole, and not its parts."""
    forms, lemmas, others = [], [], defaultdict(list)
    last_part = ""
    for line in source.lines:
        if line.startswith("#"):
            continue
        cells = line.split("\t", 6)
        if len(cells) < 7:
            others["lines that are not CoNLL-U"].append(line)
            continue
        number, form, lemma, tag, _, features, _ = cells
        if last_part:
            last_part = "" if number == last_part else last_part
        elif tag in _NOT_WORDS:
            others[_NOT_WORDS[tag]].append(form)
        elif "Foreign=Yes" in features:
            others["words tagged as foreign"].append(form)
        elif "." not in number:
            forms.append(form)
            lemmas.append("" if lemma == "_" else lemma)
            last_part = number.partition("-")[2]
    set_aside: dict[str, SetAside] = {}
    for reason, items in others.items():
        tally(set_aside, reason, items)
    return Entries(forms, lemmas=lemmas, running=True, set_aside=set_aside)
