"""Before the first tile: what the letters mean, and what a tourist scores on each."""

from engine.cities.city import LETTERS, WATER
from firmware.canvas import BODY, CENTRE, RIGHT, WIDTH
from firmware.cities.device.flow import go_on
from firmware.widgets.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.canvas import Canvas


class Welcome(Screen):
    TEXTS = "cities_device"

    def accept(self) -> None:
        go_on(self.session, self.match)

    def draw(self, canvas: "Canvas") -> None:
        words, level = self.session.texts("cities"), self.match.variant
        canvas.title(self.text.A_TOURIST_SCORES, words.VARIANTS[level])
        for terrain, worth in enumerate(self.text.WORTH[level - 1]):
            y = BODY + 10 * terrain
            if terrain != WATER:
                canvas.pixels.fill_rect(0, y, 9, 9, 1)
            canvas.text(LETTERS[terrain], 4, y + 1, CENTRE, terrain == WATER)
            canvas.text(words.TERRAINS[terrain], 11, y + 1)
            canvas.text(worth, WIDTH, y + 1, RIGHT)
        canvas.hints(self.common.MENU, self.common.START)
