"""The verdict on a table in plain words. Team names take "would", which suits singular and plural alike."""

from collections.abc import Sequence

from subsim.games.tables.analysis import Analysis, Orders
from subsim.games.tables.nash import Equilibrium, Mix
from subsim.games.tables.table import PLAYERS, Table
from subsim.games.tables.timing import Timing
from subsim.games.tables.verdict import Verdict, kind_of, verdict_of
from subsim.render.common.numbers import Number, listed, percent, with_fraction
from subsim.render.common.terms import Terms, named

PREFERENCES: dict[Verdict, str] = {
    "first": "would rather move first",
    "second": "would rather move second",
    "either": "would not mind the order",
}


def headline(prefers: Sequence[Verdict], names: Sequence[str], terms: Terms) -> str:
    kind = kind_of(*prefers)
    if kind in ("race", "stand-off"):
        return f"A {kind}: both {terms.players} {PREFERENCES[prefers[0]]}"
    if kind == "agreed order":
        leader = prefers.index("first")
        return (
            f"An order both agree on: {names[leader]} {PREFERENCES['first']}, and {names[1 - leader]} second"
        )
    if kind == "one-sided":
        carer = 1 - prefers.index("either")
        return f"Order matters to one {terms.player} only: {names[carer]} {PREFERENCES[prefers[carer]]}"
    return f"Order does not matter: neither {terms.player} gains by moving first or second"


def hold_sentence(orders: Orders, names: Sequence[str], terms: Terms) -> str:
    led_by = orders.led_by
    gains = [
        terms.printed_gap(led_by[1 - side].payoffs[side], led_by[side].payoffs[side]) for side in PLAYERS
    ]
    both = worth_to_both(gains, names, terms)
    return f"{terms.holding}, if the other {terms.player} commits first, {both}."


def worth_to_both(values: Sequence[Number], names: Sequence[str], terms: Terms) -> str:
    if not any(values):
        return f"is worth nothing to either {terms.player}"
    if not terms.unit:
        return f"is worth {terms.bare(values[0])} to {names[0]} and {terms.bare(values[1])} to {names[1]}"
    if max(values) < 0:
        return f"costs {names[0]} {terms.amount(-values[0])} and {names[1]} {terms.bare(-values[1])}"
    first = worth(values[0], names[0], terms)
    if min(values) > 0:
        return f"{first} and {terms.bare(values[1])} to {names[1]}"
    if values[0] >= 0 and values[1] >= 0:
        return f"{first} and {terms.amount(values[1]) if values[1] else 'nothing'} to {names[1]}"
    return f"{first} and {worth(values[1], names[1], terms)}"


def worth(value: Number, name: str, terms: Terms) -> str:
    if value < 0:
        return f"costs {name} {terms.amount(-value)}"
    return f"is worth {terms.amount(value) if value else 'nothing'} to {name}"


def play_sentence(analysis: Analysis, leader: int, terms: Terms) -> str:
    table, play = analysis.table, analysis.orders.led_by[leader]
    move, reply = table.moves(leader)[play.move], table.moves(1 - leader)[play.replies[play.move]]
    shares = listed(
        [f"{terms.level(one)} for {name}" for one, name in zip(play.payoffs, table.players, strict=True)]
    )
    shares += f", in {terms.measure}" if terms.unit and terms.scale == 1 else ""
    return (
        f"Moving first, {table.players[leader]} would pick {named(move)} and {table.players[1 - leader]} would "
        f"answer with {named(reply)}: {shares}."
    )


def tie_sentences(orders: Orders, names: Sequence[str], terms: Terms) -> list[str]:
    """Nothing, unless another way of breaking ties would change a figure."""
    figures = [
        f"{names[player]} {terms.span(*play.payoff_range(player), levels=True)} with {names[play.leader]} first"
        for play in orders.led_by
        for player in PLAYERS
        if len(set(play.payoff_range(player))) > 1
    ]
    if not figures:
        return []
    sentences = [
        f"Some options are equally good, and a {terms.player} is taken to pick the one worst for the other.",
        f"Other tie-breaks give {listed(figures)}.",
    ]
    for player in PLAYERS:
        low, high = orders.hold_value_range(player)
        if low != high:
            upset = "could change" if verdict_of(low) != verdict_of(high) else "stands"
            sentences.append(
                f"For {names[player]}, moving second is then worth {terms.span(low, high)}: the verdict {upset}."
            )
    return sentences


