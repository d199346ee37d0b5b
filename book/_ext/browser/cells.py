"""Run a chapter's cells, with a reader's edits, and report what each one shows."""

import ast
import builtins
import gc
import io
import json
import linecache
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from types import ModuleType
from typing import Any, NoReturn, TypedDict

from browser import stand_ins, widgets
from browser.drawing import LONGEST, Output, display
from browser.importing import Missing
from browser.needs import needed

MOST_OUTPUTS = 1000
OUT_OF_MEMORY = "It ran out of memory. Does something grow for ever?"

stand_ins.install()


class Cell(TypedDict):
    source: str
    certain: bool  # it runs whether or not a later cell needs it
    exercise: str  # the exercise that it answers, if any


class Screen(io.TextIOBase):
    """Where a cell's output goes, until there is too much of it."""

    def __init__(self, report: Callable[[Output], None]) -> None:
        self.report = report
        self.room = LONGEST
        self.outputs = 0

    def show(self, output: Output) -> None:
        self.outputs += 1
        if self.outputs < MOST_OUTPUTS:
            self.report(output)
        elif self.outputs == MOST_OUTPUTS:
            self.report({"note": "There is more output, which is not shown."})

    def write(self, text: str) -> int:
        if len(text) <= self.room:
            self.report({"printed": text})
        elif self.room >= 0:
            self.report({"printed": text[: self.room]})
            self.report({"note": "It printed more, which is not shown."})
        self.room -= len(text)
        return len(text)


class WithoutCharts(ast.NodeTransformer):
    """Leaves out each `with chart(...)` block."""

    def visit_With(self, node: ast.With) -> ast.AST:
        match node.items[0].context_expr:
            case ast.Call(func=ast.Name(id="chart")):
                return ast.copy_location(ast.Pass(), node)
        return self.generic_visit(node)


def execute(source: str, file: str, names: dict[str, Any]) -> None:
    """Run code, and display the value of its last line."""
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    tree = WithoutCharts().visit(ast.parse(source, file))
    last = None
    if tree.body and isinstance(tree.body[-1], ast.Expr):
        last = ast.Expression(tree.body.pop().value)
    exec(compile(tree, file, "exec"), names)
    if last:
        value = eval(compile(last, file, "eval"), names)
        if value is not None and not source.rstrip().endswith(";"):
            display(value)


def explained(error: BaseException, file: str) -> str:
    """An error's message, after the lines of the chapter that led to it."""
    steps = []
    for frame in traceback.extract_tb(error.__traceback__):
        if frame.filename.startswith("<cell"):
            place = "Line" if frame.filename == file else f"In {frame.name}, line"
            steps.append(f"{place} {frame.lineno}: {frame.line}")
    if isinstance(error, SyntaxError) and error.filename == file:
        steps.append(f"Line {error.lineno}: {(error.text or '').strip()}")
        message = f"{type(error).__name__}: {error.msg}"
    else:
        message = list(traceback.TracebackException.from_exception(error).format())[-1]
    steps = list(dict.fromkeys(steps))  # a recursion repeats them
    return "\n".join([*steps, message.strip()[:LONGEST]])


def run_exercise(cell: Cell, file: str, names: dict[str, Any]) -> Output:
    """Run a reader's answer, and judge it. The chapter's own answer does not count."""
    from omaha.views.exercises.checking import check
    from omaha.views.panels.exercise import verdict

    names["check"] = check
    names.pop(cell["exercise"], None)
    execute(cell["source"], file, names)
    return {"html": verdict(cell["exercise"], names)}


def run_cell(cell: Cell, file: str, names: dict[str, Any], screen: Screen) -> None:
    try:
        with redirect_stdout(screen), redirect_stderr(screen):
            if cell["exercise"]:
                screen.report(run_exercise(cell, file, names))
            else:
                execute(cell["source"], file, names)
    except Missing, MemoryError:
        raise
    except BaseException as error:
        screen.report({"error": explained(error, file)})


def no_input(_prompt: str = "") -> NoReturn:
    raise EOFError("A cell cannot ask for input here. Put the value in the code.")


def run(cells: list[Cell], report: Callable[[dict[str, Any]], None]) -> None:
    """Run cells from a clean start. Each runs even if an earlier one has failed."""
    main = sys.modules["__main__"] = ModuleType("__main__")
    gc.collect()  # the last run may have left large arrays
    names = vars(main)
    names.update(__builtins__=builtins, display=display, input=no_input)
    sources = [cell["source"] for cell in cells]
    report({"afresh": True})
    for place in needed(sources, [cell["certain"] for cell in cells]):
        report({"begin": place})
        screen = Screen(lambda output: report({"output": output}))
        try:
            run_cell(cells[place], f"<cell {place}>", names, screen)
        except MemoryError:
            names.clear()
            raise


def respond_json(request: str, send: Callable[[str], None]) -> str:
    """Run cells, or pass on a change to a widget that they drew."""
    asked = json.loads(request)
    if "widget" in asked:
        return json.dumps(widgets.change(asked["widget"], asked["values"]))
    try:
        run(asked["cells"], lambda news: send(json.dumps(news)))
    except MemoryError:
        return json.dumps({"fatal": OUT_OF_MEMORY})
    return "{}"
