"""From match records to one league season: which matches count, and which are still to play."""

import datetime
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, combinations
from math import comb
from numbers import Integral, Real
from statistics import mean
from typing import NamedTuple

from subsim.analysis.league.competitions import known_rules
from subsim.analysis.league.meetings import (
    cannot_tell,
    is_listed,
    leader_plays_on,
    listed_twice,
    named_split,
    rules_from_file,
    uneven_season,
)
from subsim.analysis.league.members import MOST_TEAMS, check_size, of_the_league
from subsim.analysis.league.names import find_team
from subsim.analysis.league.rules import Group, Rules, TieBreak
from subsim.analysis.league.seasons import Records, is_after, is_result, seasons_until, with_one_name_each
from subsim.analysis.league.stages import (
    Stages,
    beyond,
    comes_last,
    linked_teams,
    matches_each,
    refuse_cup,
    stages_of,
)
from subsim.analysis.league.table import League, next_meeting
from subsim.errors import SubsimError, quoted, warn
from subsim.football.clubs import club_name
from subsim.football.competitions import win_points
from subsim.football.record import MatchRecord, readable
from subsim.football.sides import Sides

MOST_DEDUCTED, MOST_WIN_POINTS, EARLIER_SEASONS = 200, 5, 2


class GivenRules(NamedTuple):
    """What the user says, which overrides all else."""

    meetings: int | None = None
    split: int | None = None
    tie_break: TieBreak | None = None
    win_points: int | None = None


def league_from(
    records: Records,
    name: str,
    as_of: datetime.date | None,
    deductions: Mapping[str, float],
    given: GivenRules,
) -> League:
    """The latest season of one competition that had begun by `as_of`."""
    seasons, has_ended = seasons_until(records, as_of)
    refuse_cup(seasons[-1])
    # Until each club has one name, there may be two for each.
    check_size(len(matches_each(seasons[-1])), len(seasons[-1]), 2 * MOST_TEAMS)
    *earlier, stages = map(stages_of, with_one_name_each(seasons[-1 - EARLIER_SEASONS :]))
    stages = stages._replace(regular=of_the_league(stages.regular, as_of))
    teams, first = tuple(sorted(matches_each(stages.regular))), stages.regular[0]
    rules = _rules(stages, earlier, has_ended, as_of, given)
    if rules.meetings:
        regular, later = beyond(stages.regular, rules.meetings)
    elif is_listed(stages.regular):
        regular, later = stages.regular, []
    else:
        regular, later = uneven_season(stages.regular, has_ended)
    _check_opening_round(regular, earlier, rules)
    later += [match for group in stages.groups for match in group]
    history = (match for past in earlier for stage in (past.regular, *past.groups) for match in stage)
    league = League(
        f"{readable(first.competition) or name} {first.season}".strip(),
        teams,
        (),
        (),
        as_of=as_of,
        deductions=_deductions(deductions, teams),
        earlier=tuple(sorted((one for one in history if is_result(one, as_of)), key=_day)),
        credit=first.credit,
        rules=rules,
    )
    league = _with_stage(league, regular, [(range(len(teams)), rules.meetings or 0)])
    league, in_groups = _with_split(league, later) if rules.split else (league, [])
    if has_ended and league.unlisted and not any(is_after(match, as_of) for match in regular):
        missing = " v ".join(league.printed[team] for team in league.unlisted[0])
        cause = (
            f"this season was over by {as_of}, but lacks {league.inferred} of its results, such as {missing}"
        )
        raise SubsimError(cause, "Add them, or list those never played as cancelled.")
    counted = {id(match) for match in in_groups}
    return _with_ending(
        league, regular + in_groups, [one for one in later if id(one) not in counted], stages.play_offs
    )


def _day(match: MatchRecord) -> datetime.date:
    return match.date or datetime.date.max


def _rules(
    stages: Stages, earlier: Sequence[Stages], has_ended: bool, as_of: datetime.date | None, given: GivenRules
) -> Rules:
    teams = len(matches_each(stages.regular))
    _check_given(given, teams)
    known, points = (
        known_rules(stages.regular, teams),
        int(given.win_points or _win_points(stages.regular[0])),
    )
    if given.meetings:
        rules = replace(known or Rules(), meetings=int(given.meetings), basis="given")
        rules = rules if known and known.meetings == given.meetings else replace(rules, split=())
    elif known:
        rules = replace(known, basis="competition" if known.meetings else "listed")
    else:
        rules = rules_from_file(stages, earlier, has_ended, as_of, given.split is not None, points)
    rules = _with_known_split(replace(rules, win_points=points), stages, given.split)
    check_size(teams, (rules.meetings or 0) * comb(teams, 2))
    if given.tie_break and given.tie_break != rules.tie_break:
        return replace(rules, tie_break=given.tie_break, deciders=())
    return rules


