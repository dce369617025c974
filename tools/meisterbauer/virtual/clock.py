"""Time that passes only when told to, with the Pico's tick counters."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

TICKS_PERIOD = 1 << 30


class Clock:
    def __init__(self, start_ms: int = 0) -> None:
        # Two numbers, so that reading the ticks allocates nothing on a 32-bit MicroPython.
        self._ms = start_ms
        self._extra_us = 0
        self._alarms: list[tuple[int, Callable[[], None]]] = []

    def ticks_ms(self) -> int:
        return self._ms & (TICKS_PERIOD - 1)

    def ticks_us(self) -> int:
        return self.now_us() % TICKS_PERIOD

    def ticks_add(self, ticks: int, delta: int) -> int:
        return (ticks + delta) % TICKS_PERIOD

    def ticks_diff(self, later: int, earlier: int) -> int:
        half = TICKS_PERIOD // 2
        return (later - earlier + half) % TICKS_PERIOD - half

    def now_us(self) -> int:
        """Microseconds that never wrap, which a Pico does not have."""
        return self._ms * 1000 + self._extra_us

    def after(self, us: int, action: "Callable[[], None]") -> None:
        """Have something happen later, even if the firmware is busy then."""
        when = self.now_us() + us
        place = sum(1 for other, _ in self._alarms if other <= when)
        self._alarms.insert(place, (when, action))

    def next_alarm_us(self) -> "int | None":
        return self._alarms[0][0] if self._alarms else None

    def advance(self, us: int) -> None:
        end = self.now_us() + us
        while self._alarms and self._alarms[0][0] <= end:
            when, action = self._alarms.pop(0)
            self._ms, self._extra_us = divmod(when, 1000)
            action()
        self._ms, self._extra_us = divmod(max(end, self.now_us()), 1000)
