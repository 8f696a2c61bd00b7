"""What `subsim match --json` prints."""

from collections import Counter

from subsim.analysis.clock.assumptions import short_handed
from subsim.analysis.match.opponents import Disagreement, HabitAnswer, Outcome
from subsim.analysis.match.orders import Advice, OpenChange, PlannedChange
from subsim.analysis.match.result import MatchResult
from subsim.analysis.match.rules import Rule
from subsim.analysis.match.simulation import Estimate, Simulation
from subsim.analysis.table.orders import ORDER_KEYS
from subsim.football.chances import OUTCOMES, Chances
from subsim.football.sides import SIDES, Sides
from subsim.render.match.last_change import last_change_json
from subsim.render.verdict.json_keys import scenario_json
from subsim.render.verdict.table_json import Json
from subsim.scenario.move import Move
from subsim.scenario.table import StandardTactics


def match_json(result: MatchResult, simulation: Simulation | None) -> Json:
    unreal, agreed = result.unreal_scoring, [beliefs.if_agreed for beliefs in result.disagreements if beliefs]
    return scenario_json(result.scenario) | {
        **{key: _order(result, leader) for leader, key in enumerate(ORDER_KEYS)},
        "if_agreed": dict(zip(ORDER_KEYS, map(_outcome, agreed), strict=True)) if agreed else None,
        "injuries": Sides(*(_injuries(result, player) for player in (0, 1))) if result.insurance else None,
        "rates": result.rate_rows(),
        "unreal_scoring": unreal
        and {"tactics": unreal.tactics, "goals": unreal.goals, "real_goals": unreal.real_goals},
        "states": result.solutions.home.game.state_count,
        "simulation": simulation and _simulation(simulation),
        "bench": Sides(*({"changes": one.changes, "windows": one.windows} for one in result.scenario.bench)),
        **_standard_keys(result),
    }


def _standard_keys(result: MatchResult) -> Json:
    table, usual = result.scenario.table, result.usual_play
    if not isinstance(table, StandardTactics) or usual is None:
        return {}
    return {
        "change_effects": table.changes.by_key(),
        "player_effects": {"output": table.players.output, "sent_off": table.players.sent_off},
        "usual_play": {
            "chances": _chances(usual.chances),
            "with_plan": Sides(*map(_chances, usual.with_plan)),
            "gain": usual.gain,
        },
        "last_change": Sides(*(kept and last_change_json(kept) for kept in result.last_change)),
    }


def _chances(chances: Chances) -> Json:
    return dict(zip(OUTCOMES, map(float, chances), strict=True))


def _order(result: MatchResult, leader: int) -> Json:
    order, habit, beliefs = result.orders[leader], result.habit_answers[leader], result.disagreements[leader]
    splits = [
        None if total is None or cover is None else {"insurance": cover, "tactics": total - cover}
        for total, cover in zip(order.change_in_hand, result.insurance or (None, None), strict=True)
    ]
    return {
        "home": order.home,
        "away": order.away,
        "chances": _chances(order.chances),
        "now": order.now,
        "change_in_hand": order.change_in_hand,
        "change_in_hand_split": Sides(*splits) if result.insurance else None,
        "advice": Sides(*map(_advice, order.advice)),
        "habit": habit and _habit(habit),
        "beliefs": beliefs and _beliefs(beliefs),
    }


def _injuries(result: MatchResult, player: int) -> Json:
    rate = result.solutions[player].game.benches[player].injury_rate
    return {"rate": rate, "short_handed": list(short_handed(result.scenario, player)) if rate else None}


def _advice(advice: Advice) -> Json:
    return {
        "if_no_goal": _change(advice.if_no_goal),
        "if_scores": _change(advice.if_scores),
        "if_concedes": _change(advice.if_concedes),
        "if_other_switches": {name: _change(change) for name, change in advice.if_other_switches.items()},
        "schedule": [_change(change) for change in advice.schedule],
        "options": [_option(option) for option in advice.options],
        "in_hand_by_other_changes": advice.in_hand_by_other_changes,
    }


def _move(move: Move) -> Json:
    return {
        "tactic": move.tactic,
        "changes": move.changes,
        "on": [sub.on for sub in move.subs],
        "off": [sub.off for sub in move.subs],
        "from_sheet": [
            {"any_of": names, "how_many": count, "steps": steps}
            for (names, steps), count in Counter((pick.on, pick.steps) for pick in move.picks).items()
        ],
    }


def _change(change: PlannedChange | None) -> Json | None:
    if change is None:
        return None
    return {
        "minute": change.minute,
        "clock": str(change.now),
        **_move(change),
        "like_for_like": change.like_for_like,
        "in_reply": change.in_reply,
    }


def _option(option: OpenChange) -> Json:
    return _move(option) | {"cost": option.cost, "unanswered_gain": option.unanswered_gain}


def _habit(answer: HabitAnswer) -> Json:
    return {
        "answering": SIDES[answer.player],
        "best_answer": {
            "against_habit": answer.answer_against_habit,
            "against_perfect": answer.answer_against_perfect,
        },
        "usual_plan": {
            "against_habit": answer.usual_against_habit,
            "against_perfect": answer.usual_against_perfect,
        },
        "worth_of_knowing": answer.worth_of_knowing,
        "loss_if_perfect": answer.loss_if_perfect,
    }


def _beliefs(beliefs: Disagreement) -> Json:
    return {"expects": Sides(*map(_outcome, beliefs.expects)), "error_costs": beliefs.error_costs}


def _outcome(outcome: Outcome) -> Json:
    return {
        "home": outcome.points.home,
        "away": outcome.points.away,
        "if_no_goal": Sides(*map(_change, outcome.first_changes)),
    }


def _simulation(played: Simulation) -> Json:
    return {
        "matches": played.matches,
        "seed": played.seed,
        "leader": played.leader,
        "rules": Sides(*(rule and _rule(rule) for rule in played.rules)),
        "results": {outcome: _estimate(share) for outcome, share in played.results.items()},
        "points": Sides(*map(_estimate, played.points)),
        "changed": Sides(*map(_estimate, played.changed)),
        "first_change": Sides(*(one and _estimate(one) for one in played.first_change)),
        "change_minutes": Sides(
            *({minute: _estimate(one) for minute, one in shares.items()} for shares in played.change_minutes)
        ),
        "change_clock": Sides(
            *({str(now): _estimate(one) for now, one in shares.items()} for shares in played.change_clock)
        ),
        "short_handed": Sides(*map(_estimate, played.short_handed)),
        "best_answer": played.best_answer,
        "best_answer_change": Sides(*map(_change, played.best_answer_change)),
    }


def _rule(rule: Rule) -> Json:
    parts = [
        {
            "play": one.play,
            "at" if one.once else "from": str(one.since),
            "when": one.when,
            "against": one.against,
        }
        for one in rule.parts
    ]
    return {"all": parts}


def _estimate(estimate: Estimate) -> Json:
    return {"mean": estimate.mean, "error": estimate.error}
