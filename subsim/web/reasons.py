"""How sure the advice is, and what it is worth. That takes longer than the advice, so it has a worker of its own."""

from dataclasses import replace
from typing import Any

from subsim.api.run import solve
from subsim.football.sides import SIDES
from subsim.render import recommendation as words
from subsim.render.document import paragraph, section
from subsim.render.verdict import order_words
from subsim.web.fields import Form
from subsim.web.form import read_form
from subsim.web.templating import html


def reasons_of(form: Form) -> dict[str, Any]:
    scenario = read_form(form)
    result = solve(scenario)
    screen, both = result.document().shown(details=False), result.recommendation
    terms, order = words.advice_terms(scenario, both), screen.with_role("answer", "text", "source")
    if not any(order.with_role("answer").blocks()):
        # The first screen of `run` leaves it out where it is no news, but the page has a heading for it.
        told = paragraph(order_words.order_sentence(result, terms), *order_words.order_limits(result))
        order = replace(order, sections=[section(told), *order.sections])
    return {
        "html": {
            "notes": html("text", first=screen.with_notes(result.notes).with_role("note")),
            "order": html("text", first=order),
        },
        "text": {
            **{
                f"reason.{SIDES[one.player]}": paragraph(*words.reason_sentences(scenario, one, terms)).text
                for one in both
            },
            "stakes": words.stakes_sentence(scenario, both) or "",
        },
    }
