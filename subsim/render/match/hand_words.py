"""What a change in hand is worth, in a coach's words."""

from subsim.analysis.match.orders import hand_remark
from subsim.analysis.match.result import MatchResult
from subsim.render.common.numbers import listed
from subsim.render.common.terms import Terms, terms_of


def in_hand_sentence(result: MatchResult, leader: int, terms: Terms) -> str | None:
    """What each bench would lose with one change fewer. None if neither has one."""
    values = zip(result.scenario.teams, result.orders[leader].change_in_hand, strict=True)
    held = [(team, value) for team, value in values if value is not None]
    gains = [f"{terms.amount(value) if value else 'nothing'} to {team}" for team, value in held if value >= 0]
    costs = [f"{team} {terms.amount(-value)}" for team, value in held if value < 0]
    if gains and costs:
        return f"A change in hand is worth {listed(gains)}, and costs {listed(costs)}."
    if costs:
        return f"A change in hand costs {listed(costs)}."
    return f"A change in hand is worth {listed(gains)}." if gains else None


def in_hand_working(result: MatchResult, leader: int) -> list[str]:
    """How much of it is cover for an injury, and why it may be little."""
    scenario, order, terms, sentences = result.scenario, result.orders[leader], terms_of(result.scenario), []
    for player, (team, value) in enumerate(zip(scenario.teams, order.change_in_hand, strict=True)):
        cover = result.insurance[player] if result.insurance else None
        if value and cover is not None and float(terms.figure(cover)):
            sentences.append(f"For {team}, {terms.amount(cover)} of that is cover for an injury.")
        remark = hand_remark(scenario.points[player], order, player)
        if remark == "cannot commit":
            sentences.append(f"With it, {team} cannot be believed to stay put.")
        elif remark == "is answered":
            alone, other = order.advice[player].in_hand_by_other_changes[0], scenario.teams[1 - player]
            sentences.append(
                f"It would be worth {terms.amount(alone)} to {team} if {other} could not answer."
            )
    return sentences
