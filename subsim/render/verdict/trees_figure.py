"""The two game trees side by side, with best replies and the path played picked out."""

from dataclasses import dataclass
from functools import cached_property

from matplotlib.axes import Axes

from subsim.analysis.table.orders import Result
from subsim.games.tables.sequential import Sequential
from subsim.games.tables.table import seen_by
from subsim.render.common.numbers import Number
from subsim.render.common.terms import terms_of
from subsim.render.drawing.branches import draw_branch
from subsim.render.drawing.caption import KeyItem, scenario_caption
from subsim.render.drawing.frame import Chart, Frame
from subsim.render.drawing.layout import Box
from subsim.render.drawing.theme import FigureStyle
from subsim.render.drawing.typeset import SMALL, SMALL_STRONG, STRONG
from subsim.render.verdict.order_words import order_terms
from subsim.render.verdict.words import play_sentence

MOST_LEAVES = 16
BEND = 11
GAP = 12
PLAYED, BEST, OTHER = 3.0, 1.4, 0.8


@dataclass(frozen=True)
class _Tree:
    result: Result
    play: Sequential
    pruned: bool

    def names(self, level: int) -> tuple[str, ...]:
        return self.result.scenario.tactics[(self.play.leader + level) % 2]

    def label_width(self, level: int) -> float:
        """Short names may take two lines to keep the type large; long ones get more room."""
        natural = max(map(SMALL.width, self.names(level)))
        longest_word = max(SMALL.width(word) for name in self.names(level) for word in name.split())
        return max(26, min(natural, max(min(longest_word, 110), 44, min(110, natural * 0.58)))) + 5

    def labels(self, level: int) -> list[str]:
        return [SMALL.wrap(name, self.label_width(level) - 4.9) for name in self.names(level)]

    def replies(self, move: int) -> list[int]:
        return [self.play.replies[move]] if self.pruned else list(range(len(self.names(1))))

    @cached_property
    def numbers(self) -> dict[Number, str]:
        payoffs = {one for line in self.result.analysis.table.payoffs for cell in line for one in cell}
        show = order_terms(self.result).level
        return {payoff: show(payoff) for payoff in payoffs}

    @cached_property
    def number_width(self) -> float:
        return max(map(SMALL_STRONG.width, self.numbers.values())) + 4

    @property
    def width(self) -> float:
        return 2 * BEND + self.label_width(0) + self.label_width(1) + 2 * self.number_width + 6

    @property
    def height(self) -> float:
        leaves = len(self.replies(0))
        leaf = max(map(SMALL.height, self.labels(1))) + (16 if leaves * len(self.names(0)) < 7 else 6)
        return len(self.names(0)) * max(leaves * leaf, max(map(SMALL.height, self.labels(0))) + 12)

    @property
    def heading(self) -> str:
        return f"{self.result.scenario.teams[self.play.leader]} committing first"


def trees_headline(result: Result) -> str:
    first, second = result.analysis.orders.led_by
    if first.cell == second.cell:
        return "Whoever commits first, the benches end up with the same tactics"
    if first.payoffs == second.payoffs:
        return "Who commits first alters the tactics, but not what they are worth"
    return {
        "stand-off": "Whoever commits first does worse, since the other bench can pick its reply",
        "race": "Whoever commits first sets the terms",
        "agreed order": f"Both do better with {result.scenario.teams[result.prefers.home != 'first']} committing first",
    }.get(result.kind, "Who commits first matters to just one bench")


