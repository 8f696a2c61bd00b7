"""The benches, their habits and beliefs, and what the match game assumes, in plain sentences."""

from collections.abc import Iterator, Sequence

from subsim.analysis.clock.assumptions import short_handed, tired_from
from subsim.analysis.match.orders import PlannedChange
from subsim.analysis.match.result import MatchResult
from subsim.analysis.match.simulation import Simulation
from subsim.football.clock import HALF_TIME, KICK_OFF
from subsim.games.tables.table import PLAYERS
from subsim.render.baseline.words import change_text
from subsim.render.common.numbers import counted, listed, plain
from subsim.render.common.terms import named, terms_of
from subsim.render.move_words import at_words, minute_words, move_words
from subsim.render.verdict.beliefs_output import error_sentence, who_believes_sentence
from subsim.scenario.bench import LIKE_FOR_LIKE, NO_EFFECT, STANDINGS, HabitRule
from subsim.scenario.scenario import Scenario


def bench_sentence(scenario: Scenario) -> str:
    return " ".join(
        f"{team} start from {named(tactics[bench.playing])}, with {counted(bench.changes, 'change')} and "
        f"{counted(bench.windows, 'window')} left."
        for team, tactics, bench in zip(scenario.teams, scenario.tactics, scenario.bench, strict=True)
    )


def rules_words(rules: Sequence[HabitRule]) -> str:
    """`"all-out" from minute 75 when behind; "patient" when ahead`."""
    return "; ".join(map(_rule_words, rules)) or "never to change"


def _rule_words(rule: HabitRule) -> str:
    parts = [
        listed(["like-for-like changes" if name == LIKE_FOR_LIKE else named(name) for name in rule.play])
    ]
    if rule.once:
        parts.append(at_words(rule.since))
    elif rule.since != KICK_OFF:
        parts.append(f"from {minute_words(rule.since)}")
    if rule.when != STANDINGS:
        parts.append(f"when {' or '.join(rule.when)}")
    if rule.against:
        parts.append(f"against {named(rule.against)}")
    return " ".join(parts)


def _change_words(change: PlannedChange | None) -> str:
    return f"{move_words(change)} {at_words(change.now)}" if change else "make no change"


def habit_sentences(result: MatchResult, leader: int) -> list[str]:
    """The habit, what knowing it is worth, and what acting on it risks."""
    scenario, answer = result.scenario, result.habit_answers[leader]
    names, terms = scenario.teams, terms_of(scenario)
    sentences = [
        f"{team}'s habit: {rules_words(bench.habit)}."
        for team, bench in zip(names, scenario.bench, strict=True)
        if bench.habit is not None
    ]
    if answer is None:
        return sentences
    own, other = names[answer.player], names[1 - answer.player]

    if not any(float(terms.rounded.figure(one)) for one in (answer.worth_of_knowing, answer.loss_if_perfect)):
        return [
            *sentences,
            f"Whether or not they keep to it makes almost no difference to {own}'s best plan.",
        ]

    def gap(*points: float) -> str:
        return terms.gap_amount(max(points), min(points)) if max(points) - min(points) > 1e-9 else "nothing"

    return [
        *sentences,
        f"Planning for that habit {'gains' if answer.worth_of_knowing > -1e-9 else 'costs'} {own} "
        f"{gap(answer.answer_against_habit, answer.usual_against_habit)}.",
        f"If {other} drop it and {'change as real benches do' if result.usual_play else 'play their best'}, the plan "
        f"{'loses' if answer.loss_if_perfect > -1e-9 else 'gains'} "
        f"{gap(answer.usual_against_perfect, answer.answer_against_perfect)}.",
    ]


