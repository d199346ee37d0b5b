"""The pickers "outs" and "flops"."""

import re

import pytest

from omaha import Category, best_high, cards
from omaha.views.background import work_on


def key_of(session):
    lines = re.findall(r'class="o-key">.*?<b>(\d+)</b> (.*?)</p>', session.html)
    return {meaning: int(count) for count, meaning in lines}


def marked(session, kind):
    by_card = session.panel.show(session.state).deck_marks
    marks = {str(card): mark for card, mark in by_card.items()}
    return {card for card, (kinds, _) in marks.items() if kind in kinds.split()}


@pytest.mark.parametrize(
    ("name", "preset", "headline"),
    [
        ("outs", "Twenty outs, fourteen to the nuts", "the nuts after 14 of the 45"),
        ("outs", "Hitting is not winning", "You lead after 16 of the 41"),
        ("outs", "On the river, only the ladder is left", "number 2 on the ladder"),
        ("flops", "Four in a row, double-suited", "on 23.1% of 17,296 flops"),
        ("flops", "Aces against four in a row", "61.5% before the flop"),
    ],
)
def test_presets_give_known_results(picker, name, preset, headline):
    assert headline in picker(name, preset).headline


def test_the_curve_follows_the_equity_before_the_flop(picker):
    work_on.cache_clear()
    session = picker("flops", "Aces against four in a row")
    assert session.headline == "Equity is 61.5% before the flop."
    assert "on 69.0% of the 13,244 flops" in session.finish().headline


def test_a_low_does_not_hide_a_straight(picker):
    session = picker("outs", "Drawing both ways")
    assert key_of(session) == {
        "you have the nuts": 11,
        "a straight or better, but not the nuts": 8,
        "you have the nut low": 20,
    }
    for card in marked(session, "hits"):
        made = best_high("Ah2h4d5c", cards(f"3h6hKs{card}"))
        assert made.category >= Category.STRAIGHT
    assert {card[0] for card in marked(session, "nut-low")} == set("A24578")


def test_the_cards_that_counterfeit_a_low_are_marked(picker):
    session = picker("outs", hole="Ah2cKsKd", board="7h6d5s", game="hi-lo")
    assert marked(session, "low") == {"Ac", "Ad", "As", "2d", "2h", "2s"}
    assert len(marked(session, "nut-low")) == 45 - 6


def test_the_river_places_the_opponent_too(picker):
    session = picker("outs", hole="QhJh8c7c", board="Kh9h4h3c2d", against="Ah2h5c5d")
    assert "Your opponent has a flush, ace high: the nuts." in session.text
