"""Work on a slow answer a little at a time, so that no tap has long to wait."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from time import perf_counter
from typing import Any

from omaha.views.fields import State
from omaha.views.panel import asked_again

SLICE_SECONDS = 0.05


class Work[Answer]:
    """The `latest` of some answers, each better than the one before."""

    def __init__(self, answers: Iterator[Answer]) -> None:
        self.answers = answers
        self.latest = next(answers)

    def go_on(self) -> None:
        deadline = perf_counter() + SLICE_SECONDS
        for answer in self.answers:
            self.latest = answer
            if perf_counter() > deadline:
                return


@lru_cache(maxsize=4)
def work_on(job: Callable[[Any], Iterator[Any]], question: Hashable) -> Work[Any]:
    return Work(job(question))


def so_far[Question: Hashable, Answer](
    job: Callable[[Question], Iterator[Answer]], question: Question, state: State
) -> Answer:
    """The job's first answer, and a later one each time that the picker asks again."""
    work: Work[Answer] = work_on(job, question)
    if asked_again(state):
        try:
            work.go_on()
        except BaseException:
            work_on.cache_clear()  # a generator that has raised cannot go on
            raise
    return work.latest
