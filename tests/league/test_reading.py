import json
from collections import Counter

import pandas as pd
import pytest

import subsim
from subsim.analysis.league.names import find_team
from subsim.files.league.sources import read_league_matches
from tests.league.seasons import NAMES, fixture_list, meeting_twice, own_layout, results, season, without_odds
from tests.screens import said
from tests.support import SHARED, needs_shared

SO_FAR = season(played=7)


def answer(source, **options):
    found = subsim.forecast_league(meeting_twice(source, **options), seasons=500).to_dict()
    return found["teams"], found["fixtures"]


def test_the_table_against_a_count(cli, write):
    found = cli(
        "league",
        write("E0.csv", SO_FAR.to_csv(index=False)),
        "--meetings",
        "2",
        "--deduct",
        "wolves=4",
        "--json",
    ).json
    points, difference, goals = Counter({"Wolves": -4}), Counter(), Counter()
    for row in SO_FAR.itertuples():
        for team, scored, conceded in (
            (row.HomeTeam, row.FTHG, row.FTAG),
            (row.AwayTeam, row.FTAG, row.FTHG),
        ):
            points[team] += 3 if scored > conceded else 1 if scored == conceded else 0
            difference[team] += scored - conceded
            goals[team] += scored
    expected = sorted(((points[team], difference[team], goals[team], team) for team in NAMES), reverse=True)
    assert [
        (one["points"], one["goal_difference"], one["goals"], one["team"]) for one in found["teams"]
    ] == expected
    assert {one["played"] for one in found["teams"]} == {7}
    rest = season()[len(SO_FAR) :]
    assert {(one["home"], one["away"]) for one in found["fixtures"]} == {
        *zip(rest.HomeTeam, rest.AwayTeam, strict=True)
    }
    assert "That adds 9 unlisted fixtures" in found["notes"][0]


def test_every_layout_gives_the_same_answer(write):
    plain = without_odds(SO_FAR)
    smaller_league = plain.rename(
        columns={"HomeTeam": "Home", "AwayTeam": "Away", "FTHG": "HG", "FTAG": "AG"}
    )
    sources = [
        write("E0.csv", plain.to_csv(index=False) + ",,,,,\n"),
        write("short-years.csv", plain.to_csv(index=False, sep=";").replace("/2023", "/23")),
        write("NOR.csv", smaller_league.to_csv(index=False)),
        write("own/matches.csv", own_layout(plain).to_csv(index=False)).parent,
        write("en.1.json", fixture_list(season(), len(plain))),
        plain[::-1],
    ]
    assert [answer(source) == answer(plain) for source in sources] == [True] * len(sources)
    assert subsim.load_league(sources[4]).inferred == 0


def test_nothing_on_or_after_the_day_leaks_in():
    whole, day = season(), season().Date[len(SO_FAR)]
    changed = whole.copy()
    changed.loc[len(SO_FAR) :, ["FTHG", "B365H", "B365A"]] = [7, 1.2, 12]
    assert answer(whole, as_of=day) == answer(changed, as_of=day) == answer(SO_FAR)


def test_closing_prices_come_first_and_bad_ones_are_passed_over():
    frame = SO_FAR.assign(PSCH="2.0", PSCD="3.5", PSCA="4.0")
    frame.loc[0, "PSCH"], frame.loc[1, "PSCD"] = "", "0"
    with pytest.warns(subsim.SubsimWarning, match=r"not used \(line 3\)"):
        odds = [match.odds for match in read_league_matches(frame)[:3]]
    assert odds == [*map(tuple, SO_FAR[["B365H", "B365D", "B365A"]].to_numpy()[:2]), (2, 3.5, 4)]


def test_earlier_seasons_inform_the_ratings_but_not_the_table():
    last_year = season(seed=2)
    last_year["Date"] = last_year.Date.str.replace("2023", "2022")
    for source in ([last_year, SO_FAR], pd.concat([last_year, SO_FAR])):
        league = meeting_twice(source)
        assert (league.name, len(league.results), len(league.earlier)) == ("Premier League 2023-24", 21, 30)
    before = meeting_twice([last_year, SO_FAR], as_of="2022-09-01")
    assert (before.name, len(before.results), before.earlier) == ("Premier League 2022-23", 9, ())


def test_a_listed_season_of_another_kind_is_taken_as_it_stands(write):
    once = season(played=5)
    assert len(subsim.load_league(write("once.json", fixture_list(once, 12))).fixtures) == 3
    thrice = pd.concat([season(), once.assign(Date="01/12/2023")], ignore_index=True)
    assert len(subsim.load_league(write("thrice.json", fixture_list(thrice, 30))).fixtures) == 15


