"""What `subsim league` says: the answer to what was asked, then the table."""

from collections.abc import Iterator
from dataclasses import replace

from subsim.analysis.league.aims import Aim
from subsim.analysis.league.findings import ties_that_matter, title_race
from subsim.analysis.league.forecast import FixtureStakes, Forecast, WithGain
from subsim.football.chances import OUTCOMES
from subsim.football.sides import SIDES
from subsim.render.common.numbers import fixed, ordinal
from subsim.render.document import Document, Section, Table, paragraph, section
from subsim.render.league import rule_words, words

PLACES_ACROSS = 10


def league_document(found: Forecast) -> Document:
    league, order = found.league, found.league.order
    situation = section(paragraph(words.setting(league), role="situation"))
    rules = section(
        paragraph(*rule_words.schedule_sentences(league), role="situation"),
        paragraph(rule_words.zones_sentence(found.zones), role="situation"),
        paragraph(
            rule_words.venues_sentence(league),
            rule_words.deductions_sentence(league),
            role="situation",
            detail="details",
        ),
    )
    near = [
        one for one in order if any(abs(order.index(one) - order.index(team)) <= 2 for team in found.asked)
    ]
    tables = (
        section(_stakes_table(found, found.stakes) if found.stakes else None),
        section(_gain_table(found, found.with_gain) if found.with_gain else None),
        section(_table(found, near or order), detail="first screen"),
        section(_table(found, order), detail="details"),
    )
    closing = section(
        paragraph(words.short_ratings_sentence(found), role="source", detail="first screen"),
        paragraph(
            words.ratings_sentence(found),
            words.simulation_sentence(found),
            rule_words.ties_sentence(league),
            role="source",
            detail="details",
        ),
        paragraph(
            rule_words.options_hint(league, found.zones),
            role="hint",
            detail="details" if found.stakes or found.with_gain else "always",
        ),
    )
    return Document([situation, *_answers(found), rules, *tables, closing], lambda: _details(found))


def _answers(found: Forecast) -> Iterator[Section]:
    if found.stakes:
        yield _stakes(found, found.stakes)
    if found.with_gain:
        yield _gain(found, found.with_gain)
    elif found.team is not None:
        outlook = _answer(words.team_sentence(found, found.team), words.outlook_sentence(found, found.team))
        # Beside a fixture's stakes, the tables already say this.
        yield replace(outlook, detail="details") if found.stakes else outlook
    elif not found.stakes:
        ties = words.level_sentence(found.league, ties_that_matter(found))
        is_tied = title_race(found).kind == "tied"
        title = words.tie_break_sentence(found.league, found.league.unbroken_ties[0]) if is_tied else ""
        yield _answer(words.title_sentence(found), title, ties, words.relegation_sentence(found))


def _answer(headline: str, *more: str) -> Section:
    return section(paragraph(f"{headline}.", role="answer"), paragraph(*more))


def _gain(found: Forecast, gain: WithGain) -> Section:
    condition = "This holds if the other bench always commits first." if found.from_season else None
    return section(
        paragraph(f"{words.gain_sentence(found, gain)}.", role="answer"),
        paragraph(words.gain_size_sentence(found.shifts[0]), condition) if gain.points else None,
    )


def _gain_table(found: Forecast, gain: WithGain) -> Table:
    own, *others = found.shifts
    decimals, rows = words.shift_decimals(own), []
    for one in [own, *(one for one in others if one.error)]:
        change = [f"{100 * one.difference:+z.{decimals}f}", fixed(100 * one.error, decimals + 1)]
        rows.append([one.aim.heading, _cell(found, gain.team, one.aim), *change])
    rows.append(["Expected points", fixed(found.expected_points[gain.team], 1), f"{gain.points:+z.2f}", ""])
    header = [found.league.printed[gain.team], "Now", "Change", "Give or take"]
    return Table(header, rows, range(1, 4))


