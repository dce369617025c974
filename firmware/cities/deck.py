"""Chooses the deck, and shows its tiles."""

from engine.cities.box import DEFAULT
from engine.cities.deal import DECK_SIZE
from firmware.canvas import BODY, CENTRE, FOOT, WIDTH
from firmware.cities import DECK_TILE, OWN, TEACHING
from firmware.cities.decks import LESSON, deck_in_use, doubt, own_box, use_box
from firmware.cities.large_tile import draw_large_tile
from firmware.fonts import medium
from firmware.widgets.listing import ListScreen, Row
from firmware.widgets.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.canvas import Canvas


class Deck(ListScreen):
    TEXTS = "cities_deck"

    def title(self) -> "tuple[str, str]":
        return self.text.TITLE, ""

    def build_rows(self) -> "list[Row]":
        session, words = self.session, self.session.texts("cities")
        self.deck, box = deck_in_use(session)
        choice = Row(words.DECK, words.DECKS[self.deck], change=self.change)
        if box:
            choice.act, choice.hint = lambda: session.open(DECK_TILE), self.text.LOOK
        taught = min(len(session.settings.get(LESSON, b"")), DECK_SIZE - 1)
        progress = "%d/%d" % (taught, DECK_SIZE) if taught else ""
        return [choice, self.link(self.text.TEACH, TEACHING, taught, value=progress)]

    def change(self, by: int) -> None:
        own = own_box(self.session)
        boxes = (b"", DEFAULT, own) if own else (b"", DEFAULT)
        if 0 <= self.deck + by < len(boxes):
            use_box(self.session, boxes[self.deck + by])

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        about = self.text.ABOUT_TEACHING if self.cursor else self.text.ABOUT[self.deck]
        canvas.paragraph(about, 2, 38, WIDTH - 2)


class DeckTile(Screen):
    """Leafs through the deck in use. A tile of the owner's box can be taught again."""

    KEEPS = ("index",)
    TEXTS = "cities_deck"

    index = 0

    def prepare(self) -> None:
        self.deck, box = deck_in_use(self.session)
        self.box = box or DEFAULT

    def move(self, right: int, down: int) -> None:
        self.index = (self.index + right + down) % DECK_SIZE

    def accept(self) -> None:
        if self.deck == OWN:
            self.session.open(TEACHING, self.index, b"", True)
        else:
            self.back()

    def draw(self, canvas: "Canvas") -> None:
        name = self.session.texts("cities").DECKS[max(self.deck, 1)]
        canvas.title(name, doubt(self.text, self.box, self.index))
        canvas.number(medium, self.index + 1, 40, BODY + 7)
        draw_large_tile(canvas, 70, BODY + 3, self.box[self.index])
        canvas.sign("‹", 8, BODY + 15)
        canvas.sign("›", WIDTH - 11, BODY + 15)
        canvas.text("← →", WIDTH // 2 - 4, FOOT, CENTRE)
        canvas.hints(self.common.BACK, self.text.CHANGE if self.deck == OWN else self.common.DONE)
