"""Two things that `np.unique` does, done more quickly where no sort is needed."""

import numpy as np

from omaha.odds.engine.tables import Array


def run_edges(keys: Array) -> Array:
    """The places at which the runs of equal keys begin, and then the end."""
    is_edge = np.ones(len(keys) + 1, np.bool_)
    is_edge[1:-1] = keys[1:] != keys[:-1]
    return is_edge.nonzero()[0]


def renumbered(numbers: Array) -> tuple[Array, Array]:
    """The distinct ones of some small numbers, and each number's place among them."""
    numbers = numbers.astype(np.intp)
    distinct = np.flatnonzero(np.bincount(numbers))
    places = np.zeros(distinct[-1] + 1, np.intp)
    places[distinct] = np.arange(len(distinct), dtype=np.intp)
    return distinct, places.take(numbers)
