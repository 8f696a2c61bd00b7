"""A match's piece: a headline that is true of it, what substitutes did, and a body that can be printed."""

import json
import re

import pytest

import subsim
from subsim.render.replay.names import player_name
from tests.replay.logs import goal, played, red, sub
from tests.screens import assert_reads_at_once, said

pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")
PLAIN = {"effects": {"on": {"on": [1, 1]}}}
PIKE = sub(70, "home", on="Pike (FW)", off="Rowe (FW)")
EARLY = sub(41, "away", on=["Ash (FW)", "Elm (FW)"], off=["Oak (FW)", "Yew (FW)"])


def goals(order):
    """From `hha`, ten minutes apart."""
    return [goal(10 * at, {"h": "home", "a": "away"}[side]) for at, side in enumerate(order, 1)]


def body(result):
    article = result.article()
    printed = (block for one in article.sections if not one.folded for block in one.blocks)
    texts = [block.text for block in printed if block.role == "text" and hasattr(block, "text")]
    return " ".join([article.standfirst, *texts])


@pytest.mark.parametrize(
    ("events", "keys", "headline"),
    [
        ([], {}, "Leeds drew 0-0 with Burnley"),
        (goals("aah"), {}, "Burnley beat Leeds 2-1"),
        (goals("haa"), {}, "Burnley came from behind to beat Leeds 2-1"),
        (goals("aahhh"), {}, "Leeds came from two goals down to beat Burnley 3-2"),
        (goals("hhhaaa"), {}, "Burnley came from three goals down to draw 3-3 with Leeds"),
        (goals("hhaaah"), {}, "Burnley came from two goals down to draw 3-3 with Leeds"),
        (goals("hhaah"), {}, "Leeds let a two-goal lead slip, but beat Burnley 3-2"),
        (goals("hhaha"), {}, "Leeds beat Burnley 3-2"),
        (
            goals("hhaa"),
            {"shoot_out": "4-2"},
            "Leeds let a two-goal lead slip, but beat Burnley 4-2 on penalties",
        ),
        (
            goals("hhaa"),
            {"shoot_out": "2-4"},
            "Burnley came from two goals down to beat Leeds 4-2 on penalties",
        ),
        ([], {"shoot_out": "2-4"}, "Burnley beat Leeds 4-2 on penalties after a goalless draw"),
        (goals("h"), {"first_leg": "0-2", "date": "2024-04-10"}, "Burnley beat Leeds on aggregate"),
        (goals("ha"), {"first_leg": "2-2", "away_goals": True}, "Leeds beat Burnley on away goals"),
        (
            [PIKE, goal(75, "home", player="Pike")],
            {},
            "Substitute Pike scored the winner as Leeds beat Burnley 1-0",
        ),
        (
            [*goals("a"), PIKE, goal("90+3", "home", player="Pike")],
            {},
            "Substitute Pike equalised in added time as Leeds drew 1-1 with Burnley",
        ),
        (
            [*goals("h"), PIKE, goal(75, "home", player="Pike")],
            {},
            "Substitute Pike scored as Leeds beat Burnley 2-0",
        ),
        (
            [*goals("hh"), PIKE, goal(75, "home", player="Pike"), goal(80, "away")],
            {},
            "Substitute Pike scored as Leeds beat Burnley 3-1",
        ),
        (
            [PIKE, goal(75, "home", player="Fox", assist="Pike")],
            {},
            "Substitute Pike set up the winner as Leeds beat Burnley 1-0",
        ),
        ([PIKE, goal(75, "away", player="Pike (og)")], {}, "Burnley beat Leeds 1-0"),
        ([PIKE, goal(75, "away", player="Pike")], {}, "Pike scored the winner as Burnley beat Leeds 1-0"),
        ([*goals("hh"), EARLY], {}, "Burnley made a double change before half-time and lost 2-0 to Leeds"),
        ([*goals("hh"), EARLY | {"reason": "injury"}], {}, "Leeds beat Burnley 2-0"),
        ([red(5, "home"), *goals("h")], {}, "Leeds beat Burnley 1-0 despite going down to ten players"),
        ([red(89, "home"), *goals("h")], {}, "Leeds beat Burnley 1-0"),
        ([goal("90+2", "away"), goal("90+6", "away")], {}, "Burnley beat Leeds 2-0 with late goals"),
    ],
)
def test_the_headline_is_what_happened(events, keys, headline):
    result = played(*events, **PLAIN, **keys)
    assert result.article().title == result.to_dict()["headline"] == headline
    assert said(result, "answer").startswith(f"{headline}.")
    assert_reads_at_once(result)


