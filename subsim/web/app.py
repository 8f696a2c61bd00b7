"""What the page may ask for, and who may ask."""

import io
import mimetypes
from typing import Any

from flask import Flask, Response, abort, jsonify, request, send_file

from subsim.errors import SubsimError
from subsim.files.bundled import bundled_files
from subsim.files.syntax.text import MOST_BYTES
from subsim.football.laws import TODAYS_LAWS
from subsim.football.record import POSITIONS
from subsim.football.sides import Side
from subsim.scenario.bench import MOST_SUBS
from subsim.web import stamps, table
from subsim.web.address import upgraded
from subsim.web.exchange import Reply, laid_out, sent, sent_form, sent_side, sent_theme
from subsim.web.fields import USUAL_BENCHES, Form, problems_of
from subsim.web.form import START, has_usual_benches, read_form, scenario_text
from subsim.web.logs import Opened
from subsim.web.outlook import outlook_of
from subsim.web.sliders import numbers_of, sliders_of
from subsim.web.squad_routes import add_squad_routes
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


def build_app(start: Form, port: int, workers: Workers) -> Flask:
    # Windows takes these from its registry, where a browser may find a type that it will not run.
    for ending, kind in ((".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")):
        mimetypes.add_type(kind, ending)
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MOST_REQUEST_BYTES
    _guard(app, port)
    _add_quick_routes(app, start)
    add_squad_routes(app)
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


def _with_a_word_on_what_was_put_aside(before: Form, after: Form, *, is_swap: bool = False) -> Reply:
    notes = []
    if after.get(table.ASIDE, "") not in ("", before.get(table.ASIDE)):
        notes.append("The table that you had is put aside. The list of tables brings it back.")
        if before.get(table.ASIDE) and not is_swap:
            notes.append("For the one that was put aside before, use the browser's Back button.")
    return laid_out(after, notes)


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
        form = sent_form()
        return laid_out(upgraded(form) if form else start)

    @app.post("/outlook")
    def outlook() -> Reply:
        return outlook_of(sent_form())

    @app.post("/table/add")
    def add_tactic() -> Reply:
        return laid_out(table.with_tactic_added(sent_form(), sent_side()))

    @app.post("/table/remove")
    def remove_tactic() -> Reply:
        return laid_out(table.with_tactic_removed(sent_form(), sent_side(), sent("at", int)))

    @app.post("/table/names")
    def settle_names() -> Reply:
        form = sent_form()
        stamp = stamps.with_moment_settled(form).get(stamps.TYPED_FOR, "")
        return {"fields": {**table.settled_names(form), stamps.TYPED_FOR: stamp}}

    @app.post("/table/confirm")
    def confirm_table() -> Reply:
        return laid_out(stamps.with_table_for_now(sent_form()))

    @app.post("/table/kind")
    def change_kind() -> Reply:
        form, kind = sent_form(), sent("kind", str)
        return _with_a_word_on_what_was_put_aside(
            form, table.with_kind(form, kind), is_swap=kind == table.ASIDE
        )

    @app.post("/table/carry")
    def carry_table_over() -> Reply:
        form = sent_form()
        return _with_a_word_on_what_was_put_aside(form, table.carried_over(form))

    @app.post("/table/sheet")
    def take_sheet() -> Reply:
        form = sent_form()
        sheet = {**sent_form("sheet"), USUAL_BENCHES: "usual" if has_usual_benches(form) else ""}
        merged = stamps.with_table_for_now(table.with_table_of(form, sheet))
        return _with_a_word_on_what_was_put_aside(form, {**merged, "view": "now"})

    @app.post("/download/scenario.yaml")
    def scenario_file() -> Response:
        return _download(scenario_text(sent_form()).encode(), "scenario.yaml")


def _add_slow_routes(app: Flask, workers: Workers) -> None:
    @app.post("/advice")
    def advice() -> Any:
        return workers.run("advice.advice_of", sent_form())

    @app.post("/reasons")
    def reasons() -> Any:
        return workers.run("reasons.reasons_of", sent_form())

    @app.post("/open")
    def open_upload() -> Reply:
        """One file's bytes, or a scenario and the squad tables that it names as the parts of a form."""
        parts = request.files.getlist("file") if request.mimetype == "multipart/form-data" else []
        files = [(part.filename or "", part.read(MOST_BYTES + 1)) for part in parts]
        (name, data), *beside = files or [(request.args.get("name", ""), request.stream.read(MOST_BYTES + 1))]
        found: Upload = workers.run("uploads.uploaded", name, data, "squad" in request.args, beside)
        # Anything less than a match is sent back, for the page to put in its own.
        return (
            laid_out(found.form, found.notes)
            if found.kind == "match"
            else {found.kind: found.form, "notes": found.notes}
        )

    @app.post("/example")
    def open_example() -> Reply:
        found: Opened = workers.run("logs.opened", bundled_files()[EXAMPLE_LOG])
        return laid_out(found.form, found.notes)

    @app.post("/marks")
    def marks() -> Reply:
        return {"marks": workers.run("marks.marks_of", sent_form(), list(map(str, sent("fields", list))))}

    @app.post("/moments")
    def moments() -> Reply:
        return {"html": workers.run("logs.moments_html", sent_form())}

    @app.post("/moment")
    def open_moment() -> Reply:
        found: Opened = workers.run(
            "logs.moment_form",
            sent_form(),
            sent("minute", str),
            sent("score", str, ""),
            sent("cards", str, ""),
        )
        return laid_out(found.form, found.notes)

    @app.post("/text/<command>")
    def text(command: str) -> Reply:
        return {"html": workers.run("panels.text_html", command, sent_form())}

    @app.post("/figure/<name>")
    def figure(name: str) -> Reply:
        theme, is_narrow = sent_theme(), sent("isNarrow", bool, False)
        return {"html": workers.run("panels.figure_html", name, sent_form(), theme, is_narrow)}

    @app.post("/download/<name>.<any(png, svg):ending>")
    def figure_file(name: str, ending: str) -> Response:
        drawn = workers.run("panels.figure_file", name, sent_form(), sent_theme(), ending)
        return _download(drawn, f"{name}.{ending}")

    @app.post("/download/report.html")
    def report_file() -> Response:
        return _download(workers.run("panels.report_file", sent_form(), sent_theme()), "report.html")

    @app.post("/download/brief-<any(home, away):side>.html")
    def brief_file(side: Side) -> Response:
        return _download(
            workers.run("panels.report_file", sent_form(), sent_theme(), side), f"brief-{side}.html"
        )
