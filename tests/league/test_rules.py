"""How long a season is, which matches count, and what may be called certain."""

import pandas as pd
import pytest

import subsim
from subsim.analysis.league.ratings import chances_before
from subsim.files.league.sources import read_league_matches
from subsim.files.model import bundled_model
from subsim.football.clubs import club_name
from tests.league.seasons import (
    CLUBS,
    as_fixture_list,
    meeting_twice,
    results,
    round_robins,
    season,
    with_split,
)
from tests.render.artists import drawn
from tests.screens import assert_reads_at_once, said

pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")
DOUBLE = round_robins(2)
ELMTON_AHEAD_ON_GOALS = results(
    *["Ashby 1-0 Elmton", "Elmton 1-1 Ashby", "Ashby 1-0 Oakham", "Oakham 1-0 Ashby", "Ashby 1-0 Yewdale"],
    *["Yewdale 0-1 Ashby", "Elmton 5-0 Oakham", "Oakham 0-4 Elmton", "Elmton 3-0 Yewdale"],
    *["Yewdale 0-2 Elmton", "Oakham 0-0 Yewdale", "Yewdale 1-1 Oakham"],
)


def bare(frame):
    return frame.drop(columns="round")


def after(frame, *lines, stage=""):
    """With these results in the days after the last."""
    days = pd.Timestamp(frame.date.max()) + pd.to_timedelta(range(7, 7 + 3 * len(lines), 3), "D")
    return pd.concat([frame, results(*lines).assign(date=days.astype(str), round=stage)], ignore_index=True)


def forecast(source, **options):
    found = subsim.forecast_league(subsim.load_league(source, **options), seasons=1000)
    assert_reads_at_once(found)
    return found


def twice(source, **options):
    return forecast(source, meetings=2, **options)


def named(competition, teams, meetings=2, **options):
    return bare(round_robins(meetings, [f"Team {n:02}" for n in range(teams)], **options)).assign(
        competition=competition
    )


def test_meetings_come_from_the_option_or_an_earlier_season_or_are_two():
    last_year, so_far = bare(round_robins(4, year=2023)), bare(round_robins(4))[:40]
    for source, options, to_go, words in (
        (named("County", 14)[:70], {}, 112, "assumed to meet twice"),
        (so_far, {"meetings": 3}, 44, "three times, as given"),
        (pd.concat([last_year, so_far]), {}, 72, "four times, going by an earlier season"),
        (pd.concat([last_year, so_far]), {"meetings": 2}, 16, "twice, as given"),
    ):
        found = forecast(source, **options)
        assert (found.league.to_go, found.to_dict()["fixtures_inferred"]) == (to_go, to_go)
        assert words in said(found, "situation")
    rest = bare(round_robins(4))[40:]
    inferred = forecast(so_far, meetings=4).fixtures_df()
    assert sorted(zip(inferred.home, inferred.away, strict=True)) == sorted(
        zip(rest.home, rest.away, strict=True)
    )


CONFERENCES = pd.concat(
    [round_robins(2, CLUBS[:4]), round_robins(2, CLUBS[4:]), round_robins(1, first_week=6)[:4]]
)


@pytest.mark.parametrize(
    ("frame", "message"),
    [
        (DOUBLE[:20], "league of 8 teams.*--meetings N"),
        (DOUBLE, "league of 8 teams"),
        (DOUBLE.assign(home_goals=[None, *[1] * 55], away_goals=[None, *[0] * 55]), "league of 8 teams"),
        (
            round_robins(2, [f"Team {n}" for n in range(14)])[:70].query(
                "'Team 0' not in home and 'Team 0' not in away"
            ),
            "of 13 teams",
        ),
        (round_robins(3), "three times, and a fourth meeting or a split may follow"),
        (round_robins(4)[:60], "--meetings N"),
        (round_robins(4)[:100], "--meetings N"),
        (with_split()[0], "--split N"),
        (pd.concat([round_robins(3, CLUBS[:6], year=2023), DOUBLE[:20]]), "season before had 6 teams"),
        (CONFERENCES, "list every fixture"),
    ],
)
def test_where_the_file_cannot_tell_it_asks(frame, message):
    with pytest.raises(subsim.SubsimError, match=message):
        subsim.load_league(bare(frame))


def test_three_meetings_with_nothing_after_them_make_no_champions(write):
    found = forecast(write("list.json", as_fixture_list(with_split()[0][:84])))
    assert "champions" not in str(found)
    assert "does not show whether the season ends there" in said(found, "situation")
    assert forecast(bare(with_split()[0][:84]), split=4).league.to_go == 12


