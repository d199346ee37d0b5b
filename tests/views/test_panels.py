"""The panels about hands and showdowns: their answers, and their reasons."""

import re
import subprocess
import sys
from random import Random

import pytest

from omaha import DECK, Category, best_high, showdown
from omaha.pictures.reasons import why_no_better, why_no_flush
from omaha.pictures.results import drawing
from omaha.pictures.verdicts import what_decides
from omaha.rules.ranking import strength
from omaha.views.examples import EXAMPLES
from omaha.views.panels import MODULES, find

KNOWN = {
    "pairs": {
        "Two good Hold'em hands, far apart": "Here 2 of them work together.",
        "Four aces are one pair of aces": "All are the same pair of aces.",
    },
    "five": {
        "The last kicker decides": "A wins. The third kicker decides: five beats four.",
        "The wheel is the lowest straight": "B wins. The top card decides: six beats",
        "Suits never decide": "A tie.",
    },
    "high": {
        "Six hearts and no flush": "High card, ace.",
        "Four aces in the hand": "Full house, kings full of aces.",
    },
    "low": {
        "A paired card does not kill the wheel": "5-4-3-2-A low, the best that this",
        "Counterfeited on the river": "7-6-4-2-A low, number 4 of the 10",
    },
    "more": {"From nothing to a royal flush": "6 cards: straight flush, ace high."},
    "showdown": {
        "A tied low is a quarter": "Player A gets 25 and Player B gets 75.",
        "The odd chip goes to high": "Player A gets 37 and Player B gets 38.",
    },
    "sidepots": {
        "A side pot with no low": "A gets 100, Player B gets 40 and Player C gets 40.",
        "Each pot has its own odd chip": "Player A gets 17 and Player B gets 15.",
    },
}


@pytest.mark.parametrize("name", KNOWN)
def test_presets_give_known_results(picker, name):
    for preset, headline in KNOWN[name].items():
        assert headline in picker(name, preset).headline


def test_every_worked_showdown_is_a_preset():
    lessons = {example.lesson for example in EXAMPLES.values()}
    assert lessons <= find("showdown").presets.keys()


@pytest.mark.parametrize("name", MODULES)
def test_no_preset_is_named_by_a_code(name):
    assert not [label for label in find(name).presets if re.match(r"[HLP]\d", label)]


def test_a_third_card_of_a_rank_makes_no_new_pair(picker):
    assert "Here 1 of them works" in picker("pairs", hole="KsKhKd2c").headline


def test_the_holdem_switch_takes_any_five(picker):
    session = picker("high").set("rule", "Hold'em")
    assert session.headline == "By Hold'em's rule: straight flush, seven high."


@pytest.mark.parametrize(
    ("hole", "board", "reason"),
    [
        ("AhKcQcJc", "3h4h5h6h7h", "two hearts from the hand, which has only one"),
        ("AhKhQhJh", "2h7h9c", "three hearts from the board, which has only two"),
        ("AcAdKh5c", "AsKdQh8c4s", "Not a full house, aces full of kings: that uses"),
        ("Ac6d5hJs", "Qh6s5d2c9d", "Not a better kicker: that uses three of the"),
        ("Ac2d3s9s", "KhQdJcTc", "Not a straight, ace high: that uses one of the"),
    ],
)
def test_a_high_says_why_it_is_no_better(picker, hole, board, reason):
    assert reason in picker("high", hole=hole, board=board).text
    assert reason in drawing(best_high(hole, board))


def test_every_hand_has_a_true_reason_or_none():
    random = Random(1)
    for _ in range(500):
        dealt = random.sample(DECK, 11)
        hole = dealt[: random.randint(4, 6)]
        high = best_high(hole, dealt[6 : random.randint(9, 11)])
        assert why_no_flush(high) in why_no_better(high)
        assert high.category < Category.FLUSH or not why_no_flush(high)
        assert "plays two from" not in why_no_better(high)


@pytest.mark.parametrize(
    ("winner", "loser", "reason"),
    [
        ("AhQh9h4h2h", "AhJh9h4h3h", "the second card decides: queen beats jack"),
        ("9c9d4h4sKd", "9h9s4c4dQd", "the kicker decides: king beats queen"),
        ("9c9d5h5s2d", "9h9s4c4dQd", "the second pair decides: fives beat fours"),
        ("AcAdAh3s3d", "AcAdAh2s2d", "the pair decides: threes beat twos"),
        ("7h5h4h3h2h", "AsKdQcJsTd", "a flush beats a straight"),
    ],
)
def test_what_decides_is_named(winner, loser, reason):
    assert what_decides(strength(winner), strength(loser)) == reason


def test_a_showdown_marks_the_winner_and_the_button_and_says_why(picker):
    hands = {"a": "AhQh2c3c", "b": "KhJh4c5c", "board": "9h7h2h8dTs"}
    session = picker("showdown", game="high", **hands)
    assert "Loses to Player A, since the top card decides: ace beats" in session.text
    assert re.findall(r'aria-label="(Player .)" data-wins', session.html) == [
        "Player A"
    ]
    assert re.search(r"Player B\s+BTN", session.text)


def test_a_losing_low_and_a_missing_low_say_why():
    hands = ["Ah2cKdKs", "Ad3hQcQs", "9s9dTcJc"]
    picture = drawing(showdown(hands, "4s6d7cQh9h", pot=100, hi_lo=True))
    assert "the fourth card decides: two is lower than three" in picture
    assert "No low: a low needs two low ranks in the hand" in picture


def test_the_winner_of_a_side_pot_is_told_who_has_the_main_pot(picker):
    session = picker("sidepots", "The shortest stack has the best hand")
    assert "Loses the main pot to Player A, since the three of a kind" in session.text


def test_the_cards_that_win_a_side_pot_are_marked(picker):
    row = picker("sidepots").html.split('value="b ')[1:5]
    assert ["o-high" in slot[:120] for slot in row] == [True, True, False, False]


@pytest.mark.parametrize(("pot", "hinted"), [("100", False), ("75", True)])
def test_an_odd_chip_is_mentioned_only_when_there_is_one(picker, pot, hinted):
    session = picker("showdown", "Different cards for each half", pot=pot)
    answer = session.html.split('role="status"')[1]
    assert ("odd chip" in answer.lower()) == hinted


def test_a_chip_that_does_not_fit_marks_both_boxes(picker):
    session = picker("showdown").set("chip", "5").set("pot", "103")
    assert "103 cannot be paid in chips of 5" in session.headline
    assert session.marked == ["pot", "chip"]


def test_the_rules_and_their_pickers_load_no_heavy_library():
    script = """
import sys
from omaha.views.panels import find
from omaha.views.picker import events
for name in "pairs five high low more showdown sidepots pot table".split():
    panel = find(name)
    start = panel.clean(next(iter(panel.presets.values())))
    events.respond(name, panel, start, start, [])
find("drill"), find("exercise")
print({"numpy", "matplotlib", "anywidget", "ipywidgets"} & set(sys.modules))
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed == "set()\n"
