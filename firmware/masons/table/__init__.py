"""Masons with the box: the device rolls the dice and keeps the score."""

from engine.masons.box import DEFAULT
from engine.masons.table import TableGame
from firmware.masons.emblems import HOUSES
from firmware.masons.explaining import explanation
from firmware.screens import FIRST_OF_MODE, MATCH_MENU
from firmware.seating import known_box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.session import Session

# Imported here, their modules stay in memory, and the dice and the cards open sooner.
RESIDENT = (HOUSES, explanation)

DICE = FIRST_OF_MODE
TOO_EARLY = 66
SCORING = 67
TRACK = 68
CARDS = 69
CALCULATOR = 70
LOG = 71
END = 72
HANDS = 73
RESULT = 74
UNSCORED = 75

SCREENS = {
    DICE: "dice.Dice",
    MATCH_MENU: "menu.Menu",
    TOO_EARLY: "menu.TooEarly",
    UNSCORED: "menu.Unscored",
    SCORING: "scoring.Scoring",
    TRACK: "scoring.Track",
    CARDS: "calculator.Cards",
    CALCULATOR: "calculator.Calculator",
    LOG: "log.Moves",
    END: "ending.End",
    HANDS: "ending.Hands",
    RESULT: "ending.Result",
}

restore_match = TableGame.restore


def new_match(session: "Session", code: int) -> TableGame:
    rates = (known_box(session) or DEFAULT)[0]
    return TableGame.new(code, session.option("players"), session.option("edition"), rates)


def result_step(match: TableGame) -> int:
    return HANDS if match.tied() else RESULT
