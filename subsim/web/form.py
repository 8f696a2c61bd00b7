"""The page's fields, read as a scenario."""

import re
from dataclasses import replace
from itertools import product

from subsim.api.loading import with_notes
from subsim.errors import Problems, SubsimError, quoted
from subsim.files.scenarios.bench import has_line_up, with_usual_benches
from subsim.files.scenarios.overrides import overlaid
from subsim.files.scenarios.scenario import UNNAMED, scenario_of
from subsim.files.scenarios.standard import standard_table_of
from subsim.files.syntax.nodes import Entries, Node, Scalar, name_of
from subsim.files.syntax.text import folded, tidy
from subsim.files.syntax.values import score_of, whole_number_of
from subsim.files.syntax.yaml_writer import yaml_text
from subsim.football.sides import SIDES, Side
from subsim.goals.changes import ADJUSTABLE, GOAL_ENDS
from subsim.scenario.scenario import MOST_TACTICS, Scenario
from subsim.web import stamps
from subsim.web.fields import (
    FIXED_KINDS,
    NEEDS_STANDARD,
    PRICES,
    USUAL_BENCHES,
    Field,
    Form,
    cell_of,
    kind_of,
    mapping,
    several,
    tactics_of,
    typed,
)
from subsim.web.more import by_key, more_of, refuse_clashes, value_at
from subsim.web.squads import line_up_typed, rows_of
from subsim.web.subs import subs_typed

START: Form = {"minute": "70", "score.home": "0", "score.away": "1", "kind": "standard"}
NUMBERS = {f"does.{change}.{end}": (change, end) for change, end in product(ADJUSTABLE, GOAL_ENDS)}
"""The fields of the standard tactics' own numbers. A blank one stands for what real matches show."""
_WHOLE = Field("form")
_NOTHING = Entries((), _WHOLE)


def read_form(form: Form) -> Scenario:
    return with_notes(_read, form)


def _read(form: Form) -> Scenario:
    document = _document(form)
    scenario = scenario_of(document, UNNAMED, usual_benches=True)
    if typed_for := stamps.tables_own_moment_words(form):
        cause = f"the chances were typed for {typed_for}, and do not follow the match"
        cure = "Carry them over, or say that they are right for now."
        raise SubsimError(cause, cure, Field(stamps.TYPED_FOR))
    if form.get(USUAL_BENCHES) and kind_of(form) != "standard":
        usual = with_usual_benches(replace(scenario, table=standard_table_of()), by_key(document))
        return replace(usual, table=scenario.table)
    return scenario


def has_usual_benches(form: Form) -> bool:
    """Whether blank counts of changes and windows stand for what real benches have left."""
    return kind_of(form) == "standard" or bool(form.get(USUAL_BENCHES))


def scenario_text(form: Form) -> str:
    """Where a file would have other defaults than the page, it is given the name and the benches in use."""
    scenario = read_form(form)
    document = _document({**form, "name": scenario.name})
    defaults: dict[str, Node | None] = {
        side: mapping({key: Scalar(str(getattr(bench, key)), _WHOLE) for key in ("changes", "windows")})
        for side, bench in zip(SIDES, scenario.bench, strict=True)
        if has_usual_benches(form) and not has_line_up(by_key(document))
    }
    return yaml_text(overlaid(document, mapping({"bench": mapping(defaults)}) or _NOTHING))


def _document(form: Form) -> Entries:
    """What a scenario file would hold."""
    _check_fields(form)
    keys = {
        **{name: typed(form, name) for name in ("name", "source", "home", "away", "minute", "neutral")},
        "score": _score(form, "score"),
        "red_cards": _red_cards(form),
        "strength": mapping({"odds": several(form, "odds", PRICES)}, "odds"),
        **_stakes(form),
        "bench": mapping({side: _bench(form, side) for side in SIDES}),
        **_table(form),
    }
    fields, more = mapping(keys) or _NOTHING, more_of(form)
    refuse_clashes(more, fields)
    # The fields come first, and a key that is left blank in More takes nothing from them.
    document = overlaid(overlaid(fields, more), fields)
    assert isinstance(document, Entries)
    if kind_of(form) == "none" and not any(value_at(document, "bench", side, "subs") for side in SIDES):
        raise SubsimError("no substitute is named", "Name one, or choose a kind of table.", Field("table"))
    return Entries(document.entries, _WHOLE)


