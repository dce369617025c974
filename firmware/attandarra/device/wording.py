"""What players, things and lines are called on the screen."""

from engine.attandarra.actions import CHIP, EMBLEM, LAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match
    from firmware.session import Session


def name_of(session: "Session", match: "Match", player: int) -> str:
    return session.name(match.seats[player])


def line_name(line: int) -> str:
    return "1234ABCDE"[line]


def thing_name(session: "Session", action: int, thing: int) -> str:
    text = session.texts("attandarra_device")
    if action == EMBLEM:
        name = text.EMBLEM
    elif action in (LAY, CHIP):
        name = (text.TILES if action == LAY else text.CHIPS)[thing]
    else:
        name = session.texts("attandarra").CUBES[thing]
    return str(name)
