"""A moment of a real match as a scenario."""

from dataclasses import replace
from fractions import Fraction
from math import prod

from subsim.analysis.clock.assumptions import tired_from
from subsim.analysis.replay.chronicle import Chronicle, Ungraded
from subsim.analysis.replay.states import Dugout, MatchState
from subsim.errors import SubsimError
from subsim.football.clock import NORMAL_TIME, Clock, Minute
from subsim.football.laws import TODAYS_LAWS, Allowance
from subsim.football.sides import Sides
from subsim.games.tables.table import PLAYERS, seen_by
from subsim.scenario.bench import Bench
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import GoalsTable

_NO_SCENARIO: dict[Ungraded, tuple[str, str]] = {
    "first leg": (
        "a scenario cannot follow a tie into its second leg",
        "Give points, to say what each result was worth.",
    ),
    "other leg": (
        "the other leg of this tie is not known",
        "For a second leg, add first_leg: H-A. Or give points.",
    ),
    "win points": (
        "the date leaves open what a win was worth",
        "Add points: [2, 1, 0] or points: [3, 1, 0].",
    ),
    "away goals": ("it is not known whether away goals counted", "Add away_goals: true or false."),
    "counted away goals": (
        "a scenario cannot count away goals",
        "To open the moment without them, add away_goals: false.",
    ),
}


def scenario_at(chronicle: Chronicle, minute: Minute) -> Scenario:
    """The match as the benches faced it then. One whose stakes a scenario cannot hold is refused."""
    moment, kick_off = chronicle.facing(minute), chronicle.scenario
    if chronicle.why_ungraded and (refusal := _NO_SCENARIO.get(chronicle.why_ungraded)):
        raise SubsimError(*refusal, chronicle.record.place)
    if kick_off.laws.changes > TODAYS_LAWS.changes:
        kick_off = replace(
            kick_off, laws=replace(kick_off.laws, changes=TODAYS_LAWS.changes, windows=TODAYS_LAWS.windows)
        )
    most = kick_off.laws.allowance(moment.now)
    benches = [
        _bench_then(bench, position, most)
        for bench, position in zip(kick_off.bench, moment.benches, strict=True)
    ]
    benches = [_with_rules_left(benches, kick_off, player) for player in PLAYERS]
    return replace(
        kick_off,
        now=moment.now,
        score=moment.score,
        conditions=replace(
            kick_off.conditions, red_cards=moment.red_cards, clock=_clock_at(kick_off, moment.now)
        ),
        bench=Sides(*benches),
        table=_scaled(kick_off.needed_goals_table(), _effects_so_far(kick_off, moment)),
    )


def _clock_at(kick_off: Scenario, now: Minute) -> Clock:
    """A match that has outrun its added time has a minute left."""
    clock = kick_off.conditions.clock
    has_outrun = now.played == NORMAL_TIME and not now.is_break and now.added >= clock.longest_added_time
    return replace(clock, added_time=((now.added + 1, 1.0),), real=False) if has_outrun else clock


def _bench_then(bench: Bench, position: Dugout, most: Allowance) -> Bench:
    """A change gained from the other side's concussion counts only once there is room for it."""
    used = [bench.subs[at] for at in position.subs]
    on_the_pitch = {name.casefold() for name in position.brought_on}
    subs = tuple(
        sub
        for sub in bench.subs
        if sub.on.casefold() not in on_the_pitch and not any(map(sub.shares_a_player, used))
    )
    changes, windows = min(position.changes, most.changes), min(position.windows, most.windows)
    return replace(bench, playing=position.tactic, changes=changes, windows=windows, subs=subs)


def _with_rules_left(benches: list[Bench], kick_off: Scenario, player: int) -> Bench:
    """A habit loses its rules about players who can no longer come on."""
    names = [{*kick_off.tactics[side], *(sub.on for sub in benches[side].subs)} for side in PLAYERS]
    bench, (own, other) = benches[player], seen_by(player, (names[0], names[1]))
    if bench.habit is None:
        return bench
    rules = (rule for rule in bench.habit if own.issuperset(rule.play) and rule.against in (None, *other))
    return replace(bench, habit=tuple(rules))


def _effects_so_far(kick_off: Scenario, moment: MatchState) -> Sides[Fraction]:
    """What the named subs and fresh legs already on multiply each side's goals by."""
    effects = []
    for player, (bench, position) in enumerate(zip(kick_off.bench, moment.benches, strict=True)):
        pairs = [bench.subs[at].effect for at in position.subs]
        if not kick_off.table.shapes and moment.now >= tired_from(kick_off, player):
            pairs += [bench.fresh_legs] * position.made
        effects += [seen_by(player, pair) for pair in pairs]
    return Sides(*(prod((effect[side] for effect in effects), start=Fraction(1)) for side in PLAYERS))


def _scaled(table: GoalsTable, factors: Sides[Fraction]) -> GoalsTable:
    if set(factors) == {1} or table.goals is None:
        return table
    goals = tuple(
        tuple(Sides(cell.home * factors.home, cell.away * factors.away) for cell in row)
        for row in table.goals
    )
    # A standard range is a multiplier of its own, but a typed one is in its cell's units.
    ranges = []
    for one in table.ranges:
        factor = 1 if one.key else factors[one.scales[0][2]]
        ranges.append(one._replace(low=one.low * factor, mid=one.mid * factor, high=one.high * factor))
    return replace(table, goals=goals, ranges=tuple(ranges))
