"""`subsim uncertainty`: how sure the verdict is."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from subsim.analysis.sweep.uncertainty import USUAL_DRAWS, Uncertainty, assess
from subsim.analysis.table.ignored_keys import warn_of_unheeded
from subsim.analysis.table.noise import noise_model
from subsim.api.answer import Answer, Json, Records
from subsim.api.progress import stage
from subsim.errors import gathered_notes
from subsim.render.document import Document
from subsim.render.uncertainty.document import uncertainty_document
from subsim.render.uncertainty.json_keys import uncertainty_json
from subsim.scenario.scenario import Scenario

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

    from subsim.render.drawing.frame import Chart
    from subsim.render.drawing.theme import FigureStyle


@dataclass(frozen=True)
class UncertaintyResult(Answer, Uncertainty):
    """What `assess_uncertainty` returns."""

    def json(self) -> Json:
        return uncertainty_json(self)

    def document(self) -> Document:
        return uncertainty_document(self)

    def records(self) -> Records:
        return self.rows()

    def draw(self, look: "FigureStyle", ax: "Axes | None" = None) -> "Chart":
        from subsim.render.uncertainty.figure import draw_uncertainty

        return draw_uncertainty(self, look, ax)

    def summary_df(self) -> "pd.DataFrame":
        """For each side, the share of draws with each verdict and a 90% interval for moving second."""
        return self.to_frame().set_index("side")

    def ranking_df(self) -> "pd.DataFrame":
        """The cells or ranges, ranked by the share of the doubt that pinning each one down would settle."""
        import pandas as pd

        return pd.DataFrame(self.ranking_rows() or self.range_rows())


def assess_uncertainty(
    scenario: Scenario,
    *,
    spread: float | None = None,
    sample_size: float | None = None,
    draws: int = USUAL_DRAWS,
    seed: int = 0,
    misjudge: bool = False,
) -> UncertaintyResult:
    """Say how sure the verdict is. The result's summary, ranking and figure all come from one sample.

    Args:
        scenario: The table to draw others around.
        spread: The percentage points by which each chance may be off. Default: the table's ranges, or else 3.
        sample_size: Instead, treat each cell as estimated from this many matches.
        draws: How many tables to draw.
        seed: The same seed gives the same result.
        misjudge: Whether also to let each bench draw a table of its own, and score what they do on the typed one.

    >>> sure = subsim.assess_uncertainty(subsim.load("70min-lead.yaml"), spread=0.1, draws=1000)
    >>> sure.summary_df()["second"].tolist(), len(sure.ranking_df())
    ([1.0, 1.0], 4)
    """
    with gathered_notes(scenario) as notes:
        noise = noise_model(spread, sample_size)
        found = assess(scenario, noise, draws, seed, stage("Drawing tables"), misjudged=misjudge)
        if not (scenario.table.shapes or found.about_switches) and max(map(len, scenario.tactics)) > 1:
            warn_of_unheeded(scenario, "the order of play")
    return UncertaintyResult.of(found, notes)
