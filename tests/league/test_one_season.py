"""Which rows make one season of one league: its campaign, its sheets and its clubs' names."""

import pandas as pd
import pytest

import subsim
from tests.league.seasons import CLUBS, meeting_twice, round_robins, twenty_teams

pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")
FOUR = round_robins(2, CLUBS[:4]).drop(columns="round")
OTHERS = round_robins(2, CLUBS[4:], seed=1).drop(columns="round")


def table(league):
    return league.teams, [column.tolist() for column in league.standings], league.fixtures


@pytest.mark.parametrize(
    "days",
    [
        "2023-09-07 2023-10-12 2023-11-16 2024-09-05 2024-10-10",
        "2023-03-23 2023-06-15 2023-09-07 2024-03-21 2024-09-05",
        "2023-09-07 2023-10-12 2023-11-16 2024-03-21 2024-09-05",
    ],
)
@pytest.mark.parametrize("name", ["Regional qualification", "UEFA Euro qualification"])
def test_a_campaign_over_two_years_is_one_season(days, name):
    frame = FOUR[:10].assign(date=sorted(days.split() * 2), tournament=name)
    for source in (frame, [frame[:6], frame[6:]]):
        assert table(meeting_twice(source)) == table(meeting_twice(FOUR[:10]))


def test_a_new_season_opens_even_with_a_fixture_that_the_last_one_lacked():
    opener = FOUR[:1].assign(date="2025-08-09", away="Promoted")
    assert meeting_twice(pd.concat([FOUR[1:], opener])).name == "The league 2025-26"


@pytest.fixture
def workbook(tmp_path):
    def save(**sheets):
        with pd.ExcelWriter(tmp_path / "book.xlsx") as book:
            pd.DataFrame({"About": ["Results"]}).to_excel(book, sheet_name="Read me", index=False)
            for title, frame in sheets.items():
                frame.to_excel(book, sheet_name=title, index=False)
        return tmp_path / "book.xlsx"

    return save


def test_a_competition_is_chosen_from_all_the_sheets(workbook):
    for sheets, names in (
        ({"A": FOUR.assign(Div="E0"), "B": OTHERS.assign(Div="D1")}, ("Bundesliga", "D1")),
        ({"North": FOUR, "South": OTHERS}, ("south",)),
    ):
        file = workbook(**sheets)
        for name in names:
            assert table(meeting_twice(file, competition=name)) == table(meeting_twice(OTHERS))
        with pytest.raises(subsim.SubsimError, match="from 2 competitions"):
            meeting_twice(file)


def test_the_same_clubs_in_two_leagues_at_once_are_kept_apart(workbook):
    women = FOUR.assign(date=pd.to_datetime(FOUR.date) + pd.Timedelta(days=1), home_goals=4)
    assert table(meeting_twice(workbook(Men=FOUR, Women=women), competition="women")) == table(
        meeting_twice(women)
    )


def test_one_league_may_be_spread_over_sheets(workbook):
    fixtures = FOUR.assign(home_goals=None, away_goals=None)
    last_year = round_robins(2, CLUBS[:4], year=2023)
    for sheets in (
        {"Autumn": FOUR[:4], "Winter": FOUR[4:8]},
        {"Fixtures": fixtures, "Results": FOUR[:8]},
        {"Results": FOUR[:8], "Copy": FOUR[:3]},
        {"Now": FOUR[:8], "Before": last_year},
        {"2023-24": last_year.drop(columns="date"), "2024-25": FOUR[:8].drop(columns="date")},
    ):
        assert table(meeting_twice(workbook(**sheets))) == table(meeting_twice(FOUR[:8]))


def test_a_fault_names_its_sheet(workbook):
    with pytest.raises(
        subsim.SubsimError, match=r'sheet "What if", line 2: .* another score in .*"Results", line 2'
    ):
        meeting_twice(workbook(**{"Results": FOUR, "What if": FOUR.assign(home_goals=9)}))


