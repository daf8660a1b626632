"""A real event, saved step by step in SQLite or PostgreSQL."""

import os

from ._commands import EventVerbs
from ._types import Path, Paths, Players


class Event(EventVerbs):
    """An event in a database. Each method is a verb of `tourney event`, with that verb's options.

    Each step is one transaction, so threads, other programs and the command line may all share an
    event. A step that is refused leaves no trace. Its warnings come once it has been saved, even if
    they are set to raise. A player is named in full, by whole words, or as "#ID".

    In a database that has no event, `add` first makes a Swiss. `reset` and `delete` do not ask.
    """

    def __init__(
        self,
        db: Path | None = None,
        event: str | None = None,
        *,
        format: Path | None = None,
        draw: Path | None = None,
        players: Players | None = None,
        seed: int | None = None,
        plugin_path: Paths | None = None,
    ) -> None:
        """Name an event. With `format`, also make it, unless it is already there.

        Args:
            db: An SQLite file or a postgresql:// URL; by default TOURNEY_DB, or else tourney.db.
            event: The event's name, where the database holds several.
            format: How a new event is played, such as "swiss:rounds=5".
            draw: The draw of a new event. By default the players' columns decide.
            players: The players of a new event.
            seed: Fixes the draw and every lot of a new event.
            plugin_path: Folders in which to look for plugins first.
        """
        # The event stays the same one after a change of folder.
        if db and (isinstance(db, os.PathLike) or not any(mark in db for mark in ":=")):
            db = os.path.abspath(db)
        self._location = {"db": db, "event": event, "plugin-path": plugin_path}
        if any(value is not None for value in (format, draw, players, seed)):
            self.open(format, draw=draw, players=players, seed=seed)