def _stakes(found: Forecast, stakes: FixtureStakes) -> Section:
    pair, sentences = found.league.fixtures[stakes.fixture], []
    for side, team, aim, chances in zip(SIDES, pair, stakes.aims, stakes.chances, strict=True):
        sentence = words.stakes_sentence(found.league, team, aim, chances)
        # A screen that also has a gain to tell leaves the opponent's stakes to the table.
        is_aside = found.with_gain and team != found.team
        sentences.append(
            paragraph(sentence, role="answer", side=side, detail="details" if is_aside else "always")
        )
    return section(
        *sentences,
        paragraph(
            words.usual_stakes_sentence(found.league), detail="details" if found.with_gain else "always"
        ),
        paragraph(words.odds_sentence(found, stakes.fixture), detail="details"),
    )


def _stakes_table(found: Forecast, stakes: FixtureStakes) -> Table:
    pair, rows = found.league.fixtures[stakes.fixture], []
    for team, aim, chances in zip(pair, stakes.aims, stakes.chances, strict=True):
        sure = [found.settled_after(stakes.fixture, team, aim, result) for result in OUTCOMES]
        label = f"{found.league.printed[team]}: {aim.heading}"
        rows.append([label, _cell(found, team, aim), *map(_chance, chances, sure)])
    return Table(["Chance of", "Now", "If they win", "Draw", "Lose"], rows, range(1, 5))


def _chance(share: float, is_met: bool | None = None) -> str:
    shown = f"{fixed(100 * share, 0)}%"
    return {True: "yes", False: "no", None: {"0%": "<1%", "100%": ">99%"}.get(shown, shown)}[is_met]


def _cell(found: Forecast, team: int, aim: Aim) -> str:
    is_met = found.settled(team, aim)
    return "level" if is_met is None and not found.league.to_go else _chance(found.chance(team, aim), is_met)


def _table(found: Forecast, teams: list[int]) -> Table:
    league, zones, rows = found.league, found.zones, []
    aims = [*zones.usual_aims, zones.going_down] if zones.play_off and zones.relegated else zones.usual_aims
    if league.rules.is_open_ended and not league.to_go:
        aims = []
    places = {team: str(place) for place, team in enumerate(league.order, 1)}
    places |= {team: f"{places[tie[0]]}=" for tie in league.unbroken_ties for team in tie}
    for team in teams:
        played, points, difference, _ = (int(column[team]) for column in league.standings)
        counts = [str(played), str(points), f"{difference:+}" if difference else "0"]
        if league.deductions:
            counts.append(str(league.deductions.get(league.teams[team], "")))
        if league.to_go:
            counts.append(fixed(found.expected_points[team], 1))
        rows.append([places[team], league.printed[team], *counts, *(_cell(found, team, aim) for aim in aims)])
    expected = ["Expected pts"] if league.to_go else []
    deducted = ["Deducted"] if league.deductions else []
    header = ["", "Team", "P", "Pts", "GD", *deducted, *expected, *(aim.heading for aim in aims)]
    return Table(header, rows, (0, *range(2, len(header))))


def _details(found: Forecast) -> list[Section]:
    names, blocks = found.league.printed, []
    for first in range(1, len(names) + 1, PLACES_ACROSS):
        places = range(first, min(first + PLACES_ACROSS, len(names) + 1))
        cells = {
            team: [words.place_cell(found, team, place) for place in places] for team in found.league.order
        }
        rows = [[names[team], *own] for team, own in cells.items() if any(own)]
        blocks.append(Table(["", *map(ordinal, places)], rows, range(1, len(places) + 1)))
    fixtures = [
        [names[home], names[away], *map(_chance, chances)]
        for (home, away), chances in zip(found.league.fixtures, found.chances, strict=True)
    ]
    return [
        section(*blocks, heading="The chance of each place, in percent"),
        section(
            Table(["Home", "Away", "Home win", "Draw", "Away win"], fixtures, (2, 3, 4)),
            heading="The fixtures left",
        ),
    ]
