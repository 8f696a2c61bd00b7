"""Which laws a match was played under. The expected ones are from the competitions' own rules."""

import datetime

import pandas as pd
import pytest

import subsim
from subsim.files.matches.log_scenario import kick_off
from subsim.files.matches.log_sources import read_logs
from subsim.files.scenarios.overrides import NO_SETTINGS
from subsim.football.clock import Minute
from subsim.football.law_history import with_laws
from subsim.football.record import Event, MatchRecord
from subsim.football.sides import Sides
from tests.support import SHARED, needs_shared


def match(day=None, competition="", made=0, **more):
    changes = tuple(Event(Minute(60 + at), "home", "sub") for at in range(made))
    date = datetime.date.fromisoformat(day) if isinstance(day, str) else day
    return MatchRecord("1", Sides("Ash", "Elm"), Sides(0, 0), date, changes, competition, **more)


def settled(*records):
    return with_laws(records, [{}] * len(records))


def logs(source, events=None):
    return read_logs(source, NO_SETTINGS, events, False, lambda share: None)


def season(start, made, competition="League"):
    first = datetime.date.fromisoformat(start)
    return [match(first + datetime.timedelta(at), competition, count) for at, count in enumerate(made)]


@pytest.mark.parametrize(
    ("day", "competition", "changes", "surely", "extra", "golden"),
    [
        ("1966-07-30", "World Cup", 0, 0, False, False),
        ("1970-06-17", "FIFA Men's World Cup", 2, 2, False, False),
        ("1990-07-08", "1990 FIFA World Cup", 2, 2, False, False),
        ("1994-07-17", "World Cup", 3, 2, False, False),
        ("1998-06-28", "World Cup, round of 16", 3, 3, False, True),
        ("2003-10-12", "FIFA Women's World Cup", 3, 3, False, True),
        ("2000-07-02", "Euro 2000", 3, 3, False, True),
        ("2000-05-17", "European Cup", 3, 3, False, False),
        ("2001-11-14", "World Cup qualifier", 3, 3, False, False),
        ("2014-07-13", "World Cup", 3, 3, False, False),
        ("2018-07-15", "World Cup", 3, 3, True, False),
        ("2022-12-18", "World Cup", 5, 5, True, False),
        ("2020-07-01", "Premier League", 5, 5, True, False),
        ("2021-03-01", "england_premier-league", 3, 3, True, False),
        (None, "Premier League 2021-22", 3, 3, True, False),
        ("2022-09-01", "Premier League", 5, 5, True, False),
        ("2021-03-01", "Bundesliga", 5, 5, True, False),
        ("2021-03-01", "Scottish Premier League", 5, 3, True, False),
        ("2005-05-21", "Cup final", 3, 3, False, False),
        (None, "World Cup 1998", 3, 3, False, True),
        (None, "", 5, 3, True, False),
    ],
)
def test_laws_by_date_and_competition(day, competition, changes, surely, extra, golden):
    (found,) = settled(match(day, competition))
    assert (found.laws.changes, found.sure_laws.changes) == (changes, surely)
    assert (found.laws.extra_time_change, found.laws.golden_goal) == (extra, golden)


def test_the_change_in_extra_time_is_sure_only_where_the_competition_is_known_to_have_had_it():
    found = settled(
        match(), match("2019-05-18", "Cup"), match("2019-07-07", "World Cup"), match("2024-05-25")
    )
    assert [one.sure_laws.extra_time_change for one in found] == [False, False, True, False]
    assert [one.laws_from.extra_time_change for one in found] == ["assumed", "date", "competition", "date"]


@pytest.mark.parametrize(
    ("start", "made", "allowed", "basis"),
    [
        ("2021-09-01", [3] * 28 + [4, 2], [3] * 30, "season"),
        ("2023-09-01", [3, 3, 2] * 4, [3] * 12, "season"),
        ("2021-09-01", [3, 4, 5, 4] * 3, [5] * 12, "season"),
        ("2020-09-01", [3] * 15 + [5, 4, 3, 5, 4], [3] * 15 + [5] * 5, "season"),
        ("2015-09-01", [3] * 11 + [4], [3] * 12, "date"),
        ("2015-09-01", [2] * 12, [3] * 12, "date"),
        ("2015-09-01", [5, 4, 5], [5] * 3, "season"),
        ("1975-09-01", [1] * 12, [1] * 12, "season"),
        ("2021-09-01", [5], [5], "match"),
    ],
)
def test_what_a_season_shows(start, made, allowed, basis):
    found = settled(*season(start, made))
    assert [one.laws.changes for one in found] == [one.sure_laws.changes for one in found] == allowed
    assert {one.laws_from.changes for one in found} == {basis}


def test_a_concussion_substitute_does_not_show_five_changes():
    (found,) = settled(match("2021-10-02", "Premier League", made=4))
    assert (found.laws.changes, found.laws.concussion_substitutes) == (3, True)


def test_typed_keys_come_first():
    keys = {"date": "1998-06-28", "competition": "World Cup", "events": []}
    (log,) = logs(keys | {"changes": 4, "extra_time_change": True, "golden_goal": False})
    scenario = kick_off(log, None)
    assert log.record.laws_from == ("typed",) * 3
    assert scenario.laws == log.record.laws == log.record.sure_laws
    assert (scenario.bench.away.changes, scenario.laws.extra_time_change, scenario.laws.golden_goal) == (
        4,
        True,
        False,
    )


def test_a_golden_goal_is_the_last_event():
    events = [
        {"minute": 100, "side": "home", "type": "goal"},
        {"minute": 100, "side": "away", "type": "sub"},
        {"minute": 102, "side": "away", "type": "red"},
    ]
    keys = {"extra_time": True, "golden_goal": True}
    (log,) = logs(keys | {"events": events})
    assert [event.type for event in log.record.events] == ["sub", "goal"]
    assert "after the golden goal" in log.record.notes[0]
    with pytest.raises(subsim.SubsimError, match=r"a goal \(110\) after the golden goal \(100\)"):
        logs(keys | {"events": [*events, {"minute": 110, "side": "away", "type": "goal"}]})


def test_a_final_is_known_by_its_name():
    finals = ["Cup final", "World Cup, Final", "play-off final", "third-place match", "3rd Place Final"]
    others = [
        "semi-final",
        "Quarter Final",
        "semifinal",
        "final round",
        "World Cup finals",
        "1/8 final",
        "final, 1st leg",
    ]
    assert [name for name in finals + others if match(competition=name).is_final] == finals
    assert match(competition="World Cup", stage="final").is_final


@needs_shared
def test_no_real_side_passes_its_allowance_by_more_than_concussion_explains():
    matches, events = (
        pd.read_csv(next((SHARED / "matches/leagues").glob(f"{name}*"))) for name in ("matches", "events")
    )
    matches = matches[
        matches.competition.str.match("Premier|Ekstra|Belgian") & matches.season.between("2019", "2022")
    ]
    records = [log.record for log in logs(matches, events[events.match_id.isin(matches.match_id)])]
    over = [max(one.count("sub")) - one.laws.changes for one in records]
    assert sum(excess > 0 for excess in over) < len(records) / 100
    by_season = {}
    for one in records:
        by_season.setdefault(one.season_key, set()).add(one.sure_laws.changes)
    assert by_season["Premier League", "2021-22"] == by_season["Ekstraklasa", "2019-20"] == {3}
    assert by_season["Premier League", "2019-20"] == by_season["Belgian Pro League", "2020-21"] == {3, 5}
    assert by_season["Ekstraklasa", "2020-21"] == {5}
