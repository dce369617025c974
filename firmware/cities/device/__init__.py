"""Cities on the device: the whole game, alone or against people and rivals."""

from engine.cities.game import Game
from engine.match import Match

# Loaded for the whole match, so that the menu opens and closes quickly while a rival thinks.
from firmware.cities.device.board import Board  # noqa: F401
from firmware.screens import FIRST_OF_MODE, MATCH_MENU
from firmware.widgets.match_menu import MatchMenu  # noqa: F401
from firmware.widgets.thinking import Thinking  # noqa: F401

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.session import Session

WELCOME = FIRST_OF_MODE
LAYING = 66
SENDING = 67
ENDING = 68
RIVALS = 69
RESULT = 70
STANDINGS = 71
VISIT = 72
TO_COME = 73

SCREENS = {
    WELCOME: "welcome.Welcome",
    MATCH_MENU: "menu.Menu",
    LAYING: "turn.Laying",
    SENDING: "turn.Sending",
    ENDING: "turn.Ending",
    RIVALS: "rivals.Rivals",
    RESULT: "result.Result",
    STANDINGS: "result.Standings",
    VISIT: "visit.Visit",
    TO_COME: "to_come.ToCome",
}


def new_match(session: "Session", code: int) -> Match:
    from firmware.seating import seat_players  # needed once a game, so not kept on the heap

    return seat_players(session, Game, code, session.option("level"))


def restore_match(snapshot: "list[Any]") -> Match:
    return Match.restore(Game, snapshot)


def go_on(session: "Session", match: Match) -> None:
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
