import importlib
import re

import pytest

import subsim
from subsim.web.app import build_app
from subsim.web.form import START, read_form
from tests.support import LEAD
from tests.web.served import chromium, explore

PORT = 8123
SLOW = re.compile("/(figure/|text/|marks)")


class InThisProcess:
    """Stands in for the workers."""

    def run(self, job, *arguments):
        module, function = job.split(".")
        return getattr(importlib.import_module(f"subsim.web.{module}"), function)(*arguments)


class Site:
    """The server as the page calls it, with no socket."""

    def __init__(self):
        app = build_app(START, PORT, InThisProcess())
        app.config |= {"TESTING": True, "SERVER_NAME": f"127.0.0.1:{PORT}"}
        self.client = app.test_client()

    def post(self, path, form, **more):
        return self.client.post(f"/{path}", json={"form": form, **more})

    def ask(self, path, form, **more):
        reply = self.post(path, form, **more)
        assert reply.status_code == 200, reply.text
        return reply.json

    def upload(self, name, content):
        return self.client.post("/open", query_string={"name": name}, data=content)

    def open(self, path):
        reply = self.upload(path.name, path.read_bytes())
        assert reply.status_code == 200, reply.text
        return reply.json.get("form") or reply.json["sheet"]

    def result(self, form):
        """What `run --json` would print."""
        return subsim.solve(read_form(form)).to_dict()

    def html(self, form):
        return self.ask("outlook", form)["html"] | self.ask("reasons", form)["html"]

    def told(self, form, side):
        return self.ask("advice", form)["text"][f"advice.{side}"]

    def problems(self, form):
        reply = self.post("outlook", form)
        assert reply.status_code == 422
        return {problem["field"]: problem["message"] for problem in reply.json["problems"]}


@pytest.fixture
def site(recwarn):
    return Site()


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def address():
    with explore(LEAD) as (_, served):
        yield served


@pytest.fixture
def page(browser, address):
    """On 70min-lead.yaml. Figures, texts and marks take time, so they are left blank until a test calls `allow`."""
    from tests.web.browsing import PATIENCE, at_rest

    with browser.new_context(viewport={"width": 1366, "height": 660}) as context:
        context.set_default_timeout(PATIENCE)
        page, faults, allowed = context.new_page(), [], []
        page.on("pageerror", lambda error: faults.append(error))
        page.on(
            "request",
            lambda one: one.url.startswith(("http://127.0.0.1:", "data:", "blob:")) or faults.append(one),
        )
        page.on("console", lambda one: "Content Security Policy" in one.text and faults.append(one.text))
        page.allow = allowed.append

        def answer(route):
            is_allowed = route.request.url.endswith(tuple(allowed))
            route.continue_() if is_allowed else route.fulfill(json={"html": ""})

        page.route(SLOW, answer)
        page.goto(address)
        at_rest(page)
        yield page
        assert faults == []
