"""Players, edition and mode."""

from firmware.widgets.listing import Row
from firmware.widgets.setup import SetupScreen


class Setup(SetupScreen):
    TEXTS = "masons"

    def option_rows(self) -> "list[Row]":
        edition = self.option_row(self.text.EDITION, "edition", self.text.VARIANTS)
        return [self.players_row(), edition] + self.mode_rows()
