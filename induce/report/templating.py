"""The HTML templates. Whatever is not `Markup` is escaped."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup

from induce.report import formats
from induce.report.figures.shapes import WIDTH
from induce.report.figures.svg import fitted, svg
from induce.report.tables.markup import as_html

_FOLDER = Path(__file__).parent


class _Compiled(FileSystemBytecodeCache):
    """Compiled templates, kept beside Numba's compiled kernels where the folder can be written."""

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(exist_ok=True)
            super().dump_bytecode(bucket)


@cache
def _asset(name: str) -> Markup:
    """A style sheet or script of our own, to set inside a page."""
    return Markup((_FOLDER / "templates" / name).read_text("utf-8"))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_FOLDER / "templates"),
        bytecode_cache=_Compiled(str(_FOLDER / "__pycache__")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {
        "abridged": formats.abridged,
        "number": formats.number,
        "counted": formats.counted,
        "split": formats.split,
        "svg": svg,
        "fitted": fitted,
        "html": as_html,
    }
    environment.globals |= {"asset": _asset, "wide": WIDTH}
    return environment


def fill(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)
