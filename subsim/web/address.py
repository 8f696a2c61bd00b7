"""Addresses that an earlier version of the page wrote."""

from contextlib import suppress

from subsim.errors import SubsimError
from subsim.files.scenarios.bench_players import sub_items
from subsim.files.syntax.nodes import text_of
from subsim.files.syntax.values import index_of
from subsim.football.sides import SIDES
from subsim.scenario.bench import Bench
from subsim.web import stamps
from subsim.web.fields import MORE, Form, kind_of, tactics_of
from subsim.web.more import Keys, more_of, more_text, value_at, without
from subsim.web.subs import subs_fields

VERSION_FIELD, VERSION = "v", "3"
"""Version 1 has no such field."""


def upgraded(form: Form) -> Form:
    """The same scenario, in today's fields."""
    if form.get(VERSION_FIELD) == VERSION:
        return form
    if form.get(VERSION_FIELD) == "2":
        return _with_name_in_its_field(form)
    if VERSION_FIELD in form:
        raise SubsimError("this address was made by a newer subsim", "Upgrade subsim to open it.")
    # A More that cannot be read stays as it is, and gets its message on the page.
    with suppress(SubsimError):
        form = _with_keys_in_fields(form)
    return stamps.with_table_for_now(form)


def _with_name_in_its_field(old: Form) -> Form:
    """Version 2 kept a file's name apart from a typed one."""
    form = {name: text for name, text in old.items() if name not in ("name.file", "name.for")}
    return form | {"name": old.get("name") or old.get("name.file", "")}


def _with_keys_in_fields(old: Form) -> Form:
    """Version 1 kept more keys in More, let a field override them, and gave every bench a file's defaults."""
    form, more, moved = dict(old), more_of(old), list[Keys]()
    if source := value_at(more, "source"):
        form["source"] = text_of(source, "the source")
        moved.append(("source",))
    if form.get("odds.home") and value_at(more, "strength"):
        moved.append(("strength",))
    for side in SIDES:
        for key, default in (("changes", Bench().changes), ("windows", Bench().windows)):
            if left := value_at(more, "bench", side, key):
                form[f"{key}.{side}"] = form.get(f"{key}.{side}") or text_of(left, key)
                moved.append(("bench", side, key))
            elif kind_of(form) == "standard":
                form[f"{key}.{side}"] = form.get(f"{key}.{side}") or str(default)
        if playing := value_at(more, "bench", side, "playing"):
            at = index_of(playing, [one.name for one in tactics_of(form, side)], "tactic")
            form[f"playing.{side}"] = form.get(f"playing.{side}") or str(at or "")
            moved.append(("bench", side, "playing"))
        if subs := value_at(more, "bench", side, "subs"):
            form |= subs_fields(sub_items(subs), side)
            moved.append(("bench", side, "subs"))
    return {**form, MORE: more_text(without(more, moved))} if moved else form
