"""Tournaments: work out everyone's odds, compare formats, rank, schedule, or run a real event.

    odds = tourney.simulate(players="teams.csv", format="swiss", runs=100_000, seed=1)
    odds.to_pandas()

Each function does what the command of its name does, and its keywords are that command's options.
"""

from . import _commands
from ._call import TourneyWarning
from ._commands import *  # noqa: F401, F403
from ._container import Outcome
from ._core import BadInput, Random
from ._core import version as __version__
from ._event import Event
from ._report import Report

__all__ = ["BadInput", "Event", "Outcome", "Random", "Report", "TourneyWarning", "__version__"]
__all__ += _commands.__all__
