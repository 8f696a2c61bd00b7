"""Who may call the server, what it will read, and how it starts and stops."""

import base64
import mimetypes
import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
import zlib

import pytest

from subsim.errors import SubsimWarning
from subsim.web import server
from subsim.web.form import START
from subsim.web.workers import Workers
from tests.support import LEAD
from tests.web.served import explore


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test:8123"},
        {"Host": "127.0.0.1.example.test:8123"},
        {"Host": "127.0.0.1:9"},
        {"Origin": "http://example.test"},
        {"Origin": "http://127.0.0.1:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_hosts_and_origins_are_refused(headers, site):
    assert site.client.post("/outlook", json={"form": START}, headers=headers).status_code == 403


def test_its_own_origin_and_a_link_to_the_page_are_let_in(site):
    own = {"Host": "localhost:8123", "Origin": "http://localhost:8123", "Sec-Fetch-Site": "same-origin"}
    assert site.client.post("/outlook", json={"form": START}, headers=own).status_code == 200
    page = site.client.get("/", headers={"Sec-Fetch-Site": "cross-site"})
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]


def refusal(reply):
    assert reply.status_code == 422
    return reply.json["problems"][0]["message"]


def test_an_upload_is_only_its_bytes_under_its_own_name(site, write):
    on_disk = write("mine.yaml", LEAD.read_text())
    for name in (str(on_disk), "../../mine.yaml", "C:\\notes\\mine.yaml"):
        assert refusal(site.upload(name, b"")).startswith("mine.yaml, line 1: the file is empty")
    assert on_disk.read_text() == LEAD.read_text()
    assert site.upload("..", LEAD.read_bytes()).json["form"]["minute"] == "70"
    assert site.upload("監督" * 200 + ".yaml", LEAD.read_bytes()).status_code == 200


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("large.yaml", b"#" * 1_000_001),
        ("two.yaml", b"minute: x\nscore: y\neffects: standard"),
        ("log.yaml", b"events: [{minute: 5, side: home, type: try}]"),
        ("season.yaml", b"situations: [{file: 70min-lead.yaml}]"),
        ("book.xlsx", b"PK\x03\x04 not a workbook"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_upload_is_refused_as_the_file_is(name, content, site, cli, write):
    write(name, content)
    said = cli("replay" if name == "log.yaml" else "run", name).refusal
    shown = [problem["message"] for problem in site.upload(name, content).json["problems"]]
    assert said.split() == ["Error:", *" ".join(shown).split()]


def test_notes_on_an_upload_name_no_folder(site):
    notes = site.upload("köln.csv", "home,away,win,draw,loss\nKöln,b,50,30,21".encode()).json["notes"]
    assert "rescaled" in notes[0]
    assert "köln.csv" not in notes[0]


def test_a_log_in_the_address_is_held_to_the_limit_too(site):
    packed = base64.urlsafe_b64encode(zlib.compress(b"#" * 20_000_000)).decode()
    assert "limit of 1 MB" in refusal(site.post("moments", {"log": packed, "log.name": "a.yaml"}))
    assert "damaged" in refusal(site.post("moments", {"log": packed[5:], "log.name": "a.yaml"}))


@pytest.mark.parametrize("body", [[], {"form": []}, {"form": {"minute": 70}}])
def test_a_malformed_request_is_a_bad_one(body, site):
    assert site.client.post("/outlook", json=body).status_code == 400


def test_a_port_in_use_gets_a_message_or_another(cli, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in cli("explore", "--no-browser", "--port", port).refusal
        monkeypatch.setattr(server, "USUAL_PORT", port)
        with pytest.warns(SubsimWarning, match="is in use"):
            other = server.listening(None)
        with other:
            assert other.getsockname()[0] == "127.0.0.1"
            assert other.getsockname()[1] != port


def test_a_bad_file_is_refused_before_serving(cli, write):
    assert "bad.yaml, line 1" in cli("explore", write("bad.yaml", "minute: [")).refusal


@pytest.mark.parametrize("signals", [["SIGINT"], ["SIGINT"] * 5, ["SIGHUP"], ["SIGTERM"]], ids="-".join)
def test_it_serves_its_file_and_leaves_nothing_when_it_is_stopped(signals, tmp_path, request):
    # Under nohup the server would inherit an ignored SIGHUP, and rightly keep running.
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    request.addfinalizer(lambda: signal.signal(signal.SIGHUP, before))
    surroundings = {"env": os.environ | {"TMPDIR": str(tmp_path)}, "stderr": subprocess.PIPE}
    with explore(LEAD, **surroundings) as (process, address):
        asked = urllib.request.Request(
            f"{address}form", b'{"form": {}}', {"Content-Type": "application/json"}
        )
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(asked) as reply:
            assert b"shut up shop" in reply.read()
        for name in signals:
            process.send_signal(signal.Signals[name])
            # Signals that come together count as one.
            time.sleep(0.002)
        # The workers share its standard error, so this ends only when they have.
        out, err = process.communicate(timeout=30)
    assert (process.returncode, out, "Traceback" in err) == (0, "", False)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("library", ["typer", "numpy"])
def test_ctrl_c_while_a_command_starts_prints_no_traceback(library):
    code = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, args: event == "import" and args[0] == {library!r} and signal.raise_signal(2))
from subsim.cli.app import main
main()
"""
    ran = subprocess.run([sys.executable, "-c", code, "run", LEAD], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (130, "Stopped. No file was left half-written.\n")


def test_scripts_are_served_as_scripts_whatever_the_system_calls_them(monkeypatch, request):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert mimetypes.guess_type("page.js")[0] == "text/plain"
    with request.getfixturevalue("site").client.get("/static/page.js") as reply:
        assert reply.mimetype == "text/javascript"


def test_a_worker_that_dies_is_replaced():
    with Workers() as workers:
        workers.start()
        with pytest.raises(ValueError, match="stopped before it was done"):
            workers.run("marks.marks_of", Fatal())
        assert workers.run("marks.marks_of", START, []) == {}


class Fatal:
    def __reduce__(self):
        return os._exit, (1,)


def test_other_commands_load_none_of_it():
    code = "import sys, subsim.cli.common.program as app; app.build_app()\n"
    code += "print({'flask', 'subsim.web'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
