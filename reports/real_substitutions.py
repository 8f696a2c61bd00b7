"""What do real substitutions say about who should change first?

python -m reports.real_substitutions LEAGUES_DIR... WYSCOUT_DIR
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np

import subsim
from subsim.arrays import Floats
from subsim.files.matches import schochastics
from subsim.files.matches.sources import read_matches
from subsim.files.output import write_files
from subsim.football.clock import Minute
from subsim.goals.fit.history import history_of
from subsim.goals.fit.model import fit_history
from subsim.goals.hazard import STANCE_TERMS, Stretch, active_terms
from subsim.goals.model import GoalModel
from subsim.goals.process import play_out
from subsim.goals.rates import GoalRates
from subsim.render.common.numbers import chances_text, percent
from subsim.render.document import Bullets, Document, Figure, Paragraph, Table, paragraph, section
from subsim.render.drawing.caption import Caption, KeyItem
from subsim.render.drawing.frame import Chart, Frame
from subsim.render.drawing.look import figure_style
from subsim.render.drawing.panel import Panel, padded
from subsim.render.drawing.theme import FigureStyle
from subsim.render.drawing.typeset import BODY, SMALL
from subsim.render.fit.output import ASSOCIATION
from subsim.render.writers.publish import report_files

MINUTE, DRAWS, SEED = 70, 4000, 0
STANCES = {"attacking": 1, "neutral": 0, "defensive": -1}
LEADS = {"one up": 1, "level": 0, "one down": -1}
CREDIT = (
    "Leagues: schochastics/football-data (ODC-By 1.0), with positions from openfootball/players (CC0). "
    "Wyscout: Pappalardo, Massucco and others, 2019, doi:10.6084/m9.figshare.c.4415000 (CC BY 4.0)."
)
LINKS = (*schochastics.LINKS, "https://doi.org/10.6084/m9.figshare.c.4415000")


@dataclass(frozen=True)
class DataSet:
    model: GoalModel
    changes: int
    unknown_positions: int
    """Changes where either player's position is unknown."""

    @classmethod
    def read(cls, sources: Sequence[str | Path]) -> "DataSet":
        matches = read_matches(sources)
        shifts = [event.shift for match in matches for event in match.events or () if event.type == "sub"]
        return cls(fit_history(history_of(matches)), len(shifts), shifts.count(None))

    @property
    def before_five_changes(self) -> int:
        return self.model.matches - (self.model.bench_timing.matches if self.model.bench_timing else 0)


@dataclass(frozen=True)
class Finding:
    """The home side's value of moving second, in one data set and at one score."""

    data: str
    score: str
    fitted: float
    draws: Floats
    noise_only: Floats
    """The same draws, moved to centre on no association at all."""

    @property
    def interval(self) -> list[float]:
        return np.quantile(self.draws, (0.05, 0.95)).tolist()


def stance_tables(model: GoalModel, coefficients: Floats, lead: int) -> Floats:
    """[draw, home stance, away stance, win draw loss], with both stances held from the minute to the end."""
    pairs = list(product(STANCES.values(), repeat=2))
    moments = [[active_terms(Stretch(0, False, 0, 0, *pair[::way])) for way in (1, -1)] for pair in pairs]
    design = np.array(
        [[[terms.get(name, 0) for name in model.stance_terms] for terms in pair] for pair in moments]
    )
    factors = np.exp(np.einsum("dt,pst->dps", coefficients, design)).reshape(-1, 2)
    return play_out(GoalRates(model), model.clock(), [Minute(MINUTE)], lead, factors).chances.reshape(
        -1, 3, 3, 3
    )


def findings(data: str, model: GoalModel) -> list[Finding]:
    fitted = np.array(list(model.stance_terms.values()))
    covariance = [list(row.values()) for row in model.stance_covariance.values()]
    noise = np.random.default_rng(SEED).multivariate_normal(0 * fitted, covariance, DRAWS, method="cholesky")
    found = []
    for score, lead in LEADS.items():
        at_fit, draws, noise_only = (
            subsim.solve_batch(stance_tables(model, coefficients, lead))["hold_value_home"].to_numpy()
            for coefficients in (fitted[None], fitted + noise, noise)
        )
        found.append(Finding(data, score, float(at_fit[0]), draws, noise_only))
    return found


def headline(found: list[Finding]) -> str:
    if all(one.interval[0] <= 0 <= one.interval[1] for one in found):
        return "Real substitutions show no clear gain from moving second"
    return "Real substitutions are associated with a gain from one order in some situations"


def draw_intervals(found: list[Finding], look: FigureStyle) -> Chart:
    theme = look.theme
    caption = Caption(
        headline(found),
        f"The home side's value of moving second at minute {MINUTE}, in points, if the associations were effects.",
        CREDIT,
        [KeyItem("At the fitted values", theme.ink, "ring"), KeyItem("90% interval", theme.wait, "line")],
    )
    frame = Frame(look, None, caption, lambda _: 26 * len(found) + 18)
    box = frame.body.inset(left=112, right=10, bottom=18)
    panel = Panel(frame, box, padded([0, *(end for one in found for end in (one.fitted, *one.interval))]))
    panel.x_ticks(grid=True)
    for one, row in zip(found, box.rows(len(found)), strict=True):
        frame.text(frame.body.x, row.middle_y, f"{one.data}, {one.score}", BODY)
        frame.line([(panel.x(end), row.middle_y) for end in one.interval], theme.wait, 4)
        frame.dot(panel.x(one.fitted), row.middle_y, theme.ink, 6, hollow=True)
        frame.text_near(
            panel.x(one.fitted), row.middle_y - 10, f"{one.fitted:z.3f}", SMALL, theme.muted, box.padded(8)
        )
    return frame.chart("The same figures stand in the table below.")


