"""The part of the history panel that is about a whole file: totals and a chart."""

from collections.abc import Sequence
from itertools import accumulate

from omaha.histories.hand import Hand
from omaha.histories.history import first_few, hands_counted
from omaha.histories.luck import Luck
from omaha.pictures.markup import Html, folded, html, note, progress, steps
from omaha.pictures.numbers import with_sign
from omaha.pictures.totals import lines
from omaha.views.background import SLICE_SECONDS
from omaha.views.controls import button, in_a_row, menu
from omaha.views.fields import State
from omaha.views.history.own_history import LISTED, OpenFile
from omaha.views.panel import asked_again

SLOW_TO_DRAW = 25_000  # hands, whose chart takes about a slice to draw


def first_luck(hands: Sequence[Hand], player: str, exact: bool) -> Luck:
    luck = Luck(hands, player, exact)
    luck.advance(SLICE_SECONDS / 5)  # enough for a few hands
    return luck


def luck_of(file: OpenFile, state: State) -> Luck:
    """The chosen player's luck, as far as it has been worked out."""
    exact = bool(state.get("_exact"))
    return file.once(first_luck, file.chosen_player(state), exact)


def value_more(luck: Luck, state: State) -> str:
    """Value some more all-ins. The result is the view's `then`."""
    if state.get("_paused"):
        return ""
    if asked_again(state):
        luck.advance(SLICE_SECONDS * (1 + len(luck.hands) / SLOW_TO_DRAW))
    return "" if luck.is_done else "more"


def session(file: OpenFile, state: State) -> list[Html]:
    luck = luck_of(file, state)
    parts = []
    if len(file.history.hands) > 1:
        parts.append(
            menu("player", "The whole session, for", file.players, luck.player)
        )
        parts += [totals(luck, file.left_out), chart(luck), *controls(luck, state)]
    if luck.left_out:
        parts.append(left_out(luck))
    if file.notes:
        parts.append(folded(f"{file.history.title()} Details", steps(file.notes)))
    return parts


def totals(luck: Luck, not_counted: str) -> Html:
    count = hands_counted(len(luck.hands))
    text = f"Result: {with_sign(sum(luck.results))} big blinds in {count}."
    if luck.is_done:
        text += f" All-in expectation: {with_sign(sum(luck.expected))}"
        text += f" ± {luck.error:,.0f}." if luck.trials else "."
    return html(t"<p><b>{text}</b> {not_counted}</p>")


def chart(luck: Luck) -> Html:
    if not luck.hands:
        return Html()
    series = {"Result": list(accumulate(luck.results))}
    if luck.is_done:
        series["All-in expectation"] = list(accumulate(luck.expected))
    return lines(series, hands_counted(len(luck.hands)), "Big blinds")


def controls(luck: Luck, state: State) -> list[Html]:
    if not luck.is_done:
        done = len(luck.expected)
        if state.get("_paused"):
            press = button("Carry on", "pause")
        else:
            press = button("Cancel", "pause", "yes")
        words = f"All-ins valued in {done:,} of {hands_counted(len(luck.hands))}."
        return [progress(done, len(luck.hands)), note(words), in_a_row(press)]
    if luck.trials:
        words = "All-ins before the flop are sampled; ± is one standard error at most."
        return [note(words), in_a_row(button("Count them exactly", "exact", "yes"))]
    return []


def left_out(luck: Luck) -> Html:
    reasons = [f"Hand {hand.id}: {why}." for hand, why in luck.left_out]
    count = hands_counted(len(reasons))
    return folded(
        f"All-ins left at their real result: {count}",
        steps(first_few(reasons, LISTED, "hands")),
    )
