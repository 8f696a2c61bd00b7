"""The tables of github.com/dcaribou/transfermarkt-datasets: games and game_events, and those that name their ids."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from subsim.errors import Place, SubsimError, quoted, warn
from subsim.files.matches.checks import Faults, with_gap
from subsim.files.matches.dates import read_dates
from subsim.files.matches.event_rows import match_key
from subsim.files.matches.layouts import (
    TRANSFERMARKT_EVENTS,
    TRANSFERMARKT_GAMES,
    TRANSFERMARKT_OTHER,
    read_as,
)
from subsim.files.matches.published import Row, in_likely_order, is_on_neutral_ground, minute_in, with_rows
from subsim.files.matches.rows import Rows, note_unknown_positions, read_large_rows, score_in, sheet_in
from subsim.files.matches.vocabulary import KICK, NOTHING, OWN_GOAL, PENALTY, kind_of
from subsim.files.syntax.sheet_cells import is_blank
from subsim.files.syntax.text import folded, tidy
from subsim.football.clock import KICK_OFF, PERIOD_ENDS
from subsim.football.law_history import THREE
from subsim.football.record import Event, MatchRecord, Position, readable
from subsim.football.sides import SIDES, Side, Sides
from subsim.football.vocabulary import decoded, position_of

if TYPE_CHECKING:
    import pandas as pd

CREDIT = "data from Transfermarkt, by way of dcaribou/transfermarkt-datasets (CC0)"
LINKS = ("https://www.transfermarkt.com", "https://github.com/dcaribou/transfermarkt-datasets")
ADDED_TIME_NOTE = (
    "Transfermarkt writes added time as minute 45 or 90, so what happened then may have come later."
)
_GAMES = ("game_id", "date", "home_club_id", "away_club_id", "home_club_goals", "away_club_goals")
_MORE_OF_GAMES = (
    *("competition_id", "season", "round", "home_club_name", "away_club_name"),
    *("home_club_manager_name", "away_club_manager_name"),
)
_EVENTS = ("game_id", "minute", "type", "club_id", "player_id", "description", "player_in_id")
_UNNAMED = "player no. "
"""With his id, it tells a player apart until the events are checked."""

Progress = Callable[[float], None]
Pick = Callable[[Sequence[MatchRecord]], tuple[Sequence[MatchRecord], Collection[tuple[str, str]]]]
"""Given every result: those to keep, and the `season_key`s whose events are wanted."""


class _Player(NamedTuple):
    name: str
    position: Position | None = None
    started: bool = False


@lru_cache(maxsize=200_000)
def _id(text: str) -> str:
    """A spreadsheet or a DataFrame may have made 7 into 7.0, and R writes 100000 as 1e+05."""
    if text.isdecimal():
        return text
    if re.fullmatch(r"[0-9](\.[0-9]+)?[eE]\+[0-9]{1,2}", text):
        return f"{float(text):.0f}"
    return "" if is_blank(text) else match_key(text)


def read_transfermarkt(
    games: Any, events: Any, faults: Faults, on_progress: Progress, pick: Pick | None
) -> list[MatchRecord]:
    """Each is a path or a DataFrame. The other tables are looked for beside `games`."""
    folder = Path(games).parent if isinstance(games, str | Path) else None

    def between(start: float, end: float) -> Progress:
        return lambda share: on_progress(start + share * (end - start))

    with read_as(TRANSFERMARKT_GAMES):
        results = read_large_rows(games, _GAMES, _MORE_OF_GAMES, between(0, 0.1))
    if events is None:
        return _picked(_results(results, None, folder, faults), pick)[0]
    with read_as(TRANSFERMARKT_EVENTS):
        listed = read_large_rows(events, _EVENTS, ("club_name", "player_assist_id"), between(0.1, 0.4)).cells
    listed["game_id"] = listed.game_id.map(_id)
    matches, wanted = _picked(_results(results, listed, folder, faults), pick)
    if not wanted:
        return matches
    by_game = defaultdict(list)
    for row in listed[listed.game_id.isin(wanted)].drop_duplicates().itertuples():
        by_game[row.game_id].append(row)
    players, lineups = _players(folder), _lineups(folder, wanted, between(0.5, 0.7))
    ids = results.cells.loc[
        [one.place.line or 0 for one in matches if one.place], ["home_club_id", "away_club_id"]
    ]
    for done, (match, clubs) in enumerate(zip(matches, ids.to_numpy().tolist(), strict=True)):
        if match.id in wanted:
            between(0.7, 1)(done / len(matches))
            sides = dict(zip(map(_id, clubs), SIDES, strict=True))
            matches[done] = _with_events(match, by_game[match.id], sides, players, lineups[match.id])
    return matches


def _picked(matches: list[MatchRecord], pick: Pick | None) -> tuple[list[MatchRecord], set[str]]:
    """The matches to keep, and the ids of those whose events are wanted."""
    kept, seasons = pick(matches) if pick and matches else (matches, None)
    return list(kept), {
        one.id for one in kept if one.played and (seasons is None or one.season_key in seasons)
    }


def _beside(
    folder: Path | None, stem: str, required: Sequence[str], optional: Sequence[str] = (), *progress: Progress
) -> Rows | None:
    if folder is None or (path := sheet_in(folder, stem)) is None:
        return None
    with read_as(TRANSFERMARKT_OTHER._replace(name=f"Transfermarkt's {stem}")):
        return read_large_rows(path, required, optional, *progress)


def _results(
    games: Rows, events: "pd.DataFrame | None", folder: Path | None, faults: Faults
) -> list[MatchRecord]:
    dates, kicks = read_dates(games.cells.date, games.file), _kicks(events)
    clubs, competition_of = _club_names(games.cells, events, folder), _competition_names(folder)
    name_of = cache(lambda text: "" if is_blank(text) else tidy(text))
    score_of = cache(lambda home, away: score_in({"home_club_goals": home, "away_club_goals": away}))
    pair = cache(Sides)
    matches: dict[str, MatchRecord] = {}
    for row in games.each():
        key, place = _id(row.game_id), Place(games.file, row.Index)
        home, away = _id(row.home_club_id), _id(row.away_club_id)
        try:
            if not (key and home and away) or home == away:
                raise SubsimError("a match needs an id and two different clubs", "Fill them in.")
            if key in matches:
                raise SubsimError(f"the game_id {quoted(key)} is repeated", "Remove one of its rows.")
            score, shoot_out = score_of(row.home_club_goals, row.away_club_goals), None
        except SubsimError as error:
            faults.add(error, place, forgiven=True)
            continue
        if score and key in kicks:
            shoot_out = Sides(kicks[key][home], kicks[key][away])
            if score.home >= shoot_out.home and score.away >= shoot_out.away:
                score = Sides(score.home - shoot_out.home, score.away - shoot_out.away)
        date, competition, stage = dates.get(row.date), competition_of(row.competition_id), name_of(row.round)
        matches[key] = MatchRecord(
            key,
            pair(clubs[home], clubs[away]),
            score,
            date,
            competition=competition,
            season=_season(row.season),
            stage=stage,
            neutral=is_on_neutral_ground(competition, stage),
            shoot_out=shoot_out,
            managers=pair(name_of(row.home_club_manager_name), name_of(row.away_club_manager_name)),
            notes=() if date else (f"Its date, {quoted(row.date)}, cannot be read.",),
            credit=CREDIT,
            links=LINKS,
            place=place,
        )
    return list(matches.values())


@cache
def _season(text: str) -> str:
    """Each is given by the year in which it starts."""
    year = re.sub("[ ,.]", "", folded(_id(text)))
    return (
        f"{year}-{(int(year) + 1) % 100:02}"
        if len(year) == 4 and year.isdecimal()
        else ""
        if is_blank(text)
        else tidy(text)
    )


def _kicks(events: "pd.DataFrame | None") -> dict[str, Counter[str]]:
    """By game and club, those scored in a shoot-out. The game's score includes them."""
    kicks: dict[str, Counter[str]] = defaultdict(Counter)
    if events is not None:
        words = [word for word in events.type.unique() if word.casefold() == "shootout"]
        for row in events[events.type.isin(words)].drop_duplicates().itertuples():
            kicks[str(row.game_id)][_id(row.club_id)] += _kind(row.type, row.description) == KICK
    return kicks


