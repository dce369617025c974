"""The score sheet, and the choices before and behind it."""

from engine.attandarra import ROUNDS
from firmware.attandarra.table import BUILDING, METHOD, POINTS, SHEET, TRACK, start_scoring
from firmware.canvas import WIDTH
from firmware.widgets.listing import ListScreen, Row
from firmware.widgets.ranking import ScoreSheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.attandarra.table import TableGame
    from firmware.canvas import Canvas

_HELP_Y = 38


class Purpose(ListScreen):
    TEXTS = "attandarra_table"

    def title(self) -> "tuple[str, str]":
        return self.common.MODES[0], ""

    def build_rows(self) -> "list[Row]":
        return [
            Row(self.text.KEEP_SCORE, act=lambda: self.session.go(SHEET)),
            self.link(self.text.ONLY_FINAL, TRACK),
        ]

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        canvas.paragraph(self.text.PURPOSES[self.cursor], 2, _HELP_Y, WIDTH - 2)


class Sheet(ScoreSheet):
    TEXTS = "attandarra_table"
    match: "TableGame"

    def title(self) -> "tuple[str, str]":
        return self.session.texts("attandarra").ROUND % (self.match.round, ROUNDS), ""

    def build_rows(self) -> "list[Row]":
        text, rows = self.text, []
        for player, points in enumerate(self.match.ledger.scores):
            rows.append(self.link(self.session.name(player), METHOD, player, value=str(points)))
            rows[-1].hint = text.ADD
        label = text.NEXT_ROUND if self.match.round < ROUNDS else text.FINAL
        return rows + [Row(label, act=self.end_round, hint=label)]

    def end_round(self) -> None:
        self.session.holds_off = True
        if self.match.round < ROUNDS:
            self.match.next_round()
            self.cursor = 0
        else:
            start_scoring(self.session, self.match)


class Method(ListScreen):
    KEEPS = ("player", "cursor")
    TEXTS = "attandarra_table"

    match: "TableGame"
    player = 0

    def title(self) -> "tuple[str, str]":
        return self.session.name(self.player), str(self.match.ledger.scores[self.player])

    def build_rows(self) -> "list[Row]":
        return [
            self.link(self.text.BUILDING, BUILDING, self.player),
            self.link(self.text.POINTS, POINTS, self.player),
        ]

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        text = self.text
        help_ = text.POINTS_HELP[self.match.variant] if self.cursor else text.BUILDING_HELP
        canvas.paragraph(help_, 2, _HELP_Y, WIDTH - 2)
