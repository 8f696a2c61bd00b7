"""The requests that change a squad's rows."""

from collections.abc import Sequence

from flask import Flask, abort

from subsim.errors import SubsimError
from subsim.football.sides import Side
from subsim.web import squads
from subsim.web.exchange import Reply, laid_out, sent, sent_form, sent_side
from subsim.web.fields import Field, Form


def add_squad_routes(app: Flask) -> None:
    def with_squad(form: Form, side: Side, rows: list[squads.Row], notes: Sequence[str] = ()) -> Reply:
        team, had_one = form.get(side, "").strip() or side.capitalize(), bool(squads.rows_of(form, side))
        said = f"This is now the squad of {team}. " + (
            "The browser's Back button brings back the last one."
            if had_one
            else "Pick who is on the pitch, and who is on the bench."
        )
        return laid_out({**squads.with_squad(form, side, rows), f"paste.{side}": ""}, [said, *notes])

    @app.post("/squad/paste")
    def read_pasted_squad() -> Reply:
        form, side = sent_form(), sent_side()
        try:
            return with_squad(form, side, *squads.rows_in(form.get(f"paste.{side}", ""), f"paste.{side}"))
        except SubsimError as error:
            for one in (error, *error.others):
                one.place = Field(f"paste.{side}", one.place.line if one.place else None)
            raise

    @app.post("/squad/take")
    def take_squad() -> Reply:
        form, rows = sent_form(), list(squads.rows_of(sent_form("squad"), "home").values())
        if not all("name" in row for row in rows):
            abort(400, "Each player needs a name.")
        return with_squad(
            form, sent_side() if sent("side", str, "") else squads.likeliest_side(form, rows), rows
        )

    @app.post("/squad/player")
    def add_player() -> Reply:
        return laid_out(sent_form(), adding=sent_side())

    @app.post("/squad/drop")
    def drop_player() -> Reply:
        form, side = sent_form(), sent_side()
        rows = [row for at, row in squads.rows_of(form, side).items() if at != sent("at", int)]
        return laid_out(squads.with_rows(form, side, rows))

    @app.post("/squad/clear")
    def remove_squad() -> Reply:
        return laid_out(
            squads.with_rows(sent_form(), sent_side(), []), ["The browser's Back button brings it back."]
        )

    @app.post("/squad/swap")
    def swap_squads() -> Reply:
        return laid_out(squads.with_squads_swapped(sent_form()))
