"""The menu during a match: the mode's own rows, then those that every match has."""

from firmware.screens import DISCARD, RULES, SETTINGS
from firmware.widgets.listing import ListScreen, Row


class MatchMenu(ListScreen):
    def own_rows(self) -> "list[Row]":
        """Rows above the rules."""
        return []

    def later_rows(self) -> "list[Row]":
        """Rows below the rules."""
        return []

    def beneath(self) -> "list[int]":
        """The step and kept values of the screen that the menu was opened on."""
        return self.session.trail[-2]

    def title(self) -> "tuple[str, str]":
        return self.common.MENU, self.common.NOT_SAVED if self.session.unsaved else ""

    def build_rows(self) -> "list[Row]":
        common = self.common
        leaving = [
            self.link(common.SETTINGS, SETTINGS),
            Row(common.LEAVE_AND_KEEP, act=self.leave),
            self.link(common.LEAVE_AND_DISCARD, DISCARD),
        ]
        return self.own_rows() + [self.link(common.RULES, RULES)] + self.later_rows() + leaving

    def leave(self) -> None:
        session = self.session
        if session.unsaved:  # or else the press before has saved all there is
            session.toggle_menu()
            session.save()
        if not session.unsaved:
            session.home()
        elif not session.notices:
            session.report_full()
