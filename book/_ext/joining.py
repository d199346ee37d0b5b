"""A Sphinx extension that joins the style sheets into one, and the theme's scripts too.

Left alone, a page waits for two dozen files before it is drawn.
"""

from pathlib import Path

from sphinx.application import Sphinx

from omaha.pictures.markup import all_styles
from tools import ROOT, digest, run_node

STYLES = [
    "styles/theme.css",
    "styles/pydata-sphinx-theme.css",
    "pygments.css",
    "styles/sphinx-book-theme.css",
    "copybutton.css",
    "mystnb.*.css",
    "omaha.css",
    "type.css",
    "frame.css",
    "welcome.css",
    "site.css",
    "cells.css",
    "offline.css",
    "print.css",
]
SCRIPTS = [
    "documentation_options.js",
    "doctools.js",
    "sphinx_highlight.js",
    "clipboard.min.js",
    "copybutton.js",
    "scripts/sphinx-book-theme.js",
    "scripts/pydata-sphinx-theme.js",
]


def package_styles() -> str:
    picker = ROOT / "omaha/views/picker/picker.css"
    return all_styles() + picker.read_text(encoding="utf-8")


def add_edition(app: Sphinx) -> None:
    """A mark for the two addresses, which changes with anything that they hold."""
    static = ROOT / "book/_static"
    own = sorted([*static.glob("*.css"), *static.glob("icons/*.svg")])
    sources = [ROOT / "requirements.txt", *own]
    contents = b"".join(path.read_bytes() for path in sources)
    app.config.html_context["edition"] = digest(contents + package_styles().encode())


def join(app: Sphinx, error: Exception | None) -> None:
    if error is not None or app.builder.format != "html":
        return
    static = Path(app.outdir, "_static")
    (static / "omaha.css").write_text(package_styles(), encoding="utf-8")
    styles = [next(static.glob(name)) for name in STYLES]
    scripts = [static / name for name in SCRIPTS]
    imports = [f'@import "./{path.relative_to(static).as_posix()}";' for path in styles]
    run_node("join.mjs", {"folder": str(static), "imports": "".join(imports)})
    joined = b"\n;".join(path.read_bytes() for path in scripts)
    (static / "theme.js").write_bytes(joined)


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("builder-inited", add_edition)
    app.connect("build-finished", join, priority=800)
    return {"parallel_read_safe": True}
