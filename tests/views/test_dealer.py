import re
from html import unescape
from random import Random

import pytest

from omaha import Table
from omaha.views.dealer.moves import replay
from omaha.views.dealer.payout import totals
from omaha.views.dealer.stakes import STARTS, terms_for

# SB is all-in for 20, BB for 50, and the other two put in 80.
SIDE_POTS = (
    "pot pot all-in:20 all-in:50 raise:80 call skip:3 call skip:3 call call call"
)


def figures(session):
    found = re.findall(r"<span>([^<]*)</span><b style=[^>]*>([^<]*)", session.html)
    return {unescape(label): chips for label, chips in found}


def key_in(session, verb, digits):
    session.do("ask", verb)
    for digit in digits:
        session.do("digit", digit)
    return session.do("ok")


def paid(session):
    so_far = replay(session.state)
    return totals(so_far.payout.awards(so_far.hand.chip))


@pytest.mark.parametrize(
    ("settings", "call", "least", "most"),
    [
        ({}, "10", "20", "35"),
        ({"counts": "a big blind"}, "10", "20", "40"),
        ({"start": "Straddle"}, "20", "40", "75"),
        ({"start": "Button straddle"}, "15", "40", "70"),
        ({"start": "Bomb pot", "bomb": "10"}, "0", "10", "60"),
        ({"start": "Bomb pot", "bomb": "10", "round": "25"}, "0", "10", "75"),
        ({"start": "No small blind"}, "10", "20", "35"),
        ({"start": "Two straddles", "players": "2"}, "5", "20", "30"),
    ],
)
def test_the_first_figures_follow_the_house_rules(picker, settings, call, least, most):
    dealer = picker("dealer", small="5", big="10", **settings)
    assert list(figures(dealer).values())[1:] == [call, least, most]


def test_a_pot_sized_reraise_takes_five_taps_from_an_old_hand(picker):
    dealer = picker("dealer", small="5", big="10", players="9", moves="call fold pot")
    dealer.do("new").do("skip", "8").do("move", "pot").do("skip", "1")
    assert figures(dealer)["“Pot”: raise to"] == "110"
    assert figures(dealer.do("move", "pot"))["To call"] == "75"


def test_short_all_ins_reopen_the_betting_only_once_they_add_up(picker):
    flop = {"players": "5", "start": "Bomb pot", "bomb": "100"}
    dealer = picker("dealer", moves="raise:100 all-in:125 call all-in:200 call", **flop)
    assert figures(dealer)["Smallest raise to"] == "300"
    assert "UTG may not raise" in dealer.do("move", "call").headline
    assert "may only call 75" in key_in(dealer, "all-in", "400").notice


@pytest.mark.parametrize(
    ("verb", "digits", "cause"),
    [
        ("raise", "8", "over the pot limit"),
        ("raise", "3", "too small"),
        ("raise", "4.5", "chips of 1"),
        ("raise", "", "Tap the amount"),
        ("raise", "4..", "must be a number"),
        ("all-in", "50", "over the pot limit"),
        ("all-in", "1.5", "chips of 1"),
        ("all-in", "0", "for nothing"),
    ],
)
def test_a_refused_amount_is_kept_and_changes_nothing(picker, verb, digits, cause):
    dealer = key_in(picker("dealer"), verb, digits)
    assert cause in dealer.notice
    assert (dealer.state["moves"], dealer.state["entry"]) == ("", digits)


def test_cents_and_a_decimal_comma(picker):
    dealer = picker("dealer", small="0.25", big="0.50").do("ask", "raise")
    assert figures(dealer.set("entry", "1,55").do("ok"))["To call"] == "1.55"


def test_a_blind_can_turn_out_to_be_short(picker):
    dealer = picker("dealer", small="100", big="200", players="3", moves="call call")
    assert "Main pot 300" in " ".join(key_in(dealer, "all-in", "100").text.split())


def test_the_best_hand_in_the_main_pot_takes_its_side_pots(picker):
    dealer = picker("dealer", players="4", moves=SIDE_POTS)
    assert figures(dealer) == {"Main pot": "80", "Side pot 1": "90", "Side pot 2": "60"}
    assert dealer.do("mark", "1").do("award").headline.startswith("Side pot 2")
    assert "who is in a pot" in dealer.do("mark", "0").do("award").notice
    dealer.do("undo").do("mark", "2").do("mark", "3").do("award")
    assert dealer.headline == "Pay 170 to BB, 30 to UTG and 30 to BTN."


