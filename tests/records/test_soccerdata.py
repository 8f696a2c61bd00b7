"""Made-up matches in the layouts of soccerdata's FBref reader."""

import io

import pandas as pd
import pytest

import subsim
from subsim.files.matches.sources import read_matches

pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")

FIRST = "ENG-Premier League,0910,2009-09-13 Ashby-on-Sea-Wolves"
SECOND = "ENG-Premier League,0910,2009-09-20 Wolves-Ashby-on-Sea"
EVENTS = f"""league,season,game,team,minute,score,player1,player2,event_type
{FIRST},Ashby-on-Sea,13,1:0,Pike,Rowe,goal
{FIRST},Wolverhampton Wanderers,46,1:1,Tull,Vane,substitute_in
{FIRST},Wolverhampton Wanderers,55,1:1,Tull,,penalty_miss
{FIRST},Ashby-on-Sea,77,1:2,Webb,Pike,substitute_in
{FIRST},Wolverhampton Wanderers,77,1:2,Tull,,penalty_goal
{FIRST},Wolverhampton Wanderers,8,0:0,Shaw,,yellow_card
{FIRST},Wolverhampton Wanderers,45+2,1:1,Rowe,,own_goal
{FIRST},Wolverhampton Wanderers,90+2,1:2,Shaw,,yellow_red_card
{SECOND},Ashby-on-Sea,58,0:0,Nash,Cole,substitute_in
"""
SCHEDULE = f"""league,season,game,round,week,date,home_team,score,away_team,match_report,notes,game_id
{FIRST},,1,2009-09-13,Ashby-on-Sea,1–2,Wolves,/en/matches/1,,1
{SECOND},,2,2009-09-20,Wolves,0–0,Ashby-on-Sea,/en/matches/2,,2
ENG-Premier League,0910,2009-09-27 Oakham-Wolves,,3,2009-09-27,Oakham,,Wolves,,,
"""


def frame(text):
    """As soccerdata returns it."""
    return pd.read_csv(io.StringIO(text)).set_index(["league", "season", "game"])


def test_events_alone():
    first, second = read_matches(frame(EVENTS))
    assert [(str(one.minute), one.side, one.type, one.player or one.on) for one in first.events] == [
        ("13", "home", "goal", "Pike"),
        ("45+2", "away", "goal", "Rowe"),
        ("half-time", "away", "sub", "Tull"),
        ("77", "away", "goal", "Tull"),
        ("77", "home", "sub", "Webb"),
        ("90+2", "away", "red", "Shaw"),
    ]
    assert (first.events[0].assist, first.bookings[0].player) == ("Rowe", "Shaw")
    assert (first.teams, first.score, first.season) == (("Ashby-on-Sea", "Wolves"), (1, 2), "2009-10")
    assert (second.teams, second.score) == (("Wolves", "Ashby-on-Sea"), (0, 0))


def test_the_schedule_joins_them_however_it_is_given(tmp_path):
    events, schedule = frame(EVENTS), frame(SCHEDULE)
    events.to_csv(tmp_path / "events.csv.gz")
    schedule.reset_index().to_csv(tmp_path / "matches.csv")
    for found in (
        read_matches(tmp_path),
        read_matches([events, schedule, events]),
        read_matches(schedule, events=events),
    ):
        assert [(one.score, one.events and len(one.events)) for one in found] == [
            ((1, 2), 6),
            ((0, 0), 1),
            (None, None),
        ]


def test_a_lost_goal_shows_in_the_running_score():
    first, _ = read_matches(frame(EVENTS).query("event_type != 'own_goal'"))
    assert (first.score, first.events) == ((1, 2), None)


def test_an_own_goal_goes_to_the_side_whose_score_rose():
    first, _ = read_matches(frame(EVENTS.replace("Wolverhampton Wanderers,45+2", "Ashby-on-Sea,45+2")))
    assert (first.events[1].side, first.events[1].own_goal) == ("away", True)


def test_line_ups_give_positions():
    lineups = "league,season,game,jersey_number,player,is_starter,position\n"
    lineups += f'{FIRST},9,Tull,False,"LW,AM"\n{FIRST},4,Vane,True,CB\n'
    assert read_matches([frame(EVENTS), frame(lineups)])[0].events[2].shift == 2


def test_a_shoot_out_is_no_part_of_the_score():
    game = "INT-World Cup,2022,2022-12-09 Ash-Elm"
    rows = ["Ash,105+1,1:0,A,,goal", "Elm,117,1:1,B,,goal", "Ash,1,0:0,A,,penalty_shootout_miss"]
    rows += [f"Elm,{kick},0:{kick},B{kick},,penalty_shootout_goal" for kick in (1, 2, 3)]
    (match,) = read_matches(frame("\n".join([EVENTS.partition("\n")[0], *(f"{game},{row}" for row in rows)])))
    assert (match.score, match.shoot_out, match.season) == ((1, 1), (0, 3), "2022")
    assert (match.went_to_extra_time, match.neutral, match.missing_from) == (True, True, None)


def test_each_command_takes_them(cli, tmp_path):
    (tmp_path / "fbref.csv").write_text(EVENTS)
    assert cli("report", tmp_path / "fbref.csv", "--team", "Wolves", "--out", tmp_path / "piece.md").code == 0
    assert "FBref" in (tmp_path / "piece.md").read_text()
    chosen = subsim.replay(frame(EVENTS), competition="ENG-Premier League", season="0910")
    assert chosen.changes_frame().source.str.contains("FBref").all()
    assert subsim.load_league(frame(SCHEDULE), meetings=2).name == "Premier League 2009-10"