def _club_names(games: "pd.DataFrame", events: "pd.DataFrame | None", folder: Path | None) -> dict[str, str]:
    """By id. The events have the name in daily use, and the other tables the legal one, or none."""
    tables = [games[[f"{side}_club_id", f"{side}_club_name"]] for side in SIDES]
    if clubs := _beside(folder, "clubs", ("club_id", "name")):
        tables.append(clubs.cells)
    if events is not None:
        tables.append(events[["club_id", "club_name"]])
    names: dict[str, str] = {}
    for table in tables:
        for club, name in table.drop_duplicates().to_numpy().tolist():
            names[_id(club)] = (
                names.get(_id(club), f"Club {tidy(_id(club))}") if is_blank(name) else tidy(name)
            )
    counts = Counter(names.values())
    return {club: f"{name} ({tidy(club)})" if counts[name] > 1 else name for club, name in names.items()}


def _competition_names(folder: Path | None) -> Callable[[str], str]:
    table = _beside(folder, "competitions", ("competition_id", "name"), ("country_name",))
    listed = {row.competition_id: row for row in table.each()} if table else {}

    @cache
    def name_of(code: str) -> str:
        if (name := decoded(code, "transfermarkt")) != code or code not in listed:
            return tidy(name)
        # With its country, since Austria has a Bundesliga too.
        country, name = listed[code].country_name, listed[code].name
        name = name.capitalize() if name.isalpha() and name.islower() else readable(name)
        return tidy(name if is_blank(country) else f"{country} {name}")

    return name_of


