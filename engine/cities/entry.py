"""One player's line on the score sheet: a city as far as it is entered, or counted points.

A *step* is a field in the order of entry: tile by tile, and four fields to a tile.
"""

from engine.cities.city import City, field_at
from engine.cities.deal import CITY_TILES
from engine.cities.faces import terrain_on, upright, with_terrain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

STEPS = 4 * CITY_TILES


def step_at(row: int, column: int) -> int:
    return 16 * (row >> 1) + 4 * (column >> 1) + 2 * (row & 1) + (column & 1)


def field_of(step: int) -> int:
    return field_at(step >> 3 & 6 | step >> 1 & 1, step >> 1 & 6 | step & 1)


class Entry:
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.faces = bytearray(CITY_TILES)
        self.tourists: list[int] = []  # the steps that they stand on
        self.filled = 0
        self.points: int | None = None
        self.counted_at = 0  # the level at which the table counted `points`; 0 if the city did
        self._uprights: list[int] = []

    def terrain(self, step: int) -> int:
        return terrain_on(self.faces[step >> 2], step & 3)

    def put(self, step: int, terrain: int, tourist: bool) -> None:
        """Enters the next field, or corrects an earlier one."""
        tile = step >> 2
        self.faces[tile] = with_terrain(self.faces[tile], step & 3, terrain)
        if step in self.tourists:
            self.tourists.remove(step)
        if tourist:
            self.tourists.append(step)
        self.filled = max(self.filled, step + 1)
        del self._uprights[tile:]

    def cut_back(self, filled: int) -> None:
        """Keeps only the first fields."""
        self.filled = filled
        self.tourists = [step for step in self.tourists if step < filled]
        del self._uprights[filled >> 2 :]
        if not self.counted_at:
            self.points = None

    def take_back(self) -> bool:
        """Drops the last field, and says whether a tourist stood there."""
        tourist = self.filled - 1 in self.tourists
        self.cut_back(max(self.filled - 1, 0))
        return tourist

    def uprights(self) -> "list[int]":
        """The faces of the finished tiles, made comparable; remembered, as turning takes time."""
        known = self._uprights
        for tile in range(len(known), self.filled >> 2):
            known.append(upright(self.faces[tile]))
        return known

    def city(self) -> City:
        """The city, once all its fields are entered."""
        city = City()
        for tile, face in enumerate(self.faces):
            city.lay(field_of(4 * tile), face)
        city.tourists = [field_of(step) for step in self.tourists]
        return city

    def snapshot(self) -> "list[Any]":
        faces = self.faces[: self.filled + 3 >> 2]
        return [self.seat, self.points, self.counted_at, self.filled, faces, bytes(self.tourists)]

    @staticmethod
    def restore(snapshot: "list[Any]") -> "Entry":
        entry = Entry(snapshot[0])
        entry.points, entry.counted_at, entry.filled, faces, tourists = snapshot[1:]
        entry.faces[: len(faces)] = faces
        entry.tourists = list(tourists)
        return entry