def test_play_offs_and_the_older_layout_of_fixture_lists(write):
    match = {
        "date": "2024-05-01",
        "team1": {"name": "Ash"},
        "team2": {"name": "Elm"},
        "score1": 0,
        "score2": 0,
    }
    rounds = [
        {"name": "Matchday 1", "matches": [match]},
        {"name": "Playoffs, Final", "matches": [match | {"date": "2024-05-08"}]},
    ]
    with pytest.warns(subsim.SubsimWarning, match="play-offs"):
        league = meeting_twice(write("old.json", json.dumps({"rounds": rounds})))
    assert (league.standings.points.tolist(), league.fixtures) == ([1, 1], ((1, 0),))


def changed(row, column, value):
    frame = SO_FAR.astype(object)
    frame.loc[row, column] = value
    return frame


TWO_GROUPS = pd.concat([season(NAMES[:4]), season(("A", "B", "C", "D"))])


@pytest.mark.parametrize(
    ("frame", "message"),
    [
        (
            pd.concat([SO_FAR, SO_FAR[:1].assign(Date="30/09/2023")]),
            "line 23: Man United v Köln is listed twice",
        ),
        (changed(4, "HomeTeam", "Molineux"), 'line 6: "Molineux" is in 1 of the matches'),
        (changed(2, "FTHG", "two"), "line 4: FTHG"),
        (changed(2, "FTAG", ""), "line 4: FTAG"),
        (changed(2, "Date", "soon"), 'line 4: "soon" is not a date'),
        (changed(2, "Div", "E1"), "--competition: Championship, Premier League"),
        (SO_FAR.drop(columns="FTAG"), "no column called ftag"),
        (SO_FAR[:0], "no matches"),
        (TWO_GROUPS, "groups that never meet"),
        (own_layout(SO_FAR).assign(neutral="yes"), "not a home-and-away league"),
        (results(*(f"H{at} 1-0 A{at}" for at in range(21))), "at most 40 teams"),
    ],
)
def test_what_is_not_one_league_is_refused(cli, write, frame, message):
    assert message in cli("league", write("E0.csv", frame.to_csv(index=False))).refusal


def test_a_broken_fixture_list_gives_the_line(cli, write):
    text = fixture_list(season(), 5)
    assert (
        "line 7: this is not valid JSON"
        in cli("league", write("a.json", text.replace('",\n      "team1', '"\n"team1', 1))).refusal
    )
    assert (
        "line 7: a match lacks a team"
        in cli("league", write("b.json", text.replace('"Köln"', "null", 1))).refusal
    )


def test_undated_results_cannot_be_cut_at_a_day():
    with pytest.raises(subsim.SubsimError, match="has no date"):
        meeting_twice(results("Ash 1-0 Elm"), as_of="2024-01-01")


SHORT = ("Man United", "Man City", "Nott'm Forest", "Wolves", "Leeds", "Tottenham", "Brighton", "West Brom")
FULL = (
    "Manchester United FC",
    "Manchester City FC",
    "Nottingham Forest FC",
    "Wolverhampton Wanderers FC",
    "Leeds United FC",
    "Tottenham Hotspur FC",
    "Brighton & Hove Albion FC",
    "West Bromwich Albion FC",
)
SLUGS = tuple(name.lower().replace(" & ", " ").removesuffix(" fc").replace(" ", "-") for name in FULL)


@pytest.mark.parametrize("teams", [SHORT, FULL, SLUGS])
def test_any_sources_names_find_any_others(teams):
    for typed in (SHORT, FULL, SLUGS):
        assert [find_team(name, teams) for name in typed] == list(range(len(teams)))
    assert [find_team(name, teams) for name in ("MAN UTD", "forest", "spurs", "Totenham")] == [0, 2, 5, 5]


def test_an_ambiguous_name_lists_the_candidates_and_a_stranger_is_refused():
    with pytest.raises(subsim.SubsimError, match=r"Choose from: Man United, Man City\.$"):
        find_team("Manchester", NAMES)
    with pytest.raises(subsim.SubsimError, match="not a team in this league"):
        find_team("Sheffield Wednesday", NAMES)
    assert find_team("koln", NAMES) == 5


