"""A whole virtual handheld: the real firmware and drivers on the virtual board."""

import os
import sys

from firmware.device import DATA_PATH, Device
from firmware.storage.folder import Folder
from hw.boards import profile
from hw.buttons import HOLD_MS
from hw.switch import QUIET_MS
from meisterbauer.virtual.clock import Clock
from meisterbauer.virtual.machine import Machine
from meisterbauer.virtual.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.app import App
    from meisterbauer.virtual.volumes import Volume

TAP_MS = 30
_MOST_STEPS_WITHOUT_REST = 100_000


class Rig:
    """It starts switched off. `start_ms` is what the tick counter shows at each power-on."""

    def __init__(
        self,
        volume: "Volume",
        entropy: "Callable[[int], bytes]",
        board: str = "standard",
        language: "str | None" = None,
        start_ms: int = 0,
    ) -> None:
        self.volume = volume
        self.folder = Folder(volume, DATA_PATH)
        self.panel = Panel()
        self._entropy = entropy
        self._board = board
        self._parts = profile(board)
        self._language = language or "en"
        self._start_ms = start_ms
        self._modules_at_boot = set(sys.modules)
        self.power_off()

    @property
    def powered(self) -> bool:
        return self._device is not None

    @property
    def app(self) -> "App":
        if self._device is None:
            raise RuntimeError("the handheld is switched off")
        return self._device.app

    def power_off(self) -> None:
        """Cut the power: only the volume keeps anything."""
        self._device: Device | None = None
        if sys.implementation.name == "micropython":
            self._forget_modules()
        self.panel.reset()
        # The firmware stirs ticks_us() into new codes, which would spoil a repeatable run.
        self.clock = Clock(self._start_ms, counts_us=self._entropy is os.urandom)
        self.machine = Machine(self.clock)
        wires = self._parts["panel"]
        self.machine.attach(wires["sda"], wires["scl"], wires["address"], self.panel)
        self._due_us = 0

    def power_on(self) -> None:
        """Boot, and run until the first screen is up."""
        if self._device is None:
            self._device = Device(
                self.machine, self.clock, self._entropy, self.volume, self._board, self._language
            )
            self.run(0)

    def hold(self, key: str) -> None:
        """Push down the button that gives `key`. The firmware notices in the next run()."""
        self.machine.set_switch(self._gpio(key), True)

    def release(self, key: str) -> None:
        self.machine.set_switch(self._gpio(key), False)

    def tap(self, key: str) -> None:
        """Press for as long as it takes to give `key`, let go, and run until that is handled."""
        self.hold(key)
        duration = TAP_MS if key in self._parts["buttons"] else HOLD_MS + TAP_MS
        # The finger lifts on time even if the firmware is busy.
        self.clock.after(duration * 1000, lambda: self.release(key))
        self.run(duration + 2 * QUIET_MS)

    def run(self, ms: int) -> None:
        """Let time pass as main.py would, and go on for as long as the app has work to do."""
        clock, device = self.clock, self._device
        end = clock.now_us() + ms * 1000
        if device is None:
            clock.advance(ms * 1000)
            return
        while True:
            self._work(device)
            if clock.now_us() >= end:
                return
            clock.wait_until(min(end, self._due_us))

    def _work(self, device: Device) -> None:
        steps = 0
        while device.buttons.stirred or self.clock.now_us() >= self._due_us:
            wait = device.step()
            self._due_us = self.clock.now_us() + wait * 1000
            steps += 1
            if steps > _MOST_STEPS_WITHOUT_REST:
                raise RuntimeError("the firmware never comes to rest")

    def _forget_modules(self) -> None:
        """Code that was loaded since the boot would otherwise stay on the capped heap for good."""
        for name in set(sys.modules) - self._modules_at_boot:
            package, _, child = name.rpartition(".")
            if name.split(".")[0] in ("engine", "firmware"):
                del sys.modules[name]
                if hasattr(sys.modules.get(package), child):
                    delattr(sys.modules[package], child)

    def _gpio(self, key: str) -> int:
        gpios: dict[str, int] = self._parts["buttons"]
        for button, gpio in gpios.items():
            if key in (button, self._parts["held"].get(button)):
                return gpio
        raise ValueError("there is no key " + repr(key))