def test_a_listed_schedule_is_the_schedule(write):
    for frame, played in (
        (DOUBLE, 0),
        (DOUBLE, 4),
        (DOUBLE[:40], 28),
        (DOUBLE[:40], 36),
        (CONFERENCES.sort_values("date"), 20),
        (CONFERENCES, None),
    ):
        league = subsim.load_league(write("list.json", as_fixture_list(frame, played)))
        assert (len(league.results) + league.to_go, league.inferred) == (len(frame), 0)


def test_the_coming_weekend_is_not_a_schedule():
    frame = bare(DOUBLE[:24]).astype(object)
    frame.loc[20:, ["home_goals", "away_goals"]] = ""
    assert twice(frame).league.to_go == 36
    with pytest.raises(subsim.SubsimError, match="--meetings N"):
        subsim.load_league(frame)


def test_the_next_few_rounds_are_not_a_schedule():
    frame = named("County", 14)[:126].astype(object)
    frame.loc[105:, ["home_goals", "away_goals"]] = ""
    assert forecast(frame).league.to_go == 14 * 13 - 105
    small = DOUBLE[:40].astype(object)
    small.loc[28:, ["home_goals", "away_goals"]] = ""
    with pytest.raises(subsim.SubsimError, match="--meetings N"):
        subsim.load_league(small)


def test_a_list_that_lacks_a_fixture_gains_it(write):
    league = subsim.load_league(write("list.json", as_fixture_list(DOUBLE.drop(50), 20)))
    assert (league.to_go, league.inferred, league.notes) == (36, 1, ())


@pytest.mark.parametrize("again", [1, 2])
@pytest.mark.parametrize("seed", range(3))
def test_a_split_is_taken_from_the_rounds_or_the_option(write, again, seed):
    frame, final = with_split(again=again, seed=seed)
    sources = [(write("split.json", as_fixture_list(frame)), {"split": 4}), (frame, {"split": 4})]
    if again == 1:
        sources.append((bare(frame), {"meetings": 3, "split": 4}))
    for source, options in sources:
        teams = forecast(source, tie_break="goal-difference", **options).to_dict()["teams"]
        assert [final[one["team"]] for one in teams] == list(final.values())
        assert [sum(one["places"][:4]) for one in teams] == pytest.approx([1] * 4 + [0] * 4)


def test_a_split_named_last_season_is_expected_again(write):
    last_year = write("a.json", as_fixture_list(with_split(year=2023)[0], name="Made-up League 2023/24"))
    both = [last_year, write("b.json", as_fixture_list(round_robins(3), 80))]
    assert (subsim.load_league(both).to_go, subsim.load_league(both, split=4).to_go) == (4, 16)
    assert "stops at the split" in said(forecast(both), "situation")


def test_a_split_that_the_matches_contradict_is_refused():
    with pytest.raises(subsim.SubsimError, match="does not fit a split after the top 3"):
        subsim.load_league(bare(with_split()[0]), meetings=3, split=3)


@pytest.mark.parametrize(
    ("lines", "stage"),
    [
        (["Guests 0-2 Birchley", "Birchley 0-2 Guests"], ""),
        (["Guests 1-0 Others", "Guests 1-0 Oakham"], ""),
        (["Oakham 1-0 Elmton", "Elmton 1-0 Oakham"], ""),
        (["Oakham 1-0 Elmton"], ""),
        (["Oakham 1-0 Elmton"], "Playoff, Round 1"),
        (["Oakham 1-0 Elmton", "Birchley 1-0 Yewdale"], "Promotion play-offs"),
        (["Oakham 1-0 Elmton"], "Relegation"),
    ],
)
def test_play_offs_are_left_out_with_a_note(lines, stage):
    frame, table = after(DOUBLE, *lines, stage=stage), twice(DOUBLE).to_dict()["teams"]
    found = twice(frame)
    assert found.to_dict()["teams"] == table
    assert f"{len(lines)} match" in found.notes[0]
    assert twice(frame, as_of=DOUBLE.date[40]).to_dict()["teams"] == twice(DOUBLE[:40]).to_dict()["teams"]


def test_play_offs_for_the_top_team_leave_the_title_open():
    leader, second = (one["team"] for one in twice(DOUBLE).to_dict()["teams"][:2])
    found = forecast(after(DOUBLE, f"{leader} 0-1 {second}", stage="Final"), tie_break="goal-difference")
    assert said(found, "answer").startswith(f"{leader} topped the regular season")
    assert not found.to_dict()["rules"]["decides_title"]


