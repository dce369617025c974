"""The two questions before an unfinished match is thrown away."""

from firmware.storage.saves import MODES
from firmware.widgets.question import Question


class Discard(Question):
    TEXTS = "notices"

    def question(self) -> "tuple[str, str, str]":
        return self.text.DISCARD_TITLE, self.text.DISCARD_LOSS, self.text.DISCARD

    def confirm(self) -> None:
        self.session.discard_match()


class Replace(Question):
    TEXTS = "notices"

    def question(self) -> "tuple[str, str, str]":
        return self.text.REPLACE_TITLE, self.text.REPLACE_LOSS, self.text.REPLACE

    def confirm(self) -> None:
        self.session.start_match(MODES[self.session.option("mode")])
