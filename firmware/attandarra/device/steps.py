"""The step numbers of the screens on the device."""

from firmware.screens import FIRST_OF_MODE

NEWS = FIRST_OF_MODE
TURN = 66
OFFERS = 67
PLACING = 68
GUARDING = 69
LOOK = 70
