"""The menu at the table, and the tiles that may still come."""

from engine.cities.deal import DECK_SIZE
from firmware.canvas import BODY, CENTRE
from firmware.cities.table import (
    DRAW,
    ENTRY,
    PICK_TILE,
    PLAYERS,
    REVIEW,
    SHEET,
    UNCALLED,
    TableScreen,
    show_sheet,
)
from firmware.widgets.listing import Row
from firmware.widgets.match_menu import MatchMenu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.cities.table import TableGame
    from firmware.canvas import Canvas


class Menu(MatchMenu):
    TEXTS = "cities_table"
    match: "TableGame"

    def own_rows(self) -> "list[Row]":
        text, beneath = self.text, self.beneath()
        if beneath[0] == DRAW:
            return [self.link(text.UNCALLED, UNCALLED)]
        if beneath[0] not in (ENTRY, REVIEW):
            return []
        seat, rows = beneath[1], []
        if self.match.entry(seat).filled >= 4:
            rows.append(self.link(text.REENTER_TILE, PICK_TILE, seat, False))
            rows.append(self.link(text.GO_ON_FROM_TILE, PICK_TILE, seat, True))
        return rows + [Row(text.TO_SHEET, act=lambda: self.session.back_to(SHEET))]

    def later_rows(self) -> "list[Row]":
        rows = [Row(self.text.PLAYERS_AND_LEVEL, act=self.open_players)]
        if self.beneath()[0] == DRAW:
            rows.append(Row(self.text.SCORE_NOW, act=lambda: self.session.go(SHEET)))
        return rows

    def open_players(self) -> None:
        session = self.session
        if session.is_open(SHEET):  # what lies on the sheet may not outlast the change
            show_sheet(session)
            session.toggle_menu()
        session.open(PLAYERS)


class Uncalled(TableScreen):
    """The 8 tiles that were put away are among them, and the order gives nothing away."""

    def accept(self) -> None:
        self.session.toggle_menu()

    def draw(self, canvas: "Canvas") -> None:
        canvas.title(self.text.UNCALLED)
        called = list(self.match.tiles[: self.match.called])
        for index in range(DECK_SIZE):
            x, y = 8 + index % 8 * 16, BODY + 3 + index // 8 * 12
            if index + 1 in called:
                canvas.pixels.pixel(x, y + 3, 1)
            else:
                canvas.text(str(index + 1), x, y, CENTRE)
        canvas.hints(self.common.BACK, self.common.DONE)
