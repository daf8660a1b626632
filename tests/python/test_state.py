"""Python containers with objects for entrants, state within a run, and heats."""

import threading
from dataclasses import dataclass, field
from types import SimpleNamespace

import pandas
import pytest
import tourney


@dataclass
class Runner:
    name: str
    pace: int
    seen: list = field(default_factory=list)


RUNNERS = [Runner("A", 3), Runner("B", 2), Runner("C", 1)]


def wins(report):
    return [entrant["win"] for entrant in report["entrants"]]


def test_objects_and_cells_arrive_as_themselves():
    seen = []
    container = SimpleNamespace(odds=lambda *sides: 0.5, strength=lambda one: seen.append(one) or 1)
    report = tourney.simulate(RUNNERS + [Runner("A", 0)], container=container)
    assert [entrant["name"] for entrant in report["entrants"]] == ["A", "B", "C", "A (2)"]
    assert seen[0] is RUNNERS[0]
    rows = [{"name": "A", "deck": [1, 2], "bot": len}, {"name": "B", "deck": [], "bot": max}]
    for table in rows, pandas.DataFrame(rows):
        seen.clear()
        tourney.simulate(table, container=container)
        assert seen == rows
    with pytest.raises(TypeError, match="need a `container`"):
        tourney.simulate(RUNNERS)


class Tiring:
    """Whoever has played fewer games wins, and else the faster."""

    def start_run(self, entrant, random):
        assert entrant.seen == []

    def play(self, first, second, random):
        return [side.pace - 10 * len(side.seen) for side in (first, second)]

    def after_match(self, first, second, outcome):
        assert outcome.result == (outcome.scores[0] > outcome.scores[1])
        first.seen.append(second.name)
        second.seen.append(first.name)


def test_state_lasts_for_one_run_on_any_threads():
    """The last of three has the bye, and so is the fresher in the final."""
    report = tourney.simulate(RUNNERS, container=Tiring(), draw="manual", runs=100, threads=3)
    assert wins(report) == [0, 0, 1]
    assert RUNNERS[0].seen == []


def test_known_results_reach_the_state_and_the_odds_follow_it():
    class Winded:
        def odds(self, first, second):
            return 0.5 + (len(second.seen) - len(first.seen)) / 2

        def after_match(self, first, second, outcome):
            assert outcome.scores is None
            first.seen, second.seen = [1], [1]

    results = {"winner": ["B"], "loser": ["A"]}
    report = tourney.simulate(RUNNERS, container=Winded(), draw="manual", results=results, runs=50)
    assert wins(report) == [0, 0, 1]


def test_a_change_that_would_leak_is_refused_until_the_container_owns_it():
    def play(first, second, random):
        first["deck"].pop()
        return len(first["deck"]), 99.5

    def simulate(**more):
        decks = [{"name": name, "deck": [0] * 101, "lock": threading.Lock} for name in "AB"]
        container = SimpleNamespace(play=play, **more)
        return wins(tourney.simulate(decks, container=container, draw="manual", runs=20, seed=1))

    with pytest.raises(tourney.BadInput, match="keeps_state = True"):
        simulate()
    assert 0 < simulate(keeps_state=True)[0] < 1
    assert simulate(keeps_state=True) != simulate(keeps_state=False)


def test_an_entrant_that_cannot_be_pickled_may_still_play():
    players = [SimpleNamespace(name=name, lock=threading.Lock(), move=lambda: 1) for name in "AB"]
    container = SimpleNamespace(play=lambda first, second, random: random.chance(0.5))
    assert sum(wins(tourney.simulate(players, container=container, runs=20))) == 1


class Race:
    heat_sizes = (2, 3)

    def play_heat(self, entrants, random):
        scores = [None if one.seen else one.pace for one in entrants]
        return {"scores": scores, "note": f"{len(entrants)} ran"}

    def after_heat(self, entrants, scores):
        for one, score in zip(entrants, scores):
            one.seen += [1] * (score == 3)


def test_heats_are_played_and_a_match_is_a_heat_of_two():
    """The fastest wins once, and then never finishes."""
    report = tourney.simulate(
        RUNNERS, container=Race(), format="heats:rounds=3", runs=5, export_matches=True
    )
    assert [entrant["points"] for entrant in report["entrants"]] == [2, 5, 2]
    games = report.to_pandas("matches")
    assert set(games["note"]) == {"3 ran"}
    assert list(games["place"]).count("DNF") == 10
    assert wins(tourney.simulate(RUNNERS, container=Race(), draw="manual", runs=5)) == [0, 0, 1]
    with pytest.raises(tourney.BadInput, match="heats of 2 to 3"):
        tourney.simulate(RUNNERS * 2, container=Race(), format="heats")
    with pytest.raises(TypeError, match="a list of 3 scores"):
        container = SimpleNamespace(play_heat=lambda *_: [1])
        tourney.simulate(RUNNERS, container=container, format="heats")


def test_runs_that_cannot_be_repeated_are_not_listed():
    container = SimpleNamespace(play=lambda *_: 1, reproducible=False)
    with pytest.raises(tourney.BadInput, match="not reproducible"):
        tourney.simulate(RUNNERS, container=container, runs=5).to_numpy()


def test_an_event_takes_a_heat():
    event = tourney.Event("karts.db", format="heats:rounds=1", players=["A", "B", "C"])
    event.pair()
    event.report(heat=1, order=["C", "A"], scores=[9, 4], dnf="B", bonus={"B": 0.5})
    assert event.standings().to_pandas()["points"].tolist() == [2, 1, 0.5]