def _win_points(opener: MatchRecord) -> int:
    if (points := win_points(opener)) is None:
        when = opener.date.year if opener.date else opener.season or "that season"
        cause = f"in {when} some leagues gave two points for a win and some three, and this one is not known"
        raise SubsimError(cause, "Say which with --win-points 2 or --win-points 3.")
    return points


def _with_known_split(rules: Rules, stages: Stages, top: int | None) -> Rules:
    """Many leagues halve the points at a split, so a table goes past one only if the competition or the user says."""
    shown = rules.split or (named_split(stages) if rules.meetings else ()) or rules.unknown_split
    if top:
        if not rules.meetings:
            raise cannot_tell("not every pair meets equally often before the split")
        halves = Group(int(top)), Group(len(matches_each(stages.regular)) - int(top))
        split = shown if shown and shown[0].teams == top else halves
        return replace(rules, split=split, unknown_split=(), ending="final")
    if (shown or stages.groups) and not rules.split and rules.ending == "final":
        return replace(rules, unknown_split=shown, ending="plays on")
    return rules


def _check_given(given: GivenRules, teams: int) -> None:
    for name, count, least, most in (
        ("meetings", given.meetings, 1, 12),
        ("split", given.split, 1, teams - 1),
        ("the number of points for a win", given.win_points, 2, MOST_WIN_POINTS),
    ):
        if count is not None and not (isinstance(count, Integral) and least <= count <= most):
            raise SubsimError(f"{name} is {count!r}", f"Give a whole number from {least} to {most}.")
    if given.tie_break not in (None, "goal-difference", "head-to-head"):
        raise SubsimError(f"the tie-break is {given.tie_break!r}", "Give goal-difference or head-to-head.")


def _check_opening_round(matches: Records, earlier: Sequence[Stages], rules: Rules) -> None:
    """Until some team has played twice, others may have yet to appear."""
    counts = matches_each(matches)
    if max(counts.values()) > 1 or len(matches) == 1 or not rules.meetings:
        return
    sizes = [size for size in range(len(counts), MOST_TEAMS) if known_rules(matches, size)][:1]
    sizes += [len(matches_each(past.regular)) for past in reversed(earlier)]
    if sizes and sizes[0] > len(counts) and rules.basis != "given":
        cause = f"only {len(counts)} teams have a match listed, and this league has had {sizes[0]}"
        raise SubsimError(
            cause, "List the rest of the opening round. If these are all its teams, give --meetings N."
        )
    if sizes[:1] != [len(counts)]:
        warn(f"only one round is listed, so any team but these {len(counts)} is left out of the league.")


def _with_stage(
    league: League, matches: Records, round_robins: Iterable[tuple[Iterable[int], int]]
) -> League:
    """With these matches, and whatever is missing from each round robin, given as its teams and their meetings."""
    number = {team: at for at, team in enumerate(league.teams)}
    pairs = [Sides(*(number[team] for team in match.teams)) for match in matches]
    met = Counter(map(frozenset, pairs))
    hosted = Counter([*(Sides(*pair) for pair in league.played_pairs.tolist()), *league.fixtures, *pairs])
    unlisted = [
        next_meeting(one, other, hosted)
        for teams, meetings in round_robins
        for one, other in combinations(teams, 2)
        for _ in range(meetings - met[frozenset((one, other))])
    ]
    listed = [
        pair
        for pair, one in zip(pairs, matches, strict=True)
        if not one.cancelled and not is_result(one, league.as_of)
    ]
    results = [*league.results, *(match for match in matches if is_result(match, league.as_of))]
    return replace(
        league,
        results=tuple(sorted(results, key=_day)),
        fixtures=tuple(sorted([*league.fixtures, *listed, *unlisted])),
        inferred=league.inferred + len(unlisted),
        unlisted=(*league.unlisted, *unlisted),
    )


