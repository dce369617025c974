"""Reads the stored box, with as little code to load as will do: the start tiles wait for it."""

from engine.cities.box import checked
from firmware.cities import BOX_FILE
from firmware.storage import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.session import Session


def stored_box(session: "Session") -> bytes:
    """Empty if no deck is chosen."""
    try:
        return records.load(session.folder, BOX_FILE, checked) or b""
    except records.Unreadable as error:
        session.set_aside(error)
        return b""
