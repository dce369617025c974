"""The rules in short."""

from firmware.widgets.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Rules(Reader):
    TEXTS = "attandarra_rules"

    def pages(self) -> "Sequence[tuple[str, str]]":
        variant = self.match.variant if self.match else self.session.option("variant")
        text = self.text
        pages: Sequence[tuple[str, str]] = text.PAGES + text.EXPERT_PAGES * variant + text.CREDIT
        return pages
