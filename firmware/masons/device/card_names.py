"""What a guild card is called."""

from engine.masons import cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.session import Session

_SIZES = ("1", "2", "3", "7+")


def card_name(session: "Session", card: int) -> str:
    family = cards.family_of(card)
    first, names = cards.FAMILIES[family], session.texts("masons")
    name: str = session.texts("masons_device").CARD_NAMES[family]
    if first == cards.SIZE:
        return name % _SIZES[card]
    if first in (cards.CITY_TOWERS_OF, cards.TOWERS_OF):
        return name % str(names.TOWER_COLOURS[1 + card - first])
    if first in (cards.BUILDINGS_OF, cards.HOUSES_OF):
        return name % str(names.HOUSE_COLOURS[1 + card - first])
    return name % (1 + card - first) if first == cards.DISTRICT else name
