import datetime
import io
import warnings

import pandas as pd
import pytest

import subsim
from subsim.files.matches.dates import parse_date, read_dates
from subsim.files.matches.sources import read_matches
from subsim.football.clock import END_OF_NORMAL_TIME, HALF_TIME, Minute
from tests.fit.league import saved

MATCHES = "match_id,date,home,away,home_goals,away_goals\n"
EVENTS = "match_id,minute,side,type\n"


@pytest.fixture
def read(tmp_path):
    """The matches and the notes, from rows under the usual headers or under their own."""

    def run(matches, events="", **options):
        texts = [
            rows if rows.startswith("match_id") else header + rows
            for header, rows in ((MATCHES, matches), (EVENTS, events))
        ]
        with warnings.catch_warnings(record=True, action="always") as notes:
            found = read_matches(saved(tmp_path, *texts), **options)
        return found, " ".join(str(note.message) for note in notes)

    return run


def goals(*minutes, match=1):
    """Negative minutes are the away side's."""
    return "".join(
        f"{match},{str(minute).lstrip('-')},{'away' if str(minute)[0] == '-' else 'home'},goal\n"
        for minute in minutes
    )


def times(match):
    return [str(event.minute) for event in match.events]


def test_a_record_keeps_names_and_every_detail(read):
    (match,), notes = read(
        "match_id,date,home,away,home_goals,away_goals,competition,neutral,home_odds,draw_odds,away_odds\n"
        "007,2021-08-07,Köln,Elm,1,0,Cup,yes,+150,3.2,2/1\n",
        "match_id,minute,side,type,player,player_on,player_off,on,off,tactic\n"
        "7,90+3,KÖLN,penalty,Uth,,,,,\n7,46,a,sub,,Ash,Oak,fw,DF,attack\n",
    )
    assert (match.id, match.name, match.score, match.competition) == ("007", "Köln v Elm", (1, 0), "Cup")
    assert (match.neutral, match.odds, match.place.line, notes) == (True, (2.5, 3.2, 3.0), 2, "")
    change, goal = match.events
    assert (change.minute, change.on, change.off, change.shift, change.tactic) == (
        HALF_TIME,
        "Ash",
        "Oak",
        2,
        "attack",
    )
    assert (goal.minute, goal.side, goal.player, goal.penalty) == (Minute(90, 3), "home", "Uth", True)
    assert [match.count("goal", Minute(90, added)) for added in (2, 3)] == [(0, 0), (1, 0)]


@pytest.mark.parametrize(
    ("score", "minutes", "expected", "extra_time"),
    [
        ("1,0", [93], ["90+3"], False),
        ("2,0", [10, 104], ["10", "90+14"], False),
        ("2,1", [10, -50, 104], ["10", "50", "104"], True),
        ("2,1", [96, -118, "120+1"], ["96", "118", "120+1"], True),
        ("1,1", [10, -50, 115], ["10", "50", "115"], True),
        ("3,0", [10, 98, 117], ["10", "98", "117"], True),
        ("1,0", [122], ["120+2"], True),
    ],
)
def test_plain_minutes_past_90(read, score, minutes, expected, extra_time):
    (match,), notes = read(f"1,2021-08-07,Ash,Elm,{score}\n", goals(*minutes))
    assert (times(match), match.extra_time, "(line 2)" in notes) == (expected, extra_time, extra_time)
    assert match.score == match.count("goal")


def test_a_cup_file_shows_that_96_is_extra_time(read):
    rows = "1,2021-08-07,Ash,Elm,1,0\n2,2021-08-08,Oak,Fir,1,0\n"
    found, _ = read(rows, goals(96) + "1,91,away,sub\n" + goals(112, match=2))
    assert [event.minute for event in found[0].events] == [END_OF_NORMAL_TIME, Minute(96)]
    stated = MATCHES.replace("\n", ",extra_time\n") + rows.replace("0\n", "0,no\n")
    found, notes = read(stated, goals(96) + goals(112, match=2))
    assert ([times(match) for match in found], notes) == ([["90+6"], ["90+22"]], "")


@pytest.mark.parametrize("score", ["1,1", "4,3"])
@pytest.mark.parametrize(
    "kicks", [[120, -120, 120, -120, 120], [121, -122, 123, -124, 125], [91, -92, 93, -94, 95]]
)
def test_a_shoot_out_typed_as_goals(read, score, kicks):
    (match,), notes = read(f"1,2021-08-07,Ash,Elm,{score}\n", goals(10, -50, *kicks))
    assert (match.score, match.shoot_out, times(match)) == ((1, 1), (3, 2), ["10", "50"])
    assert "(line 2), the last goals are read as a shoot-out" in notes


