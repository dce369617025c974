"""The rules in short."""

from firmware.widgets.reader import Reader


class Rules(Reader):
    TEXTS = "cities_rules"
