"""Attandarra on the device: the whole game, for people and rivals."""

from engine.attandarra.game import Game
from engine.match import Match
from firmware.attandarra.device.news import News
from firmware.attandarra.device.offers import Offers
from firmware.attandarra.device.placing import Placing
from firmware.attandarra.device.steps import GUARDING, LOOK, NEWS, OFFERS, PLACING, TURN
from firmware.attandarra.device.turn import Turn
from firmware.attandarra.result import Result
from firmware.screens import MATCH_MENU
from firmware.seating import seat_players

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.session import Session

# A game passes through these. Imported here, they stay in memory, and open twice as fast.
RESIDENT = (News, Turn, Offers, Placing, Result)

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
    return seat_players(session, Game, code, session.option("variant"))


def restore_match(snapshot: "list[Any]") -> Match:
    return Match.restore(Game, snapshot)
