"""`subsim replay`: a real match played back, with its changes judged; or a review of many."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal

from subsim.analysis.league.seasons import in_competition
from subsim.analysis.replay import choosing
from subsim.analysis.replay.chronicle import Chronicle
from subsim.analysis.replay.moment import scenario_at
from subsim.analysis.replay.playing import chronicle_of
from subsim.analysis.replay.ranking import ranking_of
from subsim.analysis.replay.result import Replay, replays_of
from subsim.analysis.replay.review import Review
from subsim.analysis.replay.strength import with_strengths
from subsim.analysis.table.ignored_keys import warn_of_unheeded
from subsim.api.answer import Answer, Json, Records
from subsim.api.progress import stage
from subsim.errors import Place, SubsimError, gathered_notes, quoted, suggestion, warn
from subsim.files.bundled import find_file
from subsim.files.matches.log import Log
from subsim.files.matches.log_scenario import is_rated, kick_off, stakes_of
from subsim.files.matches.log_sources import read_logs, refuse_keys_of_one_match
from subsim.files.matches.log_writer import log_yaml
from subsim.files.scenarios.writer import scenario_yaml
from subsim.files.syntax.csv_writer import csv_text
from subsim.files.syntax.nodes import Node, from_python
from subsim.football.clock import parse_minute
from subsim.football.competitions import is_womens
from subsim.football.record import MatchRecord
from subsim.football.sides import Sides
from subsim.games.tables.table import PLAYERS
from subsim.goals.model import GoalModel
from subsim.render.common.numbers import counted
from subsim.render.document import Document
from subsim.render.replay import json_keys, names
from subsim.render.replay.review_screen import review_document
from subsim.render.replay.screen import replay_document
from subsim.scenario.scenario import Scenario

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

    from subsim.render.drawing.frame import Chart
    from subsim.render.drawing.theme import FigureStyle

_BENCHES_BY = ("team", "manager")


def _changes_csv(replays: Sequence[Replay]) -> str:
    """With its header even if nobody changed."""
    rows = _change_rows(replays)
    return csv_text(list(rows[0]) if rows else json_keys.COLUMNS, (list(row.values()) for row in rows))


def _change_rows(replays: Sequence[Replay]) -> Records:
    return _credited(json_keys.change_rows(replays), replays)


def _credited(rows: Records, replays: Sequence[Replay]) -> Records:
    """A table travels without its screen, so a last column names any publisher."""
    source = " ".join(dict.fromkeys(filter(None, (one.record.full_credit for one in replays))))
    return [{**row, "source": source} for row in rows] if source else rows


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class ReplayResult(Answer, Replay):
    """What `replay` returns for one match: its chances minute by minute, and its changes judged."""

    _log: Log

    def json(self) -> Json:
        return json_keys.replay_json(self)

    def document(self) -> Document:
        return replay_document(self)

    def records(self) -> Records:
        return _change_rows([self])

    def csv(self) -> str:
        return _changes_csv([self])

    def draw(self, look: "FigureStyle", ax: "Axes | None" = None) -> "Chart":
        from subsim.render.replay.figure import draw_timeline

        return draw_timeline(self, look, ax)

    def article(self) -> Document:
        from subsim.render.replay.article import replay_article

        return replay_article(self, self.notes)

    def at(self, minute: int | str) -> Scenario:
        """That moment as a scenario: after the minute's goals and cards, and before its changes."""
        return scenario_at(self.chronicle, parse_minute(str(minute)))

    def scenario_text(self, minute: int | str) -> str:
        """The same as YAML, which `--at` and `--out` save."""
        return scenario_yaml(self.at(minute), self.moment_notes(minute))

    def log_text(self) -> str:
        """The whole match as a YAML log, to correct and replay. `--out` saves it."""
        strength = self.scenario.strength if self.chronicle.is_rated else None
        return log_yaml(self._log, self.chronicle.stakes.first_leg, strength.odds if strength else None)

    def moment_notes(self, minute: int | str) -> list[str]:
        """What a reader of that moment's scenario should know."""
        return names.moment_sentences(self.chronicle, parse_minute(str(minute)))


@dataclass(frozen=True, eq=False, repr=False)
class ReviewResult(Answer, Review):
    """What `replay` returns for several matches: each of them, and what each bench did over them."""

    def json(self) -> Json:
        return json_keys.review_json(self)

    def document(self) -> Document:
        return review_document(self)

    def records(self) -> Records:
        return (
            _credited(json_keys.bench_rows(self), self.replays)
            if self.team is None
            else _change_rows(self.replays)
        )

    def changes_frame(self) -> "pd.DataFrame":
        """A row for each window of every match, as `--out` saves them."""
        import pandas as pd

        return (
            pd.DataFrame(rows)
            if (rows := _change_rows(self.replays))
            else pd.DataFrame(columns=json_keys.COLUMNS)
        )

    def csv(self) -> str:
        return _changes_csv(self.replays)

    def draw(self, look: "FigureStyle", ax: "Axes | None" = None) -> "Chart":
        from subsim.render.replay.review_figure import draw_review

        return draw_review(self, look, ax)

    def article(self) -> Document:
        from subsim.render.replay.review_article import review_article

        return review_article(self, self.notes)


