"""Endless drills. A seed stands for the question, so the state stays small."""

import json
from random import Random

from omaha.pictures.markup import Html, folded, grid, html, note
from omaha.rules.errors import InputError
from omaha.rules.reading import cards
from omaha.views.controls import button, in_a_row
from omaha.views.drills.answering import cards_shown, controls
from omaha.views.drills.kinds import ANY_SIZE, KINDS, question
from omaha.views.drills.questions import Question, Verdict
from omaha.views.drills.record import (
    MASTERY,
    Record,
    answers,
    next_kind,
    standing,
    streak,
)
from omaha.views.fields import (
    HAND_SIZES,
    Choice,
    Field,
    State,
    as_text,
    hidden,
    whole_number,
)
from omaha.views.panel import Panel, View, without

UNANSWERED = {"picked": "", "answer": "", "_scored": ""}


def asked_in(state: State) -> Question:
    return question(state["kind"], state["seed"], int(state["cards"]))


def record_in(state: State) -> Record:
    record: Record = json.loads(state.get("_record", "{}"))
    return record


def question_name(state: State) -> str:
    """What tells this question from the others of its kind."""
    if state["kind"] in ANY_SIZE:
        return state["seed"]
    return f"{state['seed']}/{state['cards']}"


def tap(state: State, name: str) -> State:
    """Pick a card, or put it back. One too many replaces the first."""
    taps = asked_in(state).taps
    if state["answer"] or not taps:
        return state
    picked = list(cards(state["picked"]))
    for card in cards(name):
        if card in picked:
            picked.remove(card)
        else:
            picked.append(card)
    return state | {"picked": as_text(picked[-taps:])}


def verdict_on(asked: Question, given: str) -> Verdict:
    if asked.options and not asked.typed and given not in asked.options:
        raise InputError(f"Choose one of: {', '.join(asked.options)}.")
    return asked.judge(given)


def answer(state: State, given: str) -> State:
    """Only the first answer that a question ever gets is scored."""
    asked = asked_in(state)
    if asked.taps:
        given = given or state["picked"]
    if state["answer"] or not given.strip():
        return state
    right = verdict_on(asked, given).right
    record = record_in(state)
    scored = record.setdefault(state["kind"], {})
    if question_name(state) in scored:
        return state | {"answer": given, "_scored": "before"}
    scored[question_name(state)] = right
    return state | {"answer": given, "_scored": "now", "_record": json.dumps(record)}


def next_question(state: State, seed: str) -> State:
    random = Random(seed)
    state = state | UNANSWERED | {"seed": str(random.randrange(10**9))}
    if state["order"] == "Mixed":
        others = [kind for kind in KINDS if kind != state["kind"]]
        state["kind"] = next_kind(record_in(state), others, random)
    return state


def mix(state: State, _: str) -> State:
    """Start going from drill to drill, or stop."""
    return state | {"order": "This drill" if state["order"] == "Mixed" else "Mixed"}


def forget(state: State, step: str) -> State:
    """Clearing the record takes two taps, since it cannot be undone."""
    if step == "sure":
        return without(state, "_record", "_forgetting") | {"right": "0", "of": "0"}
    return state | {"_forgetting": step}


def score(state: State) -> str:
    """The record's score, with any that came in a link from the first release."""
    record = record_in(state)
    marks = [right for kind in record for right in answers(record, kind)]
    right = int(state["right"]) + sum(marks)
    return f"Score: {right:,} of {int(state['of']) + len(marks):,}"


def mastery_table(state: State) -> Html:
    """How each kind of drill stands. On a page about one drill, only those tried."""
    record = record_in(state)
    rows = []
    for kind in KINDS:
        marks = answers(record, kind)
        if not marks and state["order"] != "Mixed":
            continue
        words = standing(record, kind)
        if words == "learning":
            words = f"{streak(record, kind)} in a row"
        elif words == "mastered":
            words = html(t"<b>✓ mastered</b>")
        rows.append((kind, f"{sum(marks)}/{len(marks)}", words))
    mastered = sum(standing(record, kind) == "mastered" for kind in KINDS)
    clearing = [button("Clear my score", "forget", "asked", off=not record)]
    if state.get("_forgetting"):
        clearing = [button("Keep it", "forget"), button("Clear it", "forget", "sure")]
    contents = [
        note(f"{MASTERY} right in a row masters a drill."),
        grid(["Drill", "Right", "Standing"], rows),
        in_a_row(*clearing),
    ]
    return folded(f"Mastered: {mastered} of {len(KINDS)} drills", contents)


def remark(state: State) -> Html:
    """What this answer has done to the record, if that is worth saying."""
    if state.get("_scored") == "before":
        return note("You have answered this one before, so it is not scored again.")
    if state.get("_scored") and streak(record_in(state), state["kind"]) == MASTERY:
        return note(f"★ That is {MASTERY} in a row. You have mastered this drill.")
    return Html()


def show_drill(state: State) -> View:
    asked = asked_in(state)
    given = state["answer"]
    picked = cards(given if asked.taps and given else state["picked"])
    mixing = button("Mixed", "mix", chosen=state["order"] == "Mixed")
    onward = button("Next", "deal", "random", main=bool(given))
    above = html(
        t'<div class="o-drill"><div class="o-drill-question"><p>'
        t"<b>{asked.text}</b></p>{cards_shown(asked, picked, bool(given))}</div>"
        t'{controls(asked, picked, given)}<div class="o-drill-keys">'
        t"<span>{score(state)}</span>{mixing}{onward}</div></div>"
    )
    if not given:
        announced = html(t'<span class="o-unseen">{asked.text}</span>')
        return View(announced, below=mastery_table(state), above=above)
    right, why = verdict_on(asked, given)
    lead = "✓ Right." if right else "✗ Not quite."
    below = [remark(state), asked.reason, mastery_table(state)]
    return View(f"{lead} {why}", below=below, above=above)


def check_answer(state: State) -> None:
    if state["answer"]:
        verdict_on(asked_in(state), state["answer"])


FIELDS = [
    Choice("kind", "Drill", options=list(KINDS), clears=(*UNANSWERED, "order")),
    Choice("cards", "Hole cards", HAND_SIZES, narrow=True, clears=tuple(UNANSWERED)),
    hidden(Choice("order", "The order", options=["This drill", "Mixed"])),
    Field("seed", default="1", check=whole_number),
    Field("picked", check=cards),
    Field("answer"),
    Field("right", default="0", check=whole_number),
    Field("of", default="0", check=whole_number),
]

DRILL = Panel(
    "Drill",
    lambda _: FIELDS,
    show_drill,
    {"The first question": {}},
    actions={
        "card": tap,
        "answer": answer,
        "deal": next_question,
        "mix": mix,
        "forget": forget,
    },
    check=check_answer,
    remember=True,
    keeps=("_record",),
)
