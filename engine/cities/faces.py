"""The face of a tile is one byte: two bits a field in reading order, the top left lowest.

A set of tiles within a city is a number with one bit for each.
"""


def terrain_on(face: int, corner: int) -> int:
    return face >> 2 * corner & 3


def with_terrain(face: int, corner: int, terrain: int) -> int:
    return face & ~(3 << 2 * corner) | terrain << 2 * corner


def turned(face: int) -> int:
    """A quarter turn clockwise."""
    return face >> 4 & 0x03 | face << 2 & 0x0C | face >> 2 & 0x30 | face << 4 & 0xC0


def upright(face: int) -> int:
    """One of the four turns, and the same one however the tile lies."""
    quarter = turned(face)
    half = turned(quarter)
    return min(face, quarter, half, turned(half))


def looks_printed(face: int) -> bool:
    """A printed tile shows two or three terrains, none more than twice."""
    fields = [face & 3, face >> 2 & 3, face >> 4 & 3, face >> 6]
    return max(fields.count(fields[0]), fields.count(fields[1]), fields.count(fields[2])) == 2


def tiles_in(tiles: int) -> "list[int]":
    return [tile for tile in range(16) if tiles >> tile & 1] if tiles else []


def is_suspect(uprights: "list[int]", tile: int) -> bool:
    """No printed tile looks like it, or it is in the city twice."""
    return uprights.count(uprights[tile]) > 1 or not looks_printed(uprights[tile])


def suspect_tiles(uprights: "list[int]") -> int:
    return sum([1 << tile for tile in range(len(uprights)) if is_suspect(uprights, tile)])


def unmatched_tiles(uprights: "list[int]", others: "list[int]") -> int:
    """The tiles whose face comes more often here than among the others."""
    tiles = 0
    for tile, face in enumerate(uprights):
        if uprights.count(face) > others.count(face):
            tiles |= 1 << tile
    return tiles
