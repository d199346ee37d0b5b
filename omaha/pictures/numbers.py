"""Gains and chances, as they are written for a reader."""

from omaha.rules.chips import Amount, money


def signed(chips: Amount) -> str:
    """An exact result, such as "+1,250" or "−0.50"."""
    if chips < 0:
        return f"−{money(-chips)}"
    return f"+{money(chips)}" if chips else "0"


def with_sign(number: float, places: int = 1) -> str:
    """A rounded gain or loss, with a true minus sign: "+2.5" or "−2.5"."""
    return f"{number:+z,.{places}f}".replace("-", "−")


def gains_or_loses(chips: float) -> str:
    """An average result, as the end of a sentence: "gains 20.4"."""
    decimals = 2 if abs(chips) < 10 else 1
    if round(chips, decimals) == 0:
        return "breaks even"
    verb = "gains" if chips > 0 else "loses"
    return f"{verb} {abs(chips):,.{decimals}f}"


def uncertain(chance: float) -> str:
    """A whole percentage, which never claims that a thing is impossible or sure."""
    if chance < 0.01:
        return "under 1%"
    if chance > 0.99:
        return "over 99%"
    return f"{chance:.0%}"


def whole_percent(chance: float) -> str:
    """The same, for a share of some deals, which may be none of them or all."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    return uncertain(chance)
