"""What the headers of tables mean."""

import re
import unicodedata
from functools import lru_cache

# In order of preference: a segmented form, then a transcription, then a spelling.
SEGMENTS = ("segments", "segmented", "tokens", "phonemes", "phones")
TRANSCRIPTIONS = (
    "ipa", "transcription", "phonemic", "phonetic", "pronunciation", "pron", "xsampa", "sampa",
    "asjp", "arpabet",
)  # fmt: skip
SPELLINGS = (
    "form", "word", "wordform", "headword", "lexeme", "orthography", "spelling", "vernacular",
    "lexicalunit", "counterpart", "token", "lemma", "entry", "term", "value", "item", "stem",
    "root", "type",
)  # fmt: skip
# Words for "word" count as headers only in a row that is known to be one.
TRANSLATED = ("sana", "sõna", "szó", "kelime", "mot", "wort", "palabra", "palavra", "слово")
GLOSSES = (
    "gloss", "meaning", "translation", "concept", "definition", "english", "sense", "parameterid",
)  # fmt: skip
LEMMAS = ("lemma", "lexeme", "headword", "stem", "root")
COUNTS = ("count", "frequency", "freq", "occurrences", "tokens", "n", "weight", "total")
LANGUAGES = (
    "language", "languageid", "doculect", "doculectid", "taxon", "taxa", "lang", "lect", "variety",
    "languagename", "dialect", "glottocode", "iso", "isocode",
)  # fmt: skip
PLACE = ("glottocode", "family", "latitude", "longitude")
OTHERS = (
    "id", "rank", "no", "number", "pos", "partofspeech", "category", "class", "note", "comment",
    "source", "speaker", "date", "page", "example", "cogid", "tone", "remark",
)  # fmt: skip

_SHORT_WORDS = {"n", "no", "id", "pos", "lang", "iso", "taxa", "lect", "pron"}
_KNOWN = {*SEGMENTS, *TRANSCRIPTIONS, *SPELLINGS, *GLOSSES, *COUNTS, *LANGUAGES, *OTHERS, *PLACE}
_PIECE = re.compile(r"[^\W_]+")


@lru_cache(1024)
def key(header: str) -> str:
    """A header as the known name that it is or holds ("Words", "English gloss"), or just tidied."""
    pieces = _PIECE.findall(unicodedata.normalize("NFKC", header[:60]).lower())
    whole = "".join(pieces)
    for name in (whole, whole.removesuffix("s")):
        if name in _KNOWN:
            return name
    kinds = (COUNTS[:4], GLOSSES, OTHERS, SEGMENTS, TRANSCRIPTIONS, SPELLINGS)
    held = (name for kind in kinds for name in kind if name in pieces and len(name) > 2)
    if pieces and pieces[-1] == "id":
        return "id"
    return next(held, whole) if len(pieces) <= 3 else whole


def names_transcriptions(cell: str) -> bool:
    """Whether a cell is one word such as IPA, which says that a column is not spelled."""
    return " " not in cell and is_known(cell) and key(cell) in TRANSCRIPTIONS


def is_known(header: str) -> bool:
    """Whether a cell is a usual header, and too long to be a chance word of some language."""
    return key(header) in _KNOWN - _SHORT_WORDS