def _players(folder: Path | None) -> Callable[[str], _Player]:
    """Finds a player by the cell that has his id."""
    listed = {}
    if rows := _beside(folder, "players", ("player_id", "name"), ("sub_position", "position")):
        note_unknown_positions(rows, "sub_position", "position")
        cells = rows.cells[["name", "sub_position", "position"]].to_numpy().tolist()
        listed = dict(zip(map(_id, rows.cells.player_id), cells, strict=True))

    @cache
    def player(cell: str) -> _Player:
        name, role, line = listed.get(key := _id(cell), ("", "", ""))
        return _Player(tidy(name) or (key and _UNNAMED + tidy(key)), position_of(role) or position_of(line))

    return player


def _lineups(
    folder: Path | None, games: Collection[str], on_progress: Progress
) -> dict[str, dict[str, _Player]]:
    """By game and player."""
    lineups: dict[str, dict[str, _Player]] = defaultdict(dict)
    columns = ("player_name", "position", "type")
    if rows := _beside(folder, "game_lineups", ("game_id", "player_id"), columns, on_progress):
        ids = [one for one in rows.cells.game_id.unique() if _id(one) in games]
        rows = Rows(rows.file, rows.cells[rows.cells.game_id.isin(ids)])
        note_unknown_positions(rows, "position")
        player_of = cache(
            lambda name, role, part: _Player(tidy(name), position_of(role), part == "starting_lineup")
        )
        for game, player, *cells in rows.cells[["game_id", "player_id", *columns]].to_numpy().tolist():
            lineups[_id(game)][_id(player)] = player_of(*cells)
    elif not (folder and sheet_in(folder, "players")):
        cure = "Keep players.csv and game_lineups.csv in one folder with the games, and give that."
        warn("the players' names and positions are unknown.", Place(str(folder)) if folder else None, cure)
    return lineups


@cache
def _kind(event_type: str, description: str) -> str:
    """A description is like `2. Yellow card , Foul` or `, Own-goal Assist: , Cross`."""
    first = description.partition("Assist")[0].strip(" ,").partition(",")[0].lstrip("0123456789. ").strip()
    if event_type.casefold() == "cards":
        return kind_of(first)
    if event_type.casefold() == "shootout":
        return KICK if kind_of(f"shootout {first}") == KICK else NOTHING
    if (kind := kind_of(event_type)) == "goal" and kind_of(first) in (OWN_GOAL, PENALTY):
        return kind_of(first)
    return PENALTY if kind == "goal" and first.startswith("Penalty") and "rebound" not in first else kind


def _with_events(
    match: MatchRecord,
    listed: Sequence[Any],
    sides: Mapping[str, Side],
    usual_player: Callable[[str], _Player],
    lineup: Mapping[str, _Player],
) -> MatchRecord:
    def player(cell: str) -> _Player:
        """His position that day comes before his usual one."""
        usual, today = usual_player(cell), lineup.get(_id(cell))
        if today is None:
            return usual
        name = today.name if today.name and usual.name.startswith(_UNNAMED) else usual.name
        return _Player(name, today.position or usual.position)

    rows = []
    for one in listed:
        kind, side, first = (
            _kind(one.type, one.description),
            sides.get(_id(one.club_id)),
            player(one.player_id),
        )
        if kind == "sub":
            on = player(one.player_in_id)
            rows.append(
                Row(
                    kind,
                    one.minute,
                    side,
                    on.name,
                    first.name,
                    (on.position, first.position),
                    one.description,
                )
            )
        elif kind not in (KICK, NOTHING) and not (match.shoot_out and one.minute == "-1"):
            rows.append(Row(kind, one.minute, side, first.name, player(one.player_assist_id).name))
    starters = (player(key).name for key, one in lineup.items() if one.started)
    has_red = any(row.kind == "red" for row in rows)
    match = with_rows(
        _with_doubts_on_changes(match, rows), in_likely_order(rows), [*starters] if has_red else ()
    )
    if any(event.type != "sub" and event.minute.played in PERIOD_ENDS for event in match.events or ()):
        match = replace(match, notes=(*match.notes, ADDED_TIME_NOTE))
    unnamed = {name for row in rows for name in (row.player, row.other) if name.startswith(_UNNAMED)}
    return _without_ids(match, unnamed) if unnamed and match.events else match


def _with_doubts_on_changes(match: MatchRecord, rows: Sequence[Row]) -> MatchRecord:
    """A player who goes off when no change is left is listed like any other, with nobody coming on."""
    for row in rows:
        if row.kind == "sub" and not row.player:
            minute = minute_in(row.minute) or KICK_OFF
            if sum(one.kind == "sub" and one.side == row.side for one in rows) > THREE:
                note = (
                    f"Nobody is named as coming on ({minute}), so the side may have played on a player short."
                )
                match = with_gap(match, minute, note)
    return match


def _without_ids(match: MatchRecord, unnamed: set[str]) -> MatchRecord:
    def named(event: Event) -> Event:
        blanks: dict[str, Any] = {
            key: "" for key in ("player", "assist", "on", "off") if getattr(event, key) in unnamed
        }
        return event._replace(**blanks)

    return replace(
        match,
        events=tuple(map(named, match.events or ())),
        bookings=tuple(one for one in match.bookings if one.player not in unnamed),
        notes=(*match.notes, f"The tables have no name or position for {len(unnamed)} of its players."),
    )