def test_a_misspelling_in_the_last_round_is_no_play_off():
    frame = DOUBLE.copy()
    frame.loc[55, "home"] = "Typo"
    with pytest.raises(subsim.SubsimError, match='"Typo" is in 1 of the matches'):
        subsim.load_league(frame)


def test_cancelled_matches_are_not_played_out(write):
    cells = DOUBLE.astype(object)
    cells.loc[48:, ["home_goals", "away_goals"]] = "Cancelled"
    listed = as_fixture_list(DOUBLE, 48, status=dict.fromkeys(range(48, 56), "cancelled"))
    for source in (cells, write("list.json", listed)):
        found = forecast(source)
        assert (len(found.league.results), found.league.to_go) == (48, 0)
        assert "8 matches are left out, as cancelled" in found.notes[0]
        assert "champions" not in str(found)


def test_a_match_put_off_and_listed_again_counts_once(write):
    frame = pd.concat([DOUBLE[:1], DOUBLE[1:], DOUBLE[:1].assign(date="2024-12-25")])
    for status in ("postponed", "abandoned"):
        league = subsim.load_league(
            write("list.json", as_fixture_list(frame, 30, score={0: {}}, status={0: status}))
        )
        assert (len(league.results), league.to_go, league.rules.ending) == (29, 27, "final")


@pytest.mark.parametrize(
    ("column", "value"),
    [
        ("home_goals", "two"),
        ("home", "Typo"),
        ("home", ""),
        ("home", DOUBLE.away[50]),
        ("date", "2026-11-01"),
    ],
)
def test_no_row_after_the_day_causes_a_refusal(column, value):
    spoilt = bare(DOUBLE).astype(object)
    spoilt.loc[50, column] = value
    repeats = [
        pd.concat([bare(DOUBLE), bare(DOUBLE)[50:51].assign(date=day)])
        for day in (DOUBLE.date[50], "2024-10-01")
    ]
    for frame in (spoilt, *repeats):
        assert twice(frame, as_of=DOUBLE.date[20]).to_dict()["teams"] == twice(DOUBLE[:20]).to_dict()["teams"]


def test_a_club_that_gains_or_loses_its_fc_is_one_club():
    frame = DOUBLE[:40].copy()
    frame.loc[20:, ["home", "away"]] += " FC"
    found = twice(frame)
    assert found.to_dict()["teams"] == twice(DOUBLE[:40]).to_dict()["teams"]
    assert "one club" in found.notes[0]
    two_clubs = twice(DOUBLE[:8].replace({"Ashby": "Oakham FC"}))
    assert {"Oakham", "Oakham FC"} <= set(two_clubs.league.printed)


def test_a_cup_is_refused():
    ties = results(
        *(f"{CLUBS[at]} 1-0 {CLUBS[at + step]}" for step in (1, 2, 4) for at in range(0, 8, 2 * step))
    )
    for frame in (
        ties,
        ties[:6],
        DOUBLE[:4].assign(competition="FA Cup"),
        DOUBLE[:4].assign(round="Quarter-finals"),
    ):
        with pytest.raises(subsim.SubsimError, match="cup"):
            subsim.load_league(frame)


def test_level_on_points_is_said_to_be_so_until_the_tie_break_is_known(cli, write):
    found = twice(ELMTON_AHEAD_ON_GOALS)
    assert said(found, "answer").startswith("Elmton and Ashby finished level on 13 points")
    assert found.to_dict()["level"][0] == ["Elmton", "Ashby"]
    assert found.to_frame().place_1.tolist() == pytest.approx([0.5, 0.5, 0, 0], abs=0.06)
    assert "champions" not in str(found)
    assert [label.text for label in drawn(found.plot()).labels].count("=") == 4
    file = write("a.csv", ELMTON_AHEAD_ON_GOALS.to_csv(index=False))
    for tie_break, champions in (("head-to-head", "Ashby"), ("goal-difference", "Elmton")):
        assert (
            f"{champions} are champions."
            in cli("league", file, "--meetings", "2", "--tie-break", tie_break).words
        )
        assert (
            cli("league", file, "--meetings", "2", "--tie-break", tie_break, "--json").json["teams"][0][
                "places"
            ][0]
            == 1
        )


def test_an_unknown_tie_break_says_whom_each_rule_favours():
    found = subsim.forecast_league(meeting_twice(ELMTON_AHEAD_ON_GOALS), seasons=10)
    assert said(found, "text") == (
        "Elmton would win the tie on goal difference, and Ashby on head-to-head. Yewdale finished last."
    )


