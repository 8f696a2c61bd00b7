"""Players by surname, for a brief that their full names would push off its page."""

from collections import Counter
from dataclasses import replace

from subsim.analysis.report.brief import Brief, ScorePlan
from subsim.scenario.bench import Bench
from subsim.scenario.move import Move


def surnames(bench: Bench) -> dict[str, str]:
    """Each name without its first word, where that still tells him from his team-mates."""
    names = {
        *(one.name for one in bench.starters),
        *(name for sub in bench.subs for name in (sub.on, sub.off) if name),
    }
    short = {name: name.partition(" ")[2] or name for name in names}
    taken = Counter(short.values())
    return {name: rest for name, rest in short.items() if taken[rest] == 1 and rest[0].isalpha() and rest[3:]}


def by_surname(brief: Brief, bench: Bench) -> Brief:
    short = surnames(bench)

    def names(full: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(short.get(name, name) for name in full)

    def move(full: Move) -> Move:
        return replace(
            full, picks=tuple(one._replace(on=names(one.on), off=names(one.off)) for one in full.picks)
        )

    def plan(full: ScorePlan) -> ScorePlan:
        return full._replace(rows=tuple(row._replace(move=move(row.move)) for row in full.rows))

    cards = tuple(card._replace(scores=tuple(map(plan, card.scores))) for card in brief.cards)
    return Brief(
        plan(brief.present), tuple(map(plan, brief.others)), brief.turned and plan(brief.turned), cards
    )
