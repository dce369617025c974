"""The menu of a game on the device."""

from firmware.cities.device.steps import STANDINGS, TO_COME
from firmware.widgets.listing import Row
from firmware.widgets.match_menu import MatchMenu


class Menu(MatchMenu):
    TEXTS = "cities_device"

    def own_rows(self) -> "list[Row]":
        if self.match.game.over:
            return []
        return [self.link(self.text.STANDINGS, STANDINGS), self.link(self.text.TO_COME, TO_COME)]
