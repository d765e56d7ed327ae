"""A private DuckDB database that spills to a scratch folder, so that memory stays bounded."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb

from checker.errors import CannotRun
from checker.wording import escape_ci_commands, printable

_THREADS = 4
"""Each thread needs buffers of its own, which must fit in the memory limit."""


@dataclass(frozen=True)
class Workspace:
    db: duckdb.DuckDBPyConnection
    scratch: Path
    _serial: Iterator[int] = field(default_factory=count)
    _said: set[str] = field(default_factory=set)

    def name(self, stem: str) -> str:
        """A name for a view or scratch file that nothing else has."""
        return f"{stem}_{next(self._serial)}"

    def rows(self, sql: str, *values: object) -> list[tuple[Any, ...]]:
        """Run SQL. Users' text goes in `values`, as $1, $2..."""
        return self.db.execute(sql, values).fetchall()

    def row(self, sql: str, *values: object) -> tuple[Any, ...]:
        return self.rows(sql, *values)[0]

    def say_once(self, line: str) -> None:
        """Say how a file is being read. It goes to standard error at once, since it may explain an error."""
        if line not in self._said:
            self._said.add(line)
            print(escape_ci_commands(printable(line)), file=sys.stderr)

    @contextmanager
    def progress(self, doing: str) -> Iterator[None]:
        """On a terminal, show a bar on standard error once the block has taken a second."""
        if not sys.stderr.isatty():
            yield
            return
        self.db.execute("SET enable_progress_bar = true; SET progress_bar_time = 0")
        done = threading.Event()
        bar = threading.Thread(target=self._draw, args=(doing, done))
        bar.start()
        try:
            yield
        finally:
            done.set()
            bar.join()

    def _draw(self, doing: str, done: threading.Event) -> None:
        if done.wait(1):
            return
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(doing)
            while not done.wait(0.1):
                if (percent := self.db.query_progress()) >= 0:
                    bar.update(task, completed=percent)


@contextmanager
def workspace(megabytes: int = 500) -> Iterator[Workspace]:
    """The scratch folder may hold personal data. Only this user can read it, and it goes when the block ends."""
    with TemporaryDirectory(prefix="agcheck-") as scratch:
        config: dict[str, Any] = {
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
            "memory_limit": f"{megabytes}MB",
            "temp_directory": scratch,
        }
        with duckdb.connect(config=config) as db:
            work = Workspace(db, Path(scratch))
            db.execute("SET enable_progress_bar_print = false; SET python_enable_replacements = false")
            if work.row("SELECT current_setting('threads')")[0] > _THREADS:
                db.execute(f"SET threads = {_THREADS}")
            try:
                yield work
            except (duckdb.OutOfMemoryException, duckdb.IOException) as error:
                raise CannotRun(first_line(error), "set TMPDIR to a folder with more free space") from error
            except RuntimeError as error:  # DuckDB reports Ctrl-C this way.
                if str(error) == "Query interrupted":
                    raise KeyboardInterrupt from None
                raise


def first_line(error: Exception) -> str:
    return str(error).partition("\n")[0][:300]
