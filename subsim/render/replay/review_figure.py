"""The benches in order of rank, each with its interval; and when one bench changed, match by match."""

from typing import NamedTuple

from matplotlib.axes import Axes

from subsim.analysis.replay.ranking import RankedBench
from subsim.analysis.replay.review import Appearance, Review
from subsim.errors import SubsimError, TooLargeError
from subsim.football.clock import NORMAL_TIME
from subsim.football.clubs import club_name
from subsim.render.common.numbers import clipped
from subsim.render.common.scenario_words import score_text
from subsim.render.drawing.caption import Caption, KeyItem
from subsim.render.drawing.frame import Chart, Frame
from subsim.render.drawing.panel import TICK_ROOM, Panel, padded
from subsim.render.drawing.theme import FigureStyle
from subsim.render.drawing.typeset import SMALL, SMALL_STRONG
from subsim.render.replay import method, names, review_words

ROW, HEAD, GAP, DOT = 13, 14, 8, 5.5
MOST_ROWS, MOST_RANKED = 80, 40
LEAST_PLOT = 180
STATES = ("Behind", "Level", "Ahead")


class Row(NamedTuple):
    label: str
    windows: list[tuple[float, int]]
    """The minute, and the sign of the side's lead."""
    unused: str


def draw_review(review: Review, look: FigureStyle, ax: Axes | None = None) -> Chart:
    """The ranking, if that is the headline."""
    return draw_ranking(review, look, ax) if review.leads_with_rank else draw_windows(review, look, ax)


def draw_ranking(review: Review, look: FigureStyle, ax: Axes | None = None, *, title: str = "") -> Chart:
    ranking, theme = review.ranking, look.theme
    if not ranking.benches:
        raise SubsimError(
            "no bench can be ranked, so there is no figure", "Choose one --team, or one --match."
        )
    ends = (ranking.benches[0].team, ranking.benches[-1].team) if ranking.tells_any_apart else ()
    named = (review.team,) if review.team else ends
    benches = _with_a_gap(review)
    subtitle = f"{names.opened(review_words.MEASURE)}. Lines are 95% intervals."
    caption = Caption(
        title or review_words.headline(review), subtitle, _source(review), (), review_words.setting(review)
    )
    labels = [f"{one.rank}. {clipped(club_name(one.team), 26)}" if one else "..." for one in benches]
    left, right = max(map(SMALL_STRONG.width, labels)) + GAP, SMALL_STRONG.width("+000") + GAP
    frame = Frame(look, ax, caption, lambda _: ROW * len(benches) + TICK_ROOM, left + right + LEAST_PLOT)
    reach = [end for one in ranking.benches for end in one.interval or (one.extra,)]
    body = frame.body
    panel = Panel(
        frame, body.inset(left, 0, right, TICK_ROOM), padded([0, *reach], 0.04), (len(benches) - 0.5, -0.5)
    )
    panel.x_ticks(review_words.extra_minutes, grid=True, whole=True)
    frame.line([(panel.x(0), panel.box.y), (panel.x(0), panel.box.bottom)], theme.muted, 0.7, layer=2)
    for at, (bench, label) in enumerate(zip(benches, labels, strict=True)):
        is_named, y = bench is not None and bench.team in named, panel.y(at)
        style, colour = (SMALL_STRONG, theme.teams.home) if is_named else (SMALL, theme.muted)
        frame.text(body.x, y, label, style)
        if bench:
            frame.text(body.right, y, review_words.extra_minutes(bench.extra), style, None, "right")
            if bench.interval:
                frame.line(
                    [(panel.x(end), y) for end in bench.interval], colour, 1.8 if is_named else 1, layer=4
                )
            frame.dot(panel.x(bench.extra), y, colour, 6 if is_named else 4.5)
    return frame.chart()


def _with_a_gap(review: Review) -> list[RankedBench | None]:
    """A long table keeps its two ends, and the bench under review. None stands for those left out."""
    benches, half = review.ranking.benches, MOST_RANKED // 2
    rows: list[RankedBench | None] = []
    for one in benches:
        if one.rank <= half or one.rank > len(benches) - half or one.team == review.team:
            rows.append(one)
        elif rows[-1] is not None:
            rows.append(None)
    return rows


def _source(review: Review) -> str:
    credits = {method.credit(replay): replay.record.links for replay in review.replays}
    return " ".join(part for credit, links in credits.items() for part in (credit, *links) if part)


def draw_windows(review: Review, look: FigureStyle, ax: Axes | None = None, *, title: str = "") -> Chart:
    rows, theme = _rows(review), look.theme
    if len(rows) > MOST_ROWS:
        cause = f"the figure would have {len(rows):,} rows, and the limit is {MOST_ROWS}"
        raise TooLargeError(cause, "Choose one --season, or one --match.")
    shades = (theme.teams.away, theme.muted, theme.teams.home)
    subtitle = "Each dot is a change or a group of changes, coloured by how the side stood at the time."
    key = [KeyItem(*item) for item in zip(STATES, shades, strict=True)]
    title = title or f"When {club_name(review.benches[0].team)} made their changes"
    caption = Caption(title, subtitle, _source(review), key, review_words.setting(review))
    left, right = max(SMALL.width(row.label) for row in rows) + GAP, SMALL.width("Unused") + GAP
    frame = Frame(look, ax, caption, lambda _: HEAD + ROW * len(rows) + TICK_ROOM, left + right + LEAST_PLOT)
    body, end = frame.body, max([NORMAL_TIME, *(minute for row in rows for minute, _ in row.windows)]) + 2
    panel = Panel(frame, body.inset(left, HEAD, right, TICK_ROOM), (0, end), (len(rows) - 0.5, -0.5))
    frame.text(body.right, body.y, "Unused", SMALL, theme.muted, "right", "top")
    for minute in range(0, int(end), 15):
        panel.x_tick(minute, f"{minute}'", grid=True)
    for at, row in enumerate(rows):
        y = panel.y(at)
        frame.line([(panel.box.x, y), (panel.box.right, y)], theme.faint, 0.5, layer=1)
        frame.text(body.x, y, row.label, SMALL)
        frame.text(body.right, y, row.unused, SMALL, None, "right")
        minutes, colours = (
            [minute for minute, _ in row.windows],
            [shades[sign + 1] for _, sign in row.windows],
        )
        panel.ax.scatter(minutes, [at] * len(minutes), (DOT * frame.scale) ** 2, colours, lw=0)
    return frame.chart()


def _rows(review: Review) -> list[Row]:
    rows = []
    for one in review.benches[0].appearances:
        label = f"{score_text(one.score)} {review_words.opponent(one.replay, one.player)}"
        rows.append(Row(clipped(label, 30), _windows(one), str(one.unused)))
    return rows


def _windows(one: Appearance) -> list[tuple[float, int]]:
    leads = (one.replay.chronicle.own_lead(one.player, change.window.before) for change in one.changes)
    return [
        (change.now.number, (lead > 0) - (lead < 0)) for change, lead in zip(one.changes, leads, strict=True)
    ]
