"""The rules in short."""

from firmware.widgets.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Rules(Reader):
    TEXTS = "cities_rules"

    def pages(self) -> "Sequence[tuple[str, str]]":
        """The first and the last page depend on the mode."""
        session = self.session
        pages: tuple[tuple[str, str], ...] = self.text.PAGES
        if session.mode == "device" if session.match else session.option("mode"):
            first, last = self.text.ON_THE_DEVICE
            return (first,) + pages[1:-1] + (last,)
        return pages