def _check_fields(form: Form) -> None:
    """The mistakes that a file's reader would explain in a file's terms."""
    problems = Problems()
    for side in SIDES:
        names = [tidy(one.name) for one in tactics_of(form, side)]
        for at, name in enumerate(names):
            if name and folded(name) in map(folded, names[:at]):
                cause = f"two tactics are called {quoted(name)}"
                problems.add(SubsimError(cause, "Rename one.", Field(f"tactic.{side}.{at}")))
    if kind_of(form) != "standard" and any(rows_of(form, side) for side in SIDES):
        cause = "a squad needs the standard tactics, and the table is now your own"
        problems.add(SubsimError(cause, "Go back to them, or remove the squad.", Field(NEEDS_STANDARD)))
    if any(prices := [typed(form, f"odds.{result}") for result in PRICES]) and not all(prices):
        problems.add(SubsimError("the odds need all three prices", "Type the rest, or none.", Field("odds")))
    if kind_of(form) not in FIXED_KINDS:
        if not typed(form, "minute"):
            problems.add(SubsimError("the minute is missing", "Type one, like 70.", Field("minute")))
        if not all(typed(form, f"score.{side}") for side in SIDES):
            problems.add(SubsimError("the score is missing", "Type each side's goals.", Field("score")))
    problems.raise_any()


def _score(form: Form, group: str, blank: str = "") -> Node | None:
    """Written like 1-0 where that is sure to mean the same."""
    goals = several(form, group, SIDES, blank)
    texts = [one.text for one in goals.items if isinstance(one, Scalar)] if goals else []
    if texts and all(re.fullmatch("[0-9]", text) for text in texts):
        return Scalar("-".join(texts), Field(group))
    return goals


def _red_cards(form: Form) -> Node | None:
    cards = _score(form, "red", blank="0")
    return None if isinstance(cards, Scalar) and cards.text == "0-0" else cards


def playing_of(form: Form, side: Side) -> int:
    """The row or column that a side is playing now."""
    playing = typed(form, f"playing.{side}")
    return whole_number_of(playing, "the tactic in play", 0, MOST_TACTICS) if playing else 0


def _bench(form: Form, side: Side) -> Node | None:
    tactics, at = tactics_of(form, side), playing_of(form, side)
    playing = Scalar(tactics[at].name, Field(f"tactic.{side}.{at}")) if 0 < at < len(tactics) else None
    left = {key: typed(form, f"{key}.{side}") for key in ("changes", "windows")}
    line_up = line_up_typed(form, side)
    subs = subs_typed(form, side, line_up.pop("subs", None), has_squad=bool(line_up))
    return mapping({"playing": playing, **left, **line_up, "subs": subs})


def _stakes(form: Form) -> dict[str, Node | None]:
    stakes = form.get("stakes", "league")
    if stakes == "league":
        return {}
    keys: dict[str, Node | None] = {"extra_time": typed(form, "extra_time"), "aggregate": _aggregate(form)}
    if stakes == "cup":
        return keys | {"from_level": typed(form, "from_level") or Scalar("50%", Field("from_level"))}
    usual = Scalar("3, 1, 0", Field("points"))
    return keys | {"points": mapping({side: typed(form, f"points.{side}") or usual for side in SIDES})}


def _aggregate(form: Form) -> Node | None:
    """The page asks for the first leg, which stays as it is when a goal goes in."""
    first_leg, today = _score(form, "first_leg"), _score(form, "score")
    if first_leg is None or today is None:
        return first_leg
    legs = zip(score_of(first_leg, "the first leg"), score_of(today), strict=True)
    return Scalar("-".join(str(sum(goals)) for goals in legs), first_leg.place)


def _table(form: Form) -> dict[str, Node | None]:
    kind, place = kind_of(form), Field("table")
    if kind == "none":
        return {}
    if kind == "standard":
        return {"effects": Scalar(kind, place), "change_effects": _numbers(form), "tactics": _new_names(form)}
    home, away = (
        [Scalar(one.name, Field(f"tactic.{side}.{at}")) for at, one in enumerate(tactics_of(form, side))]
        for side in SIDES
    )
    rows = tuple(
        (own, Entries(tuple((other, cell_of(form, row, at)) for at, other in enumerate(away)), own.place))
        for row, own in enumerate(home)
    )
    if kind == "adjusted":
        return {
            "ranges": Scalar("standard", place),
            "tactics": _new_names(form),
            "effects": Entries(rows, place),
        }
    return {kind: Entries(rows, place)}


def _numbers(form: Form) -> Node | None:
    return mapping(
        {
            change: mapping({end: typed(form, f"does.{change}.{end}") for end in GOAL_ENDS})
            for change in ADJUSTABLE
        }
    )


def _new_names(form: Form) -> Node | None:
    """Of the standard tactics, which keep their numbers and ranges under any name."""

    def names(side: Side) -> Node | None:
        tactics = enumerate(tactics_of(form, side))
        renamed = ((at, one) for at, one in tactics if one.standard not in ("", one.name))
        return mapping({one.standard: _name(one.name, f"tactic.{side}.{at}") for at, one in renamed})

    return mapping({side: names(side) for side in SIDES})


def _name(text: str, field: str) -> Scalar:
    """A blank key of a file counts as left out, but a blank field must not pass for the usual name."""
    return Scalar(name_of(Scalar(text, Field(field)), "a tactic"), Field(field))
