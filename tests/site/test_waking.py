"""Python's start: what waits for it, what it fetches, and what is said if it fails."""

from importlib.resources import files

import pytest
from playwright.sync_api import expect

# An empty module, and then a section of a kind that no browser knows.
FUTURE_WEBASSEMBLY = b"\0asm\1\0\0\0\x7f\0"


def status(page):
    return page.locator(".omaha-host").first.get_by_role("status")


def tap(page, card):
    page.locator(f'[data-rank="{card[0]}"]').first.click()
    page.locator(f'[data-card="{card}"]').first.click()


def fetched(server, part):
    return [path for path in server.asked if part in path]


def test_taps_made_while_waking_show_at_once_and_all_count(visit, server):
    server.gate.clear()
    page = visit("welcome")
    page.get_by_role("button", name="Clear").click()
    for card in ["As", "Ks", "2d", "2c", "Qs", "Js", "Ts"]:
        tap(page, card)
    expect(page.locator(".o-runtime")).to_contain_text("Loading Python")
    expect(page.locator(".o-cloth .o-card:not(.o-empty)")).to_have_count(7)
    server.gate.set()
    expect(status(page)).to_contain_text("Straight flush, ace high.")
    assert fetched(server, "/runtime/stdlib")
    assert not fetched(server, "searchindex")
    for pack in "library", "numpy", "chardet":
        assert not fetched(server, f"/runtime/{pack}")


def test_a_picker_does_not_wait_for_a_pack_that_another_needs(visit, server):
    server.gated = "/runtime/numpy"
    server.gate.clear()
    page = visit("toolbox")
    equity = page.locator('[data-panel="equity"]')
    expect(equity).to_contain_text("Loading NumPy")
    showdown = page.locator('[data-panel="showdown"]')
    showdown.locator("[name=_preset]").select_option("The odd chip goes to high")
    expect(showdown.get_by_role("status")).to_contain_text("Player A gets 37")
    server.gate.set()
    expect(equity).to_have_attribute("data-live", "ready")


def test_a_hand_is_replayed_before_its_odds_have_loaded(visit, server):
    server.gated = "/runtime/numpy"
    server.gate.clear()
    history = visit("15-histories").locator('[data-panel="history"]')
    expect(history).to_contain_text("Loading NumPy")
    expect(history).to_contain_text("All-in expectation")  # as it was stored
    history.get_by_role("button", name="Payout").click()
    expect(history).to_contain_text("Working out the odds")
    expect(history.get_by_role("status")).to_contain_text("54.75")
    server.gate.set()
    expect(history).to_contain_text("All-in expectation: +136")


def test_the_next_page_finds_python_awake(visit, server):
    page = visit("welcome")
    expect(page.locator("[data-live=ready]")).to_have_count(1)
    server.broken.append("/runtime/")
    page.evaluate("location = '04-low.html'")
    expect(page.locator('[data-panel="low"]')).to_have_attribute("data-live", "ready")
    assert len(fetched(server, ".wasm")) == 1


@pytest.mark.parametrize(
    "part", ["/worker-", ".wasm", "/stdlib-", "/omaha-", "/numpy-"]
)
def test_a_failed_load_says_so_and_a_retry_keeps_the_taps(visit, server, part):
    server.broken.append(part)
    spot = "?picker=equity&a=AsAhKsKh&b=JcTc9d8d&board=&v=1"
    page = visit("11-equity", spot)
    host = page.locator('[data-panel="equity"]').first
    expect(host).to_contain_text("Check your connection.")
    server.broken.clear()
    host.get_by_role("button", name="Try again").click()
    expect(host.get_by_role("status")).to_contain_text("61.5%")


@pytest.mark.parametrize(
    ("lack", "words"),
    [("WebAssembly", "Lockdown Mode"), ("Promise.withResolvers", "too old")],
)
def test_an_old_browser_is_told_what_is_wrong(visit, lack, words):
    page = visit("05-showdown", python=False)
    page.add_init_script(f"delete self.{lack}")
    page.reload()
    expect(page.locator(".o-runtime").first).to_contain_text(words)
    exercise = page.locator(".omaha-exercise").first
    exercise.get_by_role("button", name="Edit and run").click()
    exercise.get_by_role("button", name="Run", exact=True).click()
    expect(exercise).to_contain_text(words)


def test_a_browser_that_cannot_compile_python_is_told_so(visit, server):
    server.replaced[".wasm"] = FUTURE_WEBASSEMBLY
    expect(visit("welcome").locator(".o-runtime")).to_contain_text("too old")


def test_no_hand_is_lost_when_a_later_file_needs_more_of_python(visit):
    sample = files("omaha.histories").joinpath("sample.txt").read_text("utf-8")
    texts = [sample.replace("Hand #", f"Hand #{copy}") for copy in range(1, 41)]
    texts[-1] = texts[-1].replace("Rock", "Zoë")
    uploads = [
        {"name": f"{copy:02}.txt", "mimeType": "", "buffer": text.encode("cp1252")}
        for copy, text in enumerate(texts)
    ]
    history = visit("15-histories").locator('[data-panel="history"]')
    history.locator("[type=file]").first.set_input_files(uploads)
    expect(history).to_contain_text("1,200 hands")
