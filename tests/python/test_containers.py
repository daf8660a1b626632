"""Python objects as containers."""

import collections
import gc
import itertools
import os
import shutil
import threading
import weakref
from pathlib import Path
from types import SimpleNamespace

import pytest
import tourney
from programs import BUILD, answer

WEIGHTS = [{"name": name, "weight": rank, "slot": rank} for rank, name in enumerate("ABCD", 1)]


class ByWeight:
    def __init__(self):
        self.asked = collections.Counter()

    def odds(self, first, second):
        self.asked[first["name"], second["name"]] += 1
        return first["weight"] / (first["weight"] + second["weight"])


class Dice:
    """It rolls as the plugin `dice` of the tests does."""

    def __init__(self):
        self.threads = set()

    def generate(self, random):
        return random.between(4, 20)

    def describe(self, sides):
        return f"d{sides}"

    def play(self, first, second, random):
        self.threads.add(threading.get_ident())
        return random.between(1, first), random.between(1, second)


def test_odds_give_the_closed_form():
    odds = tourney.simulate(WEIGHTS, container=ByWeight())
    assert odds["method"] == "exact" and odds["container"] == "ByWeight"
    assert odds["entrants"][0]["win"] == pytest.approx((3 / 7 / 4 + 4 / 7 / 5) / 3, rel=1e-12)


@pytest.mark.filterwarnings("ignore::tourney.TourneyWarning")
@pytest.mark.parametrize("job", [tourney.simulate, tourney.compare])
def test_odds_are_asked_once_for_each_pair(job):
    container = ByWeight()
    stages = "swiss:rounds=2,advance=2+knockout"
    report = job(WEIGHTS, container=container, format=stages, runs=20_000)
    assert report.to_html()
    assert container.asked == dict.fromkeys(itertools.permutations("ABCD", 2), 1)


def test_odds_may_have_ties_or_be_those_of_scores():
    scores = {(2, 0): 0.5, (1, 1): 0.3, (0, 1): 0.2}
    for container in [
        SimpleNamespace(odds=lambda first, second: (0.5, 0.3, 0.2)),
        SimpleNamespace(score_odds=lambda first, second: scores),
    ]:
        league = "round-robin:legs=2,points=3/1/0"
        odds = tourney.simulate(["A", "B"], container=container, format=league, runs=10**6, seed=1)
        assert odds["entrants"][0]["points"] == pytest.approx(3 * 0.7 + 0.6, abs=0.01)
    league += ",tiebreaks=goal-difference"
    run = tourney.simulate(["A", "B"], container=container, format=league, replay=1)
    assert all(tuple(match["score"]) in scores for match in run["matches"])


@pytest.mark.parametrize("format", ["knockout", "swiss", "round-robin:tiebreaks=goal-difference"])
def test_one_that_plays_matches_its_plugin_and_runs_on_the_callers_thread(format):
    options = dict(entrants=6, draw="random", runs=300, seed=3)
    container = Dice()
    odds = tourney.simulate(container=container, format=format, threads=3, **options)
    folder = BUILD / "tests" / "fixtures" / "sound"
    plugin = answer("simulate", container="dice", plugin_path=folder, format=format, **options)
    assert odds["entrants"] == plugin["entrants"]
    assert container.threads == {threading.get_ident()}


@pytest.mark.parametrize("result, points", [(True, 1), (0.5, 0.5), (0, 0)])
def test_play_may_give_the_first_sides_share(result, points):
    def play(first, second, random):
        return result if first["name"] == "A" else 1 - result

    options = dict(format="round-robin", draw="random", runs=10)
    odds = tourney.simulate(["A", "B"], container=SimpleNamespace(play=play), **options)
    assert odds["entrants"][0]["points"] == points


def test_a_field_may_be_generated_for_every_run():
    container = SimpleNamespace(
        generate=lambda random: random.unit(),
        strength=lambda number: number,
        play=lambda first, second, random: (first, second),
    )
    odds = tourney.simulate(entrants=4, regenerate=True, container=container, runs=500, threads=2)
    assert list(odds.to_pandas()["win"]) == [1, 0, 0, 0]


def test_an_entrant_is_its_row_with_a_type_for_each_column():
    Path("players.csv").write_text("Team;goals;form;note\nA;3;1,5;7\nB;;2;late\n")
    seen = []
    container = SimpleNamespace(odds=lambda *sides: 0.5, strength=lambda row: seen.append(row) or 1)
    tourney.simulate("players.csv", container=container)
    assert repr(seen) == repr(
        [
            {"name": "A", "Team": "A", "goals": 3, "form": 1.5, "note": "7"},
            {"name": "B", "Team": "B", "goals": None, "form": 2.0, "note": "late"},
        ]
    )