def test_nobody_is_relegated_by_an_assumption():
    league = subsim.load_league(ELMTON_AHEAD_ON_GOALS, meetings=2)
    assumed, given = (subsim.forecast_league(league, seasons=10, relegated=down) for down in (None, 1))
    assert "The bottom team is assumed to go down" in said(assumed, "situation")
    assert "are relegated" not in str(assumed)
    assert "Staying up" not in str(assumed)
    assert "Stays up if 1 goes down" in str(assumed)
    assert said(given, "text").endswith(". Yewdale are relegated.")


@pytest.mark.parametrize(
    ("frame", "to_go", "words"),
    [
        (named("English League Two", 24)[:120], 432, "The top three go up. The bottom two go down."),
        (named("League One", 24)[:120], 432, "The top two go up. The bottom four go down."),
        (named("Bundesliga", 18)[:90], 216, "two go down, and 16th plays off"),
        (named("Scottish Premiership", 12, 3)[:192], 36, "the top six and the rest play on apart"),
        (named("Ireland Premier Division", 10, 4)[:84], 96, "four times"),
        (named("Austrian Bundesliga", 12, year=2026)[:102], 30 + 60, "top six and the rest play on apart"),
        (named("Austrian Bundesliga", 12, year=2025)[:102], 30, "does not decide the title"),
        (named("Belgian Pro League", 18, year=2026)[:162], 144, "The bottom two go down."),
        (named("Premier League", 16)[:80], 160, "three are assumed to go down"),
        (
            named("Serie A", 20)[:100].rename(columns={"competition": "league"}).assign(country="Brazil"),
            280,
            "assumed",
        ),
    ],
)
def test_a_known_competition_brings_its_own_rules(frame, to_go, words):
    found = forecast(frame)
    assert found.league.to_go == to_go
    assert words in said(found, "situation")


def test_poland_goes_by_head_to_head():
    assert subsim.load_league(named("Ekstraklasa", 18)[:90]).rules.tie_break == "head-to-head"


def test_a_place_that_must_play_off_is_neither_safe_nor_down():
    rows = forecast(named("Bundesliga", 18, seed=1)).document().shown(False).blocks()
    table = next(block for block in rows if hasattr(block, "header"))
    assert [row[-2:] for row in [table.header, *table.rows[14:17]]] == [
        ["Safe", "Down"],
        ["yes", "no"],
        ["no", "no"],
        ["no", "yes"],
    ]


@pytest.mark.parametrize(
    "columns",
    [
        "Team 1,Team 2,FT",
        "team1,team2,score1,score2",
        "HT,AT,FTHG,FTAG",
        "HT,AT,Score",
        "HomeTeam,AwayTeam,Score",
    ],
)
def test_more_layouts(columns):
    frame, headings = DOUBLE[:20], columns.split(",")
    goals = [frame.home_goals, frame.away_goals]
    goals = goals if len(headings) == 4 else [goals[0].astype(str) + "-" + goals[1].astype(str)]
    table = pd.concat([frame.date, frame.home, frame.away, *goals], axis=1).set_axis(
        ["Date", *headings], axis=1
    )
    assert twice(table).to_dict()["teams"] == twice(frame).to_dict()["teams"]


@pytest.mark.parametrize(
    ("score", "status", "points", "to_go"),
    [
        ("2-1 (0-1)", "", [6, 0], 0),
        ("3-0 (*)", "", [6, 0], 0),
        ("1-1 aet (4-3 pen)", "", [4, 1], 0),
        ("0-0", "FT", [4, 1], 0),
        ("0-0", "Postponed", [3, 0], 1),
        ("0-0", "SCHEDULED", [3, 0], 1),
        ("0-0", "ABD", [3, 0], 1),
        ("0-1", "2H", [3, 0], 1),
        ("0-1", "IN_PLAY", [3, 0], 1),
        ("0-1", "Match Abandoned", [3, 0], 1),
        ("0-3", "AWD", [3, 3], 0),
        ("0-3", "Match Finished", [3, 3], 0),
        ("0-3", "STATUS_FULL_TIME", [3, 3], 0),
        ("(4) 1–1 (3)", "", [4, 1], 0),
        ("postp.", "", [3, 0], 1),
        ("", "Match Cancelled", [3, 0], 0),
    ],
)
def test_a_score_is_read_with_its_marks_and_its_status(score, status, points, to_go):
    rows = [("Elm", "Ash", "0-1", ""), ("Ash", "Elm", score, status)]
    league = meeting_twice(pd.DataFrame(rows, columns=["Team 1", "Team 2", "FT", "Status"]))
    assert (league.standings.points.tolist(), league.to_go) == (points, to_go)


