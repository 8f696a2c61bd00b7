"""Each label of the served HTML stands on the number that it names."""

import re
from html import unescape
from xml.etree import ElementTree

import pytest

import subsim
from subsim.web.form import START, read_form
from subsim.web.stamps import with_table_for_now
from tests.support import LEAD, SCENARIOS

TEAMS = {"home": "Ashby", "away": "Elmton"}
# Points, by row: 2.21 0.59 | 2.28 0.54 and 2.34 0.42 | 2.02 0.76.
CHANCES = "chances: {a: {x: [67, 20, 13], y: [70, 18, 12]}, b: {x: [70, 24, 6], y: [60, 22, 18]}}"
FILES_WORDS = r"\bkey\b|\w_\w|--\w|[{\[]|effects:"
EDGES = """
home: Ashby
away: Elmton
events:
  - {minute: 12, side: away, type: own goal, player: Five}
  - {minute: 85, side: home, type: goal}
  - {minute: 85, side: away, type: goal}
  - {minute: 90+7, side: home, type: goal}
"""


def parsed(html):
    return ElementTree.fromstring(f"<div>{html}</div>")


def with_class(element, name):
    return [one for one in element.iter() if name in one.get("class", "").split()]


def text(element):
    return " ".join("".join(element.itertext()).split())


def widths(bar):
    return {one.get("class"): float(one.get("style").split(":")[1]) for one in bar.findall("span")}


@pytest.fixture
def served(site, write):
    form = site.open(write("table.yaml", CHANCES)) | TEAMS
    return lambda **more: {place: parsed(html) for place, html in site.html(form | more).items()}


def big_figures(chances):
    return {text(one.find("dt")): (one.get("class"), text(one.find("dd"))) for one in chances.find("dl")}


def test_each_chance_stands_under_its_own_label_and_colour(served):
    answer = served()["chances"]
    assert big_figures(answer) == {
        "Ashby win": ("home", "67.0%"),
        "Draw": ("draw", "20.0%"),
        "Elmton win": ("away", "13.0%"),
    }
    assert widths(with_class(answer, "bar")[0]) == {"home": 0.67, "draw": 0.2, "away": 0.13}


def test_the_chances_are_those_of_the_tactics_in_play(served):
    assert big_figures(served(**{"playing.home": "1"})["chances"])["Elmton win"] == ("away", "6.0%")
    assert big_figures(served(**{"playing.away": "1"})["chances"])["Elmton win"] == ("away", "12.0%")


def test_a_star_is_on_each_sides_best_answer_to_the_others_tactic(served):
    cells = {place: cell for place, cell in served().items() if place.startswith("cell")}
    shown = {
        place: [(one.get("class"), float(text(one).rstrip("*")), "*" in text(one)) for one in cell.iter("b")]
        for place, cell in cells.items()
    }
    assert shown == {
        "cell.0.0": [("home", 2.21, False), ("away best", 0.59, True)],
        "cell.0.1": [("home best", 2.28, True), ("away", 0.54, False)],
        "cell.1.0": [("home best", 2.34, True), ("away", 0.42, False)],
        "cell.1.1": [("home", 2.02, False), ("away best", 0.76, True)],
    }
    assert widths(with_class(cells["cell.1.0"], "bar")[0]) == {"home": 0.7, "draw": 0.24, "away": 0.06}


@pytest.mark.parametrize(("behind", "ahead"), [("home", "away"), ("away", "home")])
def test_the_side_that_is_behind_is_the_one_told_to_attack(behind, ahead, site):
    form = START | TEAMS | {f"score.{behind}": "0", f"score.{ahead}": "1"}
    told = {side: site.told(form, side) for side in TEAMS}
    assert all(TEAMS[side] in told[side] for side in TEAMS)
    assert ("attack" in told[behind], "attack" in told[ahead]) == (True, False)


