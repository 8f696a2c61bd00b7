"""Nothing is invented, and nothing called certain, on the strength of a guess at the rules."""

import pandas as pd
import pytest

import subsim
from subsim.render.document import Table
from tests.league.seasons import CLUBS, as_fixture_list, meeting_twice, round_robins, with_split
from tests.league.test_rules import DOUBLE, after, bare, forecast, named, twice
from tests.screens import assert_reads_at_once, said

pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")


def runaway(frame):
    """Ashby win every match, and Yewdale lose every one."""
    frame = frame.copy()
    frame.loc[(frame.home == "Ashby") | (frame.away == "Yewdale"), ["home_goals", "away_goals"]] = [1, 0]
    frame.loc[(frame.away == "Ashby") | (frame.home == "Yewdale"), ["home_goals", "away_goals"]] = [0, 1]
    return frame


def cells(found):
    tables = [block for block in found.document().shown(False).blocks() if isinstance(block, Table)]
    return {cell for table in tables for row in table.rows for cell in row}


def test_a_guess_at_the_length_of_the_season_is_the_condition_of_a_title(write):
    won, large = runaway(DOUBLE), runaway(named("County", 14).replace("Team 00", "Ashby"))
    for source, options, headline in (
        (large, {}, "If the file holds the whole season, Ashby are champions."),
        (bare(won), {"meetings": 2}, "Ashby are champions."),
        (after(won, "Guests 0-1 Yewdale"), {}, "Ashby are champions."),
        (write("a.json", as_fixture_list(won)), {}, "Ashby are champions."),
        (
            write("b.json", as_fixture_list(won[:48], 47)),
            {},
            "Ashby will be top after these matches.",
        ),
    ):
        assert said(forecast(source, **options), "answer") == headline


@pytest.mark.parametrize("played", [60, 84, 90, None])
@pytest.mark.parametrize("is_named", [True, False])
def test_a_table_stops_at_a_split_that_may_halve_the_points(write, played, is_named):
    frame = with_split(again=2, seed=2)[0]
    file = write("list.json", as_fixture_list(frame if is_named else frame.assign(round="Matchday"), played))
    found = forecast(file)
    assert len(found.league.results) + found.league.to_go == 3 * 28
    assert not found.to_dict()["rules"]["decides_title"]
    assert "stops at the split" in said(found, "situation")
    assert "--split 4" in said(found, "hint")
    whole = subsim.load_league(file, split=4)
    assert len(whole.results) + whole.to_go == len(frame)


@pytest.mark.parametrize("played", [80, 84])
def test_no_place_is_certain_where_a_split_may_follow_the_listed_fixtures(write, played):
    league = subsim.load_league(write("list.json", as_fixture_list(runaway(round_robins(3)), played)))
    questions = [{}, {"team": "Yewdale"}]
    questions += [{"match": [league.teams[team] for team in pair]} for pair in league.fixtures[:1]]
    for question in questions:
        found = subsim.forecast_league(league, seasons=200, relegated=1, **question)
        assert not cells(found) & {"yes", "no"}
        assert not any(claim in str(found) for claim in ("champions", "are relegated", "sure", "no chance"))


def test_no_place_is_certain_in_a_season_cut_short(write):
    listed = as_fixture_list(runaway(DOUBLE), 48, status=dict.fromkeys(range(48, 56), "cancelled"))
    found = forecast(write("list.json", listed))
    assert said(found, "answer", "text") == "Ashby are top, with 36 points."
    assert not cells(found) & {"yes", "no"}


@pytest.mark.parametrize(
    "frame", [DOUBLE[:40], round_robins(3)[:68], after(DOUBLE[:28], "Ashby 1-0 Elmton", stage="Final")]
)
def test_a_fixture_list_that_has_been_played_out_gains_no_fixtures(write, frame):
    league = subsim.load_league(write("list.json", as_fixture_list(frame)))
    assert (len(league.results), league.to_go) == (len(frame[frame["round"] != "Final"]), 0)


