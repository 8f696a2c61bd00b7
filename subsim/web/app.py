"""What the page may ask for, and who may ask."""

import io
import mimetypes
from collections.abc import Sequence
from typing import Any

from flask import Flask, Response, abort, jsonify, request, send_file

from subsim.errors import SubsimError
from subsim.files.bundled import bundled_files
from subsim.files.scenarios.squad_table import FIGURES
from subsim.files.style import parse_style
from subsim.files.syntax.text import MOST_BYTES
from subsim.football.laws import TODAYS_LAWS
from subsim.football.record import POSITIONS
from subsim.football.sides import SIDES, Side
from subsim.house_style import BASES, HouseStyle
from subsim.scenario.bench import MOST_SUBS
from subsim.scenario.scenario import MOST_TACTICS
from subsim.web import squads, stamps, table
from subsim.web.address import VERSION, VERSION_FIELD, upgraded
from subsim.web.fields import CELL_PARTS, STYLE, USUAL_BENCHES, Field, Form, problems_of
from subsim.web.form import START, has_usual_benches, read_form, scenario_text
from subsim.web.logs import Opened
from subsim.web.outlook import outlook_of
from subsim.web.sliders import numbers_of, sliders_of
from subsim.web.table import FormTable
from subsim.web.templating import html
from subsim.web.uploads import Upload
from subsim.web.workers import Workers

MOST_REQUEST_BYTES = 8 * MOST_BYTES
"""Room for a form that holds a whole file. An upload is held to the files' own limit by their readers."""
REFUSED, STOPPING = 422, 503
EXAMPLE_LOG = "belgium-japan.yaml"
_OWN_NAMES = ("127.0.0.1", "localhost")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; style-src-attr 'unsafe-inline'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
Reply = dict[str, Any]


def build_app(start: Form, port: int, workers: Workers) -> Flask:
    # Windows takes these from its registry, where a browser may find a type that it will not run.
    for ending, kind in ((".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")):
        mimetypes.add_type(kind, ending)
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MOST_REQUEST_BYTES
    _guard(app, port)
    _add_quick_routes(app, start)
    _add_squad_routes(app)
    _add_slow_routes(app, workers)
    return app