def timing_sentences(analysis: Analysis, terms: Terms) -> list[str]:
    names, outcomes = analysis.table.players, analysis.timing
    start = f"If each {terms.player} picks early or late (the same pick means at once, unseen),"
    if len({outcome.payoffs for outcome in outcomes}) == 1 and not any(
        any(o.waiting_value) for o in outcomes
    ):
        patterns = {outcome.late_chance for outcome in outcomes}
        if len(patterns) == 4:
            return [f"{start} the pick makes no difference, and waiting is worth nothing."]
    ways = list(dict.fromkeys(_who_moves(outcome, names) for outcome in outcomes))
    if len(ways) == 1:
        sentences = [f"{start} {ways[0]}."]
    else:
        reason = (
            "it depends on how they would play at once"
            if len({outcome.simultaneous for outcome in outcomes}) > 1
            else "it can settle in more than one way"
        )
        sentences = [f"{start} {reason}: {'; or '.join(ways)}."]
    by_player = [[_waiting_gain(outcome, player, terms) for outcome in outcomes] for player in PLAYERS]
    if all(len(set(values)) == 1 for values in by_player):
        return [
            *sentences,
            f"Waiting then {worth_to_both([values[0] for values in by_player], names, terms)}.",
        ]
    spans = [
        f"{terms.span(min(values), max(values))} for {name}"
        for values, name in zip(by_player, names, strict=True)
    ]
    return [*sentences, f"The gain from waiting is then {listed(spans)}, depending on how it settles."]


def _waiting_gain(outcome: Timing, player: int, terms: Terms) -> Number:
    """The payoff from going late less that from going early, as the table of orders prints them."""
    payoff, gain = outcome.payoffs[player], outcome.waiting_value[player]
    late = payoff + gain if outcome.when(player) == "early" else payoff
    return terms.printed_gap(late, late - gain)


def _who_moves(outcome: Timing, names: Sequence[str]) -> str:
    picks = [outcome.when(player) for player in PLAYERS]
    if "mixed" in picks:
        return "neither pick is safe, and each has to keep the other guessing"
    if picks[0] != picks[1]:
        leader = picks.index("early")
        return f"{names[leader]} would go first and {names[1 - leader]} would wait"
    return "both would wait" if picks[0] == "late" else "both would go early"


def mix_text(mix: Mix, moves: Sequence[str], *, quote: bool = False) -> str:
    shown = [
        (named(move) if quote else move, chance) for move, chance in zip(moves, mix, strict=True) if chance
    ]
    if len(shown) == 1:
        return shown[0][0]
    return ", ".join(f"{move} {with_fraction(chance, percent(chance))}" for move, chance in shown)


def equilibrium_text(equilibrium: Equilibrium, table: Table, *, quote: bool = False) -> str:
    return "; ".join(
        f"{table.players[player]}: {mix_text(equilibrium.mixes[player], table.moves(player), quote=quote)}"
        for player in PLAYERS
    )


def range_sentences(analysis: Analysis, most: int = 3) -> list[str]:
    sentences = [
        f"Equilibria {_numbers(group)} are the {'ends' if len(group) == 2 else 'corners'} of a range, "
        "with endless others in between."
        for group in analysis.ranges[:most]
    ]
    if len(analysis.ranges) > most:
        sentences.append(f"There are {len(analysis.ranges)} such ranges in all.")
    return sentences


def _numbers(indices: Sequence[int], most: int = 8) -> str:
    shown = [str(index + 1) for index in indices[:most]]
    return listed([*shown, f"{len(indices) - most} more"] if len(indices) > most else shown)


def safest_sentences(analysis: Analysis, terms: Terms) -> list[str]:
    table, parts = analysis.table, []
    for player, safest in enumerate(analysis.safest):
        moves = listed([named(table.moves(player)[move]) for move in safest.moves], "or")
        mixed = (
            f", or {terms.level(safest.mixed_value)} by mixing" if safest.mixed_value > safest.value else ""
        )
        parts.append(f"{moves} for {table.players[player]} (at least {terms.level(safest.value)}{mixed})")
    return [
        f"Against a {terms.player} that is only out to hurt it, the safest {terms.move} is {listed(parts)}."
    ]


def dominated_sentences(analysis: Analysis, terms: Terms, most: int = 4) -> list[str]:
    table = analysis.table
    sentences = [
        f"For {table.players[found.player]}, {named(table.moves(found.player)[found.move])} is "
        f"{'always worse than' if found.strictly else 'never better, and sometimes worse, than'} "
        f"{named(table.moves(found.player)[found.by])} (dominated)."
        for found in analysis.dominated
    ]
    if len(sentences) > most:
        sentences[most:] = [f"Dominated {terms.move}s number {len(sentences)} in all."]
    return sentences or [f"No {terms.move} is dominated (never better than another)."]