@needs_shared
def test_published_files():
    listed = subsim.load_league(SHARED / "providers/openfootball/2025-26-en.1.json")
    assert (len(listed.results), len(listed.fixtures), listed.inferred) == (291, 89, 0)
    source = SHARED / "providers/schochastics/england_premier-league-2023-2024.json"
    final = answer(source, deductions={"Everton": 8, "Nott'm Forest": 4})[0]
    assert [one["points"] for one in final[:3] + final[-6:]] == [91, 89, 82, 40, 39, 32, 26, 24, 16]
    with pytest.raises(subsim.SubsimError, match="not a home-and-away league"):
        subsim.load_league(SHARED / "providers/worldcup-2018")


def test_spaced_headings_a_total_row_and_an_early_misspelling(write):
    text = (
        SO_FAR.to_csv(index=False).replace("HomeTeam,AwayTeam", "Home Team,Away Team") + "Total,,,,30,25,,,\n"
    )
    with pytest.warns(subsim.SubsimWarning, match="line 23: this row names no team"):
        assert answer(write("E0.csv", text)) == answer(SO_FAR)
    with pytest.raises(subsim.SubsimError, match='"Wloves" looks like another spelling of "Wolves"'):
        meeting_twice(changed(4, "HomeTeam", "Wloves")[:9])


def test_other_sites_tables_of_results(write):
    whole, played = own_layout(season()), len(SO_FAR)
    scores = (whole.home_goals.astype(str) + "–" + whole.away_goals.astype(str))[:played]
    listed = whole[["date", "home", "away"]].assign(Score=scores)
    listed.loc[played, "Score"] = "P-P"
    sources = [
        write("scores.csv", listed.to_csv(index=False)),
        listed.set_axis(["Date", "Home Team", "Away Team", "Result"], axis=1).replace("–", " - ", regex=True),
        whole[:played].set_axis(["date", "home_team", "away_team", "home_score", "away_score"], axis=1),
        whole[:played].assign(result="H"),
    ]
    assert [answer(source) for source in sources] == [answer(without_odds(SO_FAR))] * len(sources)
    with pytest.raises(
        subsim.SubsimError, match=r'line 2: the score is "02-Jan".*spreadsheet made it a date'
    ):
        meeting_twice(listed.assign(Score="02-Jan"))


def test_a_postponed_match_is_a_fixture():
    frame = SO_FAR.astype(object)
    frame.loc[3, ["FTHG", "FTAG"]] = "P"
    assert answer(frame) == answer(SO_FAR.drop(index=3))


@pytest.mark.filterwarnings("ignore:.*more than a year")
@pytest.mark.parametrize("year", ["2013", "2022", "2024"])
def test_a_mistyped_year_does_not_make_a_season(year):
    frame = changed(10, "Date", SO_FAR.Date[10].replace("2023", year))
    for source in (frame, own_layout(frame)):
        with pytest.raises(subsim.SubsimError, match=f"line 12: .* is dated {year}.*Check its year"):
            meeting_twice(source)


def test_the_first_match_of_a_new_season_is_not_a_stray():
    opener = season()[:1].assign(Date="13/08/2024")
    assert meeting_twice(pd.concat([season(), opener])).name == "Premier League 2024-25"


def test_an_unknown_layout_is_told_the_known_ones():
    with pytest.raises(subsim.SubsimError, match=r"home_goals.*football-data\.co\.uk.*openfootball"):
        meeting_twice(pd.DataFrame({"Heim": ["Ash"], "Gast": ["Elm"]}))


def test_half_a_round_may_lack_teams():
    with pytest.warns(subsim.SubsimWarning, match="any team but these 4 is left out"):
        meeting_twice(SO_FAR[:2])


def test_slugs_are_printed_as_names_and_kept_in_the_data():
    found = subsim.forecast_league(meeting_twice(season(SLUGS, played=7)), seasons=500, team="man utd")
    assert "for Manchester United is" in str(found)
    assert {one["team"] for one in found.to_dict()["teams"]} == set(SLUGS)


def test_before_any_result_nobody_is_favourite():
    found = subsim.forecast_league(meeting_twice(SO_FAR, as_of="2023-08-01"), seasons=500)
    assert said(found, "answer") == "With no results to go on, no team is favourite."


@pytest.mark.filterwarnings("ignore:.*next to nothing at stake")
def test_arguments_as_pandas_gives_them():
    league = meeting_twice(SO_FAR, deductions=pd.Series({"wolves": 4}))
    assert league.deductions == {"Wolves": 4}
    home, away = (league.teams[team] for team in league.fixtures[0])
    aims = {home: "top half", away: "relegation"}
    found = subsim.forecast_league(league, seasons=500, match=(home, away), aims=aims, top=pd.Series([2])[0])
    assert [(aim.first, aim.last) for aim in found.stakes.aims] == [(1, 3), (6, 6)]
