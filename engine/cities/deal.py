"""The master builder's part: shuffle 24 tiles, put 8 away, call the other 16."""

from engine.chance import Chance

DECK_SIZE = 24
START_TILES = 3
CITY_TILES = 16


def deal(code: int) -> bytes:
    """The numbers of the 16 tiles, in the order in which they are called."""
    deck = bytearray(range(1, DECK_SIZE + 1))
    Chance(code, b"cities").shuffle(deck)
    return bytes(deck[:CITY_TILES])
