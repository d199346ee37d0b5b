"""The built site, served under a sub-path, and a browser that notes every fault."""

import os
import runpy
import shutil
from pathlib import Path
from threading import Event, Thread

import pytest
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[2]
SITE = ROOT / "_build" / "html"
PAGES = sorted(path.stem for path in ROOT.glob("book/*.ipynb"))
RUN = runpy.run_path(str(ROOT / "run.py"))
IDLE_WORKERS = """
window.SharedWorker = window.Worker = class {
  port = this;
  postMessage() {}
  terminate() {}
};
"""
FORGET = """() => {
  const worker = localStorage.getItem("omaha-worker");
  localStorage.clear();
  if (worker) localStorage.setItem("omaha-worker", worker);
}"""
expect.set_options(timeout=60_000)


def pytest_generate_tests(metafunc):
    if "name" in metafunc.fixturenames:
        metafunc.parametrize("name", PAGES)


@pytest.fixture(scope="session")
def missing():
    """Call it when a test lacks a tool. That fails in CI, and skips elsewhere."""
    return pytest.fail if os.environ.get("CI") == "true" else pytest.skip


class Handler(RUN["Handler"]):
    """Serves `server.folder` at /html/, with the faults that a test has asked for."""

    def __init__(self, request, address, server):
        super().__init__(request, address, server, directory=server.folder)

    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.gated in self.path:
            self.server.gate.wait()
        is_broken = any(part in self.path for part in self.server.broken)
        if is_broken or not self.path.startswith("/html/"):
            return self.send_error(404)
        for part, content in self.server.replaced.items():
            if part in self.path:
                return self.send_content(content)
        self.path = self.path.removeprefix("/html")
        return super().do_GET()

    def send_content(self, content):
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(self.path))
        self.end_headers()
        self.wfile.write(content)


@pytest.fixture(scope="session")
def running_server(missing):
    if not (SITE / "index.html").exists():
        missing("The site is not built. Run `python3 run.py build` first.")
    with RUN["Server"](("127.0.0.1", 0), Handler) as running:
        running.url = f"http://127.0.0.1:{running.server_port}/html/"
        Thread(target=running.serve_forever, args=[0.02], daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture
def server(running_server):
    running_server.folder = SITE
    running_server.asked = []
    running_server.broken = []  # a path that holds one of these texts is not found
    running_server.replaced = {}  # other bytes to send, by a part of the path
    running_server.gated = "/runtime/"  # such paths wait until the gate is set
    running_server.gate = Event()
    running_server.gate.set()
    yield running_server
    running_server.gate.set()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright, missing):
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    for name in [*names, playwright.chromium.executable_path]:
        if program := shutil.which(name):
            return playwright.chromium.launch(executable_path=program)
    return missing(
        "No browser. Install Chromium, or run `playwright install chromium`."
    )


@pytest.fixture(scope="session")
def warm_context(browser):
    """A context that tests share, so that Python wakes once for them all."""
    with browser.new_context(service_workers="block") as context:
        yield context


@pytest.fixture
def visit(browser, warm_context, server):
    """Open a page. A page error, or a request that leaves the site, fails the test.

    It is a first visit, unless it is `warm`. The `options` are for a new context.
    """
    contexts = []
    pages = []
    faults = []

    def check(request):
        if not request.url.startswith((server.url, "data:", "blob:")):
            faults.append(request.url)

    def open_page(name, query="", *, width=375, python=True, warm=False, **options):
        if warm:
            page = warm_context.new_page()
            pages.append(page)
        else:
            options.setdefault("service_workers", "block")
            contexts.append(browser.new_context(**options))
            page = contexts[-1].new_page()
        page.set_viewport_size({"width": width, "height": 800})
        page.on("request", check)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: faults.append(dialog.message))
        if not python:
            page.add_init_script(IDLE_WORKERS)
        page.goto(f"{server.url}book/{name}.html{query}")
        return page

    yield open_page
    for page in pages:
        if not page.is_closed():
            page.goto(f"{server.url}_static/book.css")  # a picker saves as it leaves
            page.evaluate(FORGET)
            page.close()
    for context in contexts:
        context.close()
    assert not faults
