"""Cities with the box: the device calls the tiles and keeps the score."""

from engine.cities.table import TableGame
from firmware.cities import BOX_FILE
from firmware.screens import FIRST_OF_MODE, MATCH_MENU
from firmware.widgets.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.session import Session

DRAW = FIRST_OF_MODE
UNCALLED = 66
PLAYERS = 67
PLAYER = 68
REMOVE = 69
SHEET = 70
METHOD = 71
POINTS = 72
ENTRY = 73
CORRECTION = 74
REVIEW = 75
PICK_TILE = 76
NO_BOX = 77

SCREENS = {
    DRAW: "draw.Draw",
    MATCH_MENU: "menu.Menu",
    UNCALLED: "menu.Uncalled",
    PLAYERS: "players.Players",
    PLAYER: "players.Player",
    REMOVE: "players.Remove",
    SHEET: "sheet.Sheet",
    METHOD: "sheet.Method",
    POINTS: "points.Points",
    ENTRY: "entry.CityEntry",
    CORRECTION: "correction.Correction",
    PICK_TILE: "correction.PickTile",
    REVIEW: "review.Review",
    NO_BOX: "no_box.NoBox",
}

restore_match = TableGame.restore


def new_match(session: "Session", code: int) -> TableGame:
    seats, box = list(range(session.option("players"))), b""
    if session.folder.size(BOX_FILE) is not None:
        from firmware.cities.stored import stored_box

        box = stored_box(session)
    return TableGame.new(code, session.option("level"), seats, box)


def show_sheet(session: "Session") -> None:
    """After a score is in: the cursor moves on to whoever has none yet."""
    session.back_to(SHEET)
    session.go(SHEET)
    session.holds_off = True


class TableScreen(Screen):
    """Not for mixing into a widget: MicroPython would find Screen's methods before the widget's."""

    TEXTS = "cities_table"
    match: TableGame
