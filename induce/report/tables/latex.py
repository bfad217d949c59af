"""Tables as LaTeX, and a document that sets them all."""

from collections.abc import Mapping

from induce.report.columns import printable
from induce.report.tables.table import PROSE, Column, Table

LONGEST_TABULAR = 25  # rows; a longer table breaks across pages
LONGEST_SET = 3000  # rows; the document names a longer table, and leaves it out
_LONG_TEXT = 24  # characters; a column of prose with a longer cell wraps
_PROSE_SHARE = 0.36  # of the line, for all the columns that wrap
_SPECIAL = {
    **{character: f"\\{character}" for character in "#$%&_{}"},
    # At the start of a row, these would be read as part of the \\ before them.
    **{character: f"{{{character}}}" for character in "[]*"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    # TeX would curl these or join them into dashes, and in a transcription they are letters.
    "'": r"\textquotesingle{}",
    '"': r"\textquotedbl{}",
    "`": r"\textasciigrave{}",
    "-": "-{}",
    "−": "$-$",
}
_ESCAPES = str.maketrans(_SPECIAL)

_PREAMBLE = r"""% Compile with xelatex, twice, so that the long tables line up.
\documentclass[10pt]{article}
\usepackage[a4paper,landscape,margin=18mm]{geometry}
\usepackage{fontspec,array,booktabs,longtable}
% Any font that has your symbols will do. The log names each character that it lacks.
\IfFontExistsTF{Charis SIL}{\setmainfont{Charis SIL}}{%
  \IfFontExistsTF{Noto Serif}{\setmainfont{Noto Serif}}{%
    \IfFontExistsTF{DejaVu Serif}{\setmainfont{DejaVu Serif}}{%
      \IfFontExistsTF{Times New Roman}{\setmainfont{Times New Roman}}{}}}}
\tracinglostchars=2
\setlength{\parindent}{0pt}
\setlength{\LTleft}{0pt}
\begin{document}
\small
"""


def escaped(text: str) -> str:
    return printable(text).translate(_ESCAPES)


def _alignments(table: Table) -> str:
    def wraps(column: Column) -> bool:
        lengths = (len(column.shown(row[column.key])) for row in table.rows)
        return column.spec == PROSE and max(lengths, default=0) > _LONG_TEXT

    wrapped = list(filter(wraps, table.columns))
    share = _PROSE_SHARE / max(len(wrapped), 1)
    paragraph = rf">{{\raggedright\arraybackslash}}p{{{share:.2f}\linewidth}}"
    return "".join(paragraph if c in wrapped else "r" if c.numeric else "l" for c in table.columns)


def as_latex(table: Table) -> str:
    """Without a float or a caption, which are the author's to choose."""
    long = len(table.rows) > LONGEST_TABULAR
    kind = "longtable" if long else "tabular"
    head, *body = (" & ".join(map(escaped, row)) + r" \\" for row in table.cells())
    lines = [
        f"% {table.title}. Needs the packages array, booktabs{' and longtable' * long}.",
        rf"\begin{{{kind}}}{{{_alignments(table)}}}",
        r"\toprule",
        head,
        r"\midrule" + r"\endhead" * long,
        *body,
        r"\bottomrule",
        rf"\end{{{kind}}}",
    ]
    return "\n".join(lines) + "\n"


def document(title: str, tables: Mapping[str, Table]) -> str:
    """It inputs NAME.tex for each table that has rows."""

    def body(name: str, rows: int) -> str:
        too_long = escaped(f"Its {rows:,} rows are in {name}.tex.")
        return f"\\input{{{name}.tex}}" if rows <= LONGEST_SET else too_long

    parts = [
        f"\\subsection*{{{escaped(table.title)}}}\n{body(name, len(table.rows))}\n"
        for name, table in tables.items()
        if table.rows
    ]
    return f"{_PREAMBLE}\\section*{{{escaped(title)}}}\n{''.join(parts)}\\end{{document}}\n"
