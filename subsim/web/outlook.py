"""All that the page can show without solving the benches' game: the situation, the chances and the sliders."""

from typing import Any, NamedTuple

from subsim.football.chances import Chances, expected_points
from subsim.football.sides import SIDES
from subsim.render.common import coach_words
from subsim.render.common.numbers import Number, chances_text, decimal, percent
from subsim.render.common.terms import terms_of
from subsim.render.sweep.advice_words import change_text
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import StandardTactics
from subsim.web.fields import Form
from subsim.web.form import read_form
from subsim.web.sliders import numbers_of, sliders_of
from subsim.web.templating import html, team_colours


class Share(NamedTuple):
    """A part of a bar."""

    colour: str
    label: str
    size: float
    shown: str


def outlook_of(form: Form) -> dict[str, Any]:
    scenario = read_form(form)
    situation, numbers = coach_words.situation_sentence(scenario), numbers_of(scenario)
    sliders = sliders_of(form, scenario)
    placeholders = {"name": scenario.name} | {field: decimal(one.mid) for field, one in numbers.items()}
    for side, bench in zip(SIDES, scenario.bench, strict=True):
        placeholders |= {f"changes.{side}": str(bench.changes), f"windows.{side}": str(bench.windows)}
    return {
        "html": {"chances": _chances(scenario), **_cells(scenario)},
        "text": {
            "situation": situation,
            "changes-left": "Usual changes left" if all(scenario.bench_assumed) else "Changes left",
            "table-key": _table_key(scenario),
            "in-play": _in_play(scenario),
            **{field: change_text(float(one.mid)) for field, one in numbers.items()},
        },
        "placeholders": placeholders,
        # The standard tactics' table follows their numbers.
        "values": {
            field: decimal(one.value)
            for field, one in sliders.items()
            if one.cell and isinstance(scenario.table, StandardTactics)
        },
        "sliders": {field: slider.json(form) for field, slider in sliders.items()},
        "colours": team_colours(scenario),
    }


def result_shares(scenario: Scenario, chances: Chances) -> list[Share]:
    """A second leg's chances are those of the tie, and not of the match on the scoreboard."""
    home, away = scenario.teams
    level = "Shoot-out" if scenario.conditions.clock.extra_time else "Draw"
    labels = (f"{home} win", level, f"{away} win")
    if scenario.carried_lead:
        level = "Shoot-out" if scenario.conditions.clock.extra_time else "Level on aggregate"
        labels = (f"{home} win on aggregate", level, f"{away} win on aggregate")
    return list(map(_share, ("home", "draw", "away"), labels, chances))


def _share(colour: str, label: str, chance: Number) -> Share:
    return Share(colour, label, round(float(chance), 4), percent(chance))


def _chances(scenario: Scenario) -> str:
    chances = coach_words.standing_chances(scenario)
    big, small = result_shares(scenario, chances), []
    if scenario.knockout:
        labels = (f"{team} go through" for team in scenario.teams)
        big, small = list(map(_share, SIDES, labels, expected_points(chances, scenario.points))), big
    return html(
        "chances",
        heading=_heading(scenario),
        big=big,
        small=small,
        is_typed=scenario.goal_cells is None,
    )


def _heading(scenario: Scenario) -> str:
    """The standard tactics stand on real matches, which have their usual changes in them."""
    if not isinstance(scenario.table, StandardTactics):
        return "If nobody changes"
    return (
        "If both keep their present shape"
        if any(one.playing for one in scenario.bench)
        else "As such matches usually end"
    )


def _in_play(scenario: Scenario) -> str:
    """For a table that is folded away, where nobody would see that a side has left its first tactic."""
    sides = zip(scenario.teams, scenario.tactics, scenario.bench, strict=True)
    return " ".join(
        f'{team} are playing "{own[bench.playing]}".' for team, own, bench in sides if bench.playing
    )


def _table_key(scenario: Scenario) -> str:
    (home, away), measure = scenario.teams, terms_of(scenario).measure
    whose = f"{home} on aggregate" if scenario.carried_lead else home
    return (
        f"Under each pair are the win/draw/loss % for {whose}, then the {measure} of {home} and of {away}. "
        "A star marks the best answer to the other side's tactic."
    )


def _cells(scenario: Scenario) -> dict[str, str]:
    """What each pair of tactics comes to, to stand under its sliders."""
    table, terms = scenario.payoff_table(), terms_of(scenario)
    home_replies, away_replies = table.best_replies(0), table.best_replies(1)
    return {
        f"cell.{row}.{column}": html(
            "outcome",
            shares=result_shares(scenario, chances),
            chances=chances_text(chances),
            points=list(map(terms.level, table.payoffs[row][column])),
            best=(row in home_replies[column], column in away_replies[row]),
        )
        for row, line in enumerate(scenario.chances)
        for column, chances in enumerate(line)
    }
