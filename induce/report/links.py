"""The link from a report back to its survey, which only the run that stores the report knows."""

from urllib.parse import quote

_PLACE = b"<!--survey-->"  # in templates/report.html


def linked_back(report: bytes, index: str) -> bytes:
    link = f'<a class="back" href="{quote(index)}">← All the lists of this survey</a>'
    return report.replace(_PLACE, link.encode(), 1)
