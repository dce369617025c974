"""Masons on the device: the whole game, for people and rivals."""

from engine.masons.board import Board
from engine.masons.box import DEFAULT
from engine.masons.game import Game
from engine.match import Match
from firmware.masons.device.cities import NewCity
from firmware.masons.device.hand import Hand
from firmware.masons.device.placing import Placing
from firmware.masons.device.rivals import Rivals
from firmware.masons.device.standings import Scored
from firmware.masons.device.steps import (
    BUILT,
    CARD,
    CITY_CHOICE,
    FIRST_CARD,
    HAND,
    HANDOVER,
    NEW_CITY,
    PLACING,
    RESULT,
    RIVALS,
    SCORED,
    SECOND_CARD,
    STANDINGS,
    SUPPLY,
    SURVEY,
    SWAPPED,
    SWAPPING,
    WALLING,
    WELCOME,
)
from firmware.masons.device.walling import Walling
from firmware.masons.device.welcome import Handover
from firmware.screens import MATCH_MENU
from firmware.seating import seat_players

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.session import Session

# Every round passes through these. Imported here, they stay in memory and open 40 ms sooner.
RESIDENT = (Handover, Walling, Placing, Hand, Rivals, NewCity, Scored)

SCREENS = {
    WELCOME: "welcome.Welcome",
    MATCH_MENU: "menu.Menu",
    HANDOVER: "welcome.Handover",
    WALLING: "walling.Walling",
    PLACING: "placing.Placing",
    CITY_CHOICE: "cities.CityChoice",
    FIRST_CARD: "hand.FirstCard",
    SECOND_CARD: "hand.SecondCard",
    SWAPPING: "hand.Swapping",
    HAND: "hand.Hand",
    CARD: "card.Card",
    RIVALS: "rivals.Rivals",
    BUILT: "rivals.Built",
    NEW_CITY: "cities.NewCity",
    SCORED: "standings.Scored",
    SWAPPED: "standings.Swapped",
    STANDINGS: "standings.Standings",
    SURVEY: "walling.Survey",
    SUPPLY: "menu.Supply",
    RESULT: "result.Result",
}


def get_ready(session: "Session") -> None:
    """Lays out the board that will most likely be played on."""
    Board.of(DEFAULT[2], DEFAULT[3], session.option("edition"))


def new_match(session: "Session", code: int) -> Match:
    return seat_players(session, Game, code, session.option("edition"))


def restore_match(snapshot: "list[Any]") -> Match:
    return Match.restore(Game, snapshot)
