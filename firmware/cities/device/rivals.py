"""The rivals take their turns, while the screen shows the city in hand and everyone's points."""

from engine.cities.game import END
from firmware.canvas import FOOT, LINE
from firmware.cities.device.board import Board, draw_heading, draw_standings
from firmware.cities.device.flow import go_on
from firmware.cities.picture import PANEL_X
from firmware.widgets.thinking import Thinking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.face import Move
    from firmware.canvas import Canvas


class Rivals(Thinking):
    TEXTS = "cities_device"

    _unscored = False

    def rival_plays(self, move: "Move") -> None:
        self.match.game.play(move)
        self._unscored = True
        if move[0] == END:
            go_on(self.session, self.match)

    def work(self) -> bool:
        """A turn is shown and saved once, at its end."""
        if self._unscored:  # a slice of its own, to spare the next picture the time
            self._unscored = False
            self.match.scores()
            return False
        super().work()
        return not self.session.shows(self)

    def draw(self, canvas: "Canvas") -> None:
        plan = self.match.game.plan
        Board(plan).draw(canvas, plan)
        draw_heading(canvas, self.session, self.match, plan)
        draw_standings(canvas, self.session, self.match)
        canvas.text(self.text.THINKING, PANEL_X, FOOT - LINE)
        canvas.hint("B", self.common.MENU, PANEL_X, FOOT)
