"""Changes the players and the level in the middle of a match."""

from engine.cities.scoring import BEGINNER, EXPERT
from engine.cities.table import MAX_PLAYERS
from firmware.cities.table import PLAYER, PLAYERS, REMOVE, TableScreen
from firmware.screens import NAME
from firmware.widgets.listing import ListScreen, Row
from firmware.widgets.question import Question
from firmware.widgets.screen import clamp


class _Roster(TableScreen):
    def ask_to_remove(self, seat: int) -> None:
        entry = self.match.entry(seat)
        if entry.filled or entry.points is not None:
            self.session.open(REMOVE, seat)
        else:
            self.remove(seat)

    def remove(self, seat: int) -> None:
        self.match.entries.remove(self.match.entry(seat))
        self.session.back_to(PLAYERS)


class Players(_Roster, ListScreen):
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
            self.ask_to_remove(seats[-1])

    def set_level(self, by: int) -> None:
        self.match.set_level(clamp(self.match.level + by, BEGINNER, EXPERT))


class Player(_Roster, ListScreen):
    KEEPS = ("seat", "cursor")
    seat = 0

    def title(self) -> "tuple[str, str]":
        return self.session.name(self.seat), ""

    def build_rows(self) -> "list[Row]":
        rows = [self.link(self.common.RENAME, NAME, self.seat)]
        if len(self.match.entries) > 1:
            rows.append(Row(self.text.REMOVE, act=lambda: self.ask_to_remove(self.seat)))
        return rows


class Remove(_Roster, Question):
    KEEPS = ("seat", "cursor")
    seat = 0

    def question(self) -> "tuple[str, str, str]":
        text = self.text
        return self.session.name(self.seat), text.REMOVE_LOSS, text.REMOVE

    def confirm(self) -> None:
        self.remove(self.seat)
