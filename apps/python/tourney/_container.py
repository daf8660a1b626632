"""The Python half of a container that is written in Python: its entrants, and their state."""

import copy
import datetime
import hashlib
import inspect
import numbers
import os
import pickle
from collections import Counter
from collections.abc import Hashable, Sequence
from types import SimpleNamespace
from typing import Any, NamedTuple

from . import _tables
from ._core import BadInput, Random

# The column that holds an entrant that is an object as a whole.
_WHOLE = "python object"


class Outcome(NamedTuple):
    """A game, as `after_match` is told it."""

    result: float
    """1, 0.5 or 0, for a win, a tie or a loss of the first side."""
    scores: tuple[float, float] | None
    """None where they are not known."""


class Adapter:
    """Hands the library a word for each Python object in a table, and turns it back later."""

    def __init__(self, container: Any) -> None:
        """Take an object, or a function that gives the odds of a match."""
        if inspect.isroutine(container):
            container = SimpleNamespace(odds=container, __name__=container.__name__.strip("<>"))
        self.container = container
        declared = getattr(container, "keeps_state", None)
        self.keeps_state = bool(declared) or (
            declared is None
            and any(hasattr(container, name) for name in ("start_run", "after_match", "after_heat"))
        )
        self.is_reproducible = bool(getattr(container, "reproducible", True))
        self._is_watched = declared is None and not self.keeps_state and self.is_reproducible
        self._objects: dict[str, Any] = {}
        self._words: dict[Any, str] = {}
        self._latest: Field | None = None

    def rows_of_objects(self, entrants: Sequence[Any], columns: Sequence[str]) -> _tables.Cells:
        """Make a table with a row for each object, and with these of their attributes."""
        columns = [name for name in columns if any(hasattr(one, name) for one in entrants)]
        seen: Counter[str] = Counter()
        rows: _tables.Cells = [["name", _WHOLE, *columns]]
        for one in entrants:
            name = _name_of(one)
            seen[name] += 1
            name += f" ({seen[name]})" if seen[name] > 1 else ""
            rows.append([name, self._word_for(one), *(getattr(one, c, None) for c in columns)])
        return rows

    def with_words(self, rows: _tables.Cells) -> _tables.Cells:
        """Replace each cell that a file could not hold."""
        return rows[:1] + [
            [cell if _is_plain(cell) else self._word_for(cell) for cell in row] for row in rows[1:]
        ]

    def make_field(self, rows: list[dict[str, Any]]) -> "Field":
        """Make the entrants of the rows that the library has read."""
        whole = [{key: self._objects.get(cell, cell) for key, cell in row.items()} for row in rows]
        entrants = [row.get(_WHOLE, row) for row in whole]
        self._latest = Field(self.container, entrants, self._is_watched)
        return self._latest

    def finish(self) -> None:
        """Raise BadInput if the job's games have changed an entrant."""
        if self._latest is not None:
            self._latest.check()

    def _word_for(self, cell: Any) -> str:
        is_value = isinstance(cell, Hashable) and not isinstance(cell, tuple)
        key = (type(cell), cell) if is_value else id(cell)
        word = self._words.setdefault(key, f"<Python object {len(self._words) + 1}>")
        self._objects[word] = cell
        return word


class Field:
    """A container with its entrants: as they were given, or as one run has them."""

    def __init__(self, container: Any, entrants: list[Any], is_watched: bool = False) -> None:
        """With `is_watched`, a game must not change an entrant."""
        self.container = container
        self.entrants = entrants
        self._is_watched = is_watched
        self._calls = 0
        self._digest: bytes | None = None

    def for_a_run(self, random: Random) -> "Field":
        """Make a copy that one run may change."""
        is_module = inspect.ismodule(self.container)
        container = self.container if is_module else copy.deepcopy(self.container)
        entrants = [copy.deepcopy(entrant) for entrant in self.entrants]
        for entrant in entrants if hasattr(container, "start_run") else []:
            container.start_run(entrant, random)
        return Field(container, entrants)

    def after_match(
        self, first: int, second: int, result: float, scores: tuple[float, float] | None
    ) -> None:
        """Tell the container of a game. If it hears only of heats, that is a heat of two."""
        if hasattr(self.container, "after_match"):
            sides = self.entrants[first], self.entrants[second]
            self.container.after_match(*sides, Outcome(result, scores))
        else:
            self.after_heat([first, second], list(scores or (result, 1 - result)))

    def after_heat(self, seats: list[int], scores: list[float | None]) -> None:
        """Tell the container of a heat."""
        if hasattr(self.container, "after_heat"):
            self.container.after_heat([self.entrants[seat] for seat in seats], scores)

    def before_games(self) -> None:
        """Check the entrants ever more seldom, so that it costs little."""
        if self._is_watched and self._calls == 0:
            self._digest = _digest_of(self.entrants)
        elif self._calls.bit_count() == 1:
            self.check()
        self._calls += 1

    def check(self) -> None:
        """Raise BadInput if an entrant has changed since the first game."""
        if self._digest is not None and self._digest != _digest_of(self.entrants):
            raise BadInput(
                "the container has changed an entrant, which would carry over into later runs. Give"
                " it `keeps_state = True`, and each run starts from fresh copies; or `keeps_state ="
                " False`, if the change is only to a cache"
            )


class _DigestPickler(pickle.Pickler):
    """Pickles anything, for a digest: what cannot be pickled counts by its identity."""

    def reducer_override(self, value: Any) -> Any:
        """Return how to pickle a value that is of no built-in type."""
        if value is int:
            return NotImplemented
        if not (inspect.isclass(value) or inspect.isroutine(value)):
            try:
                parts = value.__reduce_ex__(pickle.DEFAULT_PROTOCOL)
                if isinstance(parts, tuple):
                    return (int, *parts[1:5])
            except Exception:  # a type may refuse with any error
                pass
        return int, (id(value),)


def _digest_of(value: Any) -> bytes:
    digest = hashlib.sha256()
    _DigestPickler(SimpleNamespace(write=digest.update)).dump(value)
    return digest.digest()


def _is_plain(cell: Any) -> bool:
    is_scalar = isinstance(cell, (str, numbers.Number, datetime.date, os.PathLike))
    return is_scalar or _tables.is_missing(cell) or getattr(cell, "ndim", None) == 0


def _name_of(entrant: Any) -> str:
    name = getattr(entrant, "name", getattr(entrant, "__name__", None))
    if isinstance(name, str):
        return name
    text = str(entrant)
    return type(entrant).__name__ if " at 0x" in text else text