def belief_sentences(result: MatchResult, leader: int) -> list[str]:
    """Who has other numbers, who is surprised, and what each error costs."""
    scenario, beliefs = result.scenario, result.disagreements[leader]
    if beliefs is None:
        return []
    names, terms, sentences = scenario.teams, terms_of(scenario), [who_believes_sentence(scenario)]

    for player, expected in enumerate(beliefs.expects):
        foreseen, real = (
            _change_words(change)
            for change in (expected.first_changes[1 - player], beliefs.really.first_changes[1 - player])
        )
        if foreseen != real:
            sentences.append(
                f"{names[player]} will be surprised, expecting {names[1 - player]} to {foreseen}."
            )
        hoped, has = terms.level(expected.points[player]), terms.level(beliefs.really.points[player])
        if hoped != has:
            sentences.append(f"{names[player]} would count on {hoped}, and really get {has}.")
    costs = enumerate(beliefs.error_costs)
    return sentences + [error_sentence(scenario, player, cost) for player, cost in costs if cost]


def no_minutes_sentence(result: MatchResult) -> str | None:
    if (unreal := result.unreal_scoring) is None:
        return None
    amount = "more" if unreal.goals > unreal.real_goals else "fewer"
    typed = result.scenario.table.kind
    return f"No minutes are given, since these {typed} imply far {amount} goals than real matches have."


def opponent_sentences(result: MatchResult, leader: int) -> list[str]:
    """Whom each bench is advised against."""
    if any(solution.game.plays_as_usual for solution in result.solutions):
        return ["An opponent with no habit is taken to change as real benches do."]
    return [
        "Each bench is advised as if it had to decide first within each minute.",
        f"The other figures suppose that {result.scenario.teams[leader]} must.",
    ]


def assumption_sentences(result: MatchResult, *, full: bool = True) -> list[str]:
    """Injuries and tiring, with where each number comes from."""
    scenario = result.scenario
    home, away = ([*_injuries(result, player, full), *_tiring(scenario, player)] for player in PLAYERS)
    if home == away:
        return home
    said = zip(scenario.teams, (home, away), strict=True)
    return [sentence for team, own in said if own for sentence in (f"For {team}:", *own)]


def _injuries(result: MatchResult, player: int, full: bool) -> Iterator[str]:
    bench, rate = result.scenario.bench[player], result.solutions[player].game.benches[player].injury_rate
    if rate:
        origin = "fitted" if bench.injuries in (None, "real") else "typed"
        yield f"Injuries force {plain(rate * 90, 2)} changes a side a match ({origin})."
    if rate and full:
        scored, conceded = map(change_text, short_handed(result.scenario, player))
        origin = "typed" if bench.short_handed else "fitted to red cards"
        yield f"With no change left, a side plays on with ten, scores {scored} and concedes {conceded} ({origin})."


def _tiring(scenario: Scenario, player: int) -> Iterator[str]:
    bench, since, now = scenario.bench[player], tired_from(scenario, player), scenario.now or KICK_OFF
    if bench.fresh_legs == NO_EFFECT:
        return
    if since > now:
        yield f"Fresh legs help from {minute_words(since)} ({'typed' if bench.tired_from else 'assumed'})."
    elif now < HALF_TIME and bench.tired_from is None:
        yield "Fresh legs are taken to help before anyone tires, since no minute is given for them."


def rules_sentence(simulation: Simulation, scenario: Scenario) -> str:
    parts = []
    for team, rule, bench in zip(scenario.teams, simulation.rules, scenario.bench, strict=True):
        doing = "on the solved plan" if bench.habit is None else "on its habit"
        if rule:
            doing = f"changing to {rules_words(rule.parts)}" if rule.parts else "never changing"
        parts.append(f"{team} {doing}")
    played = counted(simulation.matches, "simulated match", "simulated matches")
    return f"{played} (seed {simulation.seed}), with {listed(parts)}:"


def best_answer_sentences(simulation: Simulation, scenario: Scenario) -> list[str]:
    sentences = []
    for player, team in enumerate(scenario.teams):
        if (points := simulation.best_answer[player]) is not None:
            plan = _change_words(simulation.best_answer_change[player])
            sentences.append(
                f"Knowing the rule, {team} should {plan} if no goal comes, and would expect "
                f"{terms_of(scenario).level(points)}."
            )
    return sentences
