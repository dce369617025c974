"""Who came where."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def places(merits: "list[Any]") -> "list[int]":
    """Each player's place. Equal merits share one, and the next is skipped: 1, 1, 3.

    A merit is a score, or a tuple of a score and its tie-breaks.
    """
    return [1 + sum(other > merit for other in merits) for merit in merits]


def podium_order(player_places: "list[int]") -> "list[int]":
    """The players from first to last; those who share a place stay in seat order."""
    # The seat is part of the key, since MicroPython's sort is not stable.
    return sorted(range(len(player_places)), key=lambda seat: (player_places[seat], seat))
