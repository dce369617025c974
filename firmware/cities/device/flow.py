"""Which screen follows a move."""

from firmware.cities.device.steps import ENDING, LAYING, RESULT, RIVALS, SENDING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match
    from firmware.session import Session


def go_on(session: "Session", match: "Match") -> None:
    """Opens the screen for whatever the game waits for."""
    game = match.game
    if game.over:
        session.go(RESULT)
    elif match.rival_to_move():
        session.go(RIVALS)
    elif game.hand():
        session.go(LAYING)
    else:
        session.go(SENDING if game.may_move_tourist() else ENDING)
