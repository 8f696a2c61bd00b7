"""Made-up tables in Transfermarkt's layout, then the real sample."""

import gzip
from collections import Counter

import pandas as pd
import pytest

import subsim
from subsim.api.replay import Choice
from subsim.files.matches import rows
from subsim.files.matches.sources import read_matches
from subsim.football.clock import Minute
from tests.support import SHARED, needs_shared

pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")

TABLES = {
    "games": """game_id,competition_id,season,round,date,home_club_id,away_club_id,home_club_goals,away_club_goals,\
home_club_manager_name,away_club_manager_name,home_club_name,away_club_name
1,GB1,2012,1. Matchday,2012-08-18,10,20,2,0,Ann Lee,Bo Ray,Ashby Association Football Club,
2,FAC,2012,Final,2013-05-11,20,10,3,2,Bo Ray,Cy Orr,,Ashby Association Football Club
3,GB1,2013,1. Matchday,2013-08-17,20,10,0,0,Ann Lee,,,Ashby Association Football Club
4,GB1,2013,2. Matchday,2013-08-24,10,20,,,,,Ashby Association Football Club,
""",
    "game_events": """game_id,minute,type,club_id,club_name,player_id,description,player_in_id,player_assist_id
1,80,Goals,10,Ashby,2,", Header, 1. Goal of the Season Assist: , Penalty, 1. Assist of the Season",,3
1,80,Substitutions,10,Ashby,1,", Tactical",2,
1,20,Goals,10,Ashby,5,", Own-goal Assist: , Cross",,3
1,30,Cards,20,Elmton,5,"1. Yellow card  , Foul",,
1,70,Cards,20,Elmton,5,"Second yellow  , Foul",,
1,46,Substitutions,20,Elmton,6,", Injury",99,
2,-1,Shootout,20,Elmton,5,", Scored",,
2,-1,Shootout,20,Elmton,6,", Scored",,
2,-1,Shootout,10,Ashby,1,", Scored",,
2,-1,Shootout,10,Ashby,3,", Saved",,
2,10,Goals,10,Ashby,1,", Penalty, 1. Tournament Goal Assist: Handball by",,5
2,60,Substitutions,10,Ashby,1,", Tactical",2,
2,88,Goals,20,Elmton,6,", Tap-in",,
2,97,Cards,20,Elmton,6,Yellow card,,
3,75,Substitutions,20,Elmton,6,", Not reported",5,
""",
    "players": """player_id,name,sub_position,position
1,Al One,Centre-Back,Defender
2,Bea Two,Left Winger,Attack
3,Cal Three,,Midfield
5,Eve Five,,Missing
6,Fay Six,Goalkeeper,Goalkeeper
""",
}


def saved(folder, *, packed=False, **tables):
    for name, text in (TABLES | tables).items():
        if text and packed:
            (folder / f"{name}.csv.gz").write_bytes(gzip.compress(text.encode()))
        elif text:
            (folder / f"{name}.csv").write_text(text)
    return folder


def told(match):
    return [
        (str(one.minute), one.side, one.type, one.player or one.on, one.assist or one.off)
        for one in match.events
    ]


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize("by_pandas", [False, True])
def test_a_folder_as_downloaded(tmp_path, monkeypatch, packed, by_pandas):
    if by_pandas:
        monkeypatch.setattr(rows, "_LARGE_BYTES", 0)
        monkeypatch.setattr(rows, "read_rows", None)
    league, cup, goalless, fixture = read_matches(saved(tmp_path, packed=packed))
    assert told(league) == [
        ("20", "home", "goal", "Eve Five", ""),
        ("half-time", "away", "sub", "", "Fay Six"),
        ("70", "away", "red", "Eve Five", ""),
        ("80", "home", "sub", "Bea Two", "Al One"),
        ("80", "home", "goal", "Bea Two", "Cal Three"),
    ]
    own_goal, injury, _, attack, header = league.events
    assert (own_goal.own_goal, injury.reason, attack.shift, header.penalty) == (True, "injury", 2, False)
    assert league.bookings == ((Minute(30), "away", "Eve Five"),)
    assert (league.teams, league.managers) == (("Ashby", "Elmton"), ("Ann Lee", "Bo Ray"))
    assert (league.competition, league.season, league.place.line) == ("Premier League", "2012-13", 2)
    assert (cup.score, cup.shoot_out, cup.extra_time, cup.neutral) == ((1, 1), (2, 1), True, True)
    assert (cup.events[0].penalty, cup.events[0].assist) == (True, "")
    assert (goalless.score, fixture.score) == ((0, 0), None)


def test_a_line_up_gives_that_days_position_and_a_missing_name(tmp_path):
    lineups = "game_id,player_id,player_name,type,position\n1,1,A. One,starting_lineup,Central Midfield\n"
    league = read_matches(saved(tmp_path, game_lineups=f"{lineups}1,99,New Boy,substitutes,Goalkeeper\n"))[0]
    assert [(one.on, one.off, one.shift) for one in league.events if one.type == "sub"] == [
        ("New Boy", "Fay Six", 0),
        ("Bea Two", "Al One", 1),
    ]


