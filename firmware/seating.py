"""Turns a game's set-up into a match on the device."""

from engine.match import MOST_PLAYERS, Match
from firmware.loader import load
from firmware.storage.boxes import load_box
from firmware.storage.records import Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.face import Game
    from firmware.session import Session


def known_box(session: "Session") -> "Any":
    """The open game's stored box, or None."""
    try:
        return load_box(session.folder, session.game, load("engine.%s.box" % session.game).checked)
    except Unreadable as error:
        session.set_aside(error)
        return None


def seat_players(session: "Session", rules: "type[Game]", code: int, variant: int) -> Match:
    players = min(session.option("players"), MOST_PLAYERS)
    strengths = bytes([session.option("seat%d" % seat) for seat in range(players)])
    box = known_box(session) or load("engine.%s.box" % session.game).DEFAULT
    return Match(rules.new(code, players, variant, box), strengths)
