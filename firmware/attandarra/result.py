"""The ranking of either mode, and how each player's points add up."""

from firmware.attandarra import SUM
from firmware.canvas import BODY, LINE, RIGHT, WIDTH
from firmware.widgets.listing import Row
from firmware.widgets.ranking import Ranking
from firmware.widgets.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.canvas import Canvas

_COLUMN = 61


class Result(Ranking):
    TEXTS = "attandarra"

    def dress(self, row: Row, player: int) -> None:
        row.act = lambda: self.session.open(SUM, player)
        row.hint = self.text.DETAILS


class Sum(Screen):
    """The points from the five rounds, and below them the final scoring in two columns."""

    KEEPS = ("player",)
    TEXTS = "attandarra"

    player = 0

    def move(self, right: int, down: int) -> None:
        self.player = (self.player + right + down) % len(self.match.seats)

    def accept(self) -> None:
        self.move(1, 0)

    def draw(self, canvas: "Canvas") -> None:
        match, text = self.match, self.text
        parts = getattr(match, "game", match).parts(self.player)
        canvas.title(self.session.name(match.seats[self.player]), text.TOTAL % sum(parts))
        canvas.text(text.PARTS[0], 0, BODY)
        canvas.text(str(parts[0]), WIDTH, BODY, RIGHT)
        for index in range(len(parts) - 2 + match.variant):  # the last is for the gates
            x, y = index // 3 * (WIDTH - _COLUMN), BODY + 11 + index % 3 * (LINE + 1)
            canvas.text(text.PARTS[index + 1], x, y)
            canvas.text(str(parts[index + 1]), x + _COLUMN, y, RIGHT)
        canvas.pixels.vline(_COLUMN + 3, BODY + 11, 25, 1)
        canvas.hints(self.common.BACK, self.common.NEXT)
