"""How strong the teams of a real match were taken to be."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress

from subsim.analysis.replay.chronicle import Chronicle
from subsim.exact import from_float
from subsim.football.chances import Chances, from_floats, in_proportion
from subsim.football.record import MatchRecord
from subsim.football.sides import Sides
from subsim.football.situation import Strength
from subsim.goals.model import GoalModel
from subsim.scenario.scenario import Scenario

MOST_GRADED_ALONE = 60
BANDS = tuple(
    from_floats(*chances)
    for chances in ((74, 16, 10), (56, 23, 21), (37, 26, 37), (21, 23, 56), (10, 16, 74))
)
"""The home side's chances, from a heavy favourite to an outsider."""


def priced_chances(records: Sequence[MatchRecord]) -> dict[int, Chances]:
    """By the `id()` of each match with odds."""
    return {
        id(record): in_proportion([1 / from_float(price) for price in record.odds])
        for record in records
        if record.odds
    }


def rated_chances(
    wanted: Sequence[MatchRecord], known: Sequence[MatchRecord], model: GoalModel
) -> dict[int, Chances]:
    """By the `id()` of each wanted match in which a team had played before, from its competition's earlier days."""
    last_days = {one.competition: one.date for one in sorted(filter(_is_dated, wanted), key=_day)}
    competitions: dict[str, list[MatchRecord]] = defaultdict(list)
    for record in filter(_is_dated, known):
        if _day(record) <= str(last_days.get(record.competition, "")):
            competitions[record.competition].append(record)
    rated: dict[int, Chances] = {}
    for matches in competitions.values():
        first_days = {
            team: _day(one) for one in sorted(matches, key=_day, reverse=True) for team in one.teams
        }
        has_history = [any(first_days[team] < _day(one) for team in one.teams) for one in matches]
        if any(has_history):
            from subsim.analysis.league.ratings import chances_before

            before = chances_before([*map(_with_hosts_at_home, matches)], model).tolist()
            for match, chances in compress(zip(matches, before, strict=True), has_history):
                rated[id(match)] = from_floats(*chances).for_side(match.hosts_second)
    return rated


def _with_hosts_at_home(record: MatchRecord) -> MatchRecord:
    if not (record.hosts_second and record.score):
        return record
    return replace(record, teams=Sides(*record.teams[::-1]), score=Sides(*record.score[::-1]), neutral=False)


def _is_dated(record: MatchRecord) -> bool:
    return record.played and record.date is not None


def _day(record: MatchRecord) -> str:
    return str(record.date)


def with_strengths(chronicles: Sequence[Chronicle], known: Sequence[MatchRecord]) -> list[Chronicle]:
    """Teams whose strength is not yet stated take it from their odds, or else from their earlier matches."""
    unstated, model = (
        [one.record for one in chronicles if not one.scenario.strength],
        chronicles[0].scenario.model,
    )
    if model is None:
        return list(chronicles)
    priced = priced_chances(unstated)
    rated = rated_chances([one for one in unstated if id(one) not in priced], known, model)

    def with_strength(chronicle: Chronicle) -> Chronicle:
        key = id(chronicle.record)
        if chronicle.scenario.strength or not (chances := priced.get(key) or rated.get(key)):
            return chronicle
        return replace(
            chronicle, scenario=_with_chances(chronicle.scenario, chances), is_rated=key not in priced
        )

    return [with_strength(chronicle) for chronicle in chronicles]


def _with_chances(scenario: Scenario, before: Chances) -> Scenario:
    return replace(scenario, conditions=replace(scenario.conditions, strength=Strength(odds=before)))


def graded_as(chronicles: Sequence[Chronicle], befores: Sequence[Chances | None]) -> Iterator[Scenario]:
    """Each strength takes solved games of its own, so rated matches, and many with odds, go by the nearest band."""
    are_many = sum(chronicle.scenario.strength is not None for chronicle in chronicles) > MOST_GRADED_ALONE
    for chronicle, before in zip(chronicles, befores, strict=True):
        scenario = chronicle.scenario
        if before and scenario.strength and (are_many or chronicle.is_rated):
            gap = before.win - before.loss
            nearest = min(BANDS, key=lambda band: abs(band.win - band.loss - gap))
            scenario = _with_chances(scenario, nearest)
        yield scenario
