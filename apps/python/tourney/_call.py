"""From keywords to a call of the library. Every default and every check is the library's."""

import datetime
import io
import numbers
import os
import sys
import warnings
from collections.abc import Iterable, Mapping
from types import FrameType
from typing import Any

from . import _core, _tables
from ._container import Adapter
from ._exports import Export
from ._report import Report
from ._types import Progress


class TourneyWarning(UserWarning):
    """Something was assumed or passed over, and may not be what you meant."""


class Call:
    """A command and its options. Each `add` takes one type of option, and skips None and False."""

    def __init__(self, command: str, location: Mapping[str, object] | None = None) -> None:
        """Begin a call. `location` has the options that name an event."""
        self._call = _core.Call(command)
        self._exports: dict[str, Export] = {}
        self._adapter: Adapter | None = None
        self._players: dict[str, Any] = {}  # they wait until the container is known
        for option, value in (location or {}).items():
            self.add(option, value)

    def run(self, progress: Progress | None = None) -> Report:
        """Run the command."""
        for option, value in self._players.items():
            self._add_players(option, value)
        report = self._call.run(progress or None, _warn)
        if self._adapter is not None:
            self._adapter.finish()
        for export in self._exports.values():
            export.finish()
        return Report(report, self._call, self._exports)

    def add(self, option: str, value: Any) -> None:
        """Add a text, a path, a number, a date or a flag, or each of several."""
        if _is_absent(value):
            return
        if isinstance(value, (str, os.PathLike)):
            self._call.add(option, os.fsencode(value))
        elif value is True:
            self.add(option, "")
        elif isinstance(value, numbers.Number):
            self.add(option, _tables.text_of(value) or "nan")
        elif isinstance(value, datetime.date):
            self.add(option, value.strftime("%Y-%m-%d"))
        elif isinstance(value, (Mapping, bytes)) or _tables.is_frame(value):
            raise _wrong_type(option, value)
        elif hasattr(value, "tolist"):  # from NumPy or pandas
            self.add(option, value.tolist())
        elif isinstance(value, Iterable):
            for item in value:
                self.add(option, item)
        else:
            raise _wrong_type(option, value)

    def add_export(self, option: str, value: Any) -> None:
        """Add the path of an export, or True for one that only the report reads."""
        if not _is_absent(value):
            table = option.removeprefix("export-")
            self._exports[table] = Export(table, value)
            self.add(option, self._exports[table].path)

    def add_or_blank(self, option: str, value: Any) -> None:
        """Add a value that may be missing, as NaN is."""
        self.add(option, value if value is None or _tables.text_of(value) else "")

    def add_list(self, option: str, value: Any) -> None:
        """Add words that are joined by slashes, or a list of them."""
        self.add(option, "/".join(value) if isinstance(value, (list, tuple)) else value)

    def add_numbers(self, option: str, value: Any) -> None:
        """Add numbers that are joined by commas, or a list of them."""
        self.add(option, value if _is_absent(value) else _joined(value))

    def add_pairs(self, option: str, value: Any) -> None:
        """Add texts such as "group=B", or a dict. A list in it is joined by commas."""
        if isinstance(value, Mapping):
            value = [f"{key}={_joined(item)}" for key, item in value.items()]
        self.add(option, value)

    def add_score(self, option: str, value: Any) -> None:
        """Add texts such as "2-1", or the two numbers of one."""
        if isinstance(value, (list, tuple)) and not any(isinstance(item, str) for item in value):
            value = ":".join(map(str, value))
        self.add(option, value)

    def add_container(self, option: str, value: Any) -> None:
        """Add a spec, an object, or a function that gives the odds of a match."""
        if _is_absent(value) or isinstance(value, (str, os.PathLike)):
            self.add(option, value)
        else:
            self._adapter = Adapter(value)
            self._call.add_container(self._adapter)

    def add_table(self, option: str, value: Any) -> None:
        """Add a table of players, or a list of their names, or objects for a Python container."""
        self._players[option] = value

    def add_tables(self, option: str, value: Any) -> None:
        """Add a table, or each of a list of them."""
        for item in self._add_if_one_table(option, value) or []:
            self.add_tables(option, item)

    def _add_players(self, option: str, value: Any) -> None:
        rest = self._add_if_one_table(option, value, self._adapter)
        if rest is None:
            return
        if all(isinstance(item, str) for item in rest):
            rows = _tables.rows_of_columns({"name": rest}) if rest else [[]]
        elif self._adapter is not None:
            rows = self._adapter.rows_of_objects(rest, ["count", "share"] * (option == "types"))
        else:
            raise TypeError(
                f"a list for `{option}` must hold a dict or a name for each player; other objects "
                "need a `container` that is written in Python"
            )
        self._call.add_table(option, _tables.spelt(rows))

    def _add_if_one_table(
        self, option: str, value: Any, adapter: Adapter | None = None
    ) -> list[Any] | None:
        """Add the value, unless it is a list of anything but rows. Then return that list."""
        if _is_absent(value) or isinstance(value, (str, os.PathLike)):
            self.add(option, value)
            return None
        if isinstance(value, Report):
            rows = value.to_rows()
        elif _tables.is_frame(value):
            rows = _tables.rows_of_frame(value)
        elif _tables.is_series_by_name(value):
            rows = _tables.rows_of_frame(value.to_frame())
        elif isinstance(value, Mapping):
            rows = _tables.rows_of_columns(value)
        elif not isinstance(value, Iterable) or isinstance(value, (bytes, io.IOBase)):
            raise TypeError(
                f"`{option}` must be a path, a DataFrame or a list of dicts, "
                f"not {type(value).__name__}"
            )
        elif (items := list(value)) and all(map(_is_record, items)):
            rows = _tables.rows_of_records(items)
        elif items and all(map(_is_row, items)) and not (adapter and hasattr(items[0], "_fields")):
            rows = _tables.rows_of_lists(items)
        else:
            return items
        self._call.add_table(option, _tables.spelt(adapter.with_words(rows) if adapter else rows))
        return None


def _is_absent(value: object) -> bool:
    return value is None or value is False


def _joined(value: Any) -> str:
    if isinstance(value, Iterable) and not isinstance(value, (str, bytes)):
        return ",".join(map(_tables.text_of, value))
    return _tables.text_of(value)


def _is_record(item: object) -> bool:
    return isinstance(item, Mapping) and not isinstance(item, Report)


def _is_row(item: object) -> bool:
    return isinstance(item, (list, tuple)) and not (item and all(map(_is_record, item)))


def _wrong_type(option: str, value: object) -> TypeError:
    return TypeError(f"`{option.replace('-', '_')}` cannot be of the type {type(value).__name__}")


def _warn(message: str) -> None:
    """Warn at the user's own line."""
    level = 1
    frame: FrameType | None = sys._getframe()
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(message, TourneyWarning, stacklevel=level)
