"""Walks over the lines. They lie in bands from the top: level ones and slanted ones in turn."""

from engine.masons.board import place_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.masons.board import Board


def middle_of(board: "Board", line: int) -> "tuple[int, int]":
    """In quarters of a side from the left, and its band."""
    (x, y), (to_x, to_y) = place_of(board.ends[2 * line]), place_of(board.ends[2 * line + 1])
    return x + to_x, y + to_y


def step(board: "Board", line: int, aim: int, right: int, down: int) -> int:
    """The next line in the band, or the one in the next band nearest to `aim`; both wrap round."""
    x, band = middle_of(board, line)
    band = (band + down) % (2 * board.rows[-1] + 3)
    lines = _lines_in(board, band)
    if right:
        return lines[(lines.index((x, line)) + right) % len(lines)][1]
    return min([(abs(its_x - aim), each) for its_x, each in lines])[1]


def _lines_in(board: "Board", band: int) -> "list[tuple[int, int]]":
    """Each with its x, from the left."""
    found = set()
    for triangle in range(1, board.triangles + 1):
        middle = 2 * board.rows[triangle] + 1
        if abs(middle - band) <= 1:
            column, edges = board.columns[triangle], board.edges[3 * triangle : 3 * triangle + 3]
            if middle == band:
                found.add((2 * column + 1, edges[0]))
                found.add((2 * column + 3, edges[1]))
            elif (middle > band) == bool(board.rows[triangle] + column & 1):
                found.add((2 * column + 2, edges[2]))
    return sorted(found)
