"""The colours of figures. A hue has one meaning in every figure, and a paler tint means less of the same.

Most hues are Okabe and Ito's or Paul Tol's, chosen to suit colour-blind readers.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle

from subsim.football.sides import Sides
from subsim.games.tables.verdict import Verdict
from subsim.render.drawing.colour import blend, clash, colour_blind_distance, standing_out

ONE_SIDED_TINTS = Sides(0.4, 0.68)


@dataclass(frozen=True)
class Theme:
    paper: str
    ink: str
    muted: str
    faint: str
    """Backgrounds and grid lines; in a grid, nothing to do or to gain."""
    neutral: str
    """Rules, branches not taken, and no difference."""
    teams: Sides[str]
    """A side and its wins, unless it has colours of its own. A loss is the other side's win."""
    draw: str
    wait: str
    """Moving second is better."""
    hurry: str
    """Committing first is better."""
    agreed: Sides[str]
    """Both benches want this side to commit first."""
    in_hand: str
    """The value of a change in hand."""
    toss_up: str
    attack: str
    defend: str
    tactics: tuple[str, ...]
    """Any other tactics, in turn."""
    red_card: str

    def verdict(self, verdict: Verdict) -> str:
        return {"second": self.wait, "first": self.hurry, "either": self.neutral}[verdict]

    def kind(self, prefers: Sequence[Verdict]) -> str:
        """The colour of both benches' verdicts together: paler where only one of them minds."""
        home, away = prefers
        if home == away:
            return self.verdict(home)
        if "either" not in prefers:
            return self.agreed[prefers.index("first")]
        carer = 1 - prefers.index("either")
        return blend(self.verdict(prefers[carer]), self.paper, ONE_SIDED_TINTS[carer])

    def tactic_colours(self, names: Iterable[str]) -> dict[str, str]:
        """Give every tactic of the scenario, so that each keeps its colour from figure to figure."""
        standard, others = {"attack": self.attack, "defend": self.defend}, cycle(self.tactics)
        return {name: standard.get(name) or next(others) for name in dict.fromkeys(names)}

    def tint(self, colour: str, share: float) -> str:
        """A step on a scale of one hue, from just visible at 0 to the strongest at 1."""
        return blend(self.paper, blend(colour, self.ink, 0.2), 0.15 + 0.85 * share)

    def readable(self, colour: str) -> str:
        """The colour, darkened or lightened until text in it stands out from the paper."""
        return standing_out(colour, self.paper)

    def team_colours(self, chosen: Sides[str | None]) -> Sides[str]:
        """If the two clash, a side with no colour of its own changes kit, or else the away side."""
        home, away = (self.readable(own or usual) for own, usual in zip(chosen, self.teams, strict=True))
        if not clash(home, away):
            return Sides(home, away)
        kept = away if chosen.away and not chosen.home else home
        spare = max(map(self.readable, self.teams), key=lambda kit: colour_blind_distance(kit, kept))
        return Sides(home, spare) if kept is home else Sides(spare, away)

    def result_colours(self, chosen: Sides[str | None]) -> tuple[str, str, str]:
        """A home win, a draw and an away win."""
        home, away = self.team_colours(chosen)
        return home, self.draw, away


THEMES = {
    "light": Theme(
        paper="#ffffff",
        ink="#1a1a1a",
        muted="#5c5c5c",
        faint="#ededed",
        neutral="#cfcfcf",
        teams=Sides("#0072b2", "#cc5b01"),
        draw="#bdb5a6",
        wait="#44aa99",
        hurry="#882255",
        agreed=Sides("#e0b93c", "#77771f"),
        in_hand="#117733",
        toss_up="#f5e9bd",
        attack="#6a3fb5",
        defend="#8a5a2b",
        tactics=("#332288", "#ee99aa", "#88ccee", "#c23fb0", "#a6c94a", "#44546a"),
        red_card="#d7191c",
    ),
    "dark": Theme(
        paper="#16181d",
        ink="#f2f2f2",
        muted="#adb1b8",
        faint="#282b33",
        neutral="#4d515a",
        teams=Sides("#56b4e9", "#e69f00"),
        draw="#5f594e",
        wait="#44aa99",
        hurry="#ffaabb",
        agreed=Sides("#eedd88", "#8f8f2b"),
        in_hand="#5fc46f",
        toss_up="#57502c",
        attack="#b08cf0",
        defend="#c99a6b",
        tactics=("#6f63d2", "#b8506a", "#c4ecf7", "#e070d2", "#bbdd55", "#8496b0"),
        red_card="#ff4d4d",
    ),
}


@dataclass(frozen=True)
class Size:
    """In points, with type large enough to read at the width of a phone. An article figure grows downwards."""

    width: float
    height: float
    pixels: int
    keeps_shape: bool = True
    exact_height: int | None = None
    """In pixels. Without it, a crowded figure is given more pixels than `pixels`."""


SIZES = {"article": Size(400, 300, 1400, False), "square": Size(400, 400, 1400), "wide": Size(640, 360, 1920)}


@dataclass(frozen=True)
class FigureStyle:
    """A title or subtitle of None leaves the figure's own, and an empty one leaves it out."""

    theme: Theme
    size: Size
    title: str | None = None
    subtitle: str | None = None
    credit: str | None = None
    """A line under the source note."""
    font: str | None = None
    logo: bytes | None = field(default=None, repr=False)
    """A PNG."""
    series: tuple[str | None, str | None] = (None, None)
    """A title and subtitle that several figures share, above each one's own."""

    def for_series(self) -> "FigureStyle":
        """The writer's words head the set, and leave each figure its headline. Empty ones still leave lines out."""
        title, subtitle = (None if text else text for text in (self.title, self.subtitle))
        return replace(self, title=title, subtitle=subtitle, series=(self.title, self.subtitle))
