"""The tower die and the two house dice."""

from engine.chance import Chance

NOTHING = 0  # where a colour could be
BLACK, WHITE, GREY = 1, 2, 3
GREEN, YELLOW, BLUE, RED, PINK = 1, 2, 3, 4, 5
ANY = 6  # the "?" on a house die
TOWER_COLOURS = (BLACK, WHITE, GREY)
HOUSE_COLOURS = (GREEN, YELLOW, BLUE, RED, PINK)


def roll(code: int, number: int) -> "tuple[int, int, int]":
    """Roll `number` of a game, from 0. Each has its own block of bytes, so undo cannot shift it."""
    chance = Chance(code, b"masons dice", 32 * number)
    return 1 + chance.below(3), 1 + chance.below(6), 1 + chance.below(6)
