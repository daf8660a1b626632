"""A table in memory reads as its file does."""

import datetime

import numpy
import pandas
import pytest
import tourney
from programs import EXAMPLES, answer

CUP = EXAMPLES / "cup.csv"
SEASON = EXAMPLES / "season.csv"

SHAPES = {
    "frame": lambda frame: frame,
    "named index": lambda frame: frame.set_index("name"),
    "plain index": lambda frame: frame.set_index("name").rename_axis(None),
    "series": lambda frame: frame.set_index("name")["rating"],
    "nullable types": lambda frame: frame.convert_dtypes(),
    "other types": lambda frame: frame.astype({"rating": "float32", "club": "category"}),
    "records": lambda frame: frame.to_dict("records"),
    "generator": lambda frame: (row for row in frame.to_dict("records")),
    "columns": lambda frame: {name: column.to_numpy() for name, column in frame.items()},
}


@pytest.mark.parametrize("shape", SHAPES)
def test_players_may_have_any_shape(shape):
    odds = tourney.simulate(SHAPES[shape](pandas.read_csv(CUP)), seed=numpy.int64(1))
    assert odds.to_dict() == answer("simulate", players=CUP, seed=1)


def test_results_may_have_dates_and_come_in_parts():
    frame = pandas.read_csv(SEASON, parse_dates=["date"])
    frame["date"] += pandas.Timedelta(hours=15)
    parts = [frame[:100], frame[100:].to_dict("records")]
    fit = tourney.rank(parts, by="goals", decay=0.005)
    assert fit.to_dict() == answer("rank", results=SEASON, by="goals", decay=0.005)


@pytest.mark.parametrize("missing", [None, float("nan"), pandas.NA, pandas.NaT])
def test_a_missing_score_is_a_fixture_to_come(missing):
    day = datetime.date(2030, 1, 1)
    results = [
        dict(date=day, home="A", away="B", home_score=2.0, away_score=0, neutral=numpy.True_),
        dict(date=day, home="B", away="A", home_score=missing, away_score=missing, neutral=False),
    ]
    players = {"name": ["A", "B"], "rating": [1500, 1500]}
    odds = tourney.simulate(players, results=results, format="round-robin:legs=2", seed=1)
    assert odds["entrants"][0]["points"] == pytest.approx(1.5, abs=0.01)


def test_names_come_back_as_they_went_in():
    names = ["007", "NA", "=1+1", 'Zoë "Z", the; 2nd', "李"]
    odds = tourney.simulate([{"name": name, "rating": 1.125} for name in names])
    assert list(odds.to_pandas()["name"]) == names
    assert set(tourney.schedule(names).to_pandas()["home"]) == set(names)


def test_a_column_may_have_another_name():
    frame = pandas.DataFrame({"side": ["A", "B"], "power": [1900, 1500]})
    odds = tourney.simulate(frame, column={"name": "side", "rating": "power"})
    assert odds["entrants"][0]["win"] == pytest.approx(10 / 11)


def test_a_matrix_may_be_a_square_frame():
    frame = pandas.DataFrame([[0.5, 0.8], [0.2, 0.5]], index=["A", "B"], columns=["A", "B"])
    assert tourney.simulate(frame, container="matrix")["entrants"][0]["win"] == pytest.approx(0.8)


def test_a_ranking_is_a_table_of_players():
    fit = tourney.rank(SEASON, by="goals")
    options = dict(container="goals", seed=1)
    assert tourney.simulate(fit, **options) == tourney.simulate(fit.to_pandas(), **options)


@pytest.mark.parametrize(
    "players, message",
    [
        ([], "<players> is empty"),
        (pandas.DataFrame(), "<players> is empty"),
        ({"name": ["A", "B"], "rating": [1]}, "as long as each other"),
        ({"name": ["A", "B"], "rating": [1, "high"]}, "<players>, line 3"),
        ({"name": ["A", "B"], "rating": [1, float("inf")]}, "<players>, line 3"),
    ],
)
def test_a_wrong_table_is_bad_input(players, message):
    with pytest.raises(tourney.BadInput, match=message):
        tourney.simulate(players)


def test_a_frame_keeps_its_numbers_and_names_beside_a_file_that_is_spelt_otherwise(tmp_path):
    (tmp_path / "r.csv").write_bytes("winner;loser\nBé;Cy\n".encode("cp1250"))
    players = pandas.DataFrame(
        {"team": ["Al", "Bé", "Cy"], "rating": [150.125, 150.125, 150.125]}, index=list("xyz")
    )
    players.loc["x", "rating"] = 160.375
    odds = tourney.simulate(players, results="r.csv", decimal="comma", encoding="windows-1250")
    assert odds["entrants"][1]["name"] == "Bé"
    assert odds["entrants"][0]["win"] == pytest.approx(1 / (1 + 10 ** (-10.25 / 400)))


def test_a_reports_rows_are_a_table():
    assert tourney.rank([["winner", "loser"], ["A", "B"]], by="upsets")["ranking"][0]["name"] == "A"
