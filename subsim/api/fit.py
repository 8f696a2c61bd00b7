"""`subsim fit`: goal rates from your own matches."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from subsim.api.answer import Answer, Json, Records
from subsim.api.progress import stage
from subsim.errors import SubsimError, gathered_notes, quoted
from subsim.files import model as model_file
from subsim.files.syntax.text import PathArgument, tidy
from subsim.goals.model import GoalModel
from subsim.render.document import Document
from subsim.render.fit.output import fit_document, fit_json

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from subsim.goals.fit.evaluation import Evaluation
    from subsim.render.drawing.frame import Chart
    from subsim.render.drawing.theme import FigureStyle


@dataclass(frozen=True, eq=False)
class FittedModel(Answer, GoalModel):
    """What `fit_model` and `load_model` return. It serves as `model=` wherever that is taken."""

    test: "Evaluation | None" = field(default=None, kw_only=True, repr=False)

    def json(self) -> Json:
        return fit_json(self, self.test)

    def document(self) -> Document:
        return fit_document(self, self.test)

    def records(self) -> Records:
        source = " ".join([self.source, *self.links])
        return [
            {"term": name, "estimate": one.estimate, "se": one.se, "source": source}
            for name, one in self.effects.items()
        ]

    def draw(self, look: "FigureStyle", ax: "Axes | None" = None) -> "Chart":
        from subsim.render.fit.calibration_figure import draw_calibration

        if self.test is None:
            raise SubsimError("the figure shows a test of the forecasts", "Fit with test_from.")
        return draw_calibration(self.test, look, ax)


def fit_model(
    folder: Any,
    *more: Any,
    events: Any = None,
    credit: str = "",
    links: Sequence[str] = (),
    skip_bad: bool = False,
    test_from: str | datetime.date | None = None,
) -> FittedModel:
    """Fit goal rates to your own matches. The result serves as `model=` wherever that is taken.

    Args:
        folder: A folder with matches.csv and events.csv, a DataFrame of matches, any other source in
            docs/match-data.md, or a list of them.
        more: Further sources, fitted together with the first.
        events: The events of a DataFrame of matches, as another DataFrame.
        credit: Where the data comes from; printed with every result that uses the model. By default, the
            publisher of any layout that has one.
        links: Web addresses of the data and its licence, for reports.
        skip_bad: Whether to leave bad rows out, with a note, in place of stopping.
        test_from: Also score forecasts of the matches from this date on, each from earlier ones only.

    >>> model = subsim.fit_model("my-league", credit="my own records")
    >>> "my own records" in subsim.baseline(70, "1-0", model=model).source
    True
    >>> import pandas as pd
    >>> matches, events = pd.read_csv("my-league/matches.csv"), pd.read_csv("my-league/events.csv")
    >>> subsim.fit_model(matches, events=events).effects == model.effects
    True
    """
    from subsim.files.matches.dates import parse_date
    from subsim.files.matches.sources import read_matches
    from subsim.goals.fit.evaluation import earlier_matches, evaluate
    from subsim.goals.fit.history import history_of
    from subsim.goals.fit.model import fit_history

    date = None if test_from is None else parse_date(str(test_from))
    addresses = [links] if isinstance(links, str) else list(links)
    for address in addresses:
        if not model_file.WEB_ADDRESS.fullmatch(address):
            raise SubsimError(
                f"{quoted(address)} is not a web address", "Write it like https://example.org/data."
            )
    with gathered_notes() as notes:
        sources = [folder, *more] if more else folder
        records = read_matches(sources, events=events, skip_bad=skip_bad, on_progress=stage("Reading"))
        publishers = "; ".join(dict.fromkeys(match.credit for match in records if match.credit))
        addresses += [link for match in records for link in match.links]
        history = history_of(records)
        del records  # They take more memory than the fit does.
        if date:
            earlier_matches(history, date)
        model = fit_history(
            history, tidy(credit) or publishers, [*dict.fromkeys(addresses)], stage("Fitting")
        )
        stage("Testing forward in time")
        return FittedModel.of(model, notes, test=evaluate(history, date) if date else None)


def load_model(path: PathArgument) -> FittedModel:
    """Read a model of real matches.

    Args:
        path: A JSON file written by `save_model` or `subsim fit --out`.

    >>> subsim.save_model(subsim.fit_model("my-league"), "mine.json")
    >>> "intercept" in subsim.load_model("mine.json").effects
    True
    """
    return FittedModel.of(model_file.load_model(path))


def save_model(model: GoalModel, path: PathArgument) -> None:
    """Write a model as JSON, for `load_model` or `--model`.

    Args:
        model: From `fit_model` or `load_model`.
        path: A name that ends in .json.

    >>> subsim.save_model(subsim.fit_model("my-league"), "my-league.json")
    """
    model_file.save_model(model, path)
