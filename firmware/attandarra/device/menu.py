"""The menu of a game on the device."""

from firmware.attandarra.device.steps import LOOK
from firmware.widgets.listing import Row
from firmware.widgets.match_menu import MatchMenu


class Menu(MatchMenu):
    TEXTS = "attandarra_device"

    def own_rows(self) -> "list[Row]":
        return [] if self.session.is_open(LOOK) else [self.link(self.text.LOOK_AROUND, LOOK)]
