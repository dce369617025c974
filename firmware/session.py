"""What is open: the game, its match, and the trail of screens that leads to the one on top.

Only the top screen exists as an object. The others are a step number and a few kept values, just
as in a save, so going back and resuming after a power cut are the same thing.
"""

from firmware.loader import CORE, GAME, SCREEN, load
from firmware.names import name_of
from firmware.screens import FIRST_OF_GAME, FIRST_OF_MODE, HOME, MATCH_MENU, MENU
from firmware.storage import records
from firmware.storage.saves import Saves
from firmware.storage.settings import Settings
from firmware.texts import LANGUAGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.loader import Loader
    from firmware.ports import Battery, Entropy, Match
    from firmware.storage.folder import Folder
    from firmware.widgets.screen import Screen

NO_CODE = -1
_OPENING = "firmware.opening"


class Session:
    # What the board has. The app sets these.
    battery: "Battery | None"
    has_buzzer: bool

    def __init__(
        self, folder: "Folder", entropy: "Entropy", language: str, loader: "Loader"
    ) -> None:
        self.folder = folder
        self.saves = Saves(folder)
        self.game = ""
        self.mode = ""
        self.ready_for = ""  # the mode whose code is loaded, or being loaded
        self.match: Match | None = None
        self.number = 0  # of the match, counted over all games
        self.trail: list[list[Any]] = [[HOME]]
        self.notices: list[Screen] = []
        self.fresh = True  # another screen is on top than was last painted
        self.holds_off = False  # a screen sets this to have a doubled A ignored
        self.unsaved = False
        self.entropy = entropy
        self.loader = loader
        self._screen: Screen | None = None
        self._screen_module = ""
        self.timing = 0
        loader.release(GAME)
        try:
            self.settings = Settings(folder)
            unreadable = None
        except records.Unreadable as error:
            self.settings = Settings(folder, blank=True)
            unreadable = error
        chosen = self.settings.get("language", language)
        self.language = chosen if chosen in LANGUAGES else LANGUAGES[0]
        loader.release(SCREEN)  # what reading the settings took
        self.common = self.texts("common")
        load("firmware.widgets.screen")  # every screen needs it
        loader.claim(CORE)
        if unreadable:
            self.set_aside(unreadable)

    # Screens

    def top(self) -> "Screen":
        return self.notices[0] if self.notices else self._screen or self.settle()

    def shows(self, screen: "Screen") -> bool:
        """False once the screen has been left."""
        return screen is self._screen

    def open(self, step: int, *kept: "Any") -> None:
        """Lays a screen over this one."""
        self.leave_screen()
        self.trail.append([step] + list(kept))

    def go(self, step: int, *kept: "Any") -> None:
        """Puts a screen in the place of this one."""
        self.leave_screen()
        self.trail[-1] = [step] + list(kept)

    def back(self) -> None:
        """Where there is no way back, the menu opens."""
        if len(self.trail) == 1:
            self.toggle_menu()
        else:
            self.leave_screen()
            self.trail.pop()
            if self.game and self.trail[-1][0] == HOME:
                self.enter_game("")

    def back_to(self, step: int) -> None:
        self.leave_screen()
        while len(self.trail) > 1 and self.trail[-1][0] != step:
            self.trail.pop()

    def is_open(self, step: int) -> bool:
        return any(place[0] == step for place in self.trail)

    def toggle_menu(self) -> None:
        menu = MATCH_MENU if self.match else MENU
        if self.is_open(menu):
            self.back_to(menu)
            self.trail.pop()
        else:
            self.open(menu)

    def notify(self, name: str) -> None:
        """Shows the common text of that name until A or B is pressed."""
        self.notices.append(load("firmware.widgets.notice").Notice(self, name))
        self.fresh = True

    def settle(self) -> "Screen":
        """Builds the top screen, after the code of the last one has been unloaded."""
        if self._screen is None:
            step = self.trail[-1][0]
            package = "firmware.screens"
            if step >= FIRST_OF_GAME:
                package = "firmware." + self.game + ("." + self.mode) * (step >= FIRST_OF_MODE)
            module, _, name = (package + "." + load(package).SCREENS[step]).rpartition(".")
            if module != self._screen_module:
                self.loader.release(SCREEN)
                self._screen_module = module
            screen: Screen = getattr(load(module), name)(self, self.trail[-1][1:])
            self._screen = screen
            if not hasattr(screen, "build_rows"):
                self.loader.release_listing()
        return self._screen

    def leave_screen(self) -> None:
        self._note_screen()
        self._screen = None
        self.fresh = True

    def _note_screen(self) -> None:
        if self._screen:
            self.trail[-1][1:] = self._screen.kept()

    # Games and matches

    def home(self) -> None:
        """Leaves whatever is open. A match stays saved."""
        self.enter_game("")
        self.trail = [[HOME]]

    def enter_game(self, game: str) -> None:
        self.leave_screen()
        self.saves.forget()
        self.game, self.mode, self.match = game, "", None
        self.ready_for = ""
        self.loader.release(GAME)
        if game:
            load("firmware." + game)
            self.texts(game)
            self.loader.claim(GAME)

    def get_ready(self, mode: str) -> bool:
        """Loads a little of a mode that may be started next. True while there is more to do."""
        return bool(load(_OPENING).get_ready(self, mode))

    def start_match(self, mode: str) -> None:
        load(_OPENING).start(self, mode)

    def play_again(self) -> None:
        load(_OPENING).play_again(self)

    def continue_match(self, mode: str) -> None:
        load(_OPENING).go_on(self, mode)
        if self.is_open(MATCH_MENU):  # through which it was left
            self.toggle_menu()

    def discard_match(self) -> None:
        try:
            self.saves.discard(self.game, self.mode)
        except OSError:
            self.report_full()
        self.home()

    def stir(self, microseconds: int) -> None:
        """Gathers the timing of presses for the next code, within a Pico's small integers."""
        self.timing = (3 * self.timing + (microseconds & 0xFFFFF)) & 0x7FFFFFF

    # Settings and texts

    def setting(self, name: str, lowest: int, highest: int, first: int) -> int:
        value = self.settings.get(name, first)
        return value if lowest <= value <= highest else first

    def option(self, name: str) -> int:
        """A choice of the open game's set-up; the game's `OPTIONS` has its range."""
        return self.setting(self.game + "." + name, *load("firmware." + self.game).OPTIONS[name])

    def choose(self, name: str, value: int) -> None:
        """Sets an option; a value out of its range changes nothing."""
        lowest, highest, _ = load("firmware." + self.game).OPTIONS[name]
        if lowest <= value <= highest:
            self.settings.change(self.game + "." + name, value)

    def name(self, seat: int) -> str:
        return name_of(self.settings, seat)

    def texts(self, part: str) -> "Any":
        return load("firmware.texts.%s.%s" % (self.language, part))

    def set_language(self, language: str) -> None:
        self.leave_screen()
        self.loader.replace("firmware.texts." + self.language, "firmware.texts." + language)
        self.language = language
        self.common = self.texts("common")
        self.settings.change("language", language)

    # Saving

    def resume(self) -> None:
        load(_OPENING).resume(self)

    def save(self) -> None:
        self._note_screen()
        try:
            self.settings.save()
            if self.match:
                snapshot = self.match.snapshot()
                self.saves.keep_match(self.game, self.mode, self.number, self.trail, snapshot)
            else:
                self.saves.keep_place(self.game, self.trail)
            self.unsaved = False
        except OSError:
            if not self.unsaved:
                self.report_full()

    def report_full(self) -> None:
        self.unsaved = True
        self.notify("FULL")

    def set_aside(self, error: records.Unreadable) -> None:
        self.folder.set_aside(error.name)
        self.notify("NEWER" if error.newer else "DAMAGED")
