"""The settings, and the choice of language."""

from firmware.display import BRIGHTNESS, FIRST_BRIGHTNESS
from firmware.screens import ABOUT, LANGUAGE, NAMES
from firmware.texts import ANY_LANGUAGE, LANGUAGES
from firmware.widgets.listing import ListScreen, Row
from firmware.widgets.screen import clamp

LANGUAGE_NAMES = {"en": "English", "de": "Deutsch", "nl": "Nederlands"}


class SettingsList(ListScreen):
    TEXTS = "settings"

    def title(self) -> "tuple[str, str]":
        return self.common.SETTINGS, ""

    def build_rows(self) -> "list[Row]":
        text = self.text
        return [
            self.link(text.LANGUAGE, LANGUAGE, value=LANGUAGE_NAMES[self.session.language]),
            self._number_row(text.BRIGHTNESS, "brightness", 1, len(BRIGHTNESS), FIRST_BRIGHTNESS),
            self.link(self.common.NAMES, NAMES),
            self.link(text.ABOUT, ABOUT),
        ]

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
