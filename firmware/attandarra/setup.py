"""Players, variant and mode."""

from firmware.widgets.listing import Row
from firmware.widgets.setup import SetupScreen


class Setup(SetupScreen):
    TEXTS = "attandarra"

    def option_rows(self) -> "list[Row]":
        variant = self.option_row(self.text.VARIANT, "variant", self.text.VARIANTS)
        return [self.players_row(), variant] + self.mode_rows()