def test_the_biggest_swing_is_the_biggest_for_either_side():
    result = played(goal(20, "away", player="Shaw"), PIKE, goal("90+3", "home", player="Pike"), **PLAIN)
    burnley = {one["minute"]: one["chances"][2] for one in result.to_dict()["timeline"]}
    assert burnley["90+2"] - burnley["90+3"] > 0.8
    assert (
        "Pike's equaliser in added time (90+3), which took Burnley's chance of winning "
        f"from {burnley['90+2']:.0%} to {burnley['90+3']:.0%}."
    ) in body(result)


def test_a_red_card_can_be_the_biggest_swing():
    only = played(red(5, "away", player="Brute"), **PLAIN)
    assert "Brute's red card in the 5th minute took" in body(only)


def test_the_change_that_mattered_most_comes_first_with_what_its_player_did():
    events = [sub(50, "away", on="Ash", off="Oak"), goal(60, "away", player="Fir", assist="Ash"), PIKE]
    text = body(played(*events, goal(80, "home", player="Pike"), **PLAIN))
    assert text.index("Pike later scored the equaliser.") < text.index("Ash later set up Fir's goal")


def test_a_shoot_out_says_who_won_or_that_the_record_does_not():
    assert "Burnley won the shoot-out 5-4 and went through." in body(played(shoot_out="4-5", **PLAIN))
    unsettled = played(extra_time=True, **PLAIN)
    assert "Leeds and Burnley drew 0-0 after extra time." in body(unsettled)
    assert "shoot-out" not in body(unsettled)
    assert any("how the tie was settled" in one.text for one in unsettled.article().paragraphs())


def test_a_goalless_draw_has_the_chances_at_kick_off():
    result = played(odds=[2, 4, 4], **PLAIN)
    win, _, loss = result.to_dict()["before"]
    assert (win, loss) == pytest.approx((0.5, 0.25), abs=0.02)
    assert f"Leeds had a {win:.0%} chance of winning, and Burnley a {loss:.0%} chance." in body(result)


def test_notes_and_gains_too_small_to_print_stay_out_of_the_body():
    result = played(*goals("aaaa"), sub(45, "away"), sub(89, "home", tactic="attack"))
    assert result.notes
    assert abs(result.to_dict()["changes"][-1]["gain"]["mid"]) < 0.005
    assert not re.search("read as|under 0|Judged|toss-up|scoring", body(result))
    assert any("read as made before the break" in one.text for one in result.article().paragraphs())


@pytest.mark.parametrize(("scorer", "on", "off"), [("home", "DF", "MF"), ("away", "FW", "MF")])
def test_one_step_between_listed_positions_is_never_stated_as_a_shape(scorer, on, off):
    result = played(goal(30, scorer), sub(65, "home", on=f"Pike ({on})", off=f"Rowe ({off})"), changes=3)
    assert not re.search("dropp|push|attack|defen|Judged", body(result))
    everything = " ".join(subsim.describe(result, details=True).split())
    assert re.search("perhaps (attacking|defensive)", everything)
    assert "If it was meant as" in everything
    assert not re.search("more attacking|more defensive|dropping back|pushing forward", everything)
    assert "is a guess from listed positions" in result.scenario_text(70)


@pytest.mark.parametrize(
    ("minute", "keys", "more", "is_for_penalties"),
    [
        ("120+1", {"extra_time": True}, {}, True),
        (118, {"extra_time": True, "shoot_out": "4-2"}, {}, True),
        (90, {"extra_time": False, "shoot_out": "4-2"}, {}, True),
        (110, {"extra_time": True}, {"reason": "shoot-out"}, True),
        (110, {"extra_time": True}, {}, False),
        (118, {"extra_time": True}, {"tactic": "attack"}, False),
        (90, {}, {}, False),
    ],
)
def test_a_change_for_a_shoot_out_is_not_an_attack(minute, keys, more, is_for_penalties):
    result = played(sub(minute, "home", on="Pike (FW)", off="Rowe (DF)", **more), **keys)
    (change,) = result.to_dict()["changes"]
    assert (change["tactic"], change["verdict"] is None) == (
        None if is_for_penalties else "attack",
        is_for_penalties,
    )
    assert ("penalties looming" in body(result)) == is_for_penalties