def test_only_the_cards_in_dispute_are_asked_for(picker):
    dealer = picker("dealer", players="4", game="hi-lo", moves=SIDE_POTS)
    dealer.do("mark", "0").do("mark", "2").do("read")
    for card in re.findall("..", "AhKcQcJc9h8h2c2s3h4h5h6hKd"):
        dealer.do("card", card)
    assert "UTG wins: flush, nine high" in dealer.headline
    assert "best low" in dealer.do("by-cards").headline  # the others may have one
    assert dealer.do("award").headline == "Pay 230 to UTG."
    dealer.do("undo").do("mark", "2").do("read")
    assert "8-5-4-3-2 low" in dealer.headline


def test_hands_with_no_low_do_not_rule_out_the_lows_of_others(picker):
    dealer = picker("dealer", players="4", game="hi-lo", moves=f"{SIDE_POTS} wins:2")
    dealer.do("mark", "0").do("read").set("hand0", "AhKcQcJc").set(
        "board0", "3h4h5h6hKd"
    )
    assert "None of these hands has a low" in dealer.headline
    assert "tap who has the best low" in dealer.do("by-cards").headline
    dealer.do("new").set("moves", SIDE_POTS).do("read")
    assert dealer.state["hand0"] == dealer.state["board0"] == ""


def test_undo_goes_back_through_a_new_hand(picker):
    dealer = picker("dealer", start="Straddle").do("move", "pot").do("move", "call")
    before = figures(dealer)
    dealer.do("new").set("start", "Bomb pot").do("move", "pot").do("ask", "raise")
    assert figures(dealer.do("undo").do("undo").do("undo")) == before


def test_a_slip_in_the_stakes_can_be_put_right_in_the_middle_of_a_hand(picker):
    dealer = picker("dealer", moves="pot raise:20")
    assert "stops here" in dealer.set("big", "10").headline
    assert figures(dealer.set("big", "2"))["To call"] == "20"


@pytest.mark.parametrize("names", ["Ann Bob Cy Di", " Ann,Bob , Cy, Di, "])
def test_a_new_hand_moves_the_button_and_undo_moves_it_back(picker, names):
    dealer = picker("dealer").set("players", names).do("move", "pot")
    said = "Cy raises to 7. Preflop: Di is to act, and may raise."
    assert dealer.headline == said
    assert dealer.do("new").box("players") == "Bob, Cy, Di, Ann"
    assert "Ann is to act" in dealer.do("new").headline
    assert dealer.do("undo").do("undo").headline == said


@pytest.mark.parametrize(
    ("changed", "next_hand"),
    [
        ("Bob Cy Di", "Bob Cy Di"),
        ("Ann Bob Di", "Bob, Di, Ann"),
        ("Ann Bob Cy Di Eve", "Bob, Cy, Di, Eve, Ann"),
        ("3", "3"),
    ],
)
def test_a_player_who_comes_or_goes_counts_from_the_next_hand(
    picker, changed, next_hand
):
    dealer = picker("dealer", players="Ann Bob Cy Di").do("move", "pot")
    assert "from the next hand" in dealer.set("players", changed).text
    assert dealer.do("skip", "1").do("move", "fold").headline.endswith("Pay 5 to Cy.")
    assert dealer.do("new").box("players") == next_hand
    assert dealer.do("undo").headline.endswith("Pay 5 to Cy.")


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ("", "from 2 to 10"),
        ("11", "from 2 to 10"),
        ("9" * 5000, "from 2 to 10"),
        ("Ann", "from 2 to 10"),
        ("Ann Bob Ann", "Two players are called Ann"),
        ("Ann " + "o" * 21, "20 letters"),
    ],
)
def test_players_who_cannot_be_seated_are_refused(picker, players, cause):
    dealer = picker("dealer").set("players", players)
    assert cause in dealer.notice
    assert (dealer.marked, dealer.state["players"]) == (["players"], "6")


def test_a_straddle_stays_for_the_next_hand_and_a_bomb_pot_does_not(picker):
    assert picker("dealer", start="Straddle").do("new").state["start"] == "Straddle"
    assert picker("dealer", start="Bomb pot").do("new").state["start"] == "Blinds only"


def test_reset_keeps_the_stakes_and_can_be_undone(picker):
    dealer = picker("dealer").set("big", "5").do("move", "pot")
    assert figures(dealer.do("reset"))["To call"] == "5"
    assert figures(dealer.do("undo"))["To call"] == "16"


