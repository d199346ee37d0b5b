"""A Sphinx extension that makes the built book live, and lets it work offline."""

import json
import re
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from adapting import adapted, code_cells
from bundling import bundle_page_scripts, inline_script
from offline import write_service_worker
from staging import stage_runtime
from tools import install_node_packages

PANEL = re.compile(r'class="omaha-host" data-panel="([\w-]+)"')

type Context = dict[str, Any]


def notebook_path(app: Sphinx, page: str) -> Path | None:
    path = Path(app.srcdir, f"{page}.ipynb")
    return path if path.exists() else None


def adapt_notebook(app: Sphinx, page: str, source: list[str]) -> None:
    if notebook_path(app, page):
        notebook = json.loads(source[0])
        source[0] = json.dumps(notebook | {"cells": adapted(notebook["cells"])})


class LiveSite:
    """One build's runtime and scripts, and the pages that load them."""

    def __init__(self, app: Sphinx) -> None:
        static = Path(app.outdir, "_static")
        install_node_packages()
        self.runtime = stage_runtime(static / "runtime")
        self.scripts = bundle_page_scripts(static / "app", self.runtime)
        self.wake = inline_script("wake")
        self.settings = inline_script("settings")
        app.connect("html-page-context", self.add_scripts, priority=900)
        app.connect("build-finished", self.finish, priority=900)

    def address(self, name: str, context: Context) -> str:
        return str(context["pathto"](f"_static/app/{self.scripts[name]}", True))

    def script(self, name: str, context: Context) -> str:
        return f'<script type="module" src="{self.address(name, context)}"></script>'

    def add_scripts(
        self, app: Sphinx, page: str, _template: str, context: Context, _tree: object
    ) -> None:
        """They go with the meta tags, ahead of the theme's own scripts and styles."""
        worker = self.address("worker", context)
        head = [f'<meta name="omaha-worker" content="{worker}">']
        if panels := PANEL.findall(context.get("body", "")):
            soon = "numpy" if panels[0] in self.runtime.numpy_panels else ""
            head.append(f'<script data-soon="{soon}">{self.wake}</script>')
            head.append(self.script("site", context))
        if path := notebook_path(app, page):
            cells = code_cells(json.loads(path.read_bytes())["cells"])
            data = json.dumps({"page": path.stem, "cells": cells})
            data = data.replace("<", "\\u003c")
            head.append(f'<script type="application/json" id="cells">{data}</script>')
            head.append(self.script("cells", context))
        head.append(f"<script>{self.settings}</script>")
        head.append(self.script("page", context))
        static = context["pathto"]("_static", True)
        head.append(f'<link rel="manifest" href="{static}/book.webmanifest">')
        head.append(f'<link rel="apple-touch-icon" href="{static}/icon-180.png">')
        context["metatags"] = "\n".join([context.get("metatags", ""), *head])

    def finish(self, app: Sphinx, error: Exception | None) -> None:
        if error is None:
            write_service_worker(Path(app.outdir), list(self.runtime.extras))


def begin(app: Sphinx) -> None:
    if app.builder.format == "html":
        LiveSite(app)


def every_page(app: Sphinx, *_: object) -> list[str]:
    """A page names this build's scripts, so none can be left from the last."""
    return list(app.env.found_docs)


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("builder-inited", begin)
    app.connect("source-read", adapt_notebook)
    app.connect("env-updated", every_page)
    return {"parallel_read_safe": True}