def test_periods_settle_what_a_minute_means(read):
    rows = ["1,47,home,goal,1", "1,45,away,sub,2", "1,93,away,goal,2", "1,107,home,red,3", "1,1,home,goal,5"]
    (match,), _ = read("1,2021-08-07,Ash,Elm,1,1\n", EVENTS.replace("\n", ",period\n") + "\n".join(rows))
    assert (times(match), match.shoot_out) == (["45+2", "half-time", "90+3", "105+2"], (1, 0))


def test_minutes_counted_from_zero(read):
    (match,), notes = read("1,2021-08-07,Ash,Elm,3,0\n", goals(0, 69, 90) + "1,45,away,sub\n")
    assert times(match) == ["1", "half-time", "70", "90+1"]
    assert "events.csv, line 2: there is a minute 0, so minutes are taken to count from 0" in notes
    (match,), notes = read("1,2021-08-07,Ash,Elm,2,0\n", goals(0, 69) + "1,46,away,sub\n")
    assert (times(match), "read as minute 1" in notes) == (["1", "half-time", "69"], True)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["60,home,Second yellow card,"], ["60"]),
        (["60,home,yellow-red,", "60,home,red,"], ["60"]),
        (["20,home,yellow,Ash", "30,away,yellow,Ash", "60,home,Yellow Card,ash"], ["60"]),
        (["20,home,yellow,Ash", "60,home,yellow,Ash", "60,home,red,Ash"], ["60"]),
        (["60,home,red,", "60,home,red,"], ["60", "60"]),
        (["20,home,yellow,", "60,home,yellow,"], []),
    ],
)
def test_a_second_yellow_is_one_red_card(read, rows, expected):
    events = EVENTS.replace("\n", ",player\n") + "".join(f"1,{row}\n" for row in rows)
    (match,), notes = read("1,2021-08-07,Ash,Elm,0,0\n", events)
    assert times(match) == expected
    assert ("line 2: yellow cards with no player" in notes) == (not expected)


@pytest.mark.parametrize("teams", ["Ash,Elm", "ELM,ash"])
def test_a_match_listed_twice_names_both_lines(read, teams):
    rows = f"1,2021-08-07,Ash,Elm,0,0\n2,2021-08-07,Oak,Fir,0,0\n3,07/08/2021,{teams},0,0\n"
    with pytest.raises(subsim.SubsimError, match=r"line 4: .* listed twice: also on line 2"):
        read(rows)
    assert [match.id for match in read(rows, skip_bad=True)[0]] == ["1", "2"]


def test_a_match_in_two_sources_counts_once(tmp_path):
    folder = saved(tmp_path, MATCHES + "1,2021-08-07,Ash,Elm,0,0\n", EVENTS)
    with pytest.warns(subsim.SubsimWarning, match="count once"):
        assert len(read_matches([folder, folder / "matches.csv"])) == 1


@pytest.mark.parametrize("rest", ["2021-08-14,Elm,Ash,NA,NA", ",Elm,Ash,,", "TBC,Elm,Ash,P,P"])
def test_an_unplayed_match_is_a_fixture(read, rest):
    rows = f"1,2021-08-07,Ash,Elm,0,0\n2,{rest}\n"
    assert [match.played for match in read(rows)[0]] == [True, False]
    with pytest.raises(subsim.SubsimError, match=r"line 3: .* has events but no score"):
        read(rows, goals(5, match=2))


def test_half_a_score_is_refused_with_a_cure_for_goals(read):
    with pytest.raises(subsim.SubsimError, match=r"line 2: .*away_goals.*whole number"):
        read("1,2021-08-07,Ash,Elm,1,NA\n")


@pytest.mark.parametrize("year", [1982, 2020])
def test_a_date_far_from_the_rest_is_named(read, year):
    rows = "".join(f"{day},{year if day == 6 else 2002}-08-{day:02},Ash,Elm,0,0\n" for day in range(1, 21))
    assert f"line 7: the date {year}-08-06 is more than a year from the rest" in read(rows)[1]