@pytest.mark.parametrize(
    "names",
    [("Group A", "Group B"), ("2nd Phase", "2nd Phase"), ("Playoffs", "Playoffs"), ("Final Stage",) * 2],
)
def test_a_split_is_taken_from_the_rounds_whatever_they_call_it(write, names):
    frame, final = with_split(seed=1)
    frame["round"] = frame["round"].str.replace("Championship", names[0]).str.replace("Relegation", names[1])
    teams = forecast(
        write("split.json", as_fixture_list(frame)), split=4, tie_break="goal-difference"
    ).to_dict()["teams"]
    assert [final[one["team"]] for one in teams] == list(final.values())
    assert {one["played"] for one in teams} == {24}


def test_second_meetings_in_separate_groups_speak_against_a_double_round_robin():
    with pytest.raises(subsim.SubsimError, match=r"separate groups.*--split N"):
        subsim.load_league(bare(with_split(meetings=1)[0]))


def test_rows_after_the_day_show_a_third_round_of_meetings():
    frame = bare(round_robins(4))[:68]
    with pytest.raises(subsim.SubsimError, match="pairs meet three times"):
        subsim.load_league(frame, as_of=frame.date[20])


def test_a_league_of_thirty_is_not_quietly_taken_to_meet_twice():
    east, west = ([f"{side} {n}" for n in range(15)] for side in ("East", "West"))
    opening = round_robins(1, east + west)[:90]
    with pytest.raises(subsim.SubsimError, match="58 matches"):
        subsim.load_league(bare(opening))
    returns = opening[:30].rename(columns={"home": "away", "away": "home"}).assign(date="2024-10-01")
    returns.loc[15:, "date"] = "2024-10-08"
    with pytest.raises(subsim.SubsimError, match="list every fixture"):
        subsim.load_league(bare(pd.concat([round_robins(1, east + west)[:135], returns])))


def test_a_club_that_takes_a_new_name_at_half_way_is_not_given_two_sets_of_fixtures():
    frame = pd.concat([DOUBLE[:28], DOUBLE[28:].replace({"Ashby": "Sponsor Town"})])
    with pytest.raises(subsim.SubsimError, match="only 14 matches between them"):
        subsim.load_league(frame)
    before = meeting_twice(frame, as_of=DOUBLE.date[16])
    assert (before.teams, before.to_go) == (CLUBS, 56 - 16)


def test_the_one_result_that_a_file_lacks_is_named():
    assert f"{DOUBLE.home[20]} v {DOUBLE.away[20]}" in said(twice(DOUBLE.drop(20)), "situation")
    both_years = pd.concat([DOUBLE.drop(20), round_robins(2, year=2025)[:12]])
    with pytest.raises(subsim.SubsimError, match=f"lacks 1 of its results, such as {DOUBLE.home[20]} v"):
        subsim.load_league(both_years, as_of="2025-01-01")
    assert subsim.load_league(both_years, as_of=DOUBLE.date[40]).to_go == 17


@pytest.mark.parametrize("question", ["", "team", "gain", "match"])
def test_the_longest_rules_leave_the_answer_first_and_the_screen_short(question):
    names = [f"Heart of {club}" for club in (*CLUBS, "Ivy", "Pine", "Rowan", "Teasel")]
    years = [bare(round_robins(3, names, year=year)) for year in (2023, 2024)]
    frame = pd.concat([years[0], years[1][:150]]).assign(competition="Scottish Premiership")
    league = subsim.load_league(frame, as_of="2025-06-01", deductions={names[0]: 3, names[1]: 6})
    options = {
        "": {},
        "team": {"team": names[2]},
        "gain": {"team": names[2], "gain": 0.5},
        "match": {"match": [league.teams[team] for team in league.fixtures[0]]},
    }
    found = subsim.forecast_league(league, seasons=500, **options[question])
    assert_reads_at_once(found)
    assert [one.role for one in found.document().shown(False).paragraphs()][:2] == ["situation", "answer"]
