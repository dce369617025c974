"""One player's city while it is built.

The 4 x 4 frame is not fixed in advance, so the first tile lies in the middle of a 7 x 7 grid that
holds every frame. A *cell* is a (row, column) of that grid, and a *spot* one of its 14 x 14 fields.
"""

from engine.cities.city import NO_TILE, City, field_at
from engine.cities.deal import START_TILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Pair = tuple[int, int]

FRAME = 4
MIDDLE = FRAME - 1


class Plan:
    def __init__(self) -> None:
        self.faces: dict[Pair, int] = {}  # by cell, turned as they lie
        self.tourists: list[Pair] = []

    def bounds(self) -> "tuple[int, int, int, int]":
        """The top, left, bottom and right cell that hold a tile."""
        rows = [cell[0] for cell in self.faces] or [MIDDLE]
        columns = [cell[1] for cell in self.faces] or [MIDDLE]
        return min(rows), min(columns), max(rows), max(columns)

    def reach(self) -> "tuple[int, int, int, int]":
        """The same for the cells that some frame around the city still holds."""
        top, left, bottom, right = self.bounds()
        return bottom - MIDDLE, right - MIDDLE, top + MIDDLE, left + MIDDLE

    def objection(self, row: int, column: int) -> str:
        """Why the next tile may not lie there; empty if it may."""
        top, left, bottom, right = self.reach()
        if not self.faces:
            return "" if row == column == MIDDLE else "FIRST_IN_MIDDLE"
        if (row, column) in self.faces:
            return "CELL_TAKEN"
        if not (top <= row <= bottom and left <= column <= right):
            return "OUTSIDE_FRAME"
        return self._contact(row, column)

    def _contact(self, row: int, column: int) -> str:
        faces = self.faces
        for step in (-1, 1):
            if (row + step, column) in faces or (row, column + step) in faces:
                return "START_CORNERS_ONLY" if len(faces) < START_TILES else ""
        for step in (-1, 1):
            if (row + step, column - 1) in faces or (row + step, column + 1) in faces:
                return ""
        return "TILE_APART"

    def free_cells(self) -> "list[Pair]":
        """Where the next tile may lie, in reading order."""
        if not self.faces:
            return [(MIDDLE, MIDDLE)]
        top, left, bottom, right = self.reach()
        return [
            (row, column)
            for row in range(top, bottom + 1)
            for column in range(left, right + 1)
            if (row, column) not in self.faces and not self._contact(row, column)
        ]

    def terrain(self, row: int, column: int) -> int:
        face = self.faces.get((row >> 1, column >> 1))
        return NO_TILE if face is None else face >> 4 * (row & 1) + 2 * (column & 1) & 3

    def city(self, top: int, left: int) -> City:
        """The city within the frame whose top left cell is given."""
        city = City()
        for (row, column), face in self.faces.items():
            city.lay(field_at(2 * (row - top), 2 * (column - left)), face)
        city.tourists = [
            field_at(row - 2 * top, column - 2 * left) for row, column in self.tourists
        ]
        return city

    def copy(self) -> "Plan":
        plan = Plan()
        plan.faces.update(self.faces)
        plan.tourists += self.tourists
        return plan

    def snapshot(self) -> "list[Any]":
        cells = sorted([row << 4 | column for row, column in self.faces])
        faces = [self.faces[cell >> 4, cell & 15] for cell in cells]
        tourists = [row << 4 | column for row, column in self.tourists]
        return [bytes(cells), bytes(faces), bytes(tourists)]

    @staticmethod
    def restore(snapshot: "list[Any]") -> "Plan":
        cells, faces, tourists = snapshot
        plan = Plan()
        plan.faces = {(cell >> 4, cell & 15): face for cell, face in zip(cells, faces)}
        plan.tourists = [(spot >> 4, spot & 15) for spot in tourists]
        return plan
