"""Read, run or verify the book. The first run sets up .venv from requirements.txt."""

import argparse
import hashlib
import os
import subprocess
import sys
import venv
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
SITE = ROOT / "_build" / "html"

COMMANDS = {
    "read": "build, serve and open the site (the default)",
    "build": "only build it, in _build/html",
    "lab": "open the notebooks",
    "refresh": "re-run them and store their outputs",
    "test": "verify everything",
    "setup": "only make .venv",
}

# Python would ask the system, and Windows often calls a script text/plain.
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".pack": "application/octet-stream",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class Handler(SimpleHTTPRequestHandler):
    extensions_map = TYPES

    def log_message(self, format: str, *arguments: object) -> None:
        """Stay quiet: one visit asks for hundreds of files."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # a browser opens many connections at once
    allow_reuse_address = os.name != "nt"  # Windows would share a port that is in use


def step(title: str, command: str, *paths: Path) -> None:
    """Run a program of .venv, and stop if it fails."""
    print(f"\n==> {title}", flush=True)
    program, *options = command.split()
    search_path = os.pathsep.join([str(BIN), os.environ.get("PATH", "")])
    environment = os.environ | {"PATH": search_path, "PYTHONUTF8": "1"}
    done = subprocess.run([BIN / program, *options, *paths], cwd=ROOT, env=environment)
    if done.returncode:
        sys.exit(f"\nFailed: {title}.")


def notebooks() -> list[Path]:
    return sorted(ROOT.glob("book/*.ipynb"))


def set_up() -> None:
    """Make .venv, unless it was made in this place from these requirements."""
    requirements = (ROOT / "requirements.txt").read_bytes()
    wanted = hashlib.sha256(requirements + bytes(ROOT)).hexdigest()
    stamp = VENV / "installed.txt"
    if not stamp.exists() or stamp.read_text() != wanted:
        print("==> Creating .venv", flush=True)
        venv.create(VENV, symlinks=os.name != "nt", with_pip=True)
        install = "python -m pip install --quiet --no-compile -r requirements.txt"
        step("Installing the requirements, which takes a minute", install)
        stamp.write_text(wanted)


def build() -> None:
    step("Building the book", "jupyter-book build . --all -q -W --keep-going -n")


def read(port: int) -> None:
    build()
    try:
        server = Server(("127.0.0.1", port), partial(Handler, directory=SITE))
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot use port {port}: {error}. Choose another with --port.")
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"\n==> The book is at {address} (Ctrl+C stops it)", flush=True)
    webbrowser.open(address)
    server.serve_forever()


def lab() -> None:
    step("Trusting the stored pictures", "jupyter trust", *notebooks())
    step("Opening JupyterLab", "python -m omaha book")


def refresh(names: list[str]) -> None:
    chosen = [Path(name).resolve() for name in names] or notebooks()
    step("Re-running the notebooks", "python book/_ext/refresh.py", *chosen)


def test() -> None:
    step("Testing the package and the README", "pytest -q -n auto --ignore tests/site")
    step("Running every notebook", "pytest -q -n auto --dist loadscope --nbval book")
    build()
    step(
        "Testing the site in browsers", "pytest -q -rs -n 2 --dist worksteal tests/site"
    )


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    meanings = "; ".join(f"{name}: {meaning}" for name, meaning in COMMANDS.items())
    parser.add_argument(
        "command", nargs="?", default="read", choices=COMMANDS, help=meanings
    )
    parser.add_argument("notebooks", nargs="*", help="for refresh: only these")
    parser.add_argument(
        "--port", type=int, default=8737, help="for read (default: %(default)s)"
    )
    return parser.parse_args()


def main() -> None:
    asked = arguments()
    if sys.version_info < (3, 14):  # noqa: UP036
        here = sys.version.split()[0]
        sys.exit(f"The book needs Python 3.14 or later, and this is {here}.")
    set_up()
    if asked.command == "read":
        read(asked.port)
    elif asked.command == "build":
        build()
    elif asked.command == "lab":
        lab()
    elif asked.command == "refresh":
        refresh(asked.notebooks)
    elif asked.command == "test":
        test()


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
