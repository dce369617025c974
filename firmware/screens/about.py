"""How the keys work, and whose games these are."""

from firmware.widgets.reader import Reader


class About(Reader):
    TEXTS = "about"
