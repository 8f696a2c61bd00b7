"""Break-evens, and what a baseline assumes, in a coach's words."""

from subsim.football.clock import Clock
from subsim.football.situation import Conditions
from subsim.goals.break_even import ATTACK, DEFEND, BreakEven
from subsim.goals.hazard import MOST_MEN

EXTRA_TIME = (
    "League matches have no extra time, so its goal rates are assumed: those of minutes 61 to 90, for exactly "
    "30 minutes. Tired, careful sides may score less."
)
ODDS = (
    "The odds set how far one side is favoured. The draw's price overstates the goals to expect, so they are pulled "
    "towards the usual number."
)
FEW_PLAYERS = (
    "Real sides are hardly ever so short of players, so each one lost is assumed to cost as much as the last."
)


def change_text(multiplier: float) -> str:
    """`36% more`, `4% less`."""
    size = abs(multiplier - 1)
    if multiplier >= 3:
        return f"{multiplier:.1f} times as much"
    return (
        f"{size:.{int(size < 0.0095)}%} {'more' if multiplier > 1 else 'less'}" if size > 1e-9 else "the same"
    )


def whole_percent(multiplier: float) -> str:
    """How far it is from no change. The card's cells, its headline and the table all round a break-even so."""
    size = abs(multiplier - 1) * 100
    return "<1" if 0 < size < 0.5 else f"{size:.0f}"


def limit_text(multiplier: float) -> str:
    return f"{whole_percent(multiplier)}% {'more' if multiplier >= 1 else 'less'}"


def break_even_rows(found: BreakEven) -> list[list[str]]:
    """The change, what it does to goals scored, and what it must then do to goals conceded."""
    if found.attack is None and found.defend is None:
        return [["any", "more or less", "no break-even: it makes no difference"]]
    attack = "any amount more" if found.attack is None else f"at most {limit_text(found.attack)}"
    defend = "it cannot pay" if found.defend is None else f"at least {limit_text(found.defend)}"
    if found.attack is not None and whole_percent(found.attack) == "<1":
        attack = "hardly any more"
    if found.defend is not None and whole_percent(found.defend) == "<1":
        defend = "even slightly less"
    return [["attack", change_text(ATTACK), attack], ["defend", change_text(DEFEND), defend]]


def added_time_sentence(clock: Clock) -> str:
    if len(clock.added_time) == 1:
        return f"The match is taken to end at 90+{clock.longest_added_time}."
    origin = "as fitted on recent matches" if clock.real else "as typed"
    return f"The final whistle is unknown: added time averages {clock.mean_added_time:.1f} minutes, {origin}."


def assumption_sentences(conditions: Conditions) -> list[str]:
    sentences = [added_time_sentence(conditions.clock)]
    if conditions.strength and conditions.strength.odds:
        sentences.append(ODDS)
    if abs(conditions.red_cards.home - conditions.red_cards.away) > MOST_MEN:
        sentences.append(FEW_PLAYERS)
    if conditions.neutral:
        sentences.append(
            "On a neutral ground each side's rate is assumed to lie midway between its home and away rates."
        )
    if conditions.clock.extra_time:
        sentences.append(EXTRA_TIME)
    return sentences
