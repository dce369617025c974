"""Players, level and mode."""

from firmware.widgets.listing import Row
from firmware.widgets.setup import SetupScreen


class Setup(SetupScreen):
    TEXTS = "cities"

    def option_rows(self) -> "list[Row]":
        return [self.players_row(), self.option_row(self.text.LEVEL, "level")] + self.mode_rows()
