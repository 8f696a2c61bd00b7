"""The screen, the rows, the figure and the article."""

import csv
import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import subsim
from subsim.render.drawing.typeset import SMALL
from subsim.render.replay import story
from subsim.render.replay.flags import Label, stacked
from subsim.render.replay.names import a_share
from tests.render.legibility import assert_legible, words_of
from tests.replay.logs import QUICK, crowded, goal, played, season, sub
from tests.screens import assert_reads_at_once, said
from tests.support import SCENARIOS

pytestmark = pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")
CAUSAL = re.compile(r"\b(caused|led to|thanks to|paid off|because of|turned the|resulted)\b")


@pytest.fixture(scope="module")
def belgium():
    return subsim.replay(SCENARIOS / "belgium-japan.yaml")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("league")
    for table, name in zip(season(teams=3, seed=2), ("matches.csv", "events.csv"), strict=True):
        table.to_csv(folder / name, index=False)
    return folder


def test_the_screen_opens_with_the_verdict(belgium):
    assert said(belgium, "situation").startswith("Belgium 3-2 Japan")
    assert said(belgium, "answer").startswith(
        "Belgium came from two goals down to beat Japan 3-2. Belgium's double change"
    )
    assert_reads_at_once(belgium)
    assert not CAUSAL.search(subsim.describe(belgium, details=True))


@pytest.mark.parametrize(
    ("events", "sentence"),
    [
        (
            [goal(74, "away"), sub(75, "home", tactic="push")],
            "Leeds' change in the 75th minute was the right call",
        ),
        (
            [goal(40, "away"), sub(80, "home", tactic="push")],
            "Leeds' change in the 80th minute was right, but came late",
        ),
        (
            [goal(84, "home"), sub(85, "home", tactic="push"), goal(86, "away")],
            "Leeds' change in the 85th minute was a poor call",
        ),
        ([goal(70, "away")], "Leeds needed a change from minute 70, and did not make it"),
    ],
)
def test_the_biggest_call_follows_the_result(events, sentence):
    assert said(played(*events, **QUICK), "answer").endswith(f". {sentence}.")


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        (sub(50, "home"), " Leeds first changed in the 50th minute, earlier than most benches."),
        (sub(85, "away"), " Burnley waited until the 85th minute to make a change."),
        (sub(20, "home", tactic="injury"), ""),
        (sub(64, "home"), ""),
    ],
)
def test_with_no_verdict_only_unusual_timing_is_told(change, sentence):
    result = played(change, effects={"on": {"on": [1, 1]}})
    assert said(result, "answer") == f"Leeds drew 0-0 with Burnley.{sentence}"


def test_a_match_in_which_nothing_happens(cli, write):
    write("log.yaml", "events: []")
    assert (
        "The source lists no changes" in cli("replay", "log.yaml", "--out", "rows.csv", "--plot", "a.svg").out
    )
    assert Path("rows.csv").read_text().startswith("match_id,date,")
    assert subsim.write_report(subsim.replay("log.yaml"), "piece.md")


@pytest.mark.parametrize(("seed", "size"), [(0, "article"), (1, "article"), (2, "square"), (3, "wide")])
def test_twelve_changes_and_extra_time_stay_legible(seed, size):
    result = subsim.replay(crowded(seed, effects={"on": {"on": [1, 1]}}, changes=5))
    figure, axes = result.plot(size=size)
    assert_legible(figure, axes)
    assert words_of(axes).count("Alexander-Arnold") == 12
    assert_reads_at_once(result)


@settings(max_examples=30)
@given(st.lists(st.tuples(st.integers(0, 330), st.integers(1, 6)), max_size=12).map(sorted))
def test_flags_never_overlap(marks):
    flags = stacked([Label(x, " ".join(["Name"] * words), SMALL) for x, words in marks], -30, 338)
    for at, one in enumerate(flags):
        assert -30 <= one.start < one.end <= 338
        for other in flags[:at]:
            side_by_side = one.end <= other.start or other.end <= one.start
            assert (
                side_by_side
                or one.reach >= other.reach + other.height
                or other.reach >= one.reach + one.height
            )


def test_the_figure_draws_the_timeline_in_the_teams_colours(belgium):
    _, axes = belgium.plot()
    (line,) = (one for one in axes.child_axes[0].lines if one.get_color() == "#c8102e")
    through = [one["chances"][0] + one["chances"][1] / 2 for one in belgium.to_dict()["timeline"]]
    assert list(line.get_ydata()) == pytest.approx(through)
    labels = [" ".join(text.get_text().split()) for text in axes.texts]
    assert "90+4' Chadli, 3-2" in labels
    assert any(label.startswith("65' Fellaini and Chadli on (") for label in labels)


def test_the_piece_credits_its_source_and_claims_no_cause(belgium, tmp_path):
    text = subsim.write_report(belgium, tmp_path / "piece.md")[0].read_text()
    assert all(words in text for words in ("Fjelstul", "CC BY-SA", "assumed", "earns nobody a better grade"))
    assert not CAUSAL.search(text)


