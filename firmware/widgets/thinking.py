"""A screen on which the rivals move. They think in slices, so the keys stay alive."""

from firmware.loader import load
from firmware.widgets.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.face import Move, Rival
    from engine.match import Match


class Thinking(Screen):
    """A thought is not saved: after the menu or a power cut it starts again, and ends the same."""

    match: "Match"
    _rival: "Rival | None" = None

    def prepare(self) -> None:
        self.busy = bool(self.match.rival_to_move())

    def rival_plays(self, move: "Move") -> None:
        """Plays the move, and notes what to tell the people. Clear `busy` to wait for a key."""
        raise NotImplementedError

    def work(self) -> bool:
        match = self.match
        if self._rival is None:  # loading its code is a slice of its own
            rival = load("engine.%s.rival" % self.session.game).Rival
            self._rival = rival(match.game, match.rival_to_move())
            return False
        move = self._rival.think()
        if move is None:
            return False
        self._rival = None
        self.rival_plays(move)
        self.busy = self.busy and bool(match.rival_to_move())
        return True
