"""What is printed on the components. No source gives these numbers, so all of DEFAULT is ours."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The items of a box.
CUBE_MIX, TILE_MIX, PRICES, SEAL_BONUS, DUEL_CITIZENS = 0, 1, 2, 3, 4

ALL_CUBES = 60
MIXED_TILES = 17  # a player's 18 without the pond
COLUMN = 6  # how many cubes a column of the market holds
HIGHEST_PRICE = 12
HIGHEST_BONUS = 20
DUEL_CHIPS = 20

DEFAULT: "list[Any]" = [
    bytes((18, 18, 15, 9)),  # clay, wood, stone, glass
    bytes((4, 5, 5, 3)),  # meadows, and buildings of 2, 3 and 4
    # For each cube, the price of the top one with 6, 5, 4, 3, 2 and 1 in its column.
    bytes((1, 1, 1, 1, 2, 2, 1, 1, 2, 2, 2, 3, 2, 2, 2, 3, 3, 4, 3, 3, 3, 4, 4, 5)),
    2,
    10,  # how many of the chips are citizens when two play
]


def checked(box: "Any") -> "Any":
    if not isinstance(box, list) or [type(item) for item in box] != [bytes] * 3 + [int] * 2:
        raise ValueError("not a box of Attandarra")
    cubes, tiles, prices, bonus, citizens = box
    if len(cubes) != 4 or sum(cubes) != ALL_CUBES or not min(cubes):
        raise ValueError("the bag needs %d cubes, and some of each kind" % ALL_CUBES)
    if len(tiles) != 4 or sum(tiles) != MIXED_TILES or tiles[0] == MIXED_TILES:
        raise ValueError("a player needs %d tiles besides the pond, some buildings" % MIXED_TILES)
    if len(prices) != 4 * COLUMN or min(prices) < 1 or max(prices) > HIGHEST_PRICE:
        raise ValueError("each cube needs %d prices from 1 to %d" % (COLUMN, HIGHEST_PRICE))
    if not (0 <= bonus <= HIGHEST_BONUS and 0 <= citizens <= DUEL_CHIPS):
        raise ValueError("the seal's bonus and the citizens for two are from 0 to 20")
    return box
