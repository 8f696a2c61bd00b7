"""The bench cards, and the value of a change in hand, by minute and score."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle

import numpy as np
from matplotlib.axes import Axes

from subsim.analysis.advice.cards import HOLD, TOSS_UP, Cards
from subsim.analysis.match.result import MatchResult
from subsim.analysis.scale import bands
from subsim.games.tables.table import PLAYERS
from subsim.render.common.numbers import counted, listed
from subsim.render.common.scenario_words import lead_label
from subsim.render.common.terms import terms_of
from subsim.render.drawing.caption import KeyItem, scenario_caption
from subsim.render.drawing.frame import Chart
from subsim.render.drawing.grid_plot import Cell, draw_grid, grid_frame, value_scale
from subsim.render.drawing.theme import FigureStyle, Theme
from subsim.render.match import bench_words
from subsim.render.match.hand_words import in_hand_sentence
from subsim.render.move_words import DROP_BACK, PUSH_UP, at_words
from subsim.render.recommendation import advice_sentence, headline
from subsim.scenario.table import SINGLE_STEPS

_SINGLE_STEPS = {name: (PUSH_UP if steps > 0 else DROP_BACK).plain for name, steps in SINGLE_STEPS.items()}


def draw_cards(result: MatchResult, leader: int, look: FigureStyle, ax: Axes | None = None) -> Chart:
    scenario, cards = result.scenario, result.cards(leader).in_usual_time()
    shown = [[[entry.shown for entry in row] for row in card.entries] for card in cards.sides]
    names = [dict.fromkeys(name for row in side for name in row) for side in shown]
    players = [player for player in PLAYERS if names[player].keys() - {HOLD}]
    colours = _colours(cards, [name for player in players or PLAYERS for name in names[player]], look.theme)
    labels = {HOLD: "Hold", TOSS_UP: "A change gains next to nothing"}
    said_otherwise = _SINGLE_STEPS if scenario.table.shapes else {}
    subtitle = "The first change to make at each minute and score, if neither bench has changed before then."
    if holding := [team for player, team in enumerate(scenario.teams) if player not in players]:
        subtitle += f" {listed(holding)} can hold throughout."

    def cell(player: int, at: int, column: int) -> Cell:
        name = shown[player][at][column]
        return colours[name], "" if name in labels and players else (said_otherwise | labels).get(name, name)

    key = [KeyItem((said_otherwise | labels).get(name, name), colour) for name, colour in colours.items()]
    alt = " ".join(advice_sentence(scenario, one) for one in result.recommendation)
    return _draw(
        result,
        cards,
        players or [0],
        look,
        ax,
        (headline(scenario, result.recommendation), subtitle, alt),
        key,
        cell,
    )


def _colours(cards: Cards, names: Sequence[str], theme: Theme) -> dict[str, str]:
    """A tactic keeps its colour from other figures. Other changes take those that no tactic on the card has."""
    by_tactic = theme.tactic_colours([*cards.scenario.tactics.home, *cards.scenario.tactics.away])
    by_tactic |= {
        name: theme.tint(theme.attack if steps > 0 else theme.defend, 0.35)
        for name, steps in SINGLE_STEPS.items()
    }
    fixed = {HOLD: theme.faint, TOSS_UP: theme.toss_up} | by_tactic
    colours = {name: colour for name, colour in fixed.items() if name in names}
    unused = [colour for colour in theme.tactics if colour not in colours.values()]
    spare = cycle(unused + [theme.tint(colour, share) for share in (0.35, 1) for colour in theme.tactics])
    return colours | {name: next(spare) for name in dict.fromkeys(names) if name not in colours}


def draw_in_hand(result: MatchResult, leader: int, look: FigureStyle, ax: Axes | None = None) -> Chart:
    scenario, terms, cards = (
        result.scenario,
        terms_of(result.scenario).rounded,
        result.cards(leader).in_usual_time(),
    )
    nothing = np.zeros((len(cards.minutes), len(cards.leads)))
    values = np.array([nothing if card.in_hand is None else card.in_hand for card in cards.sides])
    scaled = values * terms.scale
    colour, key = value_scale(scaled, look.theme, look.theme.in_hand)
    players = [one for one in PLAYERS if set(map(colour, scaled[one].flat)) != {look.theme.faint}]
    player, at, column = map(int, np.unravel_index(values.argmax(), values.shape))
    title = "A change in hand gains nothing at any minute or score"
    if values.max() > 0:
        lead = lead_label(cards.leads[column] * (-1 if player else 1))
        # The key's bands then have a third decimal.
        is_slight = values.max() < bands(scenario.points[player])[0]
        title = (
            f"A change in hand is worth up to {(terms_of(scenario) if is_slight else terms).amount(values.max())}: "
            f"to {scenario.teams[player]}, {lead} {at_words(cards.minutes[at])}"
        )
    subtitle = f"What a bench would lose with one change fewer, in {terms.unit}."
    if len(players) == 1:
        team, has_any = scenario.teams[1 - players[0]], scenario.bench[1 - players[0]].changes
        subtitle += f" For {team} it is next to nothing." if has_any else f" None is left for {team}."

    def cell(player: int, at: int, column: int) -> Cell:
        return colour(scaled[player, at, column]), ""

    alt = in_hand_sentence(result, leader, terms) or "Neither bench has a change in hand."
    return _draw(result, cards, players or [0], look, ax, (title, subtitle, alt), key, cell)


def _draw(
    result: MatchResult,
    cards: Cards,
    players: Sequence[int],
    look: FigureStyle,
    ax: Axes | None,
    texts: tuple[str, str, str],
    key: list[KeyItem],
    cell: Callable[[int, int, int], Cell],
) -> Chart:
    scenario, (title, subtitle, alt) = cards.scenario, texts
    notes = bench_words.assumption_sentences(result, full=False)
    if scenario.carried_lead:
        notes.append("Leads are on aggregate.")
    key = [*key, KeyItem("Now", look.theme.ink, "ring")]
    caption = scenario_caption(scenario, title, subtitle, key, " ".join(notes))
    kits = look.theme.team_colours(scenario.colours)
    headings = [_heading(cards, player) for player in players]
    frame, boxes = grid_frame(
        look, ax, caption, headings, len(cards.leads), [kits[player] for player in players]
    )
    for player, box in zip(players, boxes, strict=True):
        sign = -1 if player else 1
        own_leads, now = [sign * lead for lead in cards.leads], (cards.minutes[0], sign * cards.lead_now)
        draw_grid(frame, box, cards.minutes, own_leads, partial(cell, player), now)
    return frame.chart(alt)


def _heading(cards: Cards, player: int) -> str:
    scenario, bench = cards.scenario, cards.scenario.bench[player]
    how = ", by habit" if bench.habit is not None else ", by its own numbers" if bench.belief else ""
    return f"{scenario.teams[player]}{how}: {counted(bench.changes, 'change')} left"
