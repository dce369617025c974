"""Takes a total that was counted at the table."""

from firmware.cities.table import TableScreen
from firmware.widgets.number import NumberScreen


class Points(TableScreen, NumberScreen):
    KEEPS = ("seat", "value")
    HIGHEST = 250
    seat = 0

    def title(self) -> "tuple[str, str]":
        return self.session.name(self.seat), self.text.POINTS

    def accept(self) -> None:
        self.match.accept_points(self.match.entry(self.seat), self.value)
        self.show_sheet()
