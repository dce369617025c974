"""The part of an RP2040 that the drivers use, in the shape of the `machine` module."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from meisterbauer.virtual.clock import Clock
    from meisterbauer.virtual.panel import Panel

EIO = 5

if sys.implementation.name == "micropython":
    from micropython import heap_lock, heap_unlock  # type: ignore[attr-defined]
else:
    heap_lock = heap_unlock = int  # nothing to lock


class Pin:
    """An input, with perhaps a switch to ground."""

    IN = 0
    PULL_UP = 1
    IRQ_FALLING = 4
    IRQ_RISING = 8

    def __init__(self, gpio: int) -> None:
        self.gpio = gpio
        self.pull: int | None = None
        self.grounded = False
        self._handler: Callable[[Pin], None] | None = None
        self._trigger = 0
        self._hard = False
        self._edges = 0

    def value(self) -> int:
        return 1 if self.pull == Pin.PULL_UP and not self.grounded else 0

    def irq(
        self, handler: "Callable[[Pin], None] | None", trigger: int = 12, hard: bool = False
    ) -> None:
        self._handler, self._trigger, self._hard = handler, trigger, hard
        self._edges = 0

    def set_grounded(self, grounded: bool) -> None:
        before = self.value()
        self.grounded = grounded
        if self.value() != before:
            self._edges |= Pin.IRQ_FALLING if before else Pin.IRQ_RISING

    def serve(self) -> None:
        """Call the handler once, however many edges there were. A hard one may not allocate."""
        edges, self._edges = self._edges, 0
        if self._handler and edges & self._trigger:
            if self._hard:
                heap_lock()
            try:
                self._handler(self)
            finally:
                if self._hard:
                    heap_unlock()


class _Pins:
    """Answers to `machine.Pin`, with pins that belong to one machine."""

    IN = Pin.IN
    PULL_UP = Pin.PULL_UP

    def __init__(self) -> None:
        self.used: dict[int, Pin] = {}

    def __call__(self, gpio: int, mode: "int | None" = None, pull: "int | None" = None) -> Pin:
        if not 0 <= gpio < 30:
            raise ValueError("invalid pin")
        if gpio not in self.used:
            self.used[gpio] = Pin(gpio)
        if mode is not None:
            self.used[gpio].pull = pull
        return self.used[gpio]


class I2C:
    """A bus on which a transfer takes as long as it would on the wire."""

    def __init__(self, clock: "Clock", hertz: int, devices: "dict[int, Panel]") -> None:
        self._clock = clock
        self._hertz = hertz
        self._devices = devices

    def writeto(self, address: int, data: "bytes | bytearray | memoryview") -> int:
        device = self._devices.get(address)
        taken = device.receive(bytes(data)) if device else None
        self._clock.advance((1 + (taken or 0)) * 9_000_000 // self._hertz)
        if taken is None:
            raise OSError(EIO, "no answer on the bus")
        return taken


class Machine:
    def __init__(self, clock: "Clock") -> None:
        self.Pin = _Pins()
        self._clock = clock
        self._buses: dict[tuple[int, int], dict[int, Panel]] = {}
        self._interrupts_on = True

    def I2C(self, bus: int, *, sda: Pin, scl: Pin, freq: int = 400_000) -> I2C:  # noqa: N802
        if sda.gpio & 3 != bus << 1:
            raise ValueError("bad SDA pin")
        if scl.gpio & 3 != bus << 1 | 1:
            raise ValueError("bad SCL pin")
        return I2C(self._clock, freq, self._buses.setdefault((sda.gpio, scl.gpio), {}))

    def disable_irq(self) -> bool:
        state, self._interrupts_on = self._interrupts_on, False
        return state

    def enable_irq(self, state: bool) -> None:
        self._interrupts_on = state
        if state:
            for gpio in sorted(self.Pin.used):
                self.Pin.used[gpio].serve()

    # The rest is the world outside the chip.

    def attach(self, sda: int, scl: int, address: int, device: "Panel") -> None:
        self._buses.setdefault((sda, scl), {})[address] = device

    def set_switch(self, gpio: int, closed: bool) -> None:
        pin = self.Pin(gpio)
        pin.set_grounded(closed)
        if self._interrupts_on:
            pin.serve()

    def stall(self, ms: int) -> None:
        """Let time pass with interrupts off, as a write to the flash does."""
        state = self.disable_irq()
        self._clock.advance(ms * 1000)
        self.enable_irq(state)
