"""What Python adds to a call. Run it with build/python on PYTHONPATH."""

import os
import signal
import statistics
import threading
import time
import warnings
from pathlib import Path

import pandas
import tourney

TEAMS = Path(__file__).parents[2] / "docs/examples/competitions/world-cup-2026.csv"


class Elo:
    def odds(self, first, second):
        return 1 / (1 + 10 ** ((second["rating"] - first["rating"]) / 400))

    def strength(self, entrant):
        return entrant["rating"]


class Coin:
    def play(self, first, second, random):
        return random.coin()


def seconds(call, turns):
    """Return the median of so many turns."""
    taken = []
    for _ in range(turns):
        start = time.perf_counter()
        call()
        taken.append(time.perf_counter() - start)
    return statistics.median(taken)


def seconds_to_stop(**options):
    """Return the time from Ctrl-C to KeyboardInterrupt."""
    start = time.perf_counter()
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    try:
        tourney.simulate(**options)
    except KeyboardInterrupt:
        return time.perf_counter() - start - 0.3
    raise AssertionError("the job was not stopped")


def main():
    """Print each figure."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    warnings.simplefilter("ignore", tourney.TourneyWarning)
    frame = pandas.read_csv(TEAMS)[["name", "rating"]]
    for title, call in {
        "schedule of 2": lambda: tourney.schedule(entrants=2),
        "exact knockout of 48, from a DataFrame": lambda: tourney.simulate(frame),
        "the same, with to_dict": lambda: tourney.simulate(frame).to_dict(),
        "the same, with to_pandas": lambda: tourney.simulate(frame).to_pandas(),
    }.items():
        print(f"{title:<42}{1000 * seconds(call, 200):8.2f} ms a call")

    job = dict(players=frame, format="swiss", runs=500_000, seed=1, threads=1)
    plugin = seconds(lambda: tourney.simulate(**job, container="elo"), 5)
    own = seconds(lambda: tourney.simulate(**job, container=Elo()), 5)
    print(f"{'Swiss of 48, Python odds against elo':<42}{own / plugin:8.2f} times the time")
    played = seconds(lambda: tourney.simulate(frame, container=Coin(), runs=10_000), 3)
    print(f"{'knockout of 48, played in Python':<42}{played / 0.47:8.2f} us a match")

    for title, options in {
        "a Swiss": dict(entrants=64, format="swiss", runs=10**12),
        "a Python container": dict(players=frame, container=Coin(), runs=10**12),
        "a million entrants": dict(entrants=2**20, format="swiss", runs=10),
    }.items():
        print(f"{'Ctrl-C in ' + title:<42}{seconds_to_stop(**options):8.2f} s")


if __name__ == "__main__":
    main()
