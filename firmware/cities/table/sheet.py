"""The score sheet, which becomes the ranking once everyone has a score."""

from engine.cities.deal import CITY_TILES
from engine.cities.entry import STEPS
from engine.ranking import podium_order
from firmware.canvas import WIDTH
from firmware.cities.table import ENTRY, METHOD, POINTS, REVIEW
from firmware.screens import FILED
from firmware.widgets.listing import ListScreen, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.cities.entry import Entry
    from engine.cities.table import TableGame
    from firmware.canvas import Canvas


class Sheet(ListScreen):
    """Finish is the last row to the cursor, but stands by the title: the winner stays in view."""

    TEXTS = "cities_table"

    match: "TableGame"
    cursor = -1

    def prepare(self) -> None:
        scored = [self.match.is_scored(entry) for entry in self.match.entries]
        self.complete = all(scored)
        if self.cursor < 0:
            self.cursor = (scored + [False]).index(False)
        super().prepare()

    def title(self) -> "tuple[str, str]":
        return self.text.SHEET, self.session.texts("cities").VARIANTS[self.match.level]

    def build_rows(self) -> "list[Row]":
        entries = self.match.entries
        if not self.complete:
            return [self._row(entry, "") for entry in entries]
        places = self.match.places()
        rows = [self._row(entries[index], "%d." % places[index]) for index in podium_order(places)]
        return rows + [Row(self.text.FINISH, act=self.finish, hint=self.text.FINISH)]

    def _row(self, entry: "Entry", place: str) -> Row:
        row = self.link(self.session.name(entry.seat), METHOD, entry.seat)
        row.prefix = place
        row.hint = self.text.CORRECT if self.match.is_scored(entry) else self.text.ENTER
        if self.match.is_scored(entry):
            row.value = str(entry.points)
            if not entry.counted_at and self._is_in_doubt(entry):
                row.value = "? " + row.value
        elif entry.counted_at:
            row.value = self.text.RECOUNT
        else:
            row.value = "%d/%d" % (entry.filled, STEPS) if entry.filled else "-"
        return row

    def _is_in_doubt(self, entry: "Entry") -> bool:
        """A city is trusted if it has the called faces, or else the same tiles as most cities."""
        if self.match.box and self.match.called == CITY_TILES:
            return bool(self.match.suspects(entry))
        cities = sum(other.filled == STEPS and not other.counted_at for other in self.match.entries)
        return 2 * len(self.match.differences(entry)) >= cities

    def finish(self) -> None:
        self.session.holds_off = True
        self.session.open(FILED)

    def draw(self, canvas: "Canvas") -> None:
        if not self.complete:
            super().draw(canvas)
            return
        on_finish = self.cursor == len(self.rows) - 1
        canvas.title(self.text.RESULT)
        canvas.button(self.text.FINISH, WIDTH, 1, on_finish)
        self.draw_rows(canvas, self.rows[:-1], -1 if on_finish else self.cursor)
        self.draw_hints(canvas)


class Method(ListScreen):
    KEEPS = ("seat", "cursor")
    TEXTS = "cities_table"

    match: "TableGame"
    seat = 0

    def title(self) -> "tuple[str, str]":
        return self.session.name(self.seat), ""

    def build_rows(self) -> "list[Row]":
        go, seat, entry = self.session.go, self.seat, self.match.entry(self.seat)
        city = REVIEW if entry.filled == STEPS else ENTRY
        return [
            Row(self.text.CITY, act=lambda: go(city, seat)),
            Row(self.text.POINTS, act=lambda: go(POINTS, seat, entry.points or 0)),
        ]

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        canvas.paragraph(self.text.METHODS[self.cursor], 2, 38, WIDTH - 2)
