"""Masons on the handheld."""

from engine.chance import MAX_CODE
from firmware.screens import RULES, SETUP

SCREENS = {SETUP: "setup.Setup", RULES: "rules.Rules"}

# The lowest, highest and first value of each choice at set-up.
OPTIONS = {
    "players": (2, 4, 2),
    "edition": (0, 1, 0),
    "mode": (0, 1, 0),
    "code": (-1, MAX_CODE, -1),
    "seat0": (0, 1, 0),
    "seat1": (0, 1, 1),
    "seat2": (0, 1, 1),
    "seat3": (0, 1, 1),
}