def test_a_replays_colours_and_names_follow_the_score(site):
    moments = parsed(site.ask("moments", site.open(SCENARIOS / "belgium-japan.yaml"))["html"])
    (legend,) = with_class(moments, "legend")
    assert text(with_class(legend, "home")[0]).startswith("Belgium")
    assert text(with_class(legend, "away")[0]).startswith("Japan")
    two_down = widths(moments.find(".//*[@data-moment='60']"))
    assert two_down["away"] > 0.6 > 0.1 > two_down["home"]
    (events,) = with_class(moments, "events")
    first_goal = events.find(".//*[@data-moment='48']")
    assert first_goal.find("i").get("class") == "away goal"
    assert text(first_goal).endswith("Haraguchi 0-1")


def test_the_page_its_report_and_run_give_the_same_advice(site, cli):
    form = site.open(SCENARIOS / "habit.yaml")
    told, run = site.told(form, "home"), cli("run", "habit.yaml")
    advice = cli("match", "habit.yaml", "--json").json["recommendation"]["home"]
    assert (advice["action"] == "now") == (" now" in told)
    assert told in run.words
    assert told in unescape(site.post("download/report.html", form).text)


def test_in_a_cup_the_big_figure_is_the_chance_of_going_through(served):
    tie = {"minute": "70", "score.home": "0", "score.away": "1", "first_leg.home": "3", "first_leg.away": "0"}
    cup = served(**tie, stakes="cup", from_level="40%")["chances"]
    assert big_figures(cup) == {"Ashby go through": ("home", "75.0%"), "Elmton go through": ("away", "25.0%")}
    assert "Ashby win on aggregate 67.0%" in text(cup)
    assert big_figures(served(**tie, stakes="own")["chances"])["Ashby win on aggregate"] == ("home", "67.0%")


def test_chances_typed_for_another_moment_are_refused_until_they_are_carried_over_or_confirmed(site):
    moved = site.open(LEAD) | {"minute": "89", "score.away": "3"}
    for path in (
        "outlook",
        "advice",
        "reasons",
        "text/run",
        "download/report.html",
        "download/scenario.yaml",
    ):
        assert "typed for 1-0, minute 70" in site.post(path, moved).json["problems"][0]["message"]
    assert "minute 70" not in str(site.html(site.ask("table/confirm", moved)["form"]))
    carried = site.ask("table/kind", moved, kind="rates")["form"]
    assert float(big_figures(parsed(site.html(carried)["chances"]))["Away win"][1].rstrip("%")) > 95


def test_a_files_name_stands_in_its_field_and_outlasts_the_moment(site):
    form = site.open(LEAD)
    assert (
        form["name"] == read_form(with_table_for_now(form | {"minute": "80"})).name == subsim.load(LEAD).name
    )


def test_benches_with_named_changes_are_told_which_to_make(site):
    form = {**START, "kind": "none", "minute": "80", "sub.home.0.on": "Striker", "sub.home.0.scored": "1.5"}
    assert "Home should bring on Striker now" in site.ask("advice", form)["text"]["headline"]


def test_the_sliders_are_the_numbers_that_how_sure_names(site):
    labels = re.findall(r'<label for="does[^>]*>(.*?) <b', site.client.get("/").text)
    said = site.ask("text/sweep", {**START, "minute": "85"})["html"].lower()
    assert len(labels) == 6
    assert [label for label in labels if label.lower() not in said] == []


def test_a_replay_ends_on_the_final_score_and_each_event_has_its_own(site, write):
    form = site.open(write("edges.yaml", EDGES))
    moments = parsed(site.ask("moments", form)["html"])
    assert [text(one) for one in with_class(moments, "events")[0]] == [
        "12' Own goal by Five, for Elmton 0-1",
        "85' Goal for Ashby 1-1",
        "85' Goal for Elmton 1-2",
        "90+7' Goal for Ashby 2-2",
    ]
    whistle = with_class(moments, "timeline")[0][-1]
    assert (text(whistle), whistle.find("i").get("class"), widths(whistle)["draw"]) == ("2-2", "home goal", 1)
    scenario = read_form(form)
    assert (scenario.teams, scenario.score) == (("Ashby", "Elmton"), (0, 1))


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        ({"red.away": "1"}, "no red cards"),
        ({"stakes": "cup", "first_leg.home": "0", "first_leg.away": "2"}, "no first leg"),
    ],
)
def test_typed_chances_say_that_they_do_not_follow_a_card_or_a_first_leg(edit, words, site):
    moved = site.open(LEAD) | edit
    assert f"typed for 1-0, minute 70, {words}" in site.problems(moved)["table.for"]
    assert words in site.post("text/match", moved).json["problems"][0]["message"]
    assert words not in site.html(site.ask("table/confirm", moved)["form"])["chances"]