def test_names_stay_text(tmp_path):
    result = played(sub(60, "home", on="=1+1", off="<script>"), home="<b>A</b>", **QUICK)
    page = subsim.write_report(result, tmp_path / "piece.html")[0].read_text()
    assert "<script>" not in page
    assert "&lt;b&gt;A" in page
    assert ",'=1+1," in result.csv()


def test_a_benchs_review(folder, cli):
    ran = cli("replay", folder, "--team", "team a", "--out", "rows.csv", "--plot", "review.png")
    assert_reads_at_once(subsim.replay(folder, team="team a"))
    assert ran.out.startswith("Team A, 4 matches")
    events = season(teams=3, seed=2)[1].query("type == 'sub'")
    own = events[events.match_id.isin(["m0", "m1"]) == (events.side == "home")].query(
        "match_id in ['m0', 'm1', 'm2', 'm4']"
    )
    rows = list(csv.DictReader(Path("rows.csv").read_text().splitlines()))
    assert (sum(int(row["changes"]) for row in rows), {row["team"] for row in rows}) == (len(own), {"Team A"})


def test_every_bench_side_by_side(folder, tmp_path):
    review = subsim.replay(folder)
    assert_reads_at_once(review)
    assert len({str(bench["could_rank"]) for bench in review.to_dict()["benches"]}) == 1
    assert "Plausible rank" not in str(review)
    assert "m5" in subsim.describe(review, details=True)
    assert_legible(*review.plot())
    assert "| Team A |" in subsim.write_report(review, tmp_path / "piece.md")[0].read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--at", "65"], "--out"),
        (["--out", "a.yaml"], "--match"),
        (["--at", "65", "--out", "a.yaml"], "needs one match"),
    ],
)
def test_a_moment_needs_a_minute_a_file_and_one_match(arguments, message, folder, cli):
    assert message in cli("replay", folder, *arguments).refusal
    assert not Path("a.yaml").exists()


@pytest.mark.parametrize(
    ("kicks", "ending"), [("4-2", "but needed penalties"), ("2-4", "but lost on penalties")]
)
def test_a_lead_let_slip_says_how_the_shoot_out_went(kicks, ending):
    goals = [goal(10, "home"), goal(80, "away", player="Foster")]
    result = played(*goals, extra_time=True, shoot_out=kicks, **QUICK)
    assert story.extreme_title(result).startswith("Leeds at one point had")
    assert story.extreme_title(result).endswith(ending)


def test_a_wait_is_given_its_cost_where_a_switch_was_due():
    result = played(goal(40, "away"), *(sub(minute, "away") for minute in (60, 70, 80)), **QUICK)
    cost = max(one["cost"]["mid"] for one in result.to_dict()["due"] if one["side"] == "home")
    assert said(result, "answer").endswith("Leeds made no change in 90 minutes.")
    assert f"cost Leeds {cost:.2f} points" in said(result, "text")
    assert_reads_at_once(result)


def test_the_biggest_swing_names_its_goal_and_no_verdict_is_blank(belgium):
    assert "Chadli's winner in added time (90+4)" in story.swing_sentence(belgium)
    assert re.search(r"Japan +none: same tactics", str(belgium))


def test_a_late_change_says_if_the_score_was_new():
    for minute, is_new in ((30, False), (78, True)):
        result = played(goal(5, "home"), goal(minute, "away"), sub(84, "home"))
        assert ("1-1 only since the 78th minute" in said(result, "text", details=True)) == is_new


def test_a_scorer_is_named_once():
    result = played(goal(80, "away", player="Foster", type="pen"), goal(81, "away", player="Foster"), **QUICK)
    assert story.goal_sentences(result) == [
        "Foster put Burnley ahead with a penalty in the 80th minute, and made it 2-0 in the 81st minute."
    ]


def test_a_season_with_no_tactics_still_names_its_slowest_changes(write):
    for name, minute in (("prompt", 55), ("slow", 84)):
        events = json.dumps([goal(20, "away"), sub(minute, "home")])
        folder = write(f"{name}.yaml", f"home: Leeds\naway: {name.title()} Town\nevents: {events}\n").parent
    text = " ".join(str(subsim.replay(folder, team="Leeds")).split())
    assert "v Slow Town 84' 1-0 down" in text
    assert "Prompt Town" not in text
    assert "behind 22 minutes later" in text


def test_long_and_abbreviated_names_stay_readable():
    change = sub(60, "home", on="Dier E.", off="Johnson B.")
    text = str(played(change, home="Tottenham Hotspur", **QUICK))
    assert "Johnson B.." not in text
    assert "60'   Tottenham" in text


def test_a_tiny_chance_reads_as_english():
    assert [a_share(share) for share in (0.00001, 0.08, 0.99999)] == [
        "under a 1%",
        "an 8%",
        "over a 99%",
    ]
