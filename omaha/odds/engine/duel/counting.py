"""Add the terms up over every run-out: for a whole range, or for each of its hands."""

from collections.abc import Iterator
from math import comb

import numpy as np

from omaha.odds.engine.duel.few_cards import few_card_terms
from omaha.odds.engine.duel.hands import Hands, merged
from omaha.odds.engine.duel.many_cards import many_card_terms, shared_triples
from omaha.odds.engine.duel.rivers import Turn, alike, scored_after, turns
from omaha.odds.engine.duel.terms import Term
from omaha.odds.engine.masks import mask_of, stub_of
from omaha.odds.engine.outcomes import KINDS, with_opponent
from omaha.odds.engine.steps import Steps
from omaha.odds.engine.tables import Array
from omaha.rules.deck import Cards


def count_outcomes(
    ours: Array, theirs: Array, board: Cards, seen: Cards, hi_lo: bool
) -> Steps[Array]:
    """How often each of two ranges, given as masks, has each outcome."""
    if len(ours) > len(theirs):  # our side is the more work
        swapped = yield from count_outcomes(theirs, ours, board, seen, hi_lo)
        return swapped[::-1]
    counts = np.zeros(KINDS, np.float64)
    for done, _, term in _terms(merged(ours, theirs), board, seen, hi_lo):
        counts += term.counts()
        yield done
    return with_opponent(counts)


def count_each_hand(
    ours: Array, theirs: Array, board: Cards, seen: Cards, hi_lo: bool
) -> Steps[tuple[Array, Array]]:
    """For each of our hands, the pots that it wins and the deals that it is in."""
    every = merged(ours, theirs)
    pots = np.zeros(len(every.masks), np.float64)
    deals = np.zeros(len(every.masks), np.float64)
    for done, still_in, term in _terms(every, board, seen, hi_lo):
        members, groups = term.members()
        places = still_in.take(members)
        np.add.at(pots, places, term.pots().take(groups))
        np.add.at(deals, places, term.deals().take(groups))
        yield done
    our_places = every.masks.searchsorted(ours)
    return pots.take(our_places), deals.take(our_places)


def _terms(
    every: Hands, board: Cards, seen: Cards, hi_lo: bool
) -> Iterator[tuple[float, Array, Term]]:
    """How much is done, the places of the hands that the turn leaves, and a term."""
    stub = stub_of(seen).tolist()
    run_outs = comb(len(stub), 5 - len(board))
    before = 0
    for turn in turns(board, stub):
        (still_in,) = ((every.masks & mask_of(turn.cards)) == 0).nonzero()
        hands = every.at(still_in)
        if hands.is_ours.any() and hands.is_theirs.any():
            for done, term in _terms_after(turn, hands, stub, hi_lo):
                yield (before + done) / run_outs, still_in, term
        before += len(turn.rivers)


def _terms_after(
    turn: Turn, hands: Hands, stub: list[int], hi_lo: bool
) -> Iterator[tuple[int, Term]]:
    """How many of the turn's rivers are done, and a term."""
    triples = shared_triples(hands)
    done = 0
    for scored in scored_after(turn, hands, hi_lo):
        for term in few_card_terms(scored):
            yield done, term
        for term in many_card_terms(scored, triples, stub):
            yield done, term
        done += len(scored.rivers.cards)


def seconds_to_count(sizes: list[int], board: Cards, seen: Cards, hi_lo: bool) -> float:
    """Roughly how long ranges of these sizes take to count, on one core."""
    stub = stub_of(seen).tolist()
    sets_of_rivers = sum(len(alike(turn)) for turn in turns(board, stub))
    for_few_cards = 0.5e-3 + 30e-9 * sum(sizes)
    for_many_cards = min(150e-9 * min(sizes), 8e-3)
    halves = 2 if hi_lo else 1
    return sets_of_rivers * (for_few_cards + for_many_cards) * halves
