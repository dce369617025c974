"""The rules in short, and on the last page what the emblems mean."""

from engine.masons.dice import HOUSE_COLOURS, TOWER_COLOURS
from firmware.canvas import BODY, LINE
from firmware.masons.emblems import HOUSE_SPRITES, TOWER_SPRITES
from firmware.widgets.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.canvas import Canvas


class Rules(Reader):
    TEXTS = "masons_rules"

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        if self.page < len(self.pages()) - 1:
            return
        names = self.session.texts("masons")
        for row, colour in enumerate(HOUSE_COLOURS):
            canvas.stamp(HOUSE_SPRITES[colour], 1, BODY + row * LINE)
            canvas.text(names.HOUSE_COLOURS[colour], 12, BODY + row * LINE)
        for row, colour in enumerate(TOWER_COLOURS):
            canvas.stamp(TOWER_SPRITES[colour], 64, BODY + row * LINE)
            canvas.text(names.TOWER_COLOURS[colour], 75, BODY + row * LINE)
        y = BODY + 7 * LINE // 2
        canvas.pixels.fill_rect(63, y - 1, 9, 9, 1)
        canvas.stamp(HOUSE_SPRITES[HOUSE_COLOURS[0]], 64, y, 0)
        canvas.text(self.text.PALACE, 75, y)
