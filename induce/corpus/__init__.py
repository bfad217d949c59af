"""From the files that linguists have to an integer-coded corpus of distinct words."""

from induce.corpus.audit import Audit
from induce.corpus.corpus import Corpus
from induce.corpus.formats.cldf import is_dataset
from induce.corpus.names import corpus_name
from induce.corpus.reading import dataset_files, from_words, parts, read, read_all, read_words
from induce.corpus.segmenter import Segmenter

__all__ = [
    "Audit",
    "Corpus",
    "Segmenter",
    "corpus_name",
    "dataset_files",
    "from_words",
    "is_dataset",
    "parts",
    "read",
    "read_all",
    "read_words",
]
