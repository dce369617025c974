"""After a match: files it in the history, shows its code, and offers another."""

from firmware.storage.records import Unreadable
from firmware.widgets.listing import ListScreen, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ports import Match


def spaced(code: int) -> str:
    return "%03d %03d %03d" % (code // 1_000_000, code // 1000 % 1000, code % 1000)


class Filed(ListScreen):
    """The match stays open beneath, so B leads back to correct it; filing again replaces it."""

    KEEPS = ("cursor", "filed")
    TEXTS = "history"

    match: "Match"
    filed = False

    def prepare(self) -> None:
        self.names = [self.session.name(seat) for seat in self.match.seats]
        self.places = self.match.places()
        self.busy = not self.filed  # the screen shows first, as filing erases flash blocks
        super().prepare()

    def work(self) -> bool:
        self.busy = False
        self._file()
        return True

    def _file(self) -> None:
        from firmware.storage.history import History, Result

        session, match = self.session, self.match
        result = Result(
            session.number, match.code, match.variant, self.names, match.scores(), self.places
        )
        try:
            try:
                History(session.folder, session.game, session.mode).file(result)
            except Unreadable as error:
                session.set_aside(error)
                History(session.folder, session.game, session.mode).file(result)
            self.filed = True
        except (OSError, Unreadable):
            if not session.unsaved:  # or else the warning has been given
                session.report_full()

    def press(self, key: str) -> None:
        if self.busy or (key == "a" and not self.filed):  # a last try before the match goes
            self.work()
        super().press(key)

    def title(self) -> "tuple[str, str]":
        winners = [name for name, place in zip(self.names, self.places) if place == 1]
        if len(self.names) == 1:
            return self.text.POINTS % self.match.scores()[0], ""
        return self.text.WINS_GAME % winners[0] if len(winners) == 1 else self.text.SHARED_WIN, ""

    def build_rows(self) -> "list[Row]":
        session = self.session
        return [
            Row(self.text.PLAY_AGAIN, act=session.play_again),
            Row(self.common.HOME, act=session.discard_match),
            Row(self.common.CODE, spaced(self.match.code)),
        ]
