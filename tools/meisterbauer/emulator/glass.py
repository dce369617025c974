"""The widget that shows the panel."""

from textual.geometry import Size
from textual.reactive import reactive
from textual.widget import Widget

from meisterbauer import frames

_BORDER = 2
DARK = bytes(frames.WIDTH * frames.HEIGHT // 8)


class Glass(Widget):
    frame = reactive(DARK)
    solid = reactive(False, layout=True)
    """Half blocks, which read better than braille but take four times the room."""

    SOLID_SIZE = Size(frames.WIDTH + _BORDER, frames.HEIGHT // 2 + _BORDER)
    SMALL_SIZE = Size(frames.WIDTH // 2 + _BORDER, frames.HEIGHT // 4 + _BORDER)

    def render(self) -> str:
        draw = frames.half_blocks if self.solid else frames.braille
        return "\n".join(draw(self.frame))
