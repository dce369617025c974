"""The menu at the table, with undo and the log."""

from engine.attandarra.table import FROM_TRACK, NEW_ROUND, POINTS
from firmware.attandarra.table import LOG, SHEET, UNDO, start_scoring
from firmware.widgets.listing import Row
from firmware.widgets.log import Log
from firmware.widgets.match_menu import MatchMenu
from firmware.widgets.question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.attandarra.table import TableGame
    from firmware.session import Session


def _line(session: "Session", kind: int, player: int, value: int) -> Row:
    text = session.texts("attandarra_table")
    if kind == NEW_ROUND:
        return Row(text.ROUND_BEGINS % value)
    what = "" if kind == POINTS else text.TRACK if kind == FROM_TRACK else text.HOUSE % kind
    return Row(session.name(player), ("%s  %+d" % (what, value)).strip())


class Menu(MatchMenu):
    TEXTS = "attandarra_table"
    match: "TableGame"

    def own_rows(self) -> "list[Row]":
        text = self.text
        log = self.link(self.common.LOG, LOG)
        if self.beneath()[0] != SHEET:
            return [Row(text.TO_SHEET, act=self.show_sheet), log]
        undo = [self.link(text.UNDO, UNDO)] if len(self.match.ledger) else []
        return undo + [log, Row(text.FINAL, act=self.score_now)]

    def show_sheet(self) -> None:
        self.session.back_to(SHEET)
        self.session.go(SHEET)

    def score_now(self) -> None:
        self.session.toggle_menu()
        start_scoring(self.session, self.match)


class Lines(Log):
    def row_for(self, kind: int, player: int, value: int) -> Row:
        return _line(self.session, kind, player, value)


class Undo(Question):
    TEXTS = "attandarra_table"
    match: "TableGame"

    def question(self) -> "tuple[str, str, str]":
        line = _line(self.session, *self.match.ledger[-1])
        return self.text.UNDO_TITLE, line.label + "\n" + line.value, self.text.UNDO

    def confirm(self) -> None:
        self.match.undo()
        self.session.back_to(SHEET)