def _with_split(league: League, later: Records) -> tuple[League, list[MatchRecord]]:
    """The league in its groups, if the table has split by now, and those of the later matches that are theirs."""
    split, later = league.rules.split, sorted(later, key=_day)
    linked = linked_teams(later, max(group.teams for group in split))
    in_groups = [match for match in later if match.teams.away in linked[match.teams.home]]
    has_begun = any(is_result(match, league.as_of) for match in in_groups)
    # Before the split, the groups that the file lists would give the table away.
    if league.fixtures and not has_begun:
        return league, in_groups
    so_far = replace(league, rules=replace(league.rules, split=()))
    place = {league.teams[team]: at for at, team in enumerate(so_far.order)}
    # The matches outrank our table, which may lack a deduction or the right tie-break.
    order = sorted(place, key=lambda team: mean(place[one] for one in linked.get(team, [team])))
    group_at = [number for number, group in enumerate(split) for _ in range(group.teams)]
    group_of = dict(zip(order, group_at, strict=True))
    if crossing := [match for match in in_groups if group_of[match.teams.home] != group_of[match.teams.away]]:
        if not has_begun:
            return league, []
        cause = f"{crossing[0].name} does not fit a split after the top {split[0].teams}"
        raise SubsimError(cause, "Check --meetings, --split and any --deduct.", crossing[0].place)
    cuts = list(accumulate(group.teams for group in split))
    if not in_groups and any({cut, cut + 1} <= {*so_far.reach(so_far.order[cut - 1])} for cut in cuts):
        return league, []
    groups, theirs, round_robins = tuple(group_of[team] for team in league.teams), [], []
    for number, group in enumerate(split):
        theirs += beyond([one for one in in_groups if group_of[one.teams.home] == number], group.meetings)[0]
        round_robins.append(([team for team, own in enumerate(groups) if own == number], group.meetings))
    return replace(_with_stage(league, theirs, round_robins), groups=groups), theirs


def _with_ending(league: League, counted: Records, extra: Records, play_offs: Records) -> League:
    """Says what is left out, and whether that keeps this table from being the last word."""
    ending, most_teams = league.rules.ending, len(league.teams) * 2 / 3
    if ending != "plays on":
        known = [match for match in extra if not is_after(match, league.as_of)]
        if len(matches_each(known)) > most_teams and league.rules.split:
            cause = f"{known[0].name} and {len(known) - 1} more do not fit one more meeting after the split"
            cure = "Check --meetings, or leave out --split and name each group in a round column, like Championship."
            raise SubsimError(cause, cure, known[0].place)
        if len(matches_each(known)) > most_teams:
            raise cannot_tell(
                f"{known[0].name} and {len(known) - 1} more go beyond the meetings expected", known[0].place
            )
        if repeats := [match for match in known if not comes_last(match, counted)]:
            raise listed_twice(repeats[0], counted)
        ending = "unknown" if len(matches_each(extra)) > most_teams else ending
    if left_out := sorted([*extra, *play_offs], key=_day):
        if extra and ending == "unknown":
            cure = "If they are league matches, give --meetings N, and --split N if the table splits."
            _note_left_out(left_out, "play-offs or further meetings", cure)
        elif ending == "plays on":
            _note_left_out(left_out, "coming after the regular season")
        else:
            _note_left_out(left_out, "part of the play-offs")
        is_for_the_title = leader_plays_on(counted, left_out, league.rules.win_points)
        if ending == "final" and league.rules.basis != "competition" and is_for_the_title:
            ending = "plays on"
    if cancelled := [match for match in counted if match.cancelled]:
        _note_left_out(cancelled, "cancelled")
        ending = "cut short" if ending == "final" else ending
    return replace(league, rules=replace(league.rules, ending=ending))


def _note_left_out(matches: Records, why: str, cure: str = "") -> None:
    first = matches[0]
    which = f"{len(matches)} matches are" if matches[1:] else "1 match is"
    more = " and the rest" if matches[1:] else ""
    warn(f"{which} left out, as {why}: {' v '.join(map(club_name, first.teams))}{more}.", first.place, cure)


def _deductions(typed: Mapping[str, float], teams: Sequence[str]) -> dict[str, int]:
    """`6` and `-6` both take six points away."""
    deducted: Counter[str] = Counter()
    for name, points in typed.items():
        if not isinstance(points, Real) or not abs(points) <= MOST_DEDUCTED or points != int(points):
            cure = f"Give whole points, up to {MOST_DEDUCTED}."
            raise SubsimError(f"the deduction for {quoted(name)} is {points!r}", cure)
        deducted[teams[find_team(name, teams)]] += abs(int(points))
    return dict(deducted)