def _guard(app: Flask, port: int) -> None:
    """Any site that the user visits can make their browser call this port, or point a name of its own at it."""
    hosts = {name if port == 80 else f"{name}:{port}" for name in _OWN_NAMES}

    @app.before_request
    def refuse_strangers() -> None:
        host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
        from_elsewhere = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        if (
            host not in hosts
            or origin not in (None, f"http://{host}")
            or (from_elsewhere and request.path != "/")
        ):
            abort(403, "This page answers only to itself, at the address that subsim explore printed.")

    @app.after_request
    def restrict(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(SubsimError)
    def explain(error: SubsimError) -> tuple[Response, int]:
        return jsonify(problems=problems_of(error)), REFUSED

    @app.errorhandler(ConnectionAbortedError)
    def leave(_: ConnectionAbortedError) -> tuple[str, int]:
        return "", STOPPING


def _sent(key: str, kind: type, default: Any = None) -> Any:
    body = request.get_json()
    value = body.get(key, default) if isinstance(body, dict) else None
    if not isinstance(value, kind):
        abort(400, f"The request needs {key}.")
    return value


def _form(key: str = "form") -> Form:
    form: Form = _sent(key, dict)
    if not all(isinstance(text, str) for text in form.values()):
        abort(400, "A form holds only text.")
    # A browser's text may hold half of a surrogate pair, which no file could.
    return {name: text.encode(errors="replace").decode() for name, text in form.items()}


def _side() -> Side:
    return next((side for side in SIDES if side == _sent("side", str)), None) or abort(400, "No such side.")


def _theme() -> HouseStyle:
    """Only a base's name or a style's text is taken from a request, so that it can name no file."""
    if text := _sent(STYLE, str, ""):
        return parse_style(text, "the house style")
    return (
        HouseStyle(base) if (base := _sent("theme", str, "light")) in BASES else abort(400, "No such theme.")
    )


def _laid_out(form: Form, notes: Sequence[str] = (), adding: Side | None = None) -> Reply:
    """The fields, and the parts of the page that are made to hold them. `adding` gets a row for a first player."""
    form = stamps.with_moment_settled({**form, **table.settled_names(form), VERSION_FIELD: VERSION})
    shown = FormTable.of(form)
    counts = [squads.row_count(form, side) or int(side == adding) for side in SIDES]
    return {
        "form": shown.put_in(form),
        "table": html("table", table=shown, parts=CELL_PARTS[shown.kind], most=MOST_TACTICS),
        "squads": html("squads", counts=counts, positions=POSITIONS, figures=FIGURES),
        "notes": notes,
    }


def _with_a_word_on_what_was_put_aside(before: Form, after: Form, *, is_swap: bool = False) -> Reply:
    notes = []
    if after.get(table.ASIDE, "") not in ("", before.get(table.ASIDE)):
        notes.append("The table that you had is put aside. The list of tables brings it back.")
        if before.get(table.ASIDE) and not is_swap:
            notes.append("For the one that was put aside before, use the browser's Back button.")
    return _laid_out(after, notes)


def _download(content: bytes, name: str) -> Response:
    return send_file(io.BytesIO(content), as_attachment=True, download_name=name)


def _add_quick_routes(app: Flask, start: Form) -> None:
    @app.get("/")
    def page() -> str:
        usual = read_form(START)
        return html(
            "page",
            numbers=numbers_of(usual),
            tracks={name: one.json(START) for name, one in sliders_of(START, usual).items() if not one.cell},
            most_bytes=MOST_BYTES,
            most_subs=MOST_SUBS,
            laws=TODAYS_LAWS,
            positions=POSITIONS,
        )

    @app.post("/form")
    def lay_out() -> Reply:
        form = _form()
        return _laid_out(upgraded(form) if form else start)

    @app.post("/outlook")
    def outlook() -> Reply:
        return outlook_of(_form())

    @app.post("/table/add")
    def add_tactic() -> Reply:
        return _laid_out(table.with_tactic_added(_form(), _side()))

    @app.post("/table/remove")
    def remove_tactic() -> Reply:
        return _laid_out(table.with_tactic_removed(_form(), _side(), _sent("at", int)))

    @app.post("/table/names")
    def settle_names() -> Reply:
        form = _form()
        stamp = stamps.with_moment_settled(form).get(stamps.TYPED_FOR, "")
        return {"fields": {**table.settled_names(form), stamps.TYPED_FOR: stamp}}

    @app.post("/table/confirm")
    def confirm_table() -> Reply:
        return _laid_out(stamps.with_table_for_now(_form()))

    @app.post("/table/kind")
    def change_kind() -> Reply:
        form, kind = _form(), _sent("kind", str)
        return _with_a_word_on_what_was_put_aside(
            form, table.with_kind(form, kind), is_swap=kind == table.ASIDE
        )

    @app.post("/table/carry")
    def carry_table_over() -> Reply:
        form = _form()
        return _with_a_word_on_what_was_put_aside(form, table.carried_over(form))

    @app.post("/table/sheet")
    def take_sheet() -> Reply:
        form = _form()
        sheet = {**_form("sheet"), USUAL_BENCHES: "usual" if has_usual_benches(form) else ""}
        merged = stamps.with_table_for_now(table.with_table_of(form, sheet))
        return _with_a_word_on_what_was_put_aside(form, {**merged, "view": "now"})

    @app.post("/download/scenario.yaml")
    def scenario_file() -> Response:
        return _download(scenario_text(_form()).encode(), "scenario.yaml")


def _add_squad_routes(app: Flask) -> None:
    def with_squad(form: Form, side: Side, rows: list[squads.Row], notes: Sequence[str] = ()) -> Reply:
        team, had_one = form.get(side, "").strip() or side.capitalize(), bool(squads.rows_of(form, side))
        said = f"This is now the squad of {team}. " + (
            "The browser's Back button brings back the last one."
            if had_one
            else "Pick who is on the pitch, and who is on the bench."
        )
        return _laid_out({**squads.with_squad(form, side, rows), f"paste.{side}": ""}, [said, *notes])

    @app.post("/squad/paste")
    def read_pasted_squad() -> Reply:
        form, side = _form(), _side()
        try:
            return with_squad(form, side, *squads.rows_in(form.get(f"paste.{side}", ""), f"paste.{side}"))
        except SubsimError as error:
            for one in (error, *error.others):
                one.place = Field(f"paste.{side}", one.place.line if one.place else None)
            raise

    @app.post("/squad/take")
    def take_squad() -> Reply:
        form, rows = _form(), list(squads.rows_of(_form("squad"), "home").values())
        if not all("name" in row for row in rows):
            abort(400, "Each player needs a name.")
        return with_squad(
            form, _side() if _sent("side", str, "") else squads.likeliest_side(form, rows), rows
        )

    @app.post("/squad/player")
    def add_player() -> Reply:
        return _laid_out(_form(), adding=_side())

    @app.post("/squad/drop")
    def drop_player() -> Reply:
        form, side = _form(), _side()
        rows = [row for at, row in squads.rows_of(form, side).items() if at != _sent("at", int)]
        return _laid_out(squads.with_rows(form, side, rows))

    @app.post("/squad/clear")
    def remove_squad() -> Reply:
        return _laid_out(
            squads.with_rows(_form(), _side(), []), ["The browser's Back button brings it back."]
        )

    @app.post("/squad/swap")
    def swap_squads() -> Reply:
        return _laid_out(squads.with_squads_swapped(_form()))


def _add_slow_routes(app: Flask, workers: Workers) -> None:
    @app.post("/advice")
    def advice() -> Any:
        return workers.run("advice.advice_of", _form())

    @app.post("/reasons")
    def reasons() -> Any:
        return workers.run("reasons.reasons_of", _form())

    @app.post("/open")
    def open_upload() -> Reply:
        name, data = request.args.get("name", ""), request.stream.read(MOST_BYTES + 1)
        found: Upload = workers.run("uploads.uploaded", name, data, "squad" in request.args)
        # Anything less than a match is sent back, for the page to put in its own.
        return (
            _laid_out(found.form, found.notes)
            if found.kind == "match"
            else {found.kind: found.form, "notes": found.notes}
        )

    @app.post("/example")
    def open_example() -> Reply:
        found: Opened = workers.run("logs.opened", bundled_files()[EXAMPLE_LOG])
        return _laid_out(found.form, found.notes)

    @app.post("/marks")
    def marks() -> Reply:
        return {"marks": workers.run("marks.marks_of", _form(), list(map(str, _sent("fields", list))))}

    @app.post("/moments")
    def moments() -> Reply:
        return {"html": workers.run("logs.moments_html", _form())}

    @app.post("/moment")
    def open_moment() -> Reply:
        found: Opened = workers.run(
            "logs.moment_form",
            _form(),
            _sent("minute", str),
            _sent("score", str, ""),
            _sent("cards", str, ""),
        )
        return _laid_out(found.form, found.notes)

    @app.post("/text/<command>")
    def text(command: str) -> Reply:
        return {"html": workers.run("panels.text_html", command, _form())}

    @app.post("/figure/<name>")
    def figure(name: str) -> Reply:
        theme, is_narrow = _theme(), _sent("isNarrow", bool, False)
        return {"html": workers.run("panels.figure_html", name, _form(), theme, is_narrow)}

    @app.post("/download/<name>.<any(png, svg):ending>")
    def figure_file(name: str, ending: str) -> Response:
        drawn = workers.run("panels.figure_file", name, _form(), _theme(), ending)
        return _download(drawn, f"{name}.{ending}")

    @app.post("/download/report.html")
    def report_file() -> Response:
        return _download(workers.run("panels.report_file", _form(), _theme()), "report.html")

    @app.post("/download/brief-<any(home, away):side>.html")
    def brief_file(side: Side) -> Response:
        return _download(workers.run("panels.report_file", _form(), _theme(), side), f"brief-{side}.html")
