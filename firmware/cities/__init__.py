"""Cities on the handheld."""

from engine.chance import MAX_CODE
from firmware.screens import RULES, SETUP

SCREENS = {SETUP: "setup.Setup", RULES: "rules.Rules"}

# The lowest, highest and first value of each choice at set-up.
OPTIONS = {
    "players": (1, 8, 2),
    "level": (1, 3, 1),
    "mode": (0, 0, 0),
    "code": (-1, MAX_CODE, -1),
}
