"""A table, apart from any way of showing it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from induce.report.formats import ABSENT, Json, number

TEXT, PROSE = "text", "prose"  # prose can be long enough to need wrapping


class Column(NamedTuple):
    """`key` heads it in CSV and pandas, `heading` on a page. `spec` formats its numbers."""

    key: str
    heading: str
    spec: str = TEXT
    words: Mapping[Any, str] | None = None  # what a reader sees for a stored value

    @property
    def numeric(self) -> bool:
        return self.spec not in (TEXT, PROSE)

    def shown(self, value: Any) -> str:
        if value is None:
            return ABSENT
        if isinstance(value, bool):
            return "yes" if value else "no"
        if self.numeric:
            return number(value, self.spec)
        return str((self.words or {}).get(value, value))


class Table(NamedTuple):
    """Rows may hold more keys than the columns name."""

    title: str
    columns: Sequence[Column]
    rows: Sequence[Json]

    def records(self) -> list[Json]:
        """A dict for each row, with the values as stored."""
        return [{column.key: row[column.key] for column in self.columns} for row in self.rows]

    @property
    def aligns(self) -> str:
        """< or > for each column."""
        return "".join(">" if column.numeric else "<" for column in self.columns)

    def cells(self) -> list[list[str]]:
        """The headings, then each row as it is shown."""
        shown = ([column.shown(row[column.key]) for column in self.columns] for row in self.rows)
        return [[column.heading for column in self.columns], *shown]

    def without(self, *keys: str) -> "Table":
        return self._replace(columns=[column for column in self.columns if column.key not in keys])

    def only(self, *keys: str) -> "Table":
        return self._replace(columns=[column for column in self.columns if column.key in keys])

    def most(self, key: str) -> "Table":
        """The rows from the largest value in a column to the smallest."""
        return self._replace(rows=sorted(self.rows, key=lambda row: -row[key]))

    def first(self, count: int) -> "Table":
        return self._replace(rows=self.rows[:count])

    def where(self, key: str, value: Any) -> "Table":
        """The rows with one value in a column, which is then left out."""
        return self.without(key)._replace(rows=[row for row in self.rows if row[key] == value])
