"""A game's set-up: rows of remembered options, and A starts from any of them."""

from engine.match import FIRST_RIVAL_SEAT, MOST_PLAYERS, PERSON
from firmware.games import TITLES
from firmware.screens import CODE, NAMES, REPLACE, RULES
from firmware.session import NO_CODE
from firmware.storage.saves import MODES, match_file
from firmware.widgets.listing import ListScreen, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

ON_THE_DEVICE = MODES[1]


class SetupScreen(ListScreen):
    def option_rows(self) -> "list[Row]":
        raise NotImplementedError

    def title(self) -> "tuple[str, str]":
        return TITLES[self.session.game], self.common.NEW_GAME

    def mode(self) -> str:
        return MODES[self.session.option("mode")]

    def option_row(self, label: str, name: str, labels: "Sequence[str]" = ()) -> Row:
        """Shows the option's number, or the label at that index."""
        session = self.session
        value = session.option(name)
        shown = labels[value] if labels else str(value)
        return Row(
            label, shown, self.start, lambda by: session.choose(name, value + by), self.common.START
        )

    def players(self) -> int:
        players = self.session.option("players")
        return min(players, MOST_PLAYERS) if self.mode() == ON_THE_DEVICE else players

    def players_row(self) -> Row:
        players = self.players()

        def change(by: int) -> None:
            if self.mode() != ON_THE_DEVICE or players + by <= MOST_PLAYERS:
                self.session.choose("players", players + by)

        return Row(self.common.PLAYERS, str(players), self.start, change, self.common.START)

    def mode_rows(self) -> "list[Row]":
        """The mode; and on the device, whether a person or a rival takes each seat."""
        session, common = self.session, self.common
        rows = [self.option_row(common.MODE, "mode", common.MODES)]
        if self.mode() == ON_THE_DEVICE:
            for seat in range(self.players()):
                option = "seat%d" % seat
                name = session.name(seat + FIRST_RIVAL_SEAT * (session.option(option) != PERSON))
                rows.append(self.option_row(name, option, self.seat_labels()))
        return rows

    def seat_labels(self) -> "Sequence[str]":
        """For a person, and for each strength of the game's rival."""
        return self.common.PERSON, self.common.RIVAL

    def build_rows(self) -> "list[Row]":
        common = self.common
        code = self.session.option("code")
        return self.option_rows() + [
            self.link(common.NAMES, NAMES),
            self.link(common.RULES, RULES),
            self.link(common.CODE, CODE, value=common.RANDOM if code == NO_CODE else str(code)),
        ]

    def prepare(self) -> None:
        super().prepare()
        self.busy = True

    def work(self) -> bool:
        """Loads the chosen mode while the players choose, so that A starts at once."""
        self.busy = self.session.get_ready(self.mode())
        return False

    def start(self) -> None:
        session = self.session
        if session.folder.size(match_file(session.game, self.mode())) is not None:
            session.open(REPLACE)
        else:
            session.start_match(self.mode())
