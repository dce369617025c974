"""Changes the players and the level in the middle of a match."""

from engine.cities.scoring import BEGINNER, EXPERT
from engine.cities.table import MAX_PLAYERS
from firmware.cities.table import PLAYER, PLAYERS, REMOVE
from firmware.screens import NAME
from firmware.widgets.listing import ListScreen, Row
from firmware.widgets.question import Question
from firmware.widgets.screen import clamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.cities.table import TableGame
    from firmware.session import Session


def _ask_to_remove(session: "Session", match: "TableGame", seat: int) -> None:
    entry = match.entry(seat)
    if entry.filled or entry.points is not None:
        session.open(REMOVE, seat)
    else:
        _remove(session, match, seat)


def _remove(session: "Session", match: "TableGame", seat: int) -> None:
    match.entries.remove(match.entry(seat))
    session.back_to(PLAYERS)


class Players(ListScreen):
    TEXTS = "cities_table"
    match: "TableGame"

    def title(self) -> "tuple[str, str]":
        return self.text.PLAYERS_AND_LEVEL, ""

    def build_rows(self) -> "list[Row]":
        match, done, close = self.match, self.common.DONE, self.session.toggle_menu
        return [
            Row(self.common.PLAYERS, str(len(match.entries)), close, self.change_players, done),
            Row(self.session.texts("cities").LEVEL, str(match.level), close, self.set_level, done),
        ] + [self.link(self.session.name(seat), PLAYER, seat) for seat in match.seats]

    def change_players(self, by: int) -> None:
        seats = self.match.seats
        if by > 0 and len(seats) < MAX_PLAYERS:
            self.match.add_player()
        elif by < 0 and len(seats) > 1:
            _ask_to_remove(self.session, self.match, seats[-1])

    def set_level(self, by: int) -> None:
        self.match.set_level(clamp(self.match.level + by, BEGINNER, EXPERT))


class Player(ListScreen):
    KEEPS = ("seat", "cursor")
    TEXTS = "cities_table"

    match: "TableGame"
    seat = 0

    def title(self) -> "tuple[str, str]":
        return self.session.name(self.seat), ""

    def build_rows(self) -> "list[Row]":
        rows = [self.link(self.common.RENAME, NAME, self.seat)]
        if len(self.match.entries) > 1:
            rows.append(Row(self.text.REMOVE, act=self.remove))
        return rows

    def remove(self) -> None:
        _ask_to_remove(self.session, self.match, self.seat)


class Remove(Question):
    KEEPS = ("seat", "cursor")
    TEXTS = "cities_table"

    match: "TableGame"
    seat = 0

    def question(self) -> "tuple[str, str, str]":
        text = self.text
        return self.session.name(self.seat), text.REMOVE_LOSS, text.REMOVE

    def confirm(self) -> None:
        _remove(self.session, self.match, self.seat)
