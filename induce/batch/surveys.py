"""The batch function, which `induce run` calls too."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from induce.batch import overview, settings_file
from induce.batch.dispatch import Pool
from induce.batch.inputs import gather
from induce.batch.locks import locked
from induce.batch.progress import Progress
from induce.batch.rows import Row, with_holm
from induce.batch.run import Run
from induce.batch.settings_file import Entry, SettingsFile
from induce.batch.store import Store
from induce.config import Config
from induce.errors import InduceError, UsageError
from induce.report.survey_table import render_csv

_NAMES_SHOWN = 5


@dataclass(frozen=True)
class Survey:
    """A row for each corpus, in input order, and where the files are."""

    rows: list[Row]
    out: Path
    table: Path
    index: Path | None
    skipped: int

    @property
    def failed(self) -> list[Row]:
        return [row for row in self.rows if row["status"] == "failed"]


def survey(
    paths: str | Path | Iterable[str | Path] = (),
    config: Config | Mapping[str, Any] | SettingsFile | str | Path | None = None,
    *,
    out: str | Path = "outputs",
    jobs: int | None = None,
    scheduler: str | None = None,
    force: bool = False,
    reports: bool = True,
    quiet: bool = False,
) -> Survey:
    """Analyse files and folders of them into `out`, skipping what is finished there.

    `config` is settings as `induce.run` takes them, or the path of a settings file, whose corpora
    are taken if there are no paths. A corpus that fails gets a row that says why.
    """
    if jobs is not None and jobs < 1:
        raise UsageError(f"jobs: {jobs} is not a whole number of 1 or more")
    settings, out, progress = _settings(config), Path(out), Progress(quiet)
    given = _given(paths, settings)
    _make_folder(out)
    with locked(out, partial(progress.say, f"waiting for another run that is writing to {out}")):
        store = Store(out)
        run = Run(store, progress, force)
        run.plan(_entries(given, settings, store, progress), reports)
        run.work(partial(_pool, jobs, scheduler, progress))
        rows = with_holm(run.rows())
        overview.withdraw(out)
        table = _write(out, overview.TABLE, render_csv(rows), progress)
        index = _write(out, overview.INDEX, _index(rows), progress) if reports else None
    return Survey(rows, out, table, index, run.skipped)


def _settings(config: Any) -> SettingsFile:
    if isinstance(config, SettingsFile):
        return config
    if isinstance(config, str | Path):
        return settings_file.load(Path(config))
    return SettingsFile(config if isinstance(config, Config) else Config().updated(config or {}))


def _given(paths: str | Path | Iterable[str | Path], settings: SettingsFile) -> list[Entry]:
    paths = [paths] if isinstance(paths, str | Path) else list(paths)
    if "" in paths:
        raise UsageError("a path is empty; write . for the current folder")
    if not paths and not settings.corpora:
        raise UsageError("nothing to analyse: give a path, or list `corpora` in the settings file")
    return [Entry(Path(path), settings.config) for path in paths] or list(settings.corpora)


def _make_folder(out: Path) -> None:
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = str(error.strerror).lower()
        raise UsageError(f"{out}: cannot make a folder for the results: {cause}") from None


def _entries(
    given: list[Entry], settings: SettingsFile, store: Store, progress: Progress
) -> list[Entry]:
    overviews = (store.out / name for name in overview.receipt(store.out).names)
    outputs = {store.out, *store.folders(), *overviews}
    inputs = gather(given, settings.corpora, outputs)
    for reason, paths in inputs.passed_over.items():
        names = [path.name for path in paths[:_NAMES_SHOWN]] + ["..."] * (len(paths) > _NAMES_SHOWN)
        progress.say(f"passed over {len(paths)} ({reason}): {', '.join(names)}")
    if not inputs.entries:
        raise UsageError(f"{given[0].path}: it holds no word lists; give their own paths")
    return inputs.entries


def _pool(jobs: int | None, scheduler: str | None, progress: Progress) -> Pool:
    if scheduler:
        from induce.batch.cluster import ClusterPool

        return ClusterPool(scheduler, jobs, progress.say)
    from induce.batch.local import LocalPool

    return LocalPool(jobs)


def _index(rows: list[Row]) -> str:
    from induce.report.index import render_index

    return render_index(rows)


def _write(out: Path, name: str, text: str, progress: Progress) -> Path:
    try:
        path = overview.write(out, name, text)
    except OSError as error:
        raise InduceError(f"{out / name}: cannot write it: {str(error.strerror).lower()}") from None
    if path.name != name:
        progress.say(f"{out / name} is not as a run wrote it, so it is kept; see {path.name}")
    return path
