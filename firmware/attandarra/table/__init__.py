"""Attandarra with the box: the device keeps the round and the points, and scores the end."""

from engine.attandarra.table import TableGame
from firmware.screens import FIRST_OF_MODE, MATCH_MENU

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.session import Session

PURPOSE = FIRST_OF_MODE
SHEET = 66
METHOD = 67
BUILDING = 68
POINTS = 69
LOG = 70
UNDO = 71
TRACK = 72
COUNT = 73
DOUBT = 74

SCREENS = {
    PURPOSE: "sheet.Purpose",
    SHEET: "sheet.Sheet",
    METHOD: "sheet.Method",
    BUILDING: "building.Building",
    POINTS: "points.Points",
    TRACK: "points.Track",
    MATCH_MENU: "menu.Menu",
    LOG: "menu.Lines",
    UNDO: "menu.Undo",
    COUNT: "counting.Count",
    DOUBT: "counting.Doubt",
}

restore_match = TableGame.restore


def new_match(session: "Session", code: int) -> TableGame:
    return TableGame.new(code, session.option("players"), session.option("variant"))


def start_scoring(session: "Session", match: TableGame) -> None:
    """Whoever kept no points here has used the board's own track, and is asked for them first."""
    session.open(COUNT if match.keeps_points() else TRACK)
