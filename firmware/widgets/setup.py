"""A game's set-up: rows of remembered options, and A starts from any of them."""

from firmware.games import TITLES
from firmware.screens import CODE, NAMES, REPLACE, RULES
from firmware.session import NO_CODE
from firmware.storage.saves import MODES
from firmware.widgets.listing import ListScreen, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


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

    def mode_row(self) -> Row:
        return self.option_row(self.common.MODE, "mode", self.common.MODES)

    def build_rows(self) -> "list[Row]":
        common = self.common
        code = self.session.option("code")
        return self.option_rows() + [
            self.link(common.NAMES, NAMES),
            self.link(common.RULES, RULES),
            self.link(common.CODE, CODE, value=common.RANDOM if code == NO_CODE else str(code)),
        ]

    def start(self) -> None:
        session = self.session
        if self.mode() in session.saves.unfinished_modes(session.game):
            session.open(REPLACE)
        else:
            session.start_match(self.mode())