@pytest.mark.parametrize(
    ("edit", "field"),
    [
        ({"tactic.home.1": "Keep going"}, "tactic.home.1"),
        ({"tactic.away.1": "patient"}, "tactic.away.1"),
        ({"sub.home.0.on": "Nine", "sub.home.0.on.position": "FW"}, "kind"),
        ({"sub.home.0.on.position": "FW"}, "sub.home.0.on"),
        ({"red.home": "x"}, "red.home"),
        ({"stakes": "cup", "from_level": "150%"}, "from_level"),
        ({"kind": "standard", "minute": ""}, "minute"),
        ({"kind": "standard", "score.home": "", "score.away": ""}, "score"),
        ({"kind": "none"}, "table"),
        ({"kind": "standard", "does.fresh_legs.scored": "x"}, "does.fresh_legs.scored"),
        ({"stakes": "own", "points.home": "1, 3"}, "points.home"),
        ({"more": "changes: 2"}, "more"),
    ],
)
def test_a_mistake_is_put_at_its_field_in_the_pages_words(edit, field, site):
    problems = site.problems(site.open(LEAD) | edit)
    assert list(problems) == [field]
    assert not re.search(FILES_WORDS, problems[field])


@pytest.mark.parametrize("edit", [{"red.home": "1"}, {"odds.home": "2", "odds.draw": "3", "odds.away": "4"}])
def test_a_setting_that_a_typed_table_ignores_is_noted_in_the_pages_words(edit, site):
    confirmed = site.ask("table/confirm", site.open(LEAD) | edit)["form"]
    notes = text(parsed(site.html(confirmed)["notes"]))
    assert "stands as typed" in notes
    assert not re.search(FILES_WORDS, notes)


@pytest.mark.parametrize("version", [{}, {"v": "2"}])
@pytest.mark.parametrize(
    ("edit", "field"),
    [({"minute": "105"}, "minute"), ({"odds.home": "45", "odds.draw": "28", "odds.away": "27"}, "odds")],
)
def test_a_stored_address_with_input_that_cannot_be_meant_opens_with_its_error(version, edit, field, site):
    opened = site.ask("form", START | version | edit)["form"]
    assert opened.items() >= edit.items()
    assert list(site.problems(opened)) == [field]


def test_a_prices_slider_stops_where_the_book_would_not_be_real(site):
    form = site.open(SCENARIOS / "cup-tie.yaml")
    slider = site.ask("outlook", form)["sliders"]["cell.0.0.1"]
    # Beside 3.60 and 15.0, the draw makes a book of 130% at 1.047, and of 95% at 1.651.
    assert (slider["min"], slider["max"]) == (1.06, 1.64)


def test_unreal_chances_get_no_minutes_and_their_figures_are_refused_only_by_name(site):
    form = site.open(SCENARIOS / "70min-lead.yaml")
    assert "No minutes are given" in site.ask("text/match", form)["html"]
    assert "<img" not in site.ask("figure/bench-cards", form)["html"]
    assert "Type a rates or effects table" in site.post("download/bench-cards.png", form).text


def test_the_order_of_play_stands_beside_the_advice_only_where_they_are_one_story(site):
    by_table, by_clock = (site.open(SCENARIOS / name) for name in ("70min-lead.yaml", "real-70min-lead.yaml"))
    assert "rather move second" in site.ask("advice", by_table)["text"]["order"]
    assert site.ask("advice", by_clock)["text"]["order"] == ""
    assert "no difference who commits first" in site.html(START)["order"]