def test_a_report_keeps_its_container_for_the_runs_and_no_longer():
    container = Dice()
    alive = weakref.ref(container)
    odds = tourney.simulate(entrants=4, container=container, draw="random", runs=200)
    del container
    gc.collect()
    assert (odds.to_numpy()[:, 0] == 1).mean() == odds["entrants"][0]["win"]
    del odds
    assert alive() is None


def test_a_ranking_and_an_event_take_one_too():
    order = SimpleNamespace(play=lambda first, second, random: first["weight"] > second["weight"])
    ranking = tourney.rank(players=WEIGHTS, container=order)["ranking"]
    assert [line["name"] for line in ranking] == list("DCBA")
    event = tourney.Event("club.db", format="knockout", players=WEIGHTS[:2])
    assert event.odds(container=ByWeight())["entrants"][0]["win"] == pytest.approx(1 / 3)


class Mine(Exception):
    pass


@pytest.mark.parametrize("method", ["odds", "play", "generate", "describe", "strength"])
def test_an_exception_comes_back_as_itself(method):
    error = Mine("from the container")

    def fail(*arguments):
        raise error

    container = Dice()
    setattr(container, method, fail)
    with pytest.raises(Mine) as caught:
        tourney.simulate(entrants=8, container=container, draw="random", runs=10**9, threads=4)
    assert caught.value is error
    assert caught.traceback[-1].name == "fail"


@pytest.mark.parametrize(
    "method, value, kind, message",
    [
        ("odds", None, TypeError, r"odds\(\) must return .* not None"),
        ("odds", (0.5, 0.5), TypeError, r"odds\(\) must return"),
        ("odds", 1.5, RuntimeError, "not three probabilities"),
        ("odds", float("nan"), RuntimeError, "not three probabilities"),
        ("score_odds", 0.5, TypeError, "must return a dict"),
        ("play", None, TypeError, r"play\(\) must return .* not None"),
        ("play", 0.7, TypeError, r"play\(\) must return"),
        ("play", "A", TypeError, r"play\(\) must return"),
    ],
)
def test_a_wrong_answer_is_explained(method, value, kind, message):
    container = SimpleNamespace(**{method: lambda *arguments: value})
    with pytest.raises(kind, match=message):
        tourney.simulate(["A", "B"], container=container, draw="random")


def test_a_field_that_it_cannot_make_is_bad_input():
    with pytest.raises(tourney.BadInput, match="cannot generate entrants"):
        tourney.simulate(entrants=4, container=ByWeight())
    with pytest.raises(tourney.BadInput, match="limit is 4096"):
        tourney.simulate(list(map(str, range(4097))), container=ByWeight())


def test_a_function_gets_truth_values_codes_and_renamed_columns_as_they_were():
    seen = []

    def odds(first, second):
        seen.append((first["injured"], first["code"], first["weight"]))
        return 0.1 if first["injured"] else 0.9

    players = {"name": ["A", "B"], "injured": [True, False], "code": ["007", "8"], "kg": [70, 80]}
    report = tourney.simulate(players, container=odds, column={"weight": "kg"})
    assert seen == [(True, "007", 70), (False, "8", 80)]
    assert report["entrants"][0]["win"] == pytest.approx(0.1)


def test_runs_that_come_out_otherwise_the_second_time_are_refused():
    class Fickle:
        favourite = "A"

        def play(self, first, second, random):
            return int(first["name"] == self.favourite)

    container = Fickle()
    report = tourney.simulate(["A", "B"], container=container, draw="manual", runs=50)
    container.favourite = "B"
    with pytest.raises(RuntimeError, match="came out otherwise"):
        report.to_numpy()


def test_a_plugin_that_has_been_rebuilt_is_not_silently_the_old_one():
    shutil.copy(BUILD / "lib/tourney/plugins/tourney-container-elo.so", "own.so")
    tourney.simulate(entrants=2, container="./own.so")
    os.utime("own.so", (0, 0))
    with pytest.raises(RuntimeError, match="has changed since"):
        tourney.simulate(entrants=2, container="./own.so")


class Rink:
    count_names = ["shots"]

    def __init__(self, answer):
        self.answer = answer

    def play(self, first, second, random):
        return self.answer


def rink_points(answer):
    format = "round-robin:points=3/1/0,overtime=2/1,counts=shots,bonus=5 for at least 30 shots"
    odds = tourney.simulate(
        players=["A", "B"], container=Rink(answer), format=format, draw="manual", runs=10
    )
    return sorted(entrant["points"] for entrant in odds["entrants"])


def test_play_may_say_how_a_game_was_decided_and_give_counts():
    assert rink_points({"score": (3, 2), "decided": "OT", "shots": (20, 30)}) == [2, 6]
    assert rink_points({"score": 1, "shots": (30, 20)}) == [0, 8]
    with pytest.raises(TypeError, match="each name in `count_names`"):
        rink_points((3, 2))
