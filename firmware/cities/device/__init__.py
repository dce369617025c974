"""Cities on the device: the whole game, alone or against people and rivals."""

from engine.cities.game import Game
from engine.match import Match
from firmware.cities.device.rivals import Rivals
from firmware.cities.device.steps import (
    ENDING,
    LAYING,
    RESULT,
    RIVALS,
    SENDING,
    STANDINGS,
    TO_COME,
    VISIT,
    WELCOME,
)
from firmware.cities.device.turn import Laying
from firmware.screens import MATCH_MENU
from firmware.seating import seat_players
from firmware.widgets.match_menu import MatchMenu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.session import Session

# Every round passes through these. Imported here, they stay in memory and open sooner.
RESIDENT = (Laying, Rivals, MatchMenu)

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
    return seat_players(session, Game, code, session.option("level"))


def restore_match(snapshot: "list[Any]") -> Match:
    return Match.restore(Game, snapshot)
