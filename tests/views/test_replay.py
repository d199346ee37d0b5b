"""The history panel."""

import gzip
import json
import re
from base64 import b64encode
from html import unescape

import pytest

from omaha import parse_history
from omaha.views.history import own_history, session
from omaha.views.panels.history import sample

from ..histories.test_dialects import CASH_OUT
from ..histories.test_expectation import EARLY
from ..histories.test_files import zipped
from ..histories.writing import HANDS, SESSION, joined, write

TAG = "<img src=x onerror=alert(1)>"
LONG = "\n".join(SESSION.replace("Hand #", f"Hand #{copy}") for copy in range(1, 5))


def packed(*files):
    """Pasted text, or the bytes of files."""
    sent = []
    for place, data in enumerate(files):
        name = "" if isinstance(data, str) else f"{place}.txt"
        data = data.encode() if isinstance(data, str) else data
        sent.append([name, b64encode(gzip.compress(data)).decode()])
    return json.dumps(sent)


def finished(picker):
    """Go on as the page does, while the view asks to."""
    while then := re.search(r'data-then="([^"]+)"', picker.html):
        picker.do("_then", then[1])
    return picker


@pytest.fixture
def slow(monkeypatch):
    """Make every piece of work take many answers."""
    monkeypatch.setattr("omaha.histories.reading.BATCH", 1)
    monkeypatch.setattr(own_history, "SLICE_SECONDS", 0.001)
    monkeypatch.setattr(session, "SLICE_SECONDS", 0.00002)


def test_stepping_shows_prices_equity_and_the_payout(picker):
    history = picker("history").do("go", "12")
    assert "Hero must pay 56.50 to win 165, which needs 26%" in history.text
    assert "Hero: high card, ace; 8-7-3-2-A low" in history.text
    assert all(street in history.text for street in ("preflop", "flop", "turn"))
    assert "Hero wins 54.75" in history.do("go", "99").headline
    assert "split the low half (79.10)" in history.text
    assert re.search(r"Hero\s+−45.25\s+−18.77", history.text)
    assert "It was cancelled." in history.text


def test_every_step_of_every_sample_hand_draws(picker):
    history = picker("history")
    for number, hand in enumerate(parse_history(SESSION).hands, start=1):
        history.set("hand", str(number))
        for step in hand.steps:
            assert history.headline == step.text
            history.do("move", "1")


def test_a_name_like_a_tag_stays_text(picker):
    history = picker("history").do("upload", packed(SESSION.replace("Hero", TAG)))
    for step in "0", "12", "99":
        assert TAG in history.set("player", TAG).do("go", step).text
        assert "<img" not in history.html


def test_a_total_says_what_it_leaves_out(picker):
    unfinished = EARLY[: EARLY.index('"d db 6s"')] + "]"
    files = zipped({"a.txt": SESSION}), CASH_OUT.encode("utf-16"), unfinished.encode()
    text = finished(picker("history").do("upload", packed(*files))).text
    assert "big blinds in 31 hands" in text
    assert "Not counted: 1 hand skipped and 1 hand unfinished." in text
    assert "Hand OM77: the player cashed out." in text


def test_hands_sort_by_pot_and_by_luck(picker):
    hands = parse_history(SESSION).hands
    history = finished(picker("history"))
    biggest = max(hands, key=lambda hand: hand.pot)
    assert (
        f"Hand {biggest.id}" in history.set("order", "Biggest pots").do("go", "99").text
    )
    luck = session.luck_of(sample(), history.state)
    worst = min(zip(luck.results, luck.expected, hands), key=lambda x: x[0] - x[1])[2]
    assert (
        f"Hand {worst.id}"
        in history.set("order", "Unluckiest all-ins").do("go", "99").text
    )


def test_a_hand_is_found_by_place_or_number_and_a_miss_is_soon_forgotten(picker):
    history = finished(picker("history").do("upload", packed(LONG)))
    assert "Hand 111 of 120" in history.do("find", "111").text
    assert "Hand 32 of 120" in history.do("find", "#21002").text
    assert "There is no hand '999'" in history.do("find", "999").notice
    assert history.do("move", "1").notice == ""
    assert "Hand 32 of 120" in history.text


def test_long_work_shows_progress_and_can_be_cancelled(picker, slow):
    history = picker("history").do("upload", packed(LONG))
    assert history.headline == "Reading your history." and "<progress" in history.html
    assert "Hand 1 of 30" in history.do("cancel").text
    history.do("upload", packed(LONG))
    while history.headline == "Reading your history.":
        history.do("_then", "on")
    assert "Result: −1,953.4 big blinds" in history.text
    assert "data-then" not in history.do("pause", "yes").html
    assert "All-in expectation: +" in finished(history.do("pause")).text


def test_a_bad_file_is_refused_and_the_open_one_stays(picker, monkeypatch):
    history = picker("history").do("upload", packed(HANDS[0].replace("Rock", "Stone")))
    monkeypatch.setattr(own_history, "SLICE_SECONDS", 0)  # as on a slow device
    assert "not a hand history" in history.do("upload", packed("a list")).notice
    assert history.headline.startswith("Stone posts")


def test_reset_drops_a_file_and_leaves_another_picker_s_alone(picker):
    stone = packed(HANDS[0].replace("Rock", "Stone"))
    first, second = (picker("history").do("upload", stone) for _ in "ab")
    key = first.state["_file"]
    assert first.do("reset").headline.startswith("Rock posts")
    assert key not in own_history._open
    assert second.send().headline.startswith("Stone posts")


def linked(picker, history):
    """The picker that the history's link opens."""
    query = unescape(re.search(r'href="[^"?]*\?([^"]*)"', history.html)[1])
    opened = picker(re.match(r"picker=(\w+)", query)[1]).do("open", query)
    assert opened.notice == ""
    return opened


def test_a_spot_opens_in_the_equity_picker(picker):
    history = picker("history").do("go", "8")
    assert "36.0%" in history.text and "36.0%" in linked(picker, history).text


def test_a_spot_with_one_known_hand_opens_in_the_range_lab(picker):
    state = linked(picker, picker("history").set("hand", "2")).state
    assert (state["hole"], state["e"], state["seats"]) == ("3h5d8cQd", "random", "5")


def test_a_spot_opens_though_many_folded_hands_are_known(picker):
    table, _, _, text = write({"stacks": [50] * 9, "seed": 3})
    history = picker("history").do("upload", packed(text))
    while "without the folded cards" not in history.text:
        assert "wins" not in history.do("move", "1").headline
    assert linked(picker, history).state["a"] in [joined(h) for h in table.hands]