def replay(
    source: Any,
    *,
    match: str | int | None = None,
    team: str | None = None,
    season: str | None = None,
    competition: str | None = None,
    by: Literal["team", "manager"] = "team",
    events: Any = None,
    skip_bad: bool = False,
    model: GoalModel | None = None,
    **settings: Any,
) -> ReplayResult | ReviewResult:
    """Play a real match back and judge its changes; or, given several matches, review the benches.

    Args:
        source: A match log, as a file or a dict; a folder or file of matches; a DataFrame of matches; a kloppy
            event dataset; or a list of sources.
        match: One match, by its id or as `HOME v AWAY`.
        team: The one bench to judge.
        season: One season, if the source has several.
        competition: One competition, if it has several.
        by: Whose benches to rank. With `team`, `"manager"` compares that team's managers.
        events: The DataFrame of events that goes with a DataFrame of matches.
        skip_bad: Leave out bad rows, with a note for each.
        model: Your own model of real matches, in place of the bundled one.
        settings: Keys of a log, which replace the source's, such as `odds=[1.4, 4.5, 9]` or `changes=3`.

    >>> played = subsim.replay("belgium-japan.yaml")
    >>> [change["verdict"] for change in played.to_dict()["changes"]]
    ['right', 'no switch']
    >>> played.at(65).score
    Sides(home=0, away=2)
    """
    keys = from_python(settings, Place("settings"))
    chosen = Choice(
        None if match is None else str(match),
        team,
        None if season is None else str(season),
        competition,
        by=by,
    )
    return replay_source(source, chosen, keys, model, events=events, skip_bad=skip_bad)


@dataclass(frozen=True)
class Choice:
    match: str | None = None
    team: str | None = None
    season: str | None = None
    competition: str | None = None
    one_only: bool = False
    """Whether to refuse several matches, before any work is done on them."""
    by: str = "team"

    def __post_init__(self) -> None:
        if self.by not in _BENCHES_BY:
            raise SubsimError(
                f"benches cannot go by {quoted(str(self.by))}", suggestion(str(self.by), _BENCHES_BY)
            )
        if self.by == "manager" and self.match is not None:
            raise SubsimError("managers are ranked over several matches", hint="Leave out --match or --by.")

    def needs(self, records: Sequence[MatchRecord]) -> tuple[list[MatchRecord], set[tuple[str, str]]]:
        """The results that rate the chosen matches' teams, and the seasons that show their laws and rivals."""
        field = choosing.of_season(self.season, in_competition(records, self.competition))
        if self.team is not None:
            team = choosing.team_named(self.team, field)
            field = [record for record in field if team in record.teams]
        if self.match is not None:
            field = [choosing.match_named(self.match, field)]
        competitions = {record.competition for record in field}
        # A name given to a source that has none is not in its records.
        kept = [record for record in records if record.competition in competitions or not record.competition]
        return kept, {(name, one.season_key[1]) for one in field for name in (one.competition, "")}


def replay_source(
    source: Any,
    choice: Choice,
    settings: Node,
    model: GoalModel | None,
    *,
    events: Any = None,
    skip_bad: bool = False,
) -> ReplayResult | ReviewResult:
    source = find_file(source) if isinstance(source, str | PathLike) else source
    with gathered_notes() as notes:
        logs = read_logs(source, settings, events, skip_bad, stage("Reading matches"), choice.needs)
        if choice.competition is None and choice.match is None:
            logs = _with_women_apart(logs)
        known = [log.record for log in logs]
        field = choosing.of_season(choice.season, in_competition(known, choice.competition))
        team = None if choice.team is None else choosing.team_named(choice.team, field)
        logs = _chosen(logs, field, team, choice)
        if choice.by == "manager":
            _check_managers([log.record for log in logs], team)
        if logs[1:]:
            refuse_keys_of_one_match(settings)
        chronicles = with_strengths(_chronicles(logs, model), known)
        _note_caveats(chronicles)
        players = [PLAYERS if team is None else (one.record.teams.index(team),) for one in chronicles]
        replays = replays_of(chronicles, players, stage("Judging the changes"))
    if len(replays) == 1:
        return ReplayResult.of(
            replays[0], notes, _log=next(one for one in logs if one.record is replays[0].record)
        )
    seasons = {chronicle.record.season_key for chronicle in chronicles}
    rivals = [record for record in field if record.season_key in seasons]
    if choice.by == "team":
        return ReviewResult.of(Review(tuple(replays), team, ranking_of(rivals)), notes)
    ranking = ranking_of(rivals, lambda record: _managers(record, team))
    return ReviewResult.of(Review(tuple(replays), None, ranking, by_manager=True, club=team), notes)


