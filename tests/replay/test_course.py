"""The timeline, what needs no assumptions, and moments as scenarios."""

import pytest

import subsim
from subsim.football.clock import Minute
from tests.replay.logs import QUICK, TABLE, changes, goal, played, red, season, sub
from tests.support import SHARED, needs_shared

pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")
ONE_CELL = {"effects": {"on": {"on": [1, 1]}}, "changes": 0}


def timeline(*events, **keys):
    return {point["minute"]: point for point in played(*events, **ONE_CELL, **keys).to_dict()["timeline"]}


def baseline(minute, score, **keys):
    return pytest.approx(subsim.baseline(minute, score, **keys).to_dict()["chances"], abs=1e-9)


def test_the_timeline_is_the_baseline_once_each_minute_is_played():
    strength = {"odds": [1.5, 4.2, 6.5]}
    points = timeline(goal(20, "away"), red(60, "away"), goal("90+8", "home"), strength=strength)
    assert list(points) == [
        *map(str, range(46)),
        "half-time",
        *map(str, range(46, 91)),
        *(f"90+{added}" for added in range(1, 9)),
    ]
    for minute, score, cards in [
        (0, "0-0", 0),
        (19, "0-0", 0),
        (20, "0-1", 0),
        (45, "0-1", 0),
        (60, "0-1", 1),
        ("90+7", "0-1", 1),
    ]:
        assert points[str(minute)]["chances"] == baseline(
            minute, score, strength=strength, red_cards=[0, cards]
        )
    assert points["90+8"]["chances"] == [0, 1, 0]


def test_a_level_cup_tie_plays_extra_time_whether_or_not_anything_happens_in_it():
    keys = {"extra_time": True, "neutral": True, "from_level": "60%"}
    points = timeline(goal("45+2", "home"), goal(80, "away"), **keys)
    assert points["45+1"]["score"] != points["45+2"]["score"]
    assert points["100"]["chances"] == baseline(100, "1-1", **keys)
    assert points["90+6"]["chances"] == baseline("end of normal time", "1-1", **keys)
    assert list(points.values())[-1]["expected_points"] == pytest.approx({"home": 0.6, "away": 0.4})
    assert "91" not in timeline(goal(80, "away"), **keys)


def test_a_goal_at_the_end_of_extra_time():
    points = timeline(goal("120+2", "home"), extra_time=True)
    assert 0.9 < points["120"]["chances"][1] < 1
    assert points["120+2"]["chances"] == [1, 0, 0]


@pytest.mark.parametrize("keys", [{"first_leg": "0-2"}, {"aggregate": "1-2"}, {"aggregate": "0-2"}])
def test_a_second_leg(keys):
    points = timeline(goal(50, "home"), **keys)
    assert points["70"]["chances"] == baseline(70, "1-0", aggregate="1-2")
    assert list(points.values())[-1]["chances"] == [0, 0, 1]


def test_a_window_has_its_state_its_break_even_and_its_place_among_real_benches():
    events = [
        goal(30, "home"),
        sub(46, "away"),
        sub(52, "home"),
        sub(70, "away", on="A"),
        sub(70, "away", on="B"),
        goal(70, "away"),
    ]
    at_break, answer, double = changes(*events)
    assert (double["on"], double["score"], double["changes_left"], double["windows_left"]) == (
        ["A", "B"],
        {"home": 1, "away": 0},
        4,
        3,
    )
    assert double["break_even"] == pytest.approx(subsim.baseline(70, "1-0").to_dict()["break_even"]["away"])
    counts = subsim.from_dict(
        {"minute": 1, "score": "0-0", "effects": "standard"}
    ).model.bench_timing.by_minute[1, -1]
    assert double["usual"]["share_earlier"] == pytest.approx(
        (sum(counts[:70]) + counts[70] / 2) / sum(counts)
    )
    assert [(one["minute"], one["moved_first"]) for one in (at_break, answer)] == [
        ("half-time", True),
        ("52", False),
    ]


def test_changes_a_minute_apart_share_a_window_where_the_laws_leave_no_room_for_two():
    def minutes(*typed):
        return [one["minute"] for one in changes(*(sub(minute, "home") for minute in typed), **QUICK)]

    assert minutes(59, 60, 75, 85) == ["59", "75", "85"]
    assert minutes(59, 60, 75) == ["59", "60", "75"]


def test_a_change_beyond_the_competitions_has_no_grade_and_no_guess_at_its_cause():
    made = (sub(minute, "home", tactic="same") for minute in (46, 60, 60, 70, 80, 88))
    result = played(*made, competition="Premier League", date="2024-01-01", **QUICK)
    assert result.to_dict()["subs"]["home"] == 6
    assert [change.grade is None for change in result.changes] == [False] * 4 + [True]
    assert "concussion" not in subsim.describe(result, details=True) + " ".join(result.notes)


