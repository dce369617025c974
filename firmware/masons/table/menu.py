"""The menu at the table, and the questions before a roll or the result."""

from engine.masons.table import ROLLED, ROLLED_AGAIN, SCORED
from firmware.masons.table import CARDS, DICE, END, LOG, SCORING, TOO_EARLY, TRACK, result_step
from firmware.widgets.listing import Row
from firmware.widgets.match_menu import MatchMenu
from firmware.widgets.question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.masons.table import TableGame


class Menu(MatchMenu):
    TEXTS = "masons_table"
    match: "TableGame"

    def own_rows(self) -> "list[Row]":
        text, rows = self.text, []
        if self.beneath()[0] == DICE and self.match.turns:
            rows.append(self.link(text.TOO_EARLY, TOO_EARLY))
            move = self.match.last_move()
            if move >= 0:
                label = text.UNDO[(ROLLED, ROLLED_AGAIN, SCORED).index(move)]
                rows.append(Row(label, act=self.undo))
            rows.append(Row(text.END, act=lambda: self.session.go(END)))
        return rows + [self.link(self.common.LOG, LOG), self.link(text.CARDS, CARDS)]

    def undo(self) -> None:
        session, move = self.session, self.match.last_move()
        self.match.undo()
        session.holds_off = True
        if move == SCORED:
            session.go(TRACK)
        else:
            session.toggle_menu()


class TooEarly(Question):
    TEXTS = "masons_table"
    match: "TableGame"

    def question(self) -> "tuple[str, str, str]":
        text = self.text
        name = self.session.name(self.match.player())
        return text.TOO_EARLY, text.PENALTY_FOR % name, text.ROLL_AGAIN

    def confirm(self) -> None:
        self.match.penalise()
        self.session.back_to(DICE)
        self.session.holds_off = True


class Unscored(Question):
    """Points were entered, and the scoring left before its last player."""

    TEXTS = "masons_table"
    match: "TableGame"

    def question(self) -> "tuple[str, str, str]":
        onward = self.common.RESULT if self.session.is_open(END) else self.text.DROP_AND_ROLL
        return self.text.UNSCORED, self.text.UNSCORED_LOSS, onward

    def build_rows(self) -> "list[Row]":
        finish = Row(self.text.FINISH_SCORING, act=lambda: self.session.go(SCORING))
        return [finish] + super().build_rows()[1:]

    def confirm(self) -> None:
        if self.session.is_open(END):
            self.session.go(result_step(self.match))
        else:
            self.match.roll()
            self.back()
        self.session.holds_off = True
