"""The deck in use is the stored box. The owner's waits in the settings while another is chosen."""

from engine.cities.box import DEFAULT
from engine.cities.deal import DECK_SIZE
from engine.cities.faces import looks_printed, upright
from firmware.cities import BOX_FILE, HOUSE, NO_DECK, OWN
from firmware.cities.stored import stored_box
from firmware.storage import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.session import Session

LESSON = "cities.lesson"  # the faces taught so far
_SPARE = "cities.own_box"


def deck_in_use(session: "Session") -> "tuple[int, bytes]":
    box = stored_box(session)
    return (HOUSE if box == DEFAULT else OWN) if box else NO_DECK, box


def own_box(session: "Session") -> bytes:
    """Empty if none was ever taught or loaded."""
    deck, box = deck_in_use(session)
    spare = session.settings.get(_SPARE, b"")
    return box if deck == OWN else spare if len(spare) == DECK_SIZE else b""


def use_box(session: "Session", box: bytes) -> bool:
    """An empty one means no deck. False if the flash is full."""
    try:
        session.settings.set(_SPARE, own_box(session))
        if box:
            records.store(session.folder, BOX_FILE, box)
        else:
            session.folder.remove(BOX_FILE)
    except OSError:
        session.report_full()
        return False
    return True


def doubt(text: "Any", faces: bytes, index: int) -> str:
    """What is odd about that face among the others; empty if nothing is."""
    if not looks_printed(faces[index]):
        return str(text.UNLIKELY)
    own = upright(faces[index])
    for other, face in enumerate(faces):
        if other != index and upright(face) == own:
            return str(text.SAME_AS % (other + 1))
    return ""
