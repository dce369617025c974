"""The 5 by 4 cells of a town and of the shared board.

Cells count from 0 in reading order. An *area* is a set of them, with a bit for each.
"""

COLUMNS, ROWS, CELLS = 5, 4, 20
EVERYWHERE = 0xFFFFF
TOP, BOTTOM, WEST, EAST = 0x0001F, 0xF8000, 0x08421, 0x84210
EDGE = (TOP | BOTTOM) ^ (WEST | EAST)  # without the corners

# The rows 1 to 4, then the columns A to E.
LINES = (TOP, TOP << 5, TOP << 10, BOTTOM, WEST, WEST << 1, WEST << 2, WEST << 3, EAST)


def beside(area: int) -> int:
    """The cells that share a side with one of the area."""
    sideways = (area & ~WEST) >> 1 | (area & ~EAST) << 1
    return (sideways | area >> COLUMNS | area << COLUMNS) & EVERYWHERE


def size_of(area: int) -> int:
    count = 0
    while area:
        area &= area - 1
        count += 1
    return count


def cells_in(area: int) -> "list[int]":
    cells = []
    cell = 0
    while area:
        if area & 1:
            cells.append(cell)
        area >>= 1
        cell += 1
    return cells


def row_of(cell: int) -> int:
    return LINES[cell // COLUMNS]


def column_of(cell: int) -> int:
    return WEST << cell % COLUMNS


def opposite_side(cell: int) -> int:
    """For a cell of the EDGE."""
    here = 1 << cell
    return BOTTOM if here & TOP else TOP if here & BOTTOM else EAST if here & WEST else WEST


def cell_name(cell: int) -> str:
    return "ABCDE"[cell % COLUMNS] + "1234"[cell // COLUMNS]
