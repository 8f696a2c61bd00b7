"""What each bench should do, set out for the page. By the clock it takes a moment, so it runs in a worker."""

from typing import Any

from subsim.api.run import solve
from subsim.football.sides import SIDES
from subsim.render import plan_tables
from subsim.render import recommendation as words
from subsim.render.common.terms import terms_of
from subsim.render.document import Document, section
from subsim.render.verdict.words import headline as order_headline
from subsim.web.fields import Form
from subsim.web.form import read_form
from subsim.web.templating import html


def advice_of(form: Form) -> dict[str, Any]:
    scenario = read_form(form)
    result = solve(scenario)
    benches = words.in_order(result.recommendation)
    advised = [one for one in benches if not one.forecast]
    tables = section(
        *(plan_tables.swaps_table(scenario, one) for one in benches),
        plan_tables.options_table(scenario, benches, words.advice_terms(scenario, benches)),
        *(plan_tables.plan_table(scenario, one) for one in benches),
    )
    briefed = {
        SIDES[one.player]: scenario.teams[one.player] for one in advised if scenario.bench[one.player].changes
    }
    order = order_headline(result.prefers, scenario.teams, terms_of(scenario))
    # By the clock, the order of play answers another question, and is left to its own section.
    tells_order = benches[0].basis == "table" and result.every_switch_is_open
    return {
        "first": SIDES[benches[0].player],
        "html": {"plans": html("text", first=Document([tables])), "briefs": html("briefs", teams=briefed)},
        "text": {
            **{f"advice.{SIDES[one.player]}": words.advice_sentence(scenario, one) for one in benches},
            "headline": f"{words.headline(scenario, result.recommendation)}.",
            "order": f"{order}." if tells_order else "",
        },
    }