def test_no_pot_is_awarded_on_hands_that_are_half_entered(picker):
    dealer = picker("dealer", players="4", moves=SIDE_POTS).do("mark", "0")
    dealer.do("mark", "1").do("read").set("board0", "3h4h5h6hKd")
    dealer.set("hand0", "AhKcQcJc9d").set("hand1", "9h8h2c2s")
    assert dealer.do("by-cards").headline == "BB: pick 1 more card."
    assert dealer.state["moves"] == SIDE_POTS


def random_settings(random):
    return {
        "players": str(random.randint(2, 6)),
        "small": "2",
        "big": "5",
        "start": random.choice(STARTS),
        "game": random.choice(["high", "hi-lo"]),
        "counts": random.choice(["its own size", "a big blind"]),
        "round": random.choice(["", "5", "25"]),
        "ante": random.choice(["", "1"]),
    }


def check_figures(dealer, table, all_in):
    """The figures are the table's, but for a stack that the dealer cannot see."""
    pot, call, least, most = (
        each.replace(",", "") for each in figures(dealer).values()
    )
    assert int(pot) == table.pot + sum(table.bets)
    if table.options.max_raise_to:
        offered = int(call), min(int(least), all_in), min(int(most), all_in)
        assert offered == table.options[:3]
    elif "grown" in table.options.closed:
        assert "may not raise" in dealer.headline


@pytest.mark.parametrize("seed", range(40))
def test_it_pays_what_a_table_that_knows_the_stacks_and_cards_pays(picker, seed):
    random = Random(seed)
    dealer = picker("dealer", **random_settings(random))
    state = dealer.state
    terms = terms_for(state, state["start"])
    stacks = [random.randint(30, 300) for _ in range(int(state["players"]))]
    table = Table(
        stacks,
        (2, 5),
        hi_lo=state["game"] == "hi-lo",
        seed=seed,
        boards=2 if state["start"] == "Two-board bomb" else 1,
        straddle=terms.straddles,
        button_straddle=terms.button_straddle,
        bomb=terms.bomb,
        ante=terms.ante,
        whole_blinds=terms.whole_blinds,
        round_to=terms.round_to,
        dead_small_blind=terms.dead_small_blind,
        runs=random.choice([1, 2, 3]),
    )
    while (seat := table.to_act) is not None:
        assert replay(dealer.state).hand.game.to_act == seat
        options = table.options
        all_in = table.bets[seat] + table.stacks[seat]
        check_figures(dealer, table, all_in)
        if options.call and random.random() < 0.15:
            table.fold()
            dealer.do("move", "fold")
        elif options.max_raise_to and random.random() < 0.5:
            any_size = random.randint(options.min_raise_to, options.max_raise_to)
            total = random.choice([any_size, options.max_raise_to])
            table.raise_to(total)
            if total == all_in:
                key_in(dealer, "all-in", str(total))
            elif total == any_size:
                key_in(dealer, "raise", str(total))
            else:
                dealer.do("move", "pot")
        else:
            last = options.call == table.stacks[seat]
            table.call()
            dealer.do("move", f"all-in:{all_in}" if last else "call")
    dealer.do("move", f"boards:{len(table.boards)}")
    while contest := replay(dealer.state).payout.next_contest():
        dealer.do("read").set(f"board{contest.board}", str(table.boards[contest.board]))
        for seat in table.live:
            dealer.set(f"hand{seat}", str(table.hands[seat]))
        assert not dealer.do("by-cards").notice
    won = paid(dealer)
    staked = replay(dealer.state).hand.game.stakes
    after = [stack - staked[at] + won.get(at, 0) for at, stack in enumerate(stacks)]
    assert after == list(table.stacks)


@pytest.mark.parametrize("seed", range(12))
def test_any_taps_pay_out_just_what_was_put_in(picker, seed):
    random = Random(seed)
    dealer = picker("dealer", **random_settings(random))
    while not dealer.headline.partition("Pay ")[2]:
        keys = re.findall(r'data-do="([^"]*)" value="([^"]*)"([^>]*)>', dealer.html)
        do, value, extras = random.choice(keys)
        if do == "ask":
            key_in(dealer, value, str(random.randint(0, 40)))
            if dealer.notice:
                dealer.do("undo")
        elif do not in ("new", "read") and "disabled" not in extras:
            dealer.do(do, value)
    assert sum(paid(dealer).values()) == sum(replay(dealer.state).hand.game.stakes)


@pytest.mark.parametrize("seat", ["9" * 5000, "x", ""], ids=["long", "word", "none"])
def test_a_hand_stops_at_a_skip_to_something_that_is_no_seat(picker, seat):
    dealer = picker("dealer", moves=f"call skip:{seat}")
    assert dealer.headline.endswith("is not a whole number.")
    assert replay(dealer.state).moves == ["call"]
