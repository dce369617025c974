"""The way of a press: key, screen, canvas, panel, save. And the way back after a failure."""

import io
import sys

from firmware.canvas import Canvas
from firmware.display import Display
from firmware.loader import Loader
from firmware.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ports import Battery, Buttons, Buzzer, Clock, Entropy, Panel
    from firmware.storage.folder import Folder

CRASH_LOG = "crash.log"
LOW_PERCENT = 10
CLICK = 1760  # hertz
_CLICK_MS, _TONE_MS = 4, 60
_CRASH_LOG_BYTES = 3000
_HOLD_OFF_MS = 600
_IDLE_MS = 1000


class App:
    def __init__(
        self,
        panel: "Panel",
        buttons: "Buttons",
        battery: "Battery | None",
        buzzer: "Buzzer | None",
        clock: "Clock",
        entropy: "Entropy",
        folder: "Folder",
        language: str = "en",
    ) -> None:
        self.canvas = Canvas()
        self.display = Display(panel, clock, self.canvas.frame)
        self.session: Session | None = None
        self.failures = 0
        self._buttons = buttons
        self._battery = battery
        self._buzzer = buzzer
        self._clock = clock
        self._entropy = entropy
        self._folder = folder
        self._language = language
        self._loader = Loader()
        self._setbacks = 0  # failures since a press last went well
        self._held_off_at: int | None = None
        self._warned = False  # of a low battery

    def step(self) -> int:
        """Does one bounded piece of work, and returns the milliseconds until the next is due."""
        try:
            return self._work(self.session or self._start())
        except Exception as error:
            self.session = None
            self.failures += 1
            self._setbacks += 1
            self._log(error)
            return 0 if self._setbacks < 3 else _IDLE_MS

    def paint(self, canvas: Canvas) -> None:
        canvas.pixels.fill(0)
        if self.session:
            self.session.top().draw(canvas)

    def _start(self) -> Session:
        session = Session(self._folder, self._entropy, self._language, self._loader)
        session.battery, session.has_buzzer = self._battery, bool(self._buzzer)
        if self._setbacks:
            session.notify("FAILED")
        # A second failure in a row may come from the saved screen itself, so Home opens instead.
        if self._setbacks < 2:
            session.resume()
        session.settle()
        self._check_battery(session)
        self.session = session
        return session

    def _work(self, session: Session) -> int:
        on_notice = bool(session.notices)
        key = None if session.fresh else self._buttons.take()
        if key and self.display.dark:
            self.display.show(session)
            self._buttons.forget()  # nobody could see what these presses would do
            return 0
        if key:
            changed = self._press(session, key)
        else:
            changed = not session.fresh and session.top().busy and session.top().work()
        session.settle()
        if changed or session.fresh:
            if session.fresh or not session.top().update(self.canvas):
                self.paint(self.canvas)
            session.fresh = False
            self.display.show(session)
            session.save()
            if key and not on_notice:
                self._setbacks = 0
        elif self.display.rest(session):
            # Only now: a notice in the midst of quick entry would swallow presses.
            self._check_battery(session)
        if key or session.fresh or session.top().busy:
            return 0
        due = self._buttons.due()
        return _IDLE_MS if due is None else min(_IDLE_MS, due)

    def _press(self, session: Session, key: str) -> bool:
        """False if the key does not count."""
        screen = session.top()
        pressed_at = self._buttons.pressed_at
        if self._buttons.repeated and not screen.REPEATS:
            return False
        held_off_at = self._held_off_at
        if key == "a" and held_off_at is not None:
            since = self._clock.ticks_diff(pressed_at, held_off_at)
            if 0 <= since < _HOLD_OFF_MS:
                return False
        session.stir(self._clock.ticks_us())
        session.holds_off = False
        screen.tone = CLICK
        screen.press(key)
        if self._buzzer and session.setting("sound", 0, 1, 0):
            self._buzzer.play(screen.tone, _CLICK_MS if screen.tone == CLICK else _TONE_MS)
        if key == "a":
            self._held_off_at = pressed_at if session.holds_off else None
        return True

    def _check_battery(self, session: Session) -> None:
        percent = self._battery.percent() if self._battery else None
        if percent is None or percent > 2 * LOW_PERCENT:
            self._warned = False
        elif percent <= LOW_PERCENT and not self._warned:
            self._warned = True
            session.notify("LOW_BATTERY")

    def _log(self, error: Exception) -> None:
        """Appends the traceback to the log's newest part."""
        if self._setbacks > 3:  # failing for good must not wear the flash out
            return
        try:
            report = io.StringIO()
            sys.print_exception(error, report)
            log = (self._folder.read(CRASH_LOG) or b"") + report.getvalue().encode() + b"\n"
            self._folder.write(CRASH_LOG, log[-_CRASH_LOG_BYTES:])
        except (OSError, MemoryError):
            pass  # the screen still says that something failed
