"""The pot calculator and the table."""

from random import Random

import pytest

from omaha import Table
from omaha.rules.chips import money
from omaha.views.panels.pot import POT


def headline(**values):
    state = POT.clean({key: str(value) for key, value in values.items()})
    return POT.show(state).headline


@pytest.mark.parametrize(
    ("pot", "bets", "own", "blind", "said"),
    [
        (222, "39 6", "", 10, "and 78 at least."),
        (222, "10 30 50", "", 10, "and 70 at least."),
        (222, "50", 30, 10, "and 70 at least. But if 50 is a short all-in"),
        (100, "100 140", "", "", "Raise to 620 at most, and 240 at least."),
        (100, "140", 100, "", "they may only call 40"),
        (100, "125 125 200 200", 100, 50, "the least is 300"),
        (100, "40", "", 100, "if the raiser has already acted, they may only call 40"),
        (0, "5 10", "", "", "35 at most. For the least, fill in the big blind."),
        (0, "5 35 35", "", 10, "Raise to 145 at most, and 60 at least."),
        (0, "5 10 20", "", 20, "Raise to 75 at most, and 40 at least."),
        (0, "100 100", "", 200, "a short big blind counts as full, so list it as 200"),
        (0, "9 9 7", 7, 2, "and 11 at least. But if 9 is a short all-in"),
        (160, "400", 200, 400, "Raise to 1,360 at most, and 800 at least."),
        (100, "105", 100, 10, "No raise: the bet has grown by only 5"),
    ],
)
def test_the_calculator_says_what_the_chips_show(pot, bets, own, blind, said):
    assert said in headline(pot=pot, bets=bets, own=own, blind=blind)


def test_the_calculator_has_no_doubt_about_an_ordinary_raise():
    assert "But" not in headline(pot=10, bets=16, own=2)
    assert "But" not in headline(pot=0, bets=10, own=5, blind=10)


def spots(seed, short_stacks):
    """The calculator's boxes at each turn of a random hand, with the table's answer."""
    random = Random(seed)
    sizes = [16, 45, 120, 10**6] if short_stacks else [10**9]
    table = Table(random.choices(sizes, k=random.randint(2, 6)), (5, 10))
    while (seat := table.to_act) is not None:
        others = table.bets[seat + 1 :] + table.bets[:seat]
        boxes = {"pot": table.pot, "own": table.bets[seat], "blind": 10}
        boxes["bets"] = " ".join(str(bet) for bet in others if bet)
        boxes["stack"] = table.stacks[seat]
        _, least, most, _ = options = table.options
        yield boxes, options
        if least and random.random() < 0.4:
            table.raise_to(random.choice([least, random.randint(least, most)]))
        elif random.random() < 0.1:
            table.fold()
        else:
            table.call()


@pytest.mark.parametrize("short_stacks", [False, True])
def test_the_calculator_agrees_with_the_table_or_says_what_it_cannot_see(short_stacks):
    for seed in range(300):
        for boxes, (_, least, most, closed) in spots(seed, short_stacks):
            said = headline(**boxes)
            if short_stacks and "But if" in said:
                continue
            if not closed and least == most:
                assert f"exactly {money(most)}." in said
            elif not closed:
                assert f"{money(most)} at most, and {money(least)} at least" in said
            elif "opponent" not in closed:  # it is not told the others' stacks
                assert said.startswith("No raise")


def test_the_calculator_folds_its_rarer_boxes_only_while_they_are_empty(picker):
    assert 'class="o-setup">' in picker("pot", "Pay 1 to win 2").html
    assert 'class="o-setup" open' in picker("pot", "The blinds are bets").html


def test_the_table_counts_the_bets_in_its_pot(picker):
    assert "Pot 3, with the bets" in picker("table").html
    assert "<b>Pot 60</b>" in picker("table", "A bomb pot").html


def test_the_table_takes_a_raise_with_a_decimal_comma(picker):
    table = picker("table", "Heads-up, the button starts", stacks="500.00 500")
    assert "Player B's 22.50" in table.do("raise", "22,50").headline


def test_the_table_plays_each_house_rule(picker):
    assert "Pot 40" in picker("table", "The small blind counts as a big one").html
    assert "Pot 100" in picker("table", "The pot is rounded up").html
    assert "Pot 70" in picker("table", "A straddle on the button").html
    assert "Pot 155" in picker("table", "A second straddle").html
    assert "Pot 60" in picker("table", "A bomb pot").html