@pytest.mark.parametrize("names", [("N.N.", "N.N."), ("TBD", "TBC"), ("Ashby", "TBD")])
def test_matches_listed_before_their_teams_are_known_are_left_out(write, names):
    frame = after(DOUBLE, "{} 0-0 {}".format(*names), stage="Matchday 15")
    cells = frame.astype(object)
    cells.loc[40:, ["home_goals", "away_goals"]] = ""
    for source in (cells, write("list.json", as_fixture_list(frame, 40))):
        league = subsim.load_league(source)
        assert (league.teams, league.to_go) == (CLUBS, 16)
        assert "not yet known (1)" in league.notes[0]


def test_a_status_that_is_not_known_is_no_result():
    frame = DOUBLE[:8].assign(status=["FT"] * 7 + ["67'"])
    league = meeting_twice(frame)
    assert (len(league.results), league.to_go) == (7, 49)
    with pytest.raises(
        subsim.SubsimError, match='line 2: the status "Beendet" is not known to mean finished'
    ):
        meeting_twice(frame.assign(status="Beendet"))


def test_a_result_letter_must_fit_the_goals():
    with pytest.raises(subsim.SubsimError, match='line 4: the result is "H", but there are no goals'):
        meeting_twice(season(played=1).assign(FTHG=[1, 1, None], FTAG=[0, 0, None], FTR="H"))
    with pytest.raises(
        subsim.SubsimError, match='line 4: the result is "A", which contradicts the goals, 1-0'
    ):
        meeting_twice(season(played=2).assign(FTHG=1, FTAG=0, FTR=list("HHAHHH")))


def test_the_average_is_preferred_to_pinnacle_from_23_july_2025():
    frame = season(played=1)[:2].assign(PSCH=2, PSCD=3.5, PSCA=4, AvgH=2.5, AvgD=3.2, AvgA=3)
    matches = read_league_matches(frame.assign(Date=["22/07/2025", "23/07/2025"]))
    assert [match.odds for match in matches] == [(2, 3.5, 4), (2.5, 3.2, 3)]


@pytest.mark.parametrize(
    ("column", "value"), [("season", ""), ("season", "n/a"), ("home", "Typo"), ("competition", "ELITE")]
)
def test_one_odd_cell_in_the_season_before_does_not_hide_its_meetings(column, value):
    years = [
        bare(round_robins(4, year=year)).assign(season=str(year), competition="Elite")
        for year in (2023, 2024)
    ]
    years[0].loc[3, column] = value
    assert subsim.load_league(pd.concat([years[0], years[1][:40]])).to_go == 72


def test_a_tie_with_another_division_does_not_spoil_the_group_of_the_same_name():
    frame = with_split()[0]
    with_tie = after(frame, "Guests 0-1 Oakham", stage="Relegation, Round 1")
    assert forecast(with_tie).to_dict()["teams"] == forecast(frame).to_dict()["teams"]


def test_summer_seasons_are_told_apart_without_a_column():
    years = [bare(round_robins(4, year=year, first_week=-20)) for year in (2023, 2024)]
    league = subsim.load_league(pd.concat([years[0], years[1][:40]]))
    assert (league.name, league.to_go) == ("The league 2024", 72)


def test_names_are_printed_as_people_write_them():
    names = {
        "fc-arsenal": "Arsenal",
        "Arsenal FC": "Arsenal",
        "afc-sunderland": "Sunderland",
        "ssc-neapel": "Napoli",
        "villarreal": "Villarreal",
        "AFC Wimbledon": "AFC Wimbledon",
        "AC Milan": "AC Milan",
    }
    assert {name: club_name(name) for name in names} == names


def test_chances_before_a_match_rest_on_earlier_days_only():
    frame, model = season(), bundled_model()
    changed = frame.copy()
    changed.loc[15:, ["FTHG", "B365H", "B365A"]] = [7, 1.2, 12]
    usual, other = (chances_before(read_league_matches(one), model) for one in (frame, changed))
    assert usual[:18] == pytest.approx(other[:18])
    assert (other[18:, 0] > usual[18:, 0]).mean() > 0.5
    win, _, loss = chances_before(read_league_matches(frame.assign(neutral="yes")), model)[0]
    assert win == pytest.approx(loss, abs=0.005)
