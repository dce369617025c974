"""A screen is a plain object that takes a key and draws itself from state."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from firmware.canvas import Canvas
    from firmware.session import Session

ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
CHIME, BUZZ = 2637, 330  # hertz


def clamp(value: int, lowest: int, highest: int) -> int:
    return max(lowest, min(value, highest))


class Screen:
    # The attributes that outlast a power cut, and that `Session.open` sets, in this order. Their
    # defaults are class attributes. Saves hold them by position: only ever add at the end.
    KEEPS: "tuple[str, ...]" = ()
    TEXTS = "common"
    REPEATS = True  # a held arrow repeats

    match: "Any"
    tone: int  # `press` may set it to CHIME or BUZZ; else the buzzer clicks
    busy = False  # `work` wants to be called whenever no key is waiting

    def __init__(self, session: "Session", kept: "Sequence[Any]" = ()) -> None:
        self.session = session
        self.match = session.match
        self.common = session.common
        self.text = session.texts(self.TEXTS)
        for name, value in zip(self.KEEPS, kept):
            setattr(self, name, value)
        self.prepare()

    def kept(self) -> "list[Any]":
        return [getattr(self, name) for name in self.KEEPS]

    def prepare(self) -> None:
        """Works out what follows from the kept values and the match."""

    def press(self, key: str) -> None:
        if key == "menu":
            self.session.toggle_menu()
        elif key == "a":
            self.accept()
        elif key == "b":
            self.back()
        else:
            self.move(*ARROWS[key])

    def accept(self) -> None:
        """A."""

    def back(self) -> None:
        """B."""
        self.session.back()

    def move(self, right: int, down: int) -> None:
        """An arrow."""

    def work(self) -> bool:
        """One short slice of a long job. True if there is something new to show and save."""
        return False

    def draw(self, canvas: "Canvas") -> None:
        """Draws everything on an empty canvas, and changes no state."""
        raise NotImplementedError

    def update(self, canvas: "Canvas") -> bool:
        """A screen that must be quick redraws only what the last press changed, and says so."""
        return False
