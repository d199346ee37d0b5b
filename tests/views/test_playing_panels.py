"""The pickers of the playing chapters."""

import gzip
import json
import re
from base64 import b64encode
from importlib.resources import files
from statistics import stdev

import pytest

from omaha import parse_history
from omaha.views.history import own_history
from omaha.views.panels.swings import verdict

SAMPLE = (files("omaha.histories") / "sample.txt").read_text("utf-8")


def pasted(text):
    return json.dumps([["", b64encode(gzip.compress(text.encode())).decode()]])


@pytest.mark.parametrize(
    ("name", "preset", "said"),
    [
        ("crowd", "The small flush", "beaten 48%"),
        ("crowd", "The bare nut straight", "hand is beaten 0% and tied 24%"),
        ("crowd", "The bare nut low", "low is beaten 0% and tied 25%"),
        ("calling", "Aces, with deep stacks", "gains 20.4, and all-in loses 38.9"),
        ("position", "Three good cards and a dangler", "44% on the button"),
        ("blockers", "The bare ace", "They fold 56.1%, so a bluff gains 12.2"),
        ("blockers", "They never fold a flush", "loses 100.0"),
        ("swings", "A good player's year of evenings", "behind 37%"),
        ("swings", "A losing player", "behind 63%"),
    ],
)
def test_an_example_says_what_its_chapter_says(picker, name, preset, said):
    assert said in picker(name, preset).finish().headline


def test_the_slower_figures_follow_the_answer(picker):
    assert re.search(r"One with flush\+\s+19%", picker("crowd").finish().text)
    assert re.search(r"A wrap\s+5%", picker("position").finish().text)


def test_a_bad_range_leaves_the_rest_of_the_crowd(picker):
    crowd = picker("crowd").set("range", "flush++x").finish()
    assert "beaten 48%" in crowd.headline
    assert "One with" not in crowd.text


def test_implied_odds_are_set_against_the_biggest_river_bet(picker):
    calling = picker("calling", "A draw that needs implied odds")
    assert "must bring in 100.00 more. One river bet can be 300" in calling.text
    assert "can be 150 at most" in calling.set("stack", "250").text


def test_a_bet_over_the_pot_gets_no_price(picker):
    calling = picker("calling").set("bet", "150")
    assert "100 at most" in calling.notice
    assert "gains" not in calling.headline


def test_a_slow_spot_is_sampled_roughly_and_then_well(picker):
    calling = picker("calling", against="AA", hole="JcTc9d8d", board="")
    assert "Sampled from 5,000" in calling.text
    assert "Sampled from 100,000" in calling.finish().text


@pytest.mark.parametrize(
    ("seat", "move", "average"), [("bettor", "bet", 60), ("caller", "call", 0)]
)
def test_a_fixed_habit_takes_the_value_of_the_river_game(picker, seat, move, average):
    river = picker("river", seat=seat)
    river.send(*[{"do": move, "value": str(seed)} for seed in range(2000)])
    taken = int(re.search(r"You average (\S+)", river.text)[1].replace("−", "-"))
    assert taken == pytest.approx(average, abs=10)
    assert river.set("bet", "50").headline.startswith("Hand 1.")


@pytest.mark.parametrize(("key", "value"), [("deviation", "0"), ("hands", "5")])
def test_swings_refuses_what_the_model_cannot_take(picker, key, value):
    assert picker("swings").set(key, value).marked == [key]


def test_swings_measures_a_history_until_it_is_closed(picker, monkeypatch):
    monkeypatch.setattr(
        own_history, "SLICE_SECONDS", 0
    )  # so that it is read in many steps
    hands = parse_history(SAMPLE).hands
    results = [float(hand.net["Hero"] / hand.big_blind) for hand in hands]
    swings = picker("swings").do("upload", pasted(SAMPLE)).finish()
    lost = -100 * sum(results) / len(results)
    assert swings.headline.startswith(f"−{lost:,.1f} a hundred")
    assert "too few" in swings.headline
    assert f"deviation is {10 * stdev(results):,.0f}" in swings.text
    assert "behind 37%" in swings.do("cancel").headline


def test_swings_leaves_out_tournaments_and_says_so(picker):
    text = SAMPLE.replace("#1001: ", "#1001: Tournament #9, $1+$0.10 USD")
    swings = picker("swings").do("upload", pasted(text)).finish()
    assert "over 29 hands" in swings.text
    assert "leaves out 1 hand of tournaments" in swings.text


def test_one_hand_has_no_swing(picker):
    first = re.split(r"\n\s*\n", SAMPLE)[0]
    assert "no swing" in picker("swings").do("upload", pasted(first)).finish().headline


@pytest.mark.parametrize(
    ("rate", "hands", "said"),
    [(90, 999, "too few"), (29, 10_000, "could be luck"), (-31, 10_000, "hard to")],
)
def test_a_verdict_needs_hands_and_a_rate_outside_the_margin(rate, hands, said):
    assert said in verdict(rate, error=30, hands=hands)