def test_an_early_change_that_is_called_tactical_is_not_taken_for_an_injury():
    for more, is_forced in (({}, True), ({"reason": "tactical"}, False)):
        assert played(EARLY | more, **PLAIN).to_dict()["changes"][0]["forced"] == is_forced


def test_off_injured_is_no_red_card_and_a_concussion_gives_each_side_one_more():
    events = [
        sub(30, "home", reason="concussion"),
        sub(60, "away"),
        red(78, "away", type="off injured", player="Shaw"),
    ]
    result = played(*events, competition="Premier League", date="2024-09-14", **PLAIN)
    assert "Burnley lost Shaw to injury in the 78th minute" in body(result)
    assert not re.search("sent off|red card", body(result) + str(result))
    assert result.unused == (5 + 1 - 1, 5 + 1 - 1)
    assert "The concussion gave each side one more." in " ".join(str(result).split())
    assert "Burnley had six changes left" in result.scenario_text(50)


def test_the_json_has_assists_and_bookings():
    found = played(
        goal(10, "home", player="Fox", assist="Ash"), red(20, "away", type="yellow", player="Elm"), **PLAIN
    )
    assert [one["assist"] for one in found.to_dict()["events"]] == ["Ash"]
    assert found.to_dict()["bookings"] == [{"minute": "20", "side": "away", "player": "Elm"}]


def test_no_ring_covers_a_goal_on_the_timeline():
    _, axes = played(goal(60, "home"), sub(60, "home"), **PLAIN).plot()
    dots = [one for one in axes.lines if one.get_marker() == "o"]
    rings = {tuple(one.get_xydata()[0]) for one in dots if one.get_mfc() != one.get_mec()}
    solid = {tuple(one.get_xydata()[0]) for one in dots if one.get_mfc() == one.get_mec()}
    assert len(solid) == 2
    assert rings
    assert not rings & solid


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Havertz K.", "K. Havertz"),
        ("De Bruyne K.", "K. De Bruyne"),
        ("Wood Ch.", "Ch. Wood"),
        ("Vinicius Jr.", "Vinicius Jr."),
    ],
)
def test_initials_go_first(typed, printed):
    assert player_name(typed) == printed


def season_of(write, matches):
    for at, (home, away, events) in enumerate(matches):
        folder = write(f"{at}.yaml", json.dumps({"home": home, "away": away, "events": events})).parent
    return subsim.replay(folder, **PLAIN)


def test_a_table_of_benches_counts_what_substitutes_did_after_coming_on(write):
    twice = [goal(75, "home", player="Pike"), goal(80, "home", player="Pike", assist="Fox")]
    others = [goal(85, "away", player="Pike"), goal(86, "away", player="Pike (og)")]
    starting = [
        goal(10, "away", player="Pike"),
        sub(60, "home", on="Ash"),
        goal(70, "home", player="Elm", assist="Ash"),
    ]
    review = season_of(write, [("Leeds", "Burnley", [PIKE, *twice, *others]), ("Burnley", "Leeds", starting)])
    counts = {one["team"]: (one["sub_goals"], one["sub_assists"]) for one in review.to_dict()["benches"]}
    assert counts == {"Leeds": (2, 0), "Burnley": (0, 1)}
    assert review.to_frame().set_index("team").sub_goals.to_dict() == {"Leeds": 2, "Burnley": 0}
    for text in (" ".join(str(review).split()), body(review)):
        assert "Leeds' substitutes scored the most goals" in text
        assert "not a measure of skill" in text


@pytest.mark.parametrize(
    ("events", "counts"),
    [
        ([sub(70, "home"), goal(80, "home")], (None, None)),
        ([PIKE, goal(80, "home", player="Pike")], (2, None)),
        ([PIKE, sub(75, "home"), goal(80, "home", player="Fox")], (None, None)),
    ],
)
def test_what_the_source_does_not_name_is_null_and_not_nothing(events, counts, write):
    review = season_of(write, [("Leeds", "Burnley", events), ("Leeds", "Derby", events)])
    leeds = review.to_dict()["benches"][-1]
    assert (leeds["sub_goals"], leeds["sub_assists"]) == counts
    assert "Assists" not in str(review)
