"""Which screen follows a move."""

from engine.masons import MASONS
from engine.masons.moves import DISCARD, DRAW, HOUSES, JOIN, PICK, PLAY, SWAP, TOWERS, WALL
from firmware.masons.device.steps import (
    BUILT,
    CITY_CHOICE,
    FIRST_CARD,
    HANDOVER,
    NEW_CITY,
    PLACING,
    RESULT,
    RIVALS,
    SCORED,
    SWAPPED,
    SWAPPING,
    WALLING,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.face import Move
    from engine.match import Match
    from firmware.session import Session

# Where a person makes each kind of move. Only these screens lead to a hand.
OWN_SCREENS = {
    WALL: WALLING,
    TOWERS: PLACING,
    HOUSES: PLACING,
    JOIN: CITY_CHOICE,
    PICK: CITY_CHOICE,
    PLAY: FIRST_CARD,
    SWAP: SWAPPING,
}


def show(session: "Session", step: int, *kept: int) -> None:
    """Puts a screen in the place of all that are open. A doubled A does not reach it."""
    session.back_to(0)
    session.go(step, *kept)
    session.holds_off = True


def go_on(session: "Session", match: "Match", has_device: bool = False) -> None:
    """Shows whatever the game waits for. Among several people, a hand waits for its owner."""
    if match.game.over:
        show(session, RESULT)
    elif match.rival_to_move():
        show(session, RIVALS)
    elif has_device or len(match.people()) == 1:
        show(session, OWN_SCREENS[match.game.phase])
    else:
        show(session, HANDOVER)


def play(session: "Session", match: "Match", move: "Move") -> None:
    """Plays a move, and shows what all should learn of it."""
    game, kind = match.game, move[0]
    player, by_rival, swapped = game.turn, match.rival_to_move(), len(game.aside)
    game.play(move)
    if kind == HOUSES and by_rival:
        show(session, BUILT, player)
    elif kind in (HOUSES, JOIN):
        after_building(session, match, kind == JOIN and move[1] > 0)
    elif kind in (PLAY, DISCARD) and game.variant == MASONS:
        show(session, SCORED, player, player)
    elif kind in (PLAY, DISCARD) and all(game.laid):
        show(session, SCORED, (player + 1) % game.players, player)
    elif kind == DRAW and swapped and by_rival:
        show(session, SWAPPED, player, swapped)
    elif not by_rival or game.turn != player or game.phase == WALL:
        go_on(session, match, kind in (WALL, PICK))


def after_building(session: "Session", match: "Match", joined: bool = False) -> None:
    if match.game.phase in (PICK, PLAY):
        show(session, NEW_CITY, joined)
    else:
        go_on(session, match, match.game.phase == JOIN)


def name_of(session: "Session", match: "Match", player: int) -> str:
    return session.name(match.seats[player])