def test_dataframes_and_any_one_table_give_the_same_matches(tmp_path):
    def outline(matches):
        return [(one.teams, one.score, [event[:3] for event in one.events or ()]) for one in matches]

    whole = outline(read_matches(saved(tmp_path)))
    games, events = (pd.read_csv(tmp_path / f"{name}.csv") for name in ("games", "game_events"))
    assert outline(read_matches(games, events=events)) == whole
    assert all(outline(read_matches(tmp_path / f"{name}.csv")) == whole for name in TABLES)


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("1,50,Cards,20,Elmton,6,Blue card,,", '"Blue card" is not understood'),
        ("1,50,Timeouts,20,Elmton,6,,,", '"Timeouts" is not understood'),
        ("1,-1,Substitutions,20,Elmton,6,,7,", 'its minute is "-1"'),
        ("1,50,Goals,20,Elmton,6,,,", "ended 2-0, but its goals add up to 2-1"),
    ],
)
def test_an_odd_row_is_named_and_spoils_no_other_match(tmp_path, row, said):
    odd, cup, *_ = read_matches(saved(tmp_path, game_events=f"{TABLES['game_events']}{row}\n"))
    assert (said in " ".join(odd.notes), odd.score, len(cup.events)) == (True, (2, 0), 3)


@pytest.mark.parametrize(
    "choice", [{"match": "3"}, {"team": "elm", "competition": "GB1"}, {"season": "2012"}]
)
def test_picking_first_changes_no_answer(tmp_path, choice):
    every = read_matches(saved(tmp_path))
    picked = subsim.replay(tmp_path, **choice).to_dict()
    assert picked == subsim.replay(every, **choice).to_dict() | {"notes": picked["notes"]}


def test_only_the_chosen_season_gets_its_events(tmp_path):
    kept = read_matches(saved(tmp_path), pick=Choice(match="3").needs)
    assert [(one.id, one.events is not None) for one in kept] == [("1", False), ("3", True), ("4", False)]


def test_benches_by_manager(tmp_path):
    review = subsim.replay(saved(tmp_path), by="manager")
    benches = {one["manager"]: one for one in review.to_dict()["benches"]}
    # Ann Lee changed at 80, and Cy Orr at 60. Both changes of a goalkeeper were forced.
    assert {name: (one["team"], one["matches"], one["sub_minutes"]) for name, one in benches.items()} == {
        "Ann Lee": ("Ashby; Elmton", 2, (10 + 0) / 2),
        "Bo Ray": ("Elmton", 2, 0),
        "Cy Orr": ("Ashby", 1, 30),
    }
    assert ("Manager" in str(review), "1 bench with no manager" in " ".join(review.notes)) == (True, True)
    own = subsim.replay(tmp_path, by="manager", team="Ashby").to_frame()
    assert sorted(zip(own.manager, own.matches, strict=True)) == [("Ann Lee", 1), ("Cy Orr", 1)]
    with pytest.raises(subsim.SubsimError, match="name no managers"):
        subsim.replay("belgium-japan.yaml", by="manager")


def test_a_league_and_its_credit(tmp_path):
    league = subsim.load_league(saved(tmp_path), competition="GB1", meetings=2)
    assert (league.name, len(league.fixtures)) == ("Premier League 2013-14", 1)
    for result in (subsim.forecast_league(league, seasons=1000), subsim.replay(tmp_path)):
        assert result.to_frame().source.str.contains("Transfermarkt").all()
        assert "transfermarkt-datasets" in result.csv()


@pytest.mark.parametrize(
    ("tables", "said"),
    [
        ({"games": ""}, "looks like Transfermarkt's game_events, but its games are missing"),
        (
            {"games": TABLES["games"].replace("date", "day")},
            "Transfermarkt's games, but .* no column called date",
        ),
    ],
)
def test_what_is_missing_is_named(tmp_path, tables, said):
    with pytest.raises(subsim.SubsimError, match=said):
        read_matches(saved(tmp_path, **tables))


@needs_shared
def test_the_real_sample():
    folder = SHARED / "providers/transfermarkt"
    matches, listed = read_matches(folder), pd.read_csv(folder / "game_events.csv")
    types = Counter(event.type for match in matches for event in match.events)
    assert (len(matches), types["red"]) == (
        38,
        listed.description.str.contains("Red card|Second yellow").sum(),
    )
    assert (types["goal"], types["sub"]) == tuple(listed.type.value_counts()[["Goals", "Substitutions"]])
    assert {one.name: (one.score, one.shoot_out) for one in matches if one.shoot_out} == {
        "Uruguay v Ghana": ((1, 1), (4, 2)),
        "England v Italy": ((0, 0), (2, 4)),
    }
    assert sum(one.went_to_extra_time for one in matches) == 5
    final = subsim.replay(folder, competition="World Cup", season="2010", match="Spain v Netherlands")
    assert (final.record.score, final.record.managers.away) == ((0, 1), "Vicente del Bosque")
