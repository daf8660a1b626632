"""What a call gives back."""

import functools
import threading
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from . import _core, _tables
from ._exports import Export
from ._types import Progress

if TYPE_CHECKING:
    import numpy
    import pandas

# A frame keeps the page's styles out of the notebook. Where the notebook allows, it fits the page.
_FRAME = (
    '<iframe title="Tourney" sandbox="allow-same-origin" style="width:100%;height:720px;border:0" '
    "onload=\"this.style.height=this.contentDocument.documentElement.scrollHeight+'px'\" "
    'srcdoc="{}"></iframe>'
)


class Report(Mapping[str, Any]):
    """The result of a call, in every form that its command has.

    It reads as the command's JSON does, as in `odds["entrants"][0]["win"]`. It prints as the
    command's table, and a notebook shows its page.
    """

    def __init__(self, report: _core.Report, call: _core.Call, exports: dict[str, Export]) -> None:
        """Wrap the library's report. The call holds any container that is a Python object."""
        self._report = report
        self._call = call
        self._exports = exports
        self._playing = threading.Lock()

    @property
    def warnings(self) -> list[str]:
        """The warnings of the call, each of which was also given as a TourneyWarning."""
        return self._report.warnings()

    def to_dict(self) -> dict[str, Any]:
        """Return what the command prints with `--output json`, as Python's values."""
        return self._report.value()

    def to_json(self) -> str:
        """Return what the command prints with `--output json`."""
        return self._report.json()

    def to_pandas(self, table: str = "") -> "pandas.DataFrame":
        """Return the command's CSV as a DataFrame.

        A forecast's table has a row for each entrant. With `total_by`, `meetings`, `leverage`,
        `needs` or `timeline`, it also has "totals", "meetings", "leverage", "by_points" or
        "timeline". With `export_runs` or `export_matches`, it has "runs" or "matches".
        """
        if table in self._exports:
            frame: pandas.DataFrame = self._exports[table].to_pandas()
            return frame
        return _tables.frame_of(self._report.columns(table))

    def to_csv(self, table: str = "") -> str:
        """Return the same table as CSV."""
        return self._report.csv(table)

    def to_rows(self, table: str = "") -> list[list[str]]:
        """Return the same table as rows of text, with the header first."""
        return self._report.rows(table)

    def to_numpy(self, *, progress: Progress | None = None) -> "numpy.ndarray":
        """Play a forecast's runs again, and return each entrant's place in each.

        There is a row for each run, and a column for each entrant in the order of the input. A
        place counts from 1, and entrants who share places all get the best of them. Where the odds
        are exact, it plays as many runs as `runs` asked for.
        """
        import numpy

        with self._playing:
            return numpy.asarray(self._call.places(self._report, progress))

    def to_html(self) -> str:
        """Return the page of a forecast, a replay, a comparison or `Event.show`."""
        return self._report.html()

    def to_svg(self) -> str:
        """Return the main picture of that page."""
        return self._report.svg()

    @functools.cached_property
    def _document(self) -> dict[str, Any]:
        return self.to_dict()

    def __getitem__(self, key: str) -> Any:
        """Return a member of the JSON."""
        return self._document[key]

    def __iter__(self) -> Iterator[str]:
        """Go through the keys of the JSON."""
        return iter(self._document)

    def __len__(self) -> int:
        """Count the keys of the JSON."""
        return len(self._document)

    def __repr__(self) -> str:
        """Return the table that the command prints."""
        return self._report.text().removesuffix("\n")

    def __reduce__(self) -> Any:
        """Refuse to be pickled, since the result lives in the library."""
        raise TypeError("a Report cannot be pickled; keep its to_dict() or to_pandas() instead")

    def _repr_html_(self) -> str | None:
        if not self._report.has_page():
            return None
        # A link within the page would otherwise lead to the notebook's own address.
        page = self.to_html().replace('<a href="#', '<a href="about:srcdoc#')
        return _FRAME.format(page.replace("&", "&amp;").replace('"', "&quot;"))
