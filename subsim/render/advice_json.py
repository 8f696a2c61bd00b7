"""The `recommendation` in a command's JSON."""

from subsim.analysis.advice.recommendation import PlanRow, Recommendation
from subsim.football.sides import Sides
from subsim.render.verdict.table_json import Json


def recommendation_json(both: Sides[Recommendation]) -> Json:
    return {"recommendation": Sides(*map(_advice, both))}


def _advice(advice: Recommendation) -> Json:
    return {
        "action": advice.action,
        "tactic": advice.tactic,
        "minute": advice.minute,
        "until": advice.until,
        "worth": advice.worth,
        "sure": advice.sure,
        "basis": advice.basis,
        "options": [{"option": option.option, "points": option.points} for option in advice.options],
        "plan": list(map(_row, advice.plan)),
    }


def _row(row: PlanRow) -> Json:
    return {
        "lead": row.lead,
        "from": str(row.first),
        "until": str(row.last),
        "tactic": row.move.tactic,
        "changes": row.move.changes,
        "swaps": [{"on": swap.on, "off": swap.off} for swap in row.move.swaps],
    }
