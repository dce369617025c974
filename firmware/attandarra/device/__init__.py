"""Attandarra on the device: the whole game, for people and rivals."""

from engine.attandarra.game import Game
from engine.match import Match
from firmware.screens import FIRST_OF_MODE, MATCH_MENU

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.session import Session

NEWS = FIRST_OF_MODE
TURN = 66
OFFERS = 67
PLACING = 68
GUARDING = 69
LOOK = 70

SCREENS = {
    NEWS: "news.News",
    MATCH_MENU: "menu.Menu",
    TURN: "turn.Turn",
    OFFERS: "offers.Offers",
    PLACING: "placing.Placing",
    GUARDING: "guarding.Guarding",
    LOOK: "look.Look",
}


def new_match(session: "Session", code: int) -> Match:
    from firmware.seating import seat_players  # needed once a game, so not kept on the heap

    return seat_players(session, Game, code, session.option("variant"))


def restore_match(snapshot: "list[Any]") -> Match:
    return Match.restore(Game, snapshot)
