"""What `subsim baseline` prints, as text and as JSON."""

from typing import Any

from subsim.analysis.table.tactic_gaps import TacticGap
from subsim.football.chances import expected_points
from subsim.football.clock import Clock
from subsim.football.sides import SIDES, Sides
from subsim.goals.baseline import Baseline
from subsim.goals.break_even import ATTACK, BreakEven
from subsim.render.baseline.words import assumption_sentences, break_even_rows, whole_percent
from subsim.render.common.coach_words import situation_sentence
from subsim.render.common.numbers import counted, percent
from subsim.render.document import Document, Paragraph, Table, paragraph, section
from subsim.scenario.scenario import Scenario

Json = dict[str, Any]
FEW_MATCHES = 30


def baseline_document(found: Baseline, scenario: Scenario) -> Document:
    teams, situation = scenario.teams, found.situation
    rows = [
        [team, *row]
        for team, own in zip(teams, found.break_even, strict=True)
        for row in break_even_rows(own)
    ]
    from_level = None
    if scenario.knockout:
        chance = percent(found.stakes.home.draw, 0)
        from_level = f"From level, {teams.home} are taken to go through {chance} of the time."
    return Document(
        [
            section(paragraph(situation_sentence(scenario), role="situation")),
            section(paragraph(*_chances_sentences(found, scenario), role="answer")),
            section(
                paragraph(
                    "A switch of tactics, made now and never reversed, must do this much to pay.",
                    f"The {whole_percent(ATTACK)}% is only an example.",
                    '"More" and "less" compare with usual play.',
                ),
                Table(
                    ["Side", "Switch to", "Suppose goals scored are", "It pays if goals conceded are"], rows
                ),
            ),
            section(paragraph(_goals_sentence(found, teams), *_frequency_sentences(found), detail="details")),
            section(
                paragraph(
                    _few_matches_sentence(found),
                    _extra_time_sentence(found),
                    role="note",
                    detail="first screen",
                ),
                paragraph(from_level, *assumption_sentences(situation), role="source", detail="details"),
                Paragraph(f"Fitted on {found.source}.", role="source", detail="first screen"),
                Paragraph(f"Fitted on {found.source}.", links=_links(found), role="source", detail="details"),
            ),
        ]
    )


def _links(found: Baseline) -> tuple[str, ...]:
    return found.rates.model.links if found.rates.model else ()


def _chances_sentences(found: Baseline, scenario: Scenario) -> list[str]:
    (home, away), (win, draw, loss) = scenario.teams, (percent(chance) for chance in found.chances)
    wins = "win on aggregate" if scenario.carried_lead else "win"
    level = "It goes to penalties" if found.situation.clock.extra_time else "It ends level"
    sentences = [
        f"As sides usually play, {home} {wins} {win} of these matches and {away} {loss}.",
        f"{level} in {draw}.",
    ]
    if scenario.knockout:
        through = percent(expected_points(found.chances, found.stakes).home)
        sentences.append(f"In all, {home} go through {through} of the time.")
    return sentences


def _goals_sentence(found: Baseline, teams: Sides[str]) -> str:
    who = "For teams of the strength given" if found.situation.strength else "With the teams unknown"
    home, away = found.goals_to_come
    return f"{who}, expect {home:.2f} more goals from {teams.home} and {away:.2f} from {teams.away}."


def _frequency_sentences(found: Baseline) -> list[str]:
    if found.situation.now.in_extra_time:
        return []
    return [
        f"{counted(found.seen, 'real match', 'real matches')} had this score at this minute.",
        f"For an average league team, that is {counted(found.times, 'time')} in a season's 19 home matches.",
    ]


def _few_matches_sentence(found: Baseline) -> str | None:
    if found.seen >= FEW_MATCHES or found.situation.now.in_extra_time:
        return None
    return "Few real matches were in this position, so the chances are worked out from others."


def _extra_time_sentence(found: Baseline) -> str | None:
    return "Extra time's goal rates are assumed." if found.situation.clock.extra_time else None


def baseline_json(found: Baseline) -> Json:
    situation = found.situation
    return {
        "chances": found.chances,
        "times": found.times,
        "seen": found.seen,
        "goals_to_come": found.goals_to_come,
        "source": found.source,
        "links": _links(found),
        "minute": situation.minute,
        "clock": str(situation.now),
        "score": situation.score,
        "red_cards": situation.red_cards,
        "neutral": situation.neutral,
        **clock_json(situation.clock),
        "expected_points": expected_points(found.chances, found.stakes),
        "break_even": break_even_json(found.break_even),
        "assumptions": assumption_sentences(situation),
    }


def clock_json(clock: Clock) -> Json:
    return {
        "added_time": {str(minutes): chance for minutes, chance in clock.added_time},
        "extra_time": clock.extra_time,
    }


def break_even_json(found: Sides[BreakEven]) -> Json:
    return {
        side: {"attack": one.attack, "defend": one.defend} for side, one in zip(SIDES, found, strict=True)
    }


def gaps_json(gaps: Sides[tuple[TacticGap, ...]]) -> Json:
    return {
        side: [
            {
                "tactic": gap.tactic,
                "gain": gap.gain,
                "scored": gap.scored,
                "conceded": gap.conceded,
                "break_even": gap.break_even,
            }
            for gap in own
        ]
        for side, own in zip(SIDES, gaps, strict=True)
    }
