"""A table of chances holds for one moment, whether it is true or a bench believes it. The form says which."""

from contextlib import suppress
from urllib.parse import parse_qsl, urlencode

from subsim.errors import SubsimError
from subsim.football.sides import SIDES
from subsim.web.fields import FIXED_KINDS, Form, kind_of
from subsim.web.more import more_of, value_at

TYPED_FOR = "table.for"
_MINUTE_AND_SCORE = ("minute", "score.home", "score.away")


def _moment(form: Form) -> dict[str, str]:
    """The fields that a table's chances would have to follow. Each is blank where it counts for nothing."""
    moment = {name: form.get(name, "").strip() for name in _MINUTE_AND_SCORE}
    moment |= {name: form.get(name, "").strip().lstrip("0") for name in ("red.home", "red.away")}
    is_league = form.get("stakes", "league") == "league"
    return moment | {
        name: "" if is_league else form.get(name, "").strip() for name in ("first_leg.home", "first_leg.away")
    }


def _has_typed_chances(form: Form) -> bool:
    with suppress(SubsimError):
        beliefs = value_at(more_of(form), "beliefs")
        if any(value_at(beliefs, side, kind) for side in SIDES for kind in FIXED_KINDS):
            return True
    return kind_of(form) in FIXED_KINDS


def with_table_for_now(form: Form) -> Form:
    moment = {name: text for name, text in _moment(form).items() if text}
    return {**form, TYPED_FOR: urlencode(moment) if _has_typed_chances(form) else ""}


def with_moment_settled(form: Form) -> Form:
    """Chances that were typed for no moment are for the first whole one that they are given."""
    is_settled = dict(parse_qsl(form.get(TYPED_FOR, ""))).keys() >= set(_MINUTE_AND_SCORE)
    return form if is_settled or tables_own_moment(form) else with_table_for_now(form)


def tables_own_moment(form: Form) -> Form:
    """The fields as they were when a table of chances was typed, if the form has moved on from them."""
    now, stamp = _moment(form), dict(parse_qsl(form.get(TYPED_FOR, "")))
    # A table that was typed with no minute or score is for whichever it is given.
    then = {name: stamp.get(name, now[name] if name in _MINUTE_AND_SCORE else "") for name in now}
    return then if stamp and then != now and _has_typed_chances(form) else {}


def tables_own_moment_words(form: Form) -> str:
    """`1-0, minute 70`, with the cards and the first leg if those have changed. Blank if nothing has."""
    then, now = tables_own_moment(form), _moment(form)
    if not then:
        return ""
    minute = then["minute"]
    words = [_pair(then, "score"), f"minute {minute}" if minute[:1].isdigit() else minute]
    if (cards := _pair(then, "red")) != _pair(now, "red"):
        words.append(f"red cards {cards}" if cards else "no red cards")
    if (first_leg := _pair(then, "first_leg")) != _pair(now, "first_leg"):
        words.append(f"a first leg of {first_leg}" if first_leg else "no first leg")
    return ", ".join(filter(None, words))


def _pair(moment: Form, group: str) -> str:
    home, away = moment[f"{group}.home"], moment[f"{group}.away"]
    return f"{home or 0}-{away or 0}" if home or away else ""
