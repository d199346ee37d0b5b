"""Time the site from opening a page to its first answered tap, beside an old release.

Build the site first. Then: `python benchmarks/waking.py`. The old release is built
once, under _build. Times are medians, by the page's own clock.
"""

import argparse
import gzip
import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserType, Page, sync_playwright

ROOT = Path(__file__).parents[1]
SITE = ROOT / "_build" / "html"
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
PAGES = ["welcome", "03-best-high", "11-equity", "13-ranges", "15-histories"]
VISITS = ["First visit", "Browser reopened", "Page opened again", "From another page"]
STAY_MS = 5000  # a reader stays a while, and the browser stores the code it compiled

# Taps the first picker as soon as it listens, and notes when its result has changed.
TAP_AT_ONCE = """
const watcher = new MutationObserver(() => {
  const host = document.querySelector(".omaha-host[data-live]");
  if (!host) return;
  const result = host.querySelector("[role=status]").innerHTML;
  if (!window.before) {
    window.before = result;
    host.querySelector("[data-do=deal], .o-main").click();
  } else if (result !== window.before) {
    window.answered = performance.now() / 1000;
    watcher.disconnect();
  }
});
watcher.observe(document, { subtree: true, childList: true, attributes: true });
"""


def built_release(commit: str) -> Path:
    folder = ROOT / "_build" / f"release-{commit}"
    site = folder / "_build" / "html"
    if not (site / "searchindex.js").exists():
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder)
        build = [Path(sys.executable).with_name("jupyter-book"), "build", ".", "-q"]
        own_package = os.environ | {"PYTHONPATH": str(folder)}
        subprocess.run(build, cwd=folder, env=own_package, check=True)
    return site


@contextmanager
def served(site: Path) -> Iterator[str]:
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]
    with subprocess.Popen(
        command, cwd=site, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        assert server.stdout
        address = server.stdout.readline().partition("(")[2].partition("/)")[0]
        try:
            yield address
        finally:
            server.terminate()


def first_answer(page: Page, address: str) -> float:
    page.goto(address, wait_until="commit")
    answered = page.wait_for_function("window.answered", polling=200, timeout=60_000)
    return float(answered.json_value())


@contextmanager
def opened(chromium: BrowserType, profile: str) -> Iterator[Page]:
    """A browser that has just started, with whatever this profile has on disk."""
    with chromium.launch_persistent_context(
        profile, executable_path=CHROMIUM
    ) as browser:
        browser.add_init_script(TAP_AT_ONCE)
        browser.pages[0].wait_for_timeout(500)
        yield browser.pages[0]


def visit_times(chromium: BrowserType, address: str, name: str) -> list[float]:
    """The time for each of the `VISITS`."""
    wanted = f"{address}/book/{name}.html"
    with TemporaryDirectory() as profile:
        with opened(chromium, profile) as page:
            cold = first_answer(page, wanted)
            if page.locator(".omaha-offline").count():
                page.wait_for_selector("[data-offline=core], [data-offline=all]")
            page.wait_for_timeout(STAY_MS)
        with opened(chromium, profile) as page:
            reopened = first_answer(page, wanted)
            again = first_answer(page, wanted)
            first_answer(page, f"{address}/book/05-showdown.html")
            return [cold, reopened, again, first_answer(page, wanted)]


def print_weights() -> None:
    print("\n| File | Gzipped |\n|---|--:|")
    for path in sorted((SITE / "_static/runtime").iterdir()):
        files = [file for file in [path, *path.glob("*")] if file.is_file()]
        size = sum(len(gzip.compress(file.read_bytes())) for file in files)
        print(f"| {path.name.rpartition('-')[0]} | {size / 1e6:.2f} MB |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", default=PAGES)
    parser.add_argument("--against", default="85f1b29", help="a commit")
    parser.add_argument("--rounds", type=int, default=5)
    asked = parser.parse_args()
    with (
        served(built_release(asked.against)) as old_site,
        served(SITE) as new_site,
        sync_playwright() as playwright,
    ):
        print(f"| Page | Visit | {asked.against} | Now | Times sooner |")
        print("|---|---|--:|--:|--:|")
        for name in asked.pages:
            olds = []
            news = []
            for _ in range(asked.rounds):
                olds.append(visit_times(playwright.chromium, old_site, name))
                news.append(visit_times(playwright.chromium, new_site, name))
            for place, visit in enumerate(VISITS):
                old = median(times[place] for times in olds)
                new = median(times[place] for times in news)
                row = f"{old:.2f} s | {new:.2f} s | {old / new:.1f}"
                print(f"| {name} | {visit} | {row} |", flush=True)
    print_weights()


if __name__ == "__main__":
    main()
