"""simulate, compare, rank and schedule give what their commands give."""

import datetime
import html.parser
import io
import pickle
import re
import warnings
from pathlib import Path

import numpy
import pandas
import pytest
import tourney
from programs import EXAMPLES, answer, printed

CUP = EXAMPLES / "cup.csv"
SEASON = EXAMPLES / "season.csv"
WORLD_CUP = EXAMPLES / "competitions" / "world-cup-2026.csv"

JOBS = [
    ("simulate", dict(players=CUP, results=EXAMPLES / "cup-results.csv", seed=1)),
    ("simulate", dict(players=WORLD_CUP, format="world-cup-2026", runs=99)),
    ("simulate", dict(entrants=6, regenerate=True, format="swiss", runs=200, threads=2)),
    ("simulate", dict(results=SEASON, fit=True, decay=0.002, format="round-robin:legs=4", runs=9)),
    ("simulate", dict(entrants=5, draw="random", replay=3)),
    ("compare", dict(entrants=8, format=["knockout", "swiss"], draw=["random"], runs=50)),
    ("rank", dict(results=[SEASON], by="goals", model="poisson")),
    ("rank", dict(entrants=6, games=10)),
    ("schedule", dict(entrants=6, legs=2, periods=True)),
]


@pytest.mark.filterwarnings("ignore::tourney.TourneyWarning")
@pytest.mark.parametrize("command, options", JOBS)
def test_a_report_is_the_commands_json_and_csv(command, options):
    options = options if command == "schedule" else {**options, "seed": 7}
    report = getattr(tourney, command)(**options)
    assert report.to_dict() == dict(report) == answer(command, **options)
    table = printed(command, **options, output="csv")
    assert report.to_csv() == table
    names = {"home": str, "away": str}
    expected = pandas.read_csv(io.StringIO(table), float_precision="round_trip", dtype=names)
    pandas.testing.assert_frame_equal(report.to_pandas(), expected, check_exact=True)


def test_it_prints_as_the_command_does():
    assert f"{tourney.simulate(CUP)}\n" == printed("simulate", players=CUP)


def test_each_question_has_a_table():
    odds = tourney.simulate(CUP, runs=500, seed=1, meetings=True, leverage=True, total_by="club")
    assert len(odds.to_pandas()) == 10
    assert odds.to_pandas("totals")["win"].sum() == pytest.approx(1)
    assert odds.to_pandas("meetings").to_dict("records") == odds["meetings"]
    assert len(odds.to_pandas("leverage")) > 0
    with pytest.raises(tourney.BadInput, match="has no table 'goals'"):
        odds.to_pandas("goals")


def test_a_season_has_its_timeline_needs_and_page_as_of_a_day():
    odds = tourney.simulate(
        results=pandas.read_csv(SEASON), format="premier-league", fit=True, runs=300, seed=1,
        as_of=datetime.date(2026, 8, 29), timeline=True, needs=True, headline="Three rounds in",
        word={"entrant": "club"})
    timeline = odds.to_pandas("timeline")
    assert list(timeline["date"].unique()) == ["2026-08-15", "2026-08-22", "2026-08-29"]
    assert list(timeline.groupby("round")["outcome_Top 4"].sum()) == pytest.approx([4] * 3)
    assert odds.to_pandas("by_points")["chance"].sum() == pytest.approx(20)
    for part in ("<h1>Three rounds in", ">Club<", "How the odds have moved", "data-pick"):
        assert part in odds.to_html()


def test_the_runs_are_those_that_are_counted_and_exported():
    odds = tourney.simulate(CUP, format="swiss", runs=3001, seed=1, export_runs="runs.csv")
    places = odds.to_numpy()
    assert numpy.array_equal(places, pandas.read_csv("runs.csv", index_col="run"))
    assert list((places == 1).mean(axis=0)) == list(odds.to_pandas()["win"])


def test_the_matches_come_as_a_frame_that_rank_reads():
    players = {"name": ["007", "=Ann", "nan"], "rating": [1700, 1500, 1300]}
    odds = tourney.simulate(players, runs=200, seed=1, export_matches=True, export_runs=True)
    matches = odds.to_pandas("matches")
    champions = matches.groupby("run")["winner"].last().value_counts(normalize=True)
    assert dict(champions) == {row["name"]: row["win"] for row in odds["entrants"]}
    assert list(odds.to_pandas("runs")) == ["run", *players["name"]]
    assert tourney.rank(matches)["match_count"] == 400


