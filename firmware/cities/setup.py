"""Players, level, mode and deck; on the device, who takes each seat."""

from firmware.cities import BOX_FILE, DECK, HOUSE, NO_DECK
from firmware.widgets.listing import Row
from firmware.widgets.setup import ON_THE_DEVICE, SetupScreen


class Setup(SetupScreen):
    TEXTS = "cities"

    _deck = -1

    def build_rows(self) -> "list[Row]":
        if self._deck < 0:
            self._deck = NO_DECK
            if self.session.folder.size(BOX_FILE) is not None:
                from firmware.cities.decks import deck_in_use

                self._deck = deck_in_use(self.session)[0]
        deck = self._deck or HOUSE * (self.mode() == ON_THE_DEVICE)  # which needs faces
        return super().build_rows() + [self.link(self.text.DECK, DECK, value=self.text.DECKS[deck])]

    def option_rows(self) -> "list[Row]":
        level = self.option_row(self.text.LEVEL, "level")
        return [self.players_row(), level] + self.mode_rows()

    def seat_labels(self) -> "tuple[str, ...]":
        strengths: tuple[str, ...] = self.text.STRENGTHS
        return (self.common.PERSON,) + strengths