def test_a_moment_has_the_changes_and_windows_then_left(cli):
    log = {
        "events": [
            sub("HT", "home"),
            sub(60, "home", tactic="push"),
            sub(60, "home"),
            red(62, "away"),
            sub(65, "home", tactic="sit"),
            goal(65, "away"),
        ]
    }
    result = subsim.replay(log | QUICK)
    moment, after = result.at(65), result.at(66)
    assert (moment.score, moment.red_cards, moment.now) == ((0, 1), (0, 1), Minute(65))
    assert [
        (list(TABLE)[one.playing], one.changes, one.windows) for one in (moment.bench.home, after.bench.home)
    ] == [("push", 2, 2), ("sit", 1, 1)]
    assert result.at("half-time").bench.home.changes == result.at(45).bench.home.changes == 5
    with pytest.raises(subsim.SubsimError, match="over by then"):
        result.at(100)


def test_a_saved_moment_opens_in_the_other_commands(cli):
    ran = cli(
        "replay", "belgium-japan.yaml", "--at", 81, "--out", "moment.yaml", "--odds", "1.4,4.5,9", "--json"
    )
    moment = subsim.load("moment.yaml")
    assert (moment.score, moment.knockout, moment.conditions.neutral) == ((2, 2), True, True)
    assert [(one.playing, one.changes) for one in moment.bench] == [(1, 1), (0, 3)]
    then = next(point for point in ran.json["timeline"] if point["minute"] == "81")
    assert list(map(float, moment.chances[0][0])) == pytest.approx(then["chances"])
    assert [cli(command, "moment.yaml").code for command in ("run", "match")] == [0, 0]


def test_a_moment_in_extra_time_has_the_extra_change(write):
    result = played(sub(60, "home"), extra_time=True, **QUICK)
    moment = subsim.load(write("moment.yaml", result.scenario_text(100)))
    assert [(one.changes, one.windows) for one in moment.bench] == [(5, 3), (6, 4)]


def test_a_review_grades_each_match_as_it_would_be_alone():
    matches, events = season(teams=3, seed=4)
    review = subsim.replay(matches, events=events, team="team b").to_dict()
    own = matches[(matches.home == "Team B") | (matches.away == "Team B")]
    assert [one["id"] for one in review["matches"]] == list(own.match_id)
    (bench,), made = review["benches"], 0
    for match in review["matches"]:
        side = "home" if match["teams"]["home"] == "Team B" else "away"
        made += ((events.match_id == match["id"]) & (events.side == side) & (events.type == "sub")).sum()
    assert (bench["subs"], bench["unused"]) == (made, 5 * len(own) - made)
    match = next(one for one in review["matches"] if any(change["gain"] for change in one["changes"]))
    alone = subsim.replay(matches, events=events, team="team b", match=match["id"]).to_dict()
    for one, other in zip(match["changes"], alone["changes"], strict=True):
        assert (one["verdict"], one["gain"]) == (
            other["verdict"],
            other["gain"] and pytest.approx(other["gain"], abs=1e-5),
        )


def test_the_best_and_worst_calls_of_a_season(write, tmp_path):
    for day, (scorer, tactic) in enumerate([("away", "push"), ("away", "sit"), ("home", "push")], 1):
        text = f"home: Leeds\naway: Side {day}\ndate: 2024-01-0{day}\nrates: {TABLE}\nadded_time: 4\nchanges: 5\n"
        events = [goal(74, scorer), sub(75, "home", tactic=tactic)]
        write(f"logs/{day}.yaml", f"{text}bench: {QUICK['bench']}\nevents: {events}")
    (bench,) = subsim.replay(tmp_path / "logs", team="Leeds").to_dict()["benches"]
    assert [[call["match"] for call in bench[kind]] for kind in ("best", "worst")] == [["1"], ["3", "2"]]
    assert (bench["unused"], bench["unused_in_defeat"]) == (12, 8)


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ({"team": "Teem Z"}, "is not a team in these matches.*Team A, Team B"),
        ({"match": "m99"}, r"is not one of the matches.*\(Team"),
        ({"match": "Team A v Team A"}, "there is no match Team A v Team A.*nearest"),
        ({"match": "Team A v Team B 2020-01-01"}, "no such match on 2020-01-01.*m0"),
        ({"season": "1999"}, "not one of the seasons.*2023-24"),
        ({"odds": [2, 3.5, 4]}, "odds is for one match"),
    ],
)
def test_an_unknown_choice_gets_the_nearest(choice, message):
    matches, events = season(teams=3)
    with pytest.raises(subsim.SubsimError, match=message):
        subsim.replay(matches, events=events, **choice)


def test_results_alone_cannot_be_replayed():
    with pytest.raises(subsim.SubsimError, match="no goals and changes"):
        subsim.replay(season(teams=2)[0])


@needs_shared
def test_the_bundled_log_has_the_publishers_facts():
    def facts(record):
        return sorted((*one[:4], one.on and "sub") for one in record.events), *(
            {(one.minute, getattr(one, key)) for one in record.events} for key in ("on", "off")
        )

    published = subsim.replay(SHARED / "providers/worldcup-2018", match="Japan v Belgium")
    assert facts(subsim.replay("belgium-japan.yaml").record) == facts(published.record)
    assert published.changes[0].grade is None
