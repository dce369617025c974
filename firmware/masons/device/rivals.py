"""The rivals think, and then show what they built."""

from engine.masons.moves import PICK
from firmware.canvas import BODY, LINE, WIDTH
from firmware.masons.device.close_up import CloseUp
from firmware.masons.device.flow import after_building, name_of, play
from firmware.masons.device.overview import MAP_WIDTH, Overview
from firmware.masons.emblems import HOUSE_SPRITES, TOWER_SPRITES
from firmware.widgets.screen import Screen
from firmware.widgets.thinking import Thinking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.face import Move
    from firmware.canvas import Canvas


class Rivals(Thinking):
    TEXTS = "masons_device"

    def rival_plays(self, move: "Move") -> None:
        play(self.session, self.match, move)

    def work(self) -> bool:
        """Nothing is shown or saved until there is something to tell."""
        super().work()
        return not self.session.shows(self)

    def draw(self, canvas: "Canvas") -> None:
        game = self.match.game
        canvas.title(name_of(self.session, self.match, game.turn))
        Overview(game.land).draw(canvas)
        doing = self.text.THINKING[game.phase >= PICK]
        canvas.paragraph(doing, MAP_WIDTH + 4, BODY + 11, WIDTH - MAP_WIDTH - 4, pitch=9)
        canvas.hints(self.common.MENU)


class Built(Screen):
    KEEPS = ("player",)
    TEXTS = "masons_device"

    player = 0

    def accept(self) -> None:
        after_building(self.session, self.match)

    def draw(self, canvas: "Canvas") -> None:
        game = self.match.game
        Overview(game.land).draw(canvas, game.wall)
        CloseUp(game.land, game.wall).draw(canvas)
        canvas.text(self.text.BUILT % name_of(self.session, self.match, self.player), 0, 0)
        canvas.pixels.fill_rect(0, LINE + 3, 14, 2, 1)  # the wall
        pieces = [TOWER_SPRITES[colour] for colour in game.new_towers if colour]
        pieces += [HOUSE_SPRITES[colour] for colour in game.new_houses if colour]
        for index, piece in enumerate(pieces):
            canvas.stamp(piece, 18 + 10 * index, LINE)
        canvas.hints(self.common.MENU, self.common.NEXT)
