"""The log of a game that is played with the box. The scores are its sums, so undo is simple."""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FIRST_NOTE = 16  # kinds below this carry points; from here to 31, the value is the game's to define
MOST_LINES = 128  # so that a save stays within 512 bytes
_LINE, _LINE_BYTES = ">Bh", 3


class Ledger:
    """A line is (kind, player, value). The oldest make room, and only their points are kept."""

    def __init__(self, carried: "list[int]", lines: bytes = b"") -> None:
        """`carried` has each player's points from before the first line."""
        self._carried = carried
        self._lines = lines
        self.scores = list(carried)
        for index in range(len(self)):
            _count(self.scores, self[index], 1)

    def __len__(self) -> int:
        return len(self._lines) // _LINE_BYTES

    def __getitem__(self, index: int) -> "tuple[int, int, int]":
        if not -len(self) <= index < len(self):
            raise IndexError("no such line")
        head, value = struct.unpack_from(_LINE, self._lines, index % len(self) * _LINE_BYTES)
        return head >> 3, head & 7, value

    def add(self, kind: int, player: int, value: int) -> None:
        if not (0 <= kind < 32 and 0 <= player < len(self.scores) and abs(value) < 0x8000):
            raise ValueError("not a line of a ledger")
        if len(self) == MOST_LINES:
            _count(self._carried, self[0], 1)
            self._lines = self._lines[_LINE_BYTES:]
        self._lines += struct.pack(_LINE, kind << 3 | player, value)
        _count(self.scores, (kind, player, value), 1)

    def undo(self) -> "tuple[int, int, int]":
        """Removes the last line, and returns it."""
        line = self[-1]
        self._lines = self._lines[:-_LINE_BYTES]
        _count(self.scores, line, -1)
        return line

    def snapshot(self) -> "list[Any]":
        return [list(self._carried), self._lines]

    @staticmethod
    def restore(snapshot: "list[Any]") -> "Ledger":
        carried, lines = snapshot
        return Ledger(list(carried), bytes(lines))


def _count(scores: "list[int]", line: "tuple[int, int, int]", sign: int) -> None:
    kind, player, value = line
    if kind < FIRST_NOTE:
        scores[player] += sign * value
