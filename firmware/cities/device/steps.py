"""The numbers of the screens, which saves hold."""

from firmware.screens import FIRST_OF_MODE

WELCOME = FIRST_OF_MODE
LAYING = 66
SENDING = 67
ENDING = 68
RIVALS = 69
RESULT = 70
STANDINGS = 71
VISIT = 72
TO_COME = 73