def draw_trees(result: Result, look: FigureStyle, ax: Axes | None = None) -> Chart:
    scenario, theme = result.scenario, look.theme
    (home, away), colours = scenario.teams, theme.team_colours(scenario.colours)
    pruned = len(result.table) > MOST_LEAVES
    trees = [_Tree(result, play, pruned) for play in result.analysis.orders.led_by]
    replies = "the best reply" if pruned else "the reply"
    caption = scenario_caption(
        scenario,
        trees_headline(result),
        f"The first bench's tactic, {replies}, then each side's {terms_of(scenario).measure}.",
        [
            KeyItem(home, colours.home),
            KeyItem(away, colours.away),
            KeyItem("Played", theme.ink, "line"),
            KeyItem("Best answer", theme.ink, "ring"),
        ],
    )

    def heading_height(width: float) -> float:
        return max(STRONG.wrapped_height(tree.heading, (width - GAP) / 2) for tree in trees) + 8

    frame = Frame(
        look,
        ax,
        caption,
        lambda width: heading_height(width) + max(tree.height for tree in trees) + 6,
        2 * max(tree.width for tree in trees) + GAP,
    )
    top = heading_height(frame.body.width)
    for tree, box in zip(trees, frame.body.columns(2, GAP), strict=True):
        frame.text(
            box.x,
            box.y + top - 6,
            STRONG.wrap(tree.heading, box.width),
            STRONG,
            colours[tree.play.leader],
            va="bottom",
        )
        frame.line([(box.x, box.y + top - 3), (box.right, box.y + top - 3)], theme.neutral)
        _draw_tree(frame, tree, box.inset(left=3, top=top, bottom=6))
    return frame.chart(
        " ".join(play_sentence(result.analysis, leader, order_terms(result)) for leader in (0, 1))
    )


def _draw_tree(frame: Frame, tree: _Tree, box: Box) -> None:
    theme, scenario, play = frame.theme, tree.result.scenario, tree.play
    colours = theme.team_colours(scenario.colours)
    leading, following = seen_by(play.leader, colours)
    spare = max(0, box.width - tree.width) / 2
    bend = BEND + spare / 2
    fork_x = box.x + BEND + tree.label_width(0) + spare
    leaf_x = fork_x + BEND + tree.label_width(1) + spare
    first_labels, reply_labels = tree.labels(0), tree.labels(1)
    groups = box.rows(len(tree.names(0)))
    leaf_drop = max(map(SMALL.height, reply_labels)) / 2
    drop = max(leaf_drop, max(map(SMALL.height, first_labels)) / 2)
    root = (box.x, box.middle_y + drop)
    frame.dot(*root, leading, 6)
    for move, group in enumerate(groups):
        fork, chosen = (fork_x, group.middle_y + drop), move == play.move
        draw_branch(frame, root, fork, bend, *((theme.ink, PLAYED) if chosen else (theme.neutral, BEST)))
        frame.text(box.x + bend + 1, fork[1] - 2, first_labels[move], SMALL, leading, va="bottom")
        frame.dot(*fork, following, 5)
        for reply, row in zip(tree.replies(move), group.rows(len(tree.replies(move))), strict=True):
            y, best = (
                fork[1] if len(tree.replies(move)) == 1 else row.middle_y + leaf_drop,
                reply == play.replies[move],
            )
            stroke = (
                (theme.ink, PLAYED)
                if best and chosen
                else (theme.muted, BEST)
                if best
                else (theme.neutral, OTHER)
            )
            draw_branch(frame, fork, (leaf_x - 2, y), bend, *stroke)
            frame.text(fork_x + bend + 1, y - 2, reply_labels[reply], SMALL, following, va="bottom")
            if best:
                frame.dot(leaf_x - 2, y, theme.ink, 4.5, hollow=True)
            if best and chosen:
                frame.pill(Box(leaf_x + 3, y - 8, 2 * tree.number_width + 2, 16), theme.faint, theme.ink)
            cell_row, cell_column = seen_by(play.leader, (move, reply))
            for player, payoff in enumerate(tree.result.analysis.table.payoffs[cell_row][cell_column]):
                x = leaf_x + 4 + (player + 0.5) * tree.number_width
                frame.text(
                    x, y, tree.numbers[payoff], SMALL_STRONG if best else SMALL, colours[player], "center"
                )
