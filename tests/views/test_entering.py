"""Typing amounts, and what a panel may ask of the mechanism."""

import gzip
import json
import re
from base64 import b64encode
from decimal import Decimal

import pytest

from omaha import InputError
from omaha.views.amounts import Amounts, Money, UnclearAmount, typed_amount
from omaha.views.fields import Choice, Field
from omaha.views.history.uploads import File, uploaded
from omaha.views.panel import Panel, View, public

AS_TYPED = {
    "2,50": "2.50",
    "2,5": "2.5",
    "0,125": "0.125",
    ",5": ".5",
    "2,": "2",
    "1,500": "1500",
    "1,500.50": "1500.50",
    "1.500,50": "1500.50",
    "1.000.000": "1000000",
    "1'500": "1500",
    " $5.00 ": "5.00",
    "2,50 €": "2.50",
    "0.125": "0.125",
}


@pytest.mark.parametrize(("typed", "plain"), AS_TYPED.items())
def test_amounts_are_read_as_people_mean_them(typed, plain):
    assert typed_amount(typed) == plain


@pytest.mark.parametrize(
    ("typed", "meanings"),
    [
        ("1.500", ["1500", "1.5"]),
        ("1.125", ["1125", "1.125"]),
        ("1500,000", ["1500000", "1500"]),
        ("1 500", ["1500"]),
    ],
)
def test_an_unclear_amount_gets_a_question_whose_answers_are_clear(typed, meanings):
    with pytest.raises(UnclearAmount, match=f"does {typed} mean") as question:
        typed_amount(typed)
    answers = [Decimal(typed_amount(each)) for each in question.value.readings]
    assert answers == list(map(Decimal, meanings))


@pytest.mark.parametrize("typed", ["-5", "2 16", "1/2", "1,2,3", "ten", "$", ",", ""])
def test_anything_else_is_refused_by_name(typed):
    with pytest.raises(InputError, match="The pot"):
        typed_amount(typed, "The pot")


def test_two_refused_amounts_both_stay_and_there_is_no_answer(picker):
    side = picker("sidepots").set("a-stake", "4o").set("b-stake", "-6").tap("2s")
    assert (side.box("a-stake"), side.box("b-stake")) == ("4o", "-6")
    assert side.marked == ["a-stake", "b-stake"]
    side.do("_undo").set("a-stake", "50")
    assert side.marked == ["b-stake"]
    assert side.headline == "No answer yet: check “B put in”."
    assert " gets " not in side.text
    assert side.link == ""
    assert side.set("b-stake", "60,00").headline.startswith("Player A gets 130")
    assert side.box("b-stake") == "60,00"


def sum_up(state):
    return View(f"{state['stacks']} at {state['least']}")


def check_stacks(state):
    if any(int(each) < int(state["least"]) for each in state["stacks"].split()):
        raise InputError("A stack is too short.")


STACKS = Panel(
    "Stacks",
    lambda _: [
        Amounts("stacks", "Stacks", names="ABC", most=3, clears=("log",)),
        Money("least", "Least"),
        Field("log"),
    ],
    sum_up,
    {"Two": {"stacks": "10/20", "least": "5", "log": "played"}},
    check=check_stacks,
)


def test_each_amount_has_a_box_and_a_comma_never_separates(picker):
    pot = picker("pot").set("bets.0", "2,50").set("bets.1", "1,500")
    assert (pot.state["bets"], pot.box("bets.2")) == ("2.50 1500", "")
    assert pot.set("bets.0", "").box("bets.1") == "1,500"
    assert pot.set("bets.0", "2 16").marked == ["bets.0"]


def test_a_question_is_answered_with_a_tap(picker):
    stacks = picker(STACKS).set("stacks.1", "1.500")
    answers = re.findall(r'name="([^"]*)" value="([^"]*)">I mean', stacks.html)
    assert answers == [("stacks.1", "1500"), ("stacks.1", "1.5")]
    assert stacks.set(*answers[0]).headline == "10 1500 at 5"


def test_an_empty_seat_never_moves_the_others_up(picker):
    stacks = picker(STACKS).set("stacks.0", "")
    assert (stacks.marked, stacks.box("stacks.1")) == (["stacks.0"], "20")


def test_values_that_are_wrong_together_wait_for_each_other(picker):
    stacks = picker(STACKS).set("least", "15")
    assert (stacks.notice, stacks.box("least")) == ("A stack is too short.", "15")
    assert stacks.set("stacks.0", "30").headline == "30 20 at 15"


def test_only_a_real_change_clears_anything(picker):
    stacks = picker(STACKS).set("stacks.0", "x").set("stacks.0", "10")
    assert stacks.state["log"] == "played"
    assert stacks.set("stacks.0", "11").state["log"] == ""


def sampled_then_exact(state):
    if state.get("_then") == "exact":
        return View(f"Exact {state['game']}")
    return View(f"Sampled {state['game']}", then="exact")


def test_a_view_continues_and_starts_again_when_the_question_changes(picker):
    fields = [Choice("game", "Game", options=("high", "hi-lo"))]
    session = picker(Panel("", lambda _: fields, sampled_then_exact, {"Only": {}}))
    assert session.headline == "Sampled high"
    assert session.finish().set("game", "high").headline == "Exact high"
    assert session.set("game", "hi-lo").headline == "Sampled hi-lo"


def test_kept_keys_outlast_reset_a_link_and_a_state_that_no_longer_fits(picker):
    panel = Panel(
        "Score",
        lambda _: [Money("pot", "Pot")],
        lambda state: View(f"{state['pot']} {state.get('_score')}"),
        {"Only": {"pot": "1"}},
        actions={"win": lambda state, score: state | {"_score": score}},
        keeps=("_score",),
    )
    session = picker(panel).do("win", "3")
    assert session.do("open", "picker=own&pot=2&_score=9&v=1").headline == "2 3"
    assert session.do("reset").headline == "1 3"
    stored = json.dumps({"pot": "many", "_score": "4"})
    assert session.do("_restore", stored).headline == "1 4"


def test_a_refused_action_changes_nothing(picker):
    high = picker("high").do("card", "Zz")
    assert "Zz" in high.notice
    assert public(high.state) == high.start


def test_uploads_are_unpacked_by_name():
    files = [File("a.txt", b"one"), File("b.zip", b"\xff\x00")]
    packed = [(name, b64encode(gzip.compress(data)).decode()) for name, data in files]
    assert uploaded(json.dumps(packed)) == files
