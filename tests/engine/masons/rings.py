"""A second way to find cities. It floods nothing, and knows only where the walls' ends lie.

Walls that close a ring are found with a spanning forest. A ray from each triangle's centre then
tells in which rings it lies. Triangles in the same rings, and in at least one, form a city.
"""

from collections import defaultdict

from engine.masons.board import place_of


def rings(segments):
    """A set of segments for each independent ring."""
    to_root, found = {}, []  # for each point, its tree's root and the segments that lead there
    for segment in segments:
        (root, path), (other_root, other_path) = (
            to_root.setdefault(end, (end, frozenset())) for end in segment
        )
        bridge = path ^ other_path ^ {segment}
        if root == other_root:
            found.append(bridge)
        else:
            for point, (its_root, its_path) in to_root.items():
                if its_root == other_root:
                    to_root[point] = root, its_path ^ bridge
    return found


def cities_by_rings(land):
    board = land.board
    closed = rings([tuple(map(place_of, board.ends_of(wall))) for wall in land.walls])
    # A ray runs leftwards at half a row's height, so only the slanted walls of that row cross it.
    crossings = [
        [(min(y1, y2), x1 + x2) for (x1, y1), (x2, y2) in ring if y1 != y2] for ring in closed
    ]
    cities = defaultdict(set)
    for triangle in range(1, board.triangles + 1):
        row, centre = board.rows[triangle], 2 * board.columns[triangle] + 2
        within = tuple(sum(y == row and x < centre for y, x in ring) % 2 for ring in crossings)
        if any(within):
            cities[within].add(triangle)
    return sorted(cities.values(), key=min)
