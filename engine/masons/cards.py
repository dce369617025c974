"""The guild cards. A card is the first of its family, plus its size, colour or district from 0."""

# About the new city
SIZE = 0
CITY_TOWERS_OF = 4
CITY_TOWERS = 7
BUILDINGS_OF = 8
PALACES = 13
COLOURS = 14
# About free pieces: neither inside a city nor part of its wall
WALLS = 15
TOWERS_OF = 16
COAST = 19
TOWERS = 20
DISTRICT = 21
HOUSES_OF = 25
# About the board
CITIES = 30

KINDS = 31
FAMILIES = bytes(
    (
        SIZE, CITY_TOWERS_OF, CITY_TOWERS, BUILDINGS_OF, PALACES, COLOURS,
        WALLS, TOWERS_OF, COAST, TOWERS, DISTRICT, HOUSES_OF, CITIES,
    )
)  # fmt: skip
LARGE_CITY = 7

# A box lists the points printed on the cards as RATES. This is each card's place in that list;
# a palace's rate follows the house's, and the rate for many colours follows that for few.
RATES = 18
RATE_OF = b"\0\1\2\3\4\4\4\5\6\6\6\6\6\x08\x09\x0b\x0c\x0c\x0c\x0d\x0e" + b"\x0f" * 4
RATE_OF += b"\x10" * 5 + b"\x11"


def family_of(card: int) -> int:
    """Its index in FAMILIES."""
    family = len(FAMILIES) - 1
    while FAMILIES[family] > card:
        family -= 1
    return family


def size_card(triangles: int) -> int:
    """The one card that scores for a city of this size, or -1."""
    if triangles >= LARGE_CITY:
        return SIZE + 3
    return SIZE + triangles - 1 if 1 <= triangles <= 3 else -1


def worth(rates: bytes, card: int, count: int, palaces: int = 0) -> int:
    """The points for `count` of what the card counts; for buildings, houses and `palaces`."""
    rate = RATE_OF[card]
    if card < CITY_TOWERS_OF:
        return rates[rate] if card == size_card(count) else 0
    if card == COLOURS:
        return rates[rate + (count >= 4)] if count >= 2 else 0
    return count * rates[rate] + (palaces * rates[rate + 1] if palaces else 0)
