"""The settings, and the choice of language."""

from firmware.canvas import RIGHT, WIDTH
from firmware.display import BRIGHTNESS, FIRST_BRIGHTNESS
from firmware.screens import ABOUT, LANGUAGE, NAMES, SELF_TEST
from firmware.texts import ANY_LANGUAGE, LANGUAGES
from firmware.widgets.gauge import GAUGE_WIDTH, draw_gauge
from firmware.widgets.listing import ListScreen, Row
from firmware.widgets.screen import clamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.canvas import Canvas

LANGUAGE_NAMES = {"en": "English", "de": "Deutsch", "nl": "Nederlands"}


class SettingsList(ListScreen):
    TEXTS = "settings"

    def title(self) -> "tuple[str, str]":
        return self.common.SETTINGS, ""

    def prepare(self) -> None:
        battery = self.session.battery
        self._percent = battery.percent() if battery else None
        super().prepare()

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        if self._percent is not None:
            canvas.text("%d %%" % self._percent, WIDTH - GAUGE_WIDTH - 3, 3, RIGHT)
            draw_gauge(canvas, self._percent, WIDTH, 3)

    def build_rows(self) -> "list[Row]":
        text = self.text
        rows = [
            self.link(text.LANGUAGE, LANGUAGE, value=LANGUAGE_NAMES[self.session.language]),
            self._number_row(text.BRIGHTNESS, "brightness", 1, len(BRIGHTNESS), FIRST_BRIGHTNESS),
            self.link(self.common.NAMES, NAMES),
            self._switch_row(text.TURNED, "turned"),
            self.link(text.SELF_TEST, SELF_TEST),
            self.link(text.ABOUT, ABOUT),
        ]
        if self.session.has_buzzer:
            rows.insert(3, self._switch_row(text.SOUND, "sound"))
        return rows

    def _switch_row(self, label: str, name: str) -> Row:
        value = self.session.setting(name, 0, 1, 0)

        def switch(by: int = 0) -> None:
            self.session.settings.change(name, 1 - value)

        return Row(label, self.text.OFF_ON[value], switch, switch)

    def _number_row(self, label: str, name: str, lowest: int, highest: int, first: int) -> Row:
        value = self.session.setting(name, lowest, highest, first)

        def change(by: int) -> None:
            self.session.settings.change(name, clamp(value + by, lowest, highest))

        return Row(label, str(value), change=change)


class Language(ListScreen):
    cursor = -1

    def title(self) -> "tuple[str, str]":
        return ANY_LANGUAGE, ""

    def prepare(self) -> None:
        if self.cursor < 0:
            self.cursor = LANGUAGES.index(self.session.language)
        super().prepare()

    def build_rows(self) -> "list[Row]":
        chosen = self.session.language
        return [Row(LANGUAGE_NAMES[code], "√" * (code == chosen), self.pick) for code in LANGUAGES]

    def pick(self) -> None:
        self.session.set_language(LANGUAGES[self.cursor])
        self.back()
