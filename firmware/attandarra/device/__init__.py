"""Attandarra on the device: the whole game, for people and rivals."""

from engine.attandarra.game import Game
from engine.match import Match
from firmware.attandarra.device.news import News
from firmware.attandarra.device.offers import Offers
from firmware.attandarra.device.placing import Placing
from firmware.attandarra.device.steps import GUARDING, LOOK, NEWS, OFFERS, PLACING, TURN
from firmware.attandarra.device.turn import Turn
from firmware.screens import MATCH_MENU

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.session import Session

# Every turn passes through these. Imported here, they stay in memory, and open twice as fast.
RESIDENT = (News, Turn, Offers, Placing)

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
