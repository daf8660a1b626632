"""Tables in memory, to and from the rows of text that the library reads and writes."""

import datetime
import math
import numbers
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ._core import BadInput

Cells = list[list[Any]]  # the header and the rows

# A table that has one of these needs no names from its index.
_PLAYER_COLUMNS = frozenset({"name", "player", "team"})


def text_of(value: Any) -> str:
    """Spell a value as a file would have it. A missing one is empty."""
    if isinstance(value, str):
        return value
    if is_missing(value):
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, (numbers.Real, datetime.date)) and value != value:
        return ""
    if isinstance(value, float):
        return float.__repr__(value).removesuffix(".0")
    if isinstance(value, datetime.datetime):
        return value.strftime("%Y-%m-%d %H:%M:%S").removesuffix(" 00:00:00")
    return str(value)


def spelt(rows: Cells) -> list[list[str]]:
    """Spell each cell of a table."""
    return [[text_of(cell) for cell in row] for row in rows]


def is_missing(value: object) -> bool:
    """Tell whether it is None, or what pandas has for that."""
    return value is None or value is getattr(sys.modules.get("pandas"), "NA", None)


def is_frame(value: object) -> bool:
    """Tell whether it is a DataFrame, without importing pandas."""
    return isinstance(value, getattr(sys.modules.get("pandas"), "DataFrame", ()))


def is_series_by_name(value: Any) -> bool:
    """Tell whether it is one column of pandas, with names for its index."""
    is_series = isinstance(value, getattr(sys.modules.get("pandas"), "Series", ()))
    return is_series and value.index.inferred_type == "string"


def rows_of_frame(frame: Any) -> Cells:
    """Give the header and the rows. An index that has a name, or holds names, is a column too."""
    columns = [[header, *column.tolist()] for header, column in frame.items()]
    index = frame.index
    levels = [
        [name, *index.get_level_values(name).tolist()]
        for name in index.names
        if name is not None and name not in frame.columns
    ]
    has_names = any(str(header).strip().lower() in _PLAYER_COLUMNS for header in frame.columns)
    is_text = len(index) > 0 and all(isinstance(label, str) for label in index)
    if is_text and not levels and not has_names:
        levels = [["name", *index.tolist()]]
    return _listed(zip(*levels, *columns))


def rows_of_columns(columns: Mapping[Any, Any]) -> Cells:
    """Give the header and the rows of a dict that has a list for each column."""
    for header, cells in columns.items():
        if isinstance(cells, (str, Mapping)) or not isinstance(cells, Iterable):
            raise TypeError(f"a dict that is a table needs a list for {header!r}, not {cells!r}")
    whole = [[header, *cells] for header, cells in columns.items()]
    if len({len(column) for column in whole}) > 1:
        raise BadInput("the columns of a table must all be as long as each other")
    return _listed(zip(*whole))


def rows_of_records(records: Sequence[Mapping[Any, Any]]) -> Cells:
    """Give the header and the rows of a list of dicts, whose keys may differ."""
    header = list({key: None for record in records for key in record})
    return _listed([header, *([record.get(key) for key in header] for record in records)])


def rows_of_lists(rows: Sequence[Sequence[Any]]) -> Cells:
    """Give the header and the rows of a list of rows, of which the first is the header."""
    return _listed(rows)


def frame_of(columns: list[list[Any]]) -> Any:
    """Make a DataFrame of a report's columns, each of which begins with its header."""
    import pandas

    frame = pandas.DataFrame({index: _with_gaps(cells[1:]) for index, cells in enumerate(columns)})
    frame.columns = [cells[0] for cells in columns]
    return frame


def _listed(rows: Iterable[Iterable[Any]]) -> Cells:
    return [list(row) for row in rows]


def _with_gaps(cells: list[Any]) -> list[Any]:
    """Mark the empty cells as pandas does: None among texts, and otherwise NaN."""
    if any(isinstance(cell, str) and cell for cell in cells):
        return [cell or None for cell in cells]
    return [math.nan if cell is None or cell == "" else cell for cell in cells]
