"""Time that passes only when told to, with the Pico's tick counters."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

TICKS_PERIOD = 1 << 30
_LAST_TICK = TICKS_PERIOD - 1


class Clock:
    def __init__(self, start_ms: int = 0, counts_us: bool = True) -> None:
        self._counts_us = counts_us
        # Two numbers, so that an interrupt can read the ticks on a 32-bit heap without allocating.
        self._ms = start_ms
        self._extra_us = 0
        self._alarms: list[tuple[int, Callable[[], object]]] = []

    def ticks_ms(self) -> int:
        return self._ms & _LAST_TICK

    def ticks_us(self) -> int:
        return self.now_us() % TICKS_PERIOD if self._counts_us else 0

    def ticks_add(self, ticks: int, delta: int) -> int:
        return (ticks + delta) % TICKS_PERIOD

    def ticks_diff(self, later: int, earlier: int) -> int:
        ahead = (later - earlier) & _LAST_TICK
        return ahead if ahead <= _LAST_TICK >> 1 else ahead - _LAST_TICK - 1

    def sleep_ms(self, ms: int) -> None:
        self.advance(ms * 1000)

    def now_us(self) -> int:
        """Microseconds that never wrap, which a Pico does not have."""
        return self._ms * 1000 + self._extra_us

    def after(self, us: int, action: "Callable[[], object]") -> None:
        """Have something happen later, even if the firmware is busy then."""
        when = self.now_us() + us
        place = sum(1 for other, _ in self._alarms if other <= when)
        self._alarms.insert(place, (when, action))

    def wait_until(self, us: int) -> None:
        """Advance to that time, or to the next alarm if it comes first."""
        self.advance((min(us, self._alarms[0][0]) if self._alarms else us) - self.now_us())

    def advance(self, us: int) -> None:
        end = self.now_us() + us
        while self._alarms and self._alarms[0][0] <= end:
            when, action = self._alarms.pop(0)
            self._ms, self._extra_us = divmod(when, 1000)
            action()
        self._ms, self._extra_us = divmod(max(end, self.now_us()), 1000)