@pytest.mark.parametrize("rounds", [2, 4, 19])
@pytest.mark.parametrize(
    ("name", "slip"),
    [
        ("Hazelby", "Hazelbyy"),
        ("Hazelby", "Hazlby"),
        ("Hazelby", "Hazel by"),
        ("Leeds", "Leads"),
        ("Leeds", "Leeds United"),
        ("Aston Villa", "Aston Vlila"),
    ],
)
def test_a_likely_misspelling_is_refused(rounds, name, slip):
    frame = twenty_teams(played=rounds).replace("Team A", name)
    frame[-10:] = frame[-10:].replace(name, slip)
    with pytest.raises(subsim.SubsimError, match="looks like another spelling") as refusal:
        subsim.load_league(frame)
    assert f'"{slip}"' in str(refusal.value)


def test_a_second_name_is_refused_however_unlike_the_first():
    frame = twenty_teams(played=4)
    frame[-10:] = frame[-10:].replace("Team A", "The Owls")
    with pytest.raises(subsim.SubsimError, match="only 4 matches between them"):
        subsim.load_league(frame)


@pytest.mark.parametrize(
    "names",
    [
        ("Dundee", "Dundee United"),
        ("Aldford", "Alford"),
        ("Bristol City", "Bristol Rovers"),
        ("Lens", "Lenz"),
    ],
)
@pytest.mark.parametrize("rounds", [1, 2, 5])
def test_two_clubs_may_have_like_names(names, rounds):
    """They never meet or play on the same day, and one has a match in hand."""
    frame = twenty_teams(played=rounds).replace(dict(zip(("Team A", "Team C"), names, strict=True)))
    own = frame.index[(frame.HomeTeam == names[0]) | (frame.AwayTeam == names[0])]
    frame["Date"] = pd.to_datetime(frame.Date, dayfirst=True)
    frame.loc[own, "Date"] += pd.Timedelta(days=1)
    assert set(names) <= set(subsim.load_league(frame.drop(own[2:3])).teams)


def test_like_names_that_both_wait_for_their_second_match_are_two_clubs():
    frame = twenty_teams(played=2).replace({"Team A": "Genk", "Team C": "Gent"})
    frame.loc[0, "Date"] = "14/08/2023"
    waiting = (frame.index >= 10) & (
        frame.HomeTeam.str.startswith("Gen") | frame.AwayTeam.str.startswith("Gen")
    )
    assert len(subsim.load_league(frame[~waiting]).teams) == 20


def test_half_an_opening_round_is_not_the_league():
    with pytest.raises(
        subsim.SubsimError, match="only 16 teams have a match listed, and this league has had 20"
    ):
        subsim.load_league(twenty_teams(played=1)[:8])


def test_dates_typed_month_first():
    frame = FOUR[:4].assign(date=["09/01/2024", "09/01/2024", "09/08/2024", "09/08/2024"])
    assert len(meeting_twice(frame, as_of="2024-09-05").results) == 2
    with pytest.raises(subsim.SubsimError, match="Write it as 2024-01-09 or 2024-09-01"):
        meeting_twice(frame[:2], as_of="2024-08-20")


@pytest.mark.parametrize(
    "headings",
    ["Date Home Away HomeGoals AwayGoals Competition_Name", "Date home visitor hgoal vgoal tier"],
    ids=["worldfootballR", "engsoccerdata"],
)
def test_tables_from_r_packages(headings):
    both = pd.concat([FOUR.assign(which="1"), OTHERS.assign(which="2")]).set_axis(headings.split(), axis=1)
    assert table(meeting_twice(both, competition="2")) == table(meeting_twice(OTHERS))


def test_a_file_that_names_no_competition_is_the_one_asked_for():
    league = subsim.load_league(twenty_teams().drop(columns="Div"), competition="La Liga")
    assert (league.name, league.rules.tie_break) == ("La Liga 2023-24", "head-to-head")
