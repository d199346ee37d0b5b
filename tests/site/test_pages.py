"""What holds for every page."""

import gzip
import json
import re
from functools import cache
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from omaha.views.picker.events import respond_json

ROOT = Path(__file__).parents[2]
SITE = ROOT / "_build" / "html"

# Uses a picker's first control. Resolves with the event that this should send, and the
# headline that came back.
USE = """async (host) => {
  const root = host.firstElementChild;
  const answered = new Promise((done) => {
    const check = () => "busy" in root.dataset || done();
    new MutationObserver(check).observe(root, { attributeFilter: ["data-busy"] });
  });
  const menu = root.querySelector("select");
  const entry = root.querySelector("input[name=entry]");
  const button = root.querySelector("[data-do][value]:enabled:not([value=random])");
  let event;
  if (menu) {
    menu.value = [...menu.options].find((each) => !each.selected).value;
    menu.dispatchEvent(new Event("change", { bubbles: true }));
    event = { do: "set", key: menu.name, value: menu.value };
  } else if (entry) {
    entry.value = "1";
    entry.form.requestSubmit();
    event = { do: entry.form.dataset.do, value: "1" };
  } else {
    button.click();
    event = { do: button.dataset.do, value: button.value };
  }
  await answered;
  return [event, root.querySelector(".o-headline").textContent];
}"""
OPEN_FOLDS = "document.querySelectorAll('article details').forEach(f => f.open = true)"


@cache
def parsed(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def package_answer(panel, state, event):
    request = {"panel": panel, "start": state, "state": state, "events": [event]}
    picture = json.loads(respond_json(json.dumps(request)))["html"]
    return BeautifulSoup(picture, "html.parser")


def page_width(page):
    return page.evaluate("document.documentElement.scrollWidth")


def serious_faults(page):
    page.evaluate(OPEN_FOLDS)
    page.add_script_tag(path=ROOT / "node_modules/axe-core/axe.min.js")
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    return [
        (fault["id"], node["html"][:150], node["failureSummary"])
        for fault in found
        for node in fault["nodes"]
        if fault["impact"] in ("serious", "critical")
    ]


def test_every_picker_wakes_and_answers_as_the_package_does(visit, server, name):
    page = visit(name, warm=True)
    for host in page.locator('.omaha-host:not([data-panel=""])').all():
        expect(host).to_have_attribute("data-live", "ready")
        event, headline = host.evaluate(USE)
        state = json.loads(host.get_attribute("data-state"))
        answer = package_answer(host.get_attribute("data-panel"), state, event)
        assert headline == answer.select_one(".o-headline").text
        expect(host.locator(".o-runtime")).to_be_empty()
    assert page_width(page) <= 375
    if not page.locator(".tag_runs-itself").count():
        assert not [path for path in server.asked if "/runtime/library" in path]


def test_a_page_is_accessible_on_a_phone_in_the_dark(visit, name):
    page = visit(name, python=False, color_scheme="dark", reduced_motion="reduce")
    assert serious_faults(page) == []
    assert page_width(page) <= 375


@pytest.mark.parametrize("chosen", ["welcome", "05-showdown", "13-ranges", "toolbox"])
def test_a_page_is_accessible_on_a_desk_in_the_light(visit, chosen):
    page = visit(chosen, width=1280, python=False, reduced_motion="reduce")
    assert serious_faults(page) == []
    assert page_width(page) <= 1280


def test_a_page_reads_whole_without_javascript(server, name):
    page = parsed(SITE / "book" / f"{name}.html")
    notebook = (ROOT / "book" / f"{name}.ipynb").read_text("utf-8")
    assert len(page.select(".omaha-chart")) == notebook.count("omaha-chart\\")
    pickers = page.select(".omaha-picker .o-headline")
    assert len(pickers) == notebook.count('class=\\"omaha omaha-picker')
    assert all(headline.text for headline in pickers)
    assert len(page.select("details .tag_answer")) == notebook.count("<summary>Answer")


def test_no_link_is_broken(server, name):
    path = SITE / "book" / f"{name}.html"
    for tag in parsed(path).select("[href], [src]"):
        link = urlsplit(tag.get("href") or tag.get("src") or "")
        if link.scheme:
            continue
        target = path
        if link.path:
            target = (path.parent / unquote(link.path)).resolve()
        assert target.is_file() and target.is_relative_to(SITE.resolve()), tag
        if link.fragment not in ("", "top"):  # a browser knows these two
            assert parsed(target).find(id=unquote(link.fragment)), tag
        for panel in parse_qs(link.query).get("picker", []):
            host = parsed(target).select_one(f'[data-panel="{panel}"]')
            assert host, tag
            opening = {"do": "open", "value": link.query}
            answer = package_answer(panel, json.loads(host["data-state"]), opening)
            assert not answer.select_one(".o-notice").text, tag


def test_the_largest_page_is_under_a_megabyte_compressed(visit, server):
    largest = max(SITE.glob("book/*.html"), key=lambda path: path.stat().st_size)
    visit(largest.stem, python=False).wait_for_load_state("networkidle")
    files = {SITE.parent / urlsplit(path).path[1:] for path in server.asked}
    weight = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
    assert 10**5 < weight < 10**6


def test_the_menu_search_and_code_switch_work(visit):
    page = visit("04-low", python=False)
    page.get_by_role("button", name="Hide code").click()
    page.locator("button.primary-toggle:visible").click()
    page.get_by_role("link", name="Who gets which half?").first.click()
    expect(page.locator("article h1")).to_contain_text("Who gets which half?")
    expect(page.locator(".cell_input:visible")).to_have_count(0)
    page.goto(page.url.replace("book/05-showdown.html", "search.html?q=counterfeited"))
    expect(page.locator("#search-results")).to_contain_text("Do I have a low?")
    expect(page.locator("#search-results")).to_contain_text(
        "You hold A-2, the two best"
    )


def test_the_theme_follows_the_device_until_it_is_switched(visit):
    page = visit("04-low", python=False, color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_role("button", name="Color mode").click()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


def test_a_chapter_can_be_downloaded_as_its_notebook(visit):
    page = visit("04-low", python=False)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download this notebook").click()
    assert download.value.suggested_filename == "04-low.ipynb"
    notebook = (ROOT / "book/04-low.ipynb").read_bytes()
    assert download.value.path().read_bytes() == notebook


def test_the_dealers_card_prints_on_one_sheet(visit):
    page = visit("dealers-card", width=1280, python=False)
    margins = dict.fromkeys(["top", "right", "bottom", "left"], "1cm")
    for paper in "A4", "Letter":
        pdf = page.pdf(format=paper, margin=margins)
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
