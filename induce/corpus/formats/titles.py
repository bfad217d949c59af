"""The titles that people put above a list that has no header row."""

from induce.corpus.audit import tally
from induce.corpus.entries import Entries
from induce.corpus.limits import MAX_ENTRY_CHARACTERS
from induce.corpus.marks import REMARK, SPACED_BOUNDARY
from induce.corpus.sampling import share, spread

HEADINGS = "titles, headers and totals"

_MAX_TITLES = 5
_LIST_HEADERS = {"word", "words", "form", "forms", "wordform", "wordlist", "ipa", "segments"}


def without_titles(entries: Entries) -> Entries:
    """Entries without a lone header, or the phrases that open a list of single words."""
    forms = entries.forms
    body = spread(forms[min(_MAX_TITLES, len(forms) // 3 + 1) :])
    if not body:
        return entries
    single = share(body, _is_phrase) < 0.1
    start = 0
    while start < min(_MAX_TITLES, len(forms) - 1):
        form = forms[start]
        words = [word for word in form.split() if len(word) > 3]
        is_title = _is_phrase(form) if single else _are_short(body) and len(words) > 1
        is_header = form.lower().rstrip(":") in _LIST_HEADERS and entries.counts is None
        if not (is_title or is_header or not any(map(str.isalpha, form))):
            break
        start += 1
    if not start:
        return entries
    rest = entries.take(range(start, len(forms)))
    tally(rest.set_aside, HEADINGS, forms[:start])
    return rest


def _is_phrase(form: str) -> bool:
    words = SPACED_BOUNDARY.sub("", REMARK.sub("", form[:MAX_ENTRY_CHARACTERS])).split()
    return sum(any(map(str.isalnum, word)) for word in words) > 1


def _are_short(forms: list[str]) -> bool:
    return share([piece for form in forms for piece in form.split()], lambda p: len(p) > 3) < 0.1
