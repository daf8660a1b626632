"""An event, on SQLite and on PostgreSQL."""

import re
from concurrent.futures import ThreadPoolExecutor

import pandas
import pytest
import tourney
from programs import EXAMPLES, answer, printed


def sides(listed):
    return [(match["first"]["name"], match["second"]["name"]) for match in listed["matches"]]


def points(event):
    return {line["name"]: line["points"] for line in event.standings()["standings"]}


def test_a_swiss_goes_through_its_whole_cycle(database):
    ratings = {"Ada": 1900, "Bram": 1800, "Cleo": 1700, "Dev": 1600}
    event = tourney.Event(database, format="swiss:rounds=2", seed=1)
    event.add(players=pandas.DataFrame({"name": ratings.keys(), "rating": ratings.values()}))
    event.add("Eve", rating=1500, club="Quay", set={"note": "late"})
    event.remove("Eve")
    for _ in range(2):
        for pair in sides(event.pair()):
            event.report(*sorted(pair), score=(2, 0.5))
    assert points(event) == {"Ada": 2, "Bram": 1, "Cleo": 1, "Dev": 0}
    assert event.standings().to_dict() == answer("event", "standings", db=database)
    assert event.matches(2)["matches"][0]["score"] in ([2, 0.5], [0.5, 2])

    event.unreport("Ada", "Bram")
    assert [sorted(pair) for pair in sides(event.matches())] == [["Ada", "Bram"]]
    event.report("Ada", "Bram", tie=True)
    assert list(event.standings().to_pandas()["points"]) == [1.5, 1.5, 1, 0]
    with pytest.raises(tourney.BadInput, match="`force`"):
        event.remove("Dev")
    assert "Cleo" in event.show().to_html()

    event.reset()
    assert points(event) == dict.fromkeys(ratings, 0)
    event.delete()
    assert event.list()["events"] == []


def test_adding_to_an_empty_database_starts_a_swiss(database):
    event = tourney.Event(database)
    with pytest.raises(tourney.BadInput, match="absent.csv"):
        event.add(players="absent.csv")
    assert event.list()["events"] == []
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(event.add, ["Ada", "Bram", "Cleo", "Dev"]))
    [only] = event.list()["events"]
    assert (only["name"], only["format"], only["players"]) == ("main", "swiss", 4)
    with pytest.raises(tourney.BadInput, match="mian"):
        tourney.Event(database, "mian").add("Eve")


def test_opening_an_event_again_leaves_it_as_it_is():
    tourney.Event("club.db", format="knockout", players=["Ada", "Bram"])
    assert len(points(tourney.Event("club.db", format="knockout", players=["Ada", "Bram"]))) == 2
    with pytest.raises(tourney.BadInput, match="already there, as knockout"):
        tourney.Event("club.db", format="swiss")
    for _ in range(2):
        event = tourney.Event("club.db", "blitz", format="swiss")
    with pytest.raises(tourney.BadInput, match="already has an event"):
        event.new("swiss")


def test_a_hint_can_be_run_as_python():
    event = tourney.Event("club.db", format="swiss:rounds=1", players=["Ann O'Neill", 'B "R" Lee'])
    event.pair()
    event.report(board=1, result="1-0")
    for step in [lambda: event.report(match=1, result="0-1"), lambda: event.remove("Ann")]:
        with pytest.raises(tourney.BadInput) as caught:
            step()
        eval(re.findall("`(event.*?)`", str(caught.value))[0], {"event": event})
        if event.matches()["matches"]:
            step()
    table = event.standings()["standings"]
    assert [line["name"] for line in table if line["withdrawn"]] == ["Ann O'Neill"]


def test_results_may_be_given_by_board_or_by_match(database):
    event = tourney.Event(database, format="swiss:pairing=dutch,rounds=3", players=list("ABCDEF"))
    paired = event.pair()
    first, second = zip(*sides(paired))
    event.report(board=1, result=["1-0", "=", "0-1"])
    assert [points(event)[name] for name in first + second] == [1, 0.5, 0, 0, 0.5, 1]
    event.unreport(board=1, round=1)
    event.unreport(match=paired["matches"][2]["id"])
    event.report(match=[paired["matches"][board]["id"] for board in (2, 0)], result=["1-0", "-/+"])
    assert [points(event)[name] for name in first] == [0, 0.5, 1]
    assert event.check()["differences"] == []
    for wrong in [dict(board=1), dict(winner="A"), dict(winner="A", loser="B", board=1)]:
        with pytest.raises(tourney.BadInput, match="`board`"):
            event.report(**wrong)


def test_results_in_memory_are_imported_and_exported():
    event = tourney.Event("league.db")
    league = "round-robin:legs=2,points=3/1/0"
    event.import_from(pandas.read_csv(EXAMPLES / "league-results.csv"), format=league, seed=1)
    printed("event", "import", EXAMPLES / "league-results.csv", format=league, seed=1, db="file.db")
    assert points(event) == points(tourney.Event("file.db"))
    event.export_to("league.json")
    copy = tourney.Event("copy.db")
    copy.import_from("league.json")
    assert copy.standings() == event.standings()


def test_an_event_stays_the_same_in_another_folder_and_takes_missing_values(tmp_path, monkeypatch):
    event = tourney.Event("club.db")
    event.add("Ada", club=float("nan"), rating=float("nan"))
    (tmp_path / "other").mkdir()
    monkeypatch.chdir("other")
    event.add("Bram")
    event.pair()
    event.report(board=1, result=(0.5, 0.5))
    table = event.standings(tiebreaks=["buchholz", "wins"])["standings"]
    assert [(line["points"], line["rating"]) for line in table] == [(0.5, None), (0.5, None)]


def test_undo_takes_back_one_change_after_another(database):
    event = tourney.Event(database, format="knockout", seed=1)
    event.add("Ada", "Bram")
    event.report("Ada", "Bram")
    assert event.standings()["standings"][0]["wins"] == 1
    event.undo()
    assert [line["wins"] for line in event.standings()["standings"]] == [0, 0]
    event.undo()
    assert event.list()["events"][0]["players"] == 0
