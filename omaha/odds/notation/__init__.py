"""The notation for ranges, from a range's text to a list of its hands.

- Reading goes from large to small: `grammar`, `items`, `terms`, `spans`. Beside them
  are `board_words`, `refusals`, `limits`, and `hand_or_range` for a seat that may hold
  either.
- What is read is a tree of `parts`. A part tests hands, mostly with `patterns`,
  which `tidying` speeds up. It says what it means with `wording`.
- `listing` puts the `candidates` to that test, and a `survey` counts those that pass.
"""

from omaha.rules.errors import InputError


class RangeError(InputError):
    """A range that cannot be read, or that cannot be dealt."""
