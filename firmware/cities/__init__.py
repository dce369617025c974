"""Cities on the handheld."""

from engine.chance import MAX_CODE
from firmware.screens import RULES, SETUP

BOX_FILE = "boxes/cities"  # most devices have none, and then load no code for decks
NO_DECK, HOUSE, OWN = 0, 1, 2

DECK = 34
DECK_TILE = 35
TEACHING = 36

SCREENS = {
    SETUP: "setup.Setup",
    RULES: "rules.Rules",
    DECK: "deck.Deck",
    DECK_TILE: "deck.DeckTile",
    TEACHING: "teaching.Teaching",
}

# The lowest, highest and first value of each choice at set-up.
OPTIONS = {
    "players": (1, 8, 2),
    "level": (1, 3, 1),
    "mode": (0, 1, 0),
    "seat0": (0, 3, 0),
    "seat1": (0, 3, 1),
    "seat2": (0, 3, 2),
    "seat3": (0, 3, 3),
    "code": (-1, MAX_CODE, -1),
}