def limits(sets: dict[str, DataSet]) -> list[str]:
    def shares(part: Callable[[DataSet], int], whole: Callable[[DataSet], int]) -> str:
        return " and ".join(
            f"{part(one):,} of {whole(one):,} ({percent(part(one) / whole(one), 0)}) in the {data} data"
            for data, one in sets.items()
        )

    return [
        ASSOCIATION,
        "Every Wyscout match is in the Leagues data too, so the two are not independent checks of each other.",
        "Most matches predate five substitutes: "
        f"{shares(lambda one: one.before_five_changes, lambda one: one.model.matches)}. Benches now have more "
        "changes to answer with.",
        "A change whose two positions are not both known counts as like for like: "
        f"{shares(lambda one: one.unknown_positions, lambda one: one.changes)}.",
        "Noise in the positions pulls the associations towards zero. So this does not show that timing "
        "is worthless, only that these data cannot see its worth.",
        "Three stances are a coarse stand-in for tactics. A change of shape alone is not seen.",
        "The intervals leave out the error in the baseline rates.",
    ]


def piece(sets: dict[str, DataSet], found: list[Finding]) -> Document:
    models = {data: one.model for data, one in sets.items()}
    results = [
        [
            "Data, home side",
            "At the fit",
            "Mean of the draws",
            "90% interval",
            "Prefers second",
            "Same, from noise alone",
        ]
    ] + [
        [
            f"{one.data}, {one.score}",
            *(f"{value:z.3f}" for value in (one.fitted, one.draws.mean())),
            " to ".join(f"{end:z.3f}" for end in one.interval),
            *(percent((draws > 0).mean(), 0) for draws in (one.draws, one.noise_only)),
        ]
        for one in found
    ]
    terms = [["Association (log ratio, standard error)", *models]] + [
        [
            name.replace("_", " "),
            *("{:+z.3f} ({:.3f})".format(*model.effects[name]) for model in models.values()),
        ]
        for name in STANCE_TERMS
    ]
    tables = []
    for data, model in models.items():
        (cells,) = stance_tables(model, np.array([list(model.stance_terms.values())]), 1)
        rows = [[f"home {name}", *map(chances_text, line)] for name, line in zip(STANCES, cells, strict=True)]
        tables.append(Table([f"{data} (associations)", *(f"away {name}" for name in STANCES)], rows))
    sizes = " and ".join(f"{model.matches:,} ({data})" for data, model in models.items())
    largest = {data: max(one.interval[1] for one in found if one.data == data) for data in models}
    bounds = ", and ".join(f"{top:.3f} points in the {data} data" for data, top in largest.items())
    sections = [
        section(
            paragraph(
                f"We built a table of tactics from real matches, {sizes}, and asked what the home side gains by "
                f"moving second. The 90% intervals reach no higher than {bounds}."
            ),
            Figure("intervals", partial(draw_intervals, found)),
            Table(results[0], results[1:], range(1, 6)),
            paragraph(
                "Prefers second is the share of tables drawn from the fit's uncertainty in which waiting pays. "
                "Noise by itself favours waiting, since seeing the other bench's choice rarely hurts. So the "
                "last column repeats the count with every association set to zero, keeping only its error. The "
                "value jumps when a best reply changes, so the figure at the fit can lie outside the interval."
            ),
            heading="The finding",
        ),
        section(
            paragraph(
                "A side's stance is attacking if its substitutions so far have, on balance, moved it up the "
                "pitch (a forward for a midfielder, say), and defensive if they have moved it back. The fit "
                "allows for the minute, the score, red cards and both teams' form. The first four rows average "
                "over the other side's stance."
            ),
            Table(terms[0], terms[1:]),
            paragraph(
                "Order can matter only if the best stance depends on the other side's. With few goals left to "
                "come, that takes a strong interaction, the last four rows."
            ),
            heading="What the matches show",
        ),
        section(
            paragraph(
                f"Win/draw/loss in percent for a home side one up after {MINUTE} minutes, with both stances held "
                "to the end. Each data set's stance terms multiply its own baseline rates."
            ),
            *tables,
            paragraph(
                f"For the intervals we drew {DRAWS:,} sets of stance terms from the fit's joint normal error "
                f"(seed {SEED}), and solved every table in both orders of play."
            ),
            heading="The tables",
        ),
        section(Bullets(list(map(paragraph, limits(sets)))), heading="The limits of these numbers"),
        section(Paragraph(CREDIT, links=LINKS, role="source")),
    ]
    title = "What do real substitutions say about who should change first?"
    return Document(sections, title=title, standfirst=f"{headline(found)}.")


def write_up(sets: dict[str, DataSet], folder: Path) -> list[Path]:
    found = [one for data, each in sets.items() for one in findings(data, each.model)]
    files = report_files(piece(sets, found), figure_style(), folder / "real-substitutions.md")
    write_files(files)
    return list(files)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    data_sets = {"Leagues": DataSet.read(sys.argv[1:-1]), "Wyscout": DataSet.read(sys.argv[-1:])}
    print(write_up(data_sets, Path(__file__).parent)[0])
