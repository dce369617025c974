"""Wires the drivers to the app. The Pico and the virtual board both go through here."""

import os
import time

from firmware.app import App
from firmware.storage.folder import Folder
from hw.boards import profile
from hw.buttons import Buttons
from hw.ssd1306 import SSD1306

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.ports import Clock, Entropy, Volume

DATA_PATH = "/data"


class Flash:
    """The Pico's own file system, as a volume."""

    def __init__(self) -> None:
        self.open = open
        self.listdir = os.listdir
        self.mkdir = os.mkdir
        self.remove = os.remove
        self.rename = os.rename
        self.stat = os.stat


class _BetweenBounces:
    """A volume that starts no write in mid-bounce, because a write turns interrupts off."""

    def __init__(self, volume: "Volume", buttons: Buttons) -> None:
        self._volume = volume
        self._buttons = buttons

    def open(self, path: str, mode: str) -> "Any":
        if mode != "rb":
            self._buttons.let_settle()
        return self._volume.open(path, mode)

    def __getattr__(self, name: str) -> "Any":
        return getattr(self._volume, name)


class Device:
    def __init__(
        self,
        machine: "Any",
        clock: "Clock",
        entropy: "Entropy",
        volume: "Volume",
        board: str = "standard",
        language: str = "en",
    ) -> None:
        parts = profile(board)
        self.buttons = Buttons(machine, clock, parts)
        panel = parts["panel"]
        sda, scl = machine.Pin(panel["sda"]), machine.Pin(panel["scl"])
        bus = machine.I2C(panel["i2c"], sda=sda, scl=scl, freq=panel["hertz"])
        self.panel = SSD1306(bus, panel["address"])
        folder = Folder(_BetweenBounces(volume, self.buttons), DATA_PATH)
        self.app = App(self.panel, self.buttons, clock, entropy, folder, language)

    def step(self) -> int:
        """Do what is due. Call again after the milliseconds returned, or once `buttons.stirred`."""
        self.buttons.stirred = False
        return self.app.step()


def on_the_pico(machine: "Any") -> Device:
    return Device(machine, time, os.urandom, Flash())
