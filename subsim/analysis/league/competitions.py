"""The competitions whose rules are known. docs/league.md says how they were checked."""

import re
from collections.abc import Sequence
from typing import Final, NamedTuple

from subsim.analysis.league.names import name_words
from subsim.analysis.league.rules import Group, Places, Rules
from subsim.football.record import MatchRecord
from subsim.football.vocabulary import usual_name

GD: Final = "goal-difference"
H2H: Final = "head-to-head"
GD_ALONE: Final = "goal-difference alone"
SUMMER_LEAGUES = ("Irish Premier Division", "Eliteserien", "Allsvenskan", "MLS")


class Era(NamedTuple):
    """Seasons go by the year in which they start. A later row overrides an earlier one."""

    competition: str
    teams: int | None
    first: int
    last: int | None
    rules: Rules


def _halves(teams: int, meetings: int = 1) -> tuple[Group, ...]:
    return (Group(teams, meetings),) * 2


# fmt: off
ERAS = (
    Era("Premier League", 20, 1995, None, Rules(tie_break=GD, places=Places(4, 3))),
    Era("Championship", 24, 2004, None, Rules(tie_break=GD, places=Places(2, 3, promoted=True))),
    Era("League One", 24, 2004, None, Rules(tie_break=GD, places=Places(2, 4, promoted=True))),
    Era("League Two", 24, 2004, None, Rules(tie_break=GD, places=Places(3, 2, promoted=True))),
    Era("League Two", 24, 2019, 2019, Rules(tie_break=GD, places=Places(3, 1, promoted=True))),
    Era("Bundesliga", 18, 2008, None, Rules(tie_break=GD, places=Places(4, 2, 1))),
    Era("2. Bundesliga", 18, 2008, None, Rules(tie_break=GD, places=Places(2, 2, 1, promoted=True))),
    Era("La Liga", 20, 1999, None, Rules(tie_break=H2H, places=Places(4, 3))),
    Era("Serie A", 20, 2005, 2021, Rules(tie_break=H2H, places=Places(4, 3))),
    Era("Serie A", 20, 2022, None, Rules(tie_break=H2H, places=Places(4, 3), deciders=(1, 17))),
    Era("Ligue 1", 20, 2014, 2015, Rules(tie_break=GD, places=Places(3, 3))),
    Era("Ligue 1", 20, 2016, 2021, Rules(tie_break=GD, places=Places(3, 2, 1))),
    Era("Ligue 1", 20, 2022, 2022, Rules(tie_break=GD, places=Places(3, 4))),
    Era("Ligue 1", 18, 2023, None, Rules(tie_break=GD_ALONE, places=Places(4, 2, 1))),
    Era("Eredivisie", 18, 2014, 2019, Rules()),
    Era("Eredivisie", 18, 2020, None, Rules(places=Places(4, 2, 1))),
    Era("Primeira Liga", 18, 2014, 2019, Rules(tie_break=H2H, places=Places(4, 2))),
    Era("Primeira Liga", 18, 2020, None, Rules(tie_break=H2H, places=Places(4, 2, 1))),
    Era("Scottish Premiership", 12, 2000, 2012, Rules(3, split=_halves(6), tie_break=GD, places=Places(6, 1))),
    Era("Scottish Premiership", 12, 2013, None, Rules(3, split=_halves(6), tie_break=GD, places=Places(6, 1, 1))),
    Era("Scottish Championship", 10, 2006, 2019, Rules(4, tie_break=GD, places=Places(4, 1, 1))),
    Era("Scottish Championship", 10, 2021, None, Rules(4, tie_break=GD, places=Places(4, 1, 1))),
    Era("Scottish League One", 10, 2006, 2019, Rules(4, tie_break=GD, places=Places(4, 1, 1))),
    Era("Scottish League One", 10, 2021, None, Rules(4, tie_break=GD, places=Places(4, 1, 1))),
    Era("Scottish League Two", 10, 2014, 2019, Rules(4, tie_break=GD, places=Places(4, 0, 1))),
    Era("Scottish League Two", 10, 2021, None, Rules(4, tie_break=GD, places=Places(4, 0, 1))),
    Era("Irish Premier Division", 10, 2018, 2019, Rules(4, tie_break=GD, places=Places(3, 1, 1))),
    Era("Irish Premier Division", 10, 2021, None, Rules(4, tie_break=GD, places=Places(3, 1, 1))),
    Era("Eliteserien", 16, 2012, None, Rules(tie_break=GD, places=Places(3, 2, 1))),
    Era("Allsvenskan", 16, 2012, None, Rules(places=Places(3, 2, 1))),
    Era("Austrian Bundesliga", 10, 2014, 2017, Rules(4)),
    Era("Austrian Bundesliga", 12, 2018, 2025, Rules(ending="plays on")),
    Era("Austrian Bundesliga", 12, 2026, None, Rules(split=_halves(6, 2), places=Places(6, 1))),
    Era("Belgian Pro League", None, 2009, 2025, Rules(ending="plays on")),
    Era("Belgian Pro League", 18, 2026, None, Rules(places=Places(4, 2))),
    Era("Danish Superliga", 12, 2014, 2015, Rules(3)),
    Era("Danish Superliga", 14, 2016, 2019, Rules(ending="plays on")),
    Era("Danish Superliga", 12, 2020, None, Rules(split=_halves(6, 2), places=Places(6, 2))),
    Era("Ekstraklasa", 16, 2014, 2016, Rules(ending="plays on")),
    Era("Ekstraklasa", 16, 2017, 2019, Rules(split=_halves(8))),
    Era("Ekstraklasa", 16, 2020, 2020, Rules(tie_break=H2H, places=Places(4, 1))),
    Era("Ekstraklasa", 18, 2021, None, Rules(tie_break=H2H, places=Places(4, 3))),
    Era("Swiss Super League", 10, 2014, 2022, Rules(4)),
    Era("Swiss Super League", 12, 2023, None, Rules(3, split=_halves(6), places=Places(6, 1, 1))),
    Era("Greek Super League", 14, 2019, None, Rules(ending="plays on")),
    Era("MLS", None, 1996, None, Rules(None, ending="plays on")),
)
# fmt: on


def known_rules(season: Sequence[MatchRecord], teams: int) -> Rules | None:
    """The name, the size and the time of year must all fit: Russia has a Premier League, and Brazil a Serie A."""
    name, opening = usual_name(" ".join(name_words(season[0].competition))), season[0].date
    stated = re.match("[0-9]{4}", season[0].season)
    year = int(stated[0]) if stated else opening and opening.year
    for era in reversed(ERAS):
        in_force = era.first <= year <= (era.last or year) if year else era.last is None
        in_season = era.competition in SUMMER_LEAGUES or not opening or opening.month > 6
        if name == era.competition and era.teams in (teams, None) and in_force and in_season:
            return era.rules
    return None
