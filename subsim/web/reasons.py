"""How sure the advice is, and what it is worth. That takes longer than the advice, so it has a worker of its own."""

from typing import Any

from subsim.api.run import solve
from subsim.football.sides import SIDES
from subsim.render import recommendation as words
from subsim.render.document import paragraph
from subsim.web.fields import Form
from subsim.web.form import read_form
from subsim.web.templating import html


def reasons_of(form: Form) -> dict[str, Any]:
    scenario = read_form(form)
    result = solve(scenario)
    screen, both = result.document().shown(details=False), result.recommendation
    return {
        "html": {
            "notes": html("text", first=screen.with_notes(result.notes).with_role("note")),
            "order": html("text", first=screen.with_role("answer", "text", "source")),
        },
        "text": {
            **{
                f"reason.{SIDES[one.player]}": paragraph(
                    *words.reason_sentences(scenario, one, words.advice_terms(scenario, both))
                ).text
                for one in both
            },
            "stakes": words.stakes_sentence(scenario, both) or "",
        },
    }
