"""What the keywords take."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, Union

from ._core import Random

if TYPE_CHECKING:
    import pandas

    from ._report import Report


class GivesOdds(Protocol):
    """A container that knows the odds of a match."""

    def odds(self, first: Any, second: Any, /) -> float | Sequence[float]:
        """Return the chance that the first side wins, or the chances (win, tie, loss)."""


class GivesScoreOdds(Protocol):
    """A container that knows the odds of each score."""

    def score_odds(self, first: Any, second: Any, /) -> Mapping[Any, float]:
        """Return a dict such as {(1, 0): 0.6, (0, 1): 0.4}."""


class Plays(Protocol):
    """A container that plays each match."""

    def play(
        self, first: Any, second: Any, random: Random, /
    ) -> float | Sequence[float] | Mapping[str, Any]:
        """Return the two scores, or 1, 0.5 or 0 for the first side.

        A dict has that under "score", beside any "decided" and each name in `count_names`.
        """


class PlaysHeats(Protocol):
    """A container that plays games of any number of entrants."""

    def play_heat(self, entrants: list[Any], random: Random, /) -> Any:
        """Return a score for each entrant, with None for one who does not finish."""


Path: TypeAlias = str | os.PathLike[str]
Paths: TypeAlias = Path | Sequence[Path]
Table: TypeAlias = Union[
    Path,
    "pandas.DataFrame",
    "Report",
    Sequence[Mapping[str, object]],
    Mapping[str, Sequence[object]],
]
Tables: TypeAlias = Union[Table, Sequence[Table]]
Players: TypeAlias = Union[Table, Sequence[object]]
Container: TypeAlias = (
    Path | GivesOdds | GivesScoreOdds | Plays | PlaysHeats | Callable[[Any, Any], Any] | type
)
Pairs: TypeAlias = Mapping[str, object] | str | Sequence[str]
Progress: TypeAlias = Callable[[int, int], object]