def test_an_export_that_another_job_has_replaced_is_not_read():
    first = tourney.simulate(CUP, runs=5, export_matches="matches.csv")
    second = tourney.simulate(CUP, runs=6, export_matches="matches.csv")
    assert len(second.to_pandas("matches")) == 54
    with pytest.raises(tourney.BadInput, match="no longer"):
        first.to_pandas("matches")


def test_types_come_from_a_frame_and_go_to_one():
    types = pandas.DataFrame({"rating": [1900, 1500], "count": [1, 1]}, index=["A", "B"])
    rates = tourney.simulate(types=types, runs=4000, seed=1).to_pandas().set_index("name")
    assert rates["match_win_rate"]["A"] == pytest.approx(10 / 11, abs=0.02)


def test_a_count_may_be_a_float_and_the_runs_must_fit_in_memory():
    assert tourney.simulate(CUP, runs=1e3).to_numpy().shape == (1000, 10)
    with pytest.raises(tourney.BadInput, match="over 4 GiB"):
        tourney.simulate(CUP, runs=10**12).to_numpy()


def test_a_notebook_gets_the_page_in_a_frame():
    frames = []
    parser = html.parser.HTMLParser()
    parser.handle_starttag = lambda tag, attributes: frames.append((tag, dict(attributes)))
    odds = tourney.simulate({"name": ['<b>"A" &amp;', "B"], "rating": [1, 2]}, report="page.html")
    parser.feed(odds._repr_html_())
    [(tag, attributes)] = frames
    assert tag == "iframe"
    assert 'href="about:srcdoc#part1"' in attributes["srcdoc"]
    page = attributes["srcdoc"].replace("about:srcdoc", "")
    assert page == odds.to_html() == Path("page.html").read_text()
    assert "<svg" in odds.to_svg() and "<b>\"A" not in odds.to_html()
    assert tourney.schedule(entrants=2)._repr_html_() is None


def test_a_warning_is_a_python_warning_at_the_callers_line(tmp_path):
    (tmp_path / "players.csv").write_text("name,rating,start_points\nAnn,1,0\nBob,2,3\n")
    options = dict(players=tmp_path / "players.csv")
    with pytest.warns(tourney.TourneyWarning, match="start_points is not used") as caught:
        odds = tourney.simulate(**options)
    assert [(one.filename, str(one.message)) for one in caught] == [(__file__, *odds.warnings)]
    with warnings.catch_warnings(), pytest.raises(tourney.TourneyWarning):
        warnings.simplefilter("error")
        tourney.simulate(**options)


@pytest.mark.parametrize(
    "options, message",
    [
        (dict(), "say who plays, with `players=FILE` or `entrants=N`"),
        (dict(entrants=4, runs=2.5), "`runs` must be a whole number"),
        (dict(entrants=4, precision=float("nan")), "`precision` must be a number"),
        (dict(entrants=4, format=["swiss", "knockout"]), "`format` takes one value"),
        (dict(entrants=4, fit="perhaps"), "`fit` is true or false"),
        (dict(entrants=4, total_by="club"), "`total_by` names a column"),
        (dict(players="cup\0.csv"), "zero byte"),
    ],
)
def test_wrong_input_is_a_value_error_that_names_keywords(options, message):
    with pytest.raises(ValueError, match=re.escape(message)) as caught:
        tourney.simulate(**options)
    assert type(pickle.loads(pickle.dumps(caught.value))) is tourney.BadInput


@pytest.mark.parametrize(
    "options",
    [dict(players=3), dict(players=[1, 2]), dict(container=3), dict(draw=object()), dict(run=1)],
)
def test_a_wrong_type_is_a_type_error_that_names_the_keyword(options):
    with pytest.raises(TypeError, match=next(iter(options))):
        tourney.simulate(**options)


def test_a_broken_plugin_is_no_bad_input():
    Path("broken.so").write_text("no library")
    with pytest.raises(RuntimeError, match="not a shared library"):
        tourney.simulate(entrants=2, container=Path("broken.so"))
