"""Omaha poker: hands, lows, pots, betting, odds and hand histories."""

from importlib import import_module
from typing import TYPE_CHECKING

from .rules.deck import DECK, Card, cards
from .rules.errors import ActionError, AmountError, CardError, InputError
from .rules.evaluator import High, best_high
from .rules.low import Low, best_low
from .rules.ranking import Category, strength