def test_dataframes_give_what_their_files_do(read):
    texts = MATCHES + "1,2021-08-07,Ash,Elm,1,0\n2,2021-08-14,Elm,Ash,,\n", EVENTS + goals("45+2")
    matches, events = (pd.read_csv(io.StringIO(text)) for text in texts)
    found = read_matches(matches.assign(date=pd.to_datetime(matches.date)), events=events)
    assert [(one.id, one.date, one.score, one.events) for one in found] == [
        (one.id, one.date, one.score, one.events) for one in read(*texts)[0]
    ]
    assert read_matches(matches.drop(columns="match_id"))[0].events is None
    with pytest.raises(subsim.SubsimError, match="events= beside a DataFrame"):
        subsim.fit_model(matches)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "2021-07-03",
            "3/7/21",
            "03.07.2021",
            "3. 7. 2021.",
            "20210703",
            "2021-07-03T23:00:00-05:00",
            "44380.625",
        ),
        *("3 July 2021", "Jul 3, 2021", "Sat 3rd Juli 21", "3 de julio de 2021"),
    ],
)
def test_dates(text):
    assert parse_date(text) == datetime.date(2021, 7, 3)


@pytest.mark.parametrize("text", ["", "now", "July 2021", "3/7", "2021-7", "31/02/2021", "2021-13-01"])
def test_what_is_not_a_date(text):
    with pytest.raises(subsim.SubsimError, match="Write it like 2021-07-25"):
        parse_date(text)


@pytest.mark.parametrize(
    ("texts", "first", "note"),
    [
        (["08/07/2021", "08/14/2021"], "2021-08-07", ""),
        (["08/07/2021", "09/07/2021"], "2021-07-08", ""),
        (["2021-07-08", "08/14/2021", "2021-04-09"], "2021-08-07", "swapped back"),
        (["2021-07-08", "14/08/2021", "2021-04-09"], "2021-08-07", "swapped back"),
        (["2021-08-07", "14/08/2021", "2021-09-04"], "2021-08-07", ""),
        (["2021-07-08", "14/08/2021", "2021-04-19"], "2021-07-08", ""),
    ],
)
def test_a_column_of_dates_is_read_one_way(texts, first, note):
    with warnings.catch_warnings(record=True, action="always") as notes:
        assert str(read_dates(texts, "m.csv")[texts[0]]) == first
    assert note in str(notes[-1].message) if note else not notes


def test_a_folder_of_typed_logs(tmp_path):
    (tmp_path / "a.yaml").write_text(
        "home: Ash\naway: Elm\nevents:\n- {minute: 90+2, side: Elm, type: goal}\n"
    )
    (tmp_path / "events.csv").write_text("minute,side,type\n5,home,goal\n")
    (tmp_path / "notes.yaml").write_text("buy: milk\n")
    with pytest.warns(subsim.SubsimWarning, match="notes.yaml: it is passed over"):
        assert [match.score for match in read_matches(tmp_path)] == [(0, 1), (1, 0)]
    assert times(*read_matches(tmp_path / "events.csv")) == ["5"]
    with pytest.raises(subsim.SubsimError, match="no such file or folder"):
        read_matches(tmp_path / "b.yaml")


def test_a_run_of_goalless_matches_that_ends_a_history_may_be_fixtures(read):
    rows = ["1,2021-08-07,Ash,Elm,1,0\n", *(f"{day},2021-08-{day},Ash,Elm,0,0\n" for day in range(11, 15))]
    assert "in 4 matches (lines 3, 4, 5, 6), the score is 0-0" in read("".join(rows), goals(10))[1]
    assert read("".join(rows[:-1]), goals(10))[1] == ""


def test_odds_that_rule_a_result_out_are_refused(read):
    header = MATCHES.replace("\n", ",home_odds,draw_odds,away_odds\n")
    with pytest.raises(subsim.SubsimError, match="line 2: the odds give a result no chance"):
        read(header + "1,2021-08-07,Ash,Elm,1,0,0%,50%,50%\n", goals(10))


def test_only_a_match_known_to_be_finished_has_a_result(read):
    statuses = ("FT", "", "ABD", "2H", "void")
    rows = "".join(f"{at},2021-08-0{at},Ash,Elm,1,0,{status}\n" for at, status in enumerate(statuses, 1))
    events = "".join(goals(10, match=at) for at in range(1, 6))
    found, _ = read(MATCHES.replace("\n", ",status\n") + rows, events)
    assert [(match.played, match.cancelled) for match in found] == [(True, False)] * 2 + [
        (False, False)
    ] * 2 + [(False, True)]