def _managers(record: MatchRecord, team: str | None) -> list[str]:
    """Each side's, but blank for a side that is not the chosen team."""
    return [
        name if team in (None, own) else "" for name, own in zip(record.managers, record.teams, strict=True)
    ]


def _check_managers(records: Sequence[MatchRecord], team: str | None) -> None:
    named = sum(map(bool, (name for record in records for name in _managers(record, team))))
    if not named:
        cure = "Transfermarkt's tables do. In your own matches.csv, add the columns home_manager and away_manager."
        raise SubsimError(
            "these matches name no managers", cure, records[0].place and Place(records[0].place.file)
        )
    if unnamed := len(records) * (1 if team else 2) - named:
        warn(f"this leaves out {counted(unnamed, 'bench', 'benches')} with no manager named.")


def _with_women_apart(logs: list[Log]) -> list[Log]:
    """A women's side that shares its name with a men's gets `Women` after it, so that each has its own bench."""
    mens = {team for log in logs if not is_womens(log.record) for team in log.record.teams}

    def renamed(record: MatchRecord) -> MatchRecord:
        return replace(
            record, teams=Sides(*(f"{team} Women" if team in mens else team for team in record.teams))
        )

    return [replace(log, record=renamed(log.record)) if is_womens(log.record) else log for log in logs]


def _chosen(logs: list[Log], field: list[MatchRecord], team: str | None, choice: Choice) -> list[Log]:
    records = [record for record in field if team in (None, *record.teams)]
    if choice.match is not None:
        records = [choosing.match_named(choice.match, records)]
    kept = {id(record) for record in _replayable(records)}
    if choice.one_only and len(kept) > 1:
        raise SubsimError(
            f"this needs one match, and there are {len(kept):,}", hint="Choose it with --match 'HOME v AWAY'."
        )
    return [log for log in logs if id(log.record) in kept]


def _chronicles(logs: list[Log], model: GoalModel | None) -> list[Chronicle]:
    """A match that cannot be played through costs only itself."""
    chronicles, failures = [], []
    for log in logs:
        try:
            # Among several matches, the goal rates of all their odds are found together, later.
            unpriced = (
                replace(log, record=replace(log.record, odds=None)) if logs[1:] and not log.places else log
            )
            stakes = stakes_of(log)
            chronicle = chronicle_of(log.record, kick_off(unpriced, model, stakes), log.places, stakes)
            chronicles.append(replace(chronicle, is_rated=True) if is_rated(log) else chronicle)
        except SubsimError as error:
            failures.append((log.record, error))
    if not chronicles:
        raise failures[0][1]
    for record, failure in failures:
        warn(f"{record.name} is left out: {failure.cause}.", failure.place, failure.cure)
    return chronicles


def _replayable(records: Sequence[MatchRecord]) -> list[MatchRecord]:
    whole = [record for record in records if record.played and record.events is not None]
    broken = [record for record in records if record.played and record.events is None]
    if not whole and not broken:
        raise SubsimError("no match here has been played", "Choose one that has a score.", records[0].place)
    if not whole:
        why = (
            " ".join(broken[0].notes) or "Give the events too: events.csv beside matches.csv, or a typed log."
        )
        raise SubsimError(
            f"{broken[0].name} has a result, but no goals and changes to replay", why, broken[0].place
        )
    if broken:
        ids = ", ".join(record.id for record in broken[:5])
        cure = f"They include {ids}." if broken[5:] else f"They are {ids}."
        warn(f"this leaves out {counted(len(broken), 'match', 'matches')} with no usable events.", cure=cure)
    return whole


def _note_caveats(chronicles: Sequence[Chronicle]) -> None:
    noted = [chronicle.record for chronicle in chronicles if chronicle.record.notes]
    if len(chronicles) == 1:
        for note in chronicles[0].record.notes:
            warn(note)
    elif noted:
        warn(
            f"the source has gaps or oddities in {counted(len(noted), 'match', 'matches')}.",
            cure="--json and --match show them.",
        )
    if chronicles[0].scenario.table.kind == "rates" and any(
        any(one.record.count("red")) for one in chronicles
    ):
        warn("red cards move the chances, but not the grades, since the typed rates stand as they are.")
    warn_of_unheeded(chronicles[0].scenario, "replay", heeded=("injuries", "fresh_legs", "subs", "habit"))
