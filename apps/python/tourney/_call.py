"""From keywords to a call of the library. Every default and every check is the library's."""

import inspect
import io
import numbers
import os
import sys
import warnings
from collections.abc import Iterable, Mapping
from types import FrameType, SimpleNamespace
from typing import Any

from . import _core, _tables
from ._report import Report

_TABLE_OPTIONS = frozenset({"players", "results", "file"})


class TourneyWarning(UserWarning):
    """Something was assumed or passed over, and may not be what you meant."""


def run(command: str, keywords: Mapping[str, Any]) -> Report:
    """Run a command. A keyword that is None or False is left out."""
    call = _core.Call(command)
    for keyword, value in keywords.items():
        if keyword != "progress" and value is not None and value is not False:
            _add(call, keyword.replace("_", "-"), value)
    return Report(call.run(keywords.get("progress") or None, _warn), call)


def _add(call: _core.Call, option: str, value: Any) -> None:
    if isinstance(value, (str, os.PathLike)):
        call.add(option, os.fsencode(value))
    elif option in _TABLE_OPTIONS:
        _add_tables(call, option, value)
    elif option == "container":
        call.add_container(_with_odds(value) if inspect.isroutine(value) else value)
    elif option in ("rating", "club") and not _tables.text_of(value):
        call.add(option, b"")
    elif option == "tiebreaks" and isinstance(value, (list, tuple)):
        _add(call, option, "/".join(value))
    elif value is True:
        call.add(option, b"")
    elif isinstance(value, numbers.Number):
        _add(call, option, _tables.text_of(value) or "nan")
    elif isinstance(value, Mapping) and option in ("column", "set"):
        _add(call, option, [f"{key}={_tables.text_of(item)}" for key, item in value.items()])
    elif isinstance(value, Mapping) or _tables.is_frame(value):
        raise _wrong_type(option, value)
    elif hasattr(value, "tolist"):  # from NumPy or pandas
        _add(call, option, value.tolist())
    elif isinstance(value, Iterable) and not isinstance(value, bytes):
        for item in value:
            _add(call, option, item)
    else:
        raise _wrong_type(option, value)


def _with_odds(function: Any) -> object:
    """Make a container of a function that gives the odds of a match."""
    return SimpleNamespace(odds=function, __name__=function.__name__.strip("<>"))


def _add_tables(call: _core.Call, option: str, value: Any) -> None:
    if isinstance(value, Report):
        call.add_table(option, value.to_rows())
    elif _tables.is_frame(value):
        call.add_table(option, _tables.rows_of_frame(value))
    elif _tables.is_series_by_name(value):
        call.add_table(option, _tables.rows_of_frame(value.to_frame()))
    elif isinstance(value, Mapping):
        call.add_table(option, _tables.rows_of_columns(value))
    elif isinstance(value, Iterable) and not isinstance(value, (bytes, io.IOBase)):
        _add_listed(call, option, list(value))
    else:
        raise TypeError(
            f"`{option}` must be a path, a DataFrame or a list of dicts, "
            f"not {type(value).__name__}"
        )


def _add_listed(call: _core.Call, option: str, items: list[Any]) -> None:
    """Add a list of dicts or rows as one table, players by their names, or else each table."""
    if not items and option == "results":
        return
    if all(isinstance(item, Mapping) and not isinstance(item, Report) for item in items):
        call.add_table(option, _tables.rows_of_records(items))
    elif all(map(_is_row, items)):
        call.add_table(option, _tables.rows_of_lists(items))
    elif option != "players":
        for item in items:
            _add(call, option, item)
    elif all(isinstance(item, str) for item in items):
        call.add_table(option, _tables.rows_of_columns({"name": items}))
    else:
        raise TypeError("a list for `players` must hold a dict for each player, or their names")


def _is_row(item: object) -> bool:
    return isinstance(item, (list, tuple)) and not any(isinstance(cell, Mapping) for cell in item)


def _wrong_type(option: str, value: object) -> TypeError:
    return TypeError(f"`{option.replace('-', '_')}` cannot be of the type {type(value).__name__}")


def _warn(message: str) -> None:
    """Warn at the user's own line."""
    level = 1
    frame: FrameType | None = sys._getframe()
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(message, TourneyWarning, stacklevel=level)
