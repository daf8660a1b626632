"""The files of `export_runs` and `export_matches`, read back as DataFrames."""

import os
import shutil
import tempfile
import weakref
from typing import Any

from ._core import BadInput

_NUMBERS = frozenset({"run", "round", "place", "score", "home_score", "away_score"})

# The apostrophe that keeps a spreadsheet from taking a text for a formula.
_GUARD = "(^|;)'(?=['\"\\s]*[-=+@\uff1d\uff0b\uff0d\uff20])"


class Export:
    """One such file. Without a path, it lasts for as long as this object does."""

    def __init__(self, table: str, path: Any) -> None:
        """Name the file, before the job runs."""
        if path is True:
            folder = tempfile.mkdtemp(prefix="tourney-")
            weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
            path = os.path.join(folder, f"{table}.csv")
        self._table = table
        self.path = path

    def finish(self) -> None:
        """Note the file as the job left it."""
        self.path = os.path.abspath(self.path)
        self._written = self._state()

    def to_pandas(self) -> Any:
        """Read the rows. Names stay text, even 007 and NA."""
        import pandas

        if self._written is None or self._state() != self._written:
            raise BadInput(f"{self.path} is no longer the file of this job's {self._table}")
        header = pandas.read_csv(self.path, nrows=0).columns
        is_wide = self._table == "runs" and list(header) != ["run", "name", "type", "place"]
        texts = [] if is_wide else [name for name in header if name not in _NUMBERS]
        frame = pandas.read_csv(
            self.path, dtype=dict.fromkeys(texts, object), keep_default_na=False, na_values=[""]
        )
        for name in texts:
            if frame[name].notna().any():
                frame[name] = frame[name].str.replace(_GUARD, r"\1", regex=True)
        frame.columns = frame.columns.str.replace(_GUARD, r"\1", regex=True)
        return frame

    def _state(self) -> tuple[int, int] | None:
        if not os.path.isfile(self.path):
            return None
        status = os.stat(self.path)
        return status.st_ino, status.st_mtime_ns
