"""A message that lies over whatever is open."""

from firmware.canvas import BODY
from firmware.widgets.screen import ARROWS, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.canvas import Canvas
    from firmware.session import Session


class Notice(Screen):
    KEEPS = ("name",)
    name = ""

    def __init__(self, session: "Session", name: str) -> None:
        super().__init__(session, [name])

    def press(self, key: str) -> None:
        if key not in ARROWS:
            self.session.notices.pop(0)
            self.session.fresh = True

    def draw(self, canvas: "Canvas") -> None:
        title, message = self.session.texts("notices").NOTICES[self.name]
        canvas.title(title, ink=0)
        canvas.paragraph(message, 0, BODY + 1, pitch=9)
        canvas.hints(a=self.common.OK)
