"""Cities and score sheets from letters."""

from engine.cities.city import LETTERS, City, field_at

# Sixteen different tiles that all look printed, each as its fields in reading order.
TILES = "AAPP AAWW ATTA PPWW TTWW TWWT AAPT AATP AATW AAWP AAWT APPT APTP APWW ATPP ATPT"


def city_of(rows):
    """Rows of fields such as "A" and "P*", or strings of these with spaces between."""
    city = City()
    for row, fields in enumerate(rows):
        for column, field in enumerate(fields.split() if isinstance(fields, str) else fields):
            city.terrain[field_at(row, column)] = LETTERS.index(field[0])
            if field.endswith("*"):
                city.tourists.append(field_at(row, column))
    return city


def face_of(letters):
    return sum(LETTERS.index(letter) << 2 * corner for corner, letter in enumerate(letters))


def quarter_turn(letters):
    top_left, top_right, bottom_left, bottom_right = letters
    return bottom_left + top_left + bottom_right + top_right


def enter(entry, tiles=TILES, tourists=()):
    for step, letter in enumerate(tiles.replace(" ", "")):
        entry.put(step, LETTERS.index(letter), step in tourists)
    return entry
