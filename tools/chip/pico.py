"""A Pico in rp2040py, with the board's buttons and the virtual board's panel wired to it."""

from collections.abc import Callable
from pathlib import Path

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.device.load_flash import load_uf2
from rp2040py.execute_batch import execute_batch
from rp2040py.simulator import Simulator
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from chip import image
from hw.boards import profile
from hw.buttons import HOLD_MS
from meisterbauer.virtual.panel import Panel

_FLASH_START = 0x10000000
_PROBE_GPIO = 22
_STARTED_US, _LIVE_HEAP = 0x4005800C, 0x40058010  # two of the watchdog's scratch registers
# Runs just before main.py. It notes that moment, and answers a pulse with the live heap.
_PROBE = f"""
import gc, machine, time
def report(pin):
    gc.collect()
    machine.mem32[{_LIVE_HEAP}] = gc.mem_alloc()
machine.Pin({_PROBE_GPIO}, machine.Pin.IN).irq(report, machine.Pin.IRQ_RISING)
machine.mem32[{_STARTED_US}] = time.ticks_us()
""".encode()


class ChipError(Exception):
    """The emulated Pico did not do what was waited for."""


class Pico:
    """Switched on, with USB detached. All times are emulated milliseconds since then."""

    def __init__(self, uf2: Path, files: dict[str, bytes], board: str = "standard") -> None:
        self.panel = Panel()
        self.last_transfer_ms = 0.0
        self._uf2 = uf2
        self._board_name = board
        self._board = profile(board)
        self._simulator = Simulator()
        self._chip = chip = self._simulator.rp2040
        chip.logger = ConsoleLogger(LogLevel.ERROR)
        chip.load_bootrom(BOOTROM_B1)
        load_uf2(uf2, chip)
        self._load(image.pack(files | {"/boot.py": _PROBE}))
        chip.usb_ctrl.on_usb_enabled = lambda: None
        self._transfer = bytearray()
        self._bus = chip.i2c[self._board["panel"]["i2c"]]
        self._bus.on_connect = self._connect
        self._bus.on_write_byte = self._take_byte
        self._bus.on_stop = self._finish_transfer
        for gpio in self._board["buttons"].values():
            chip.gpio[gpio].set_input_value(True)
        chip.core.pc = _FLASH_START

    @property
    def now_ms(self) -> float:
        return float(self._simulator.clock.nanos) / 1e6

    def run(self, ms: float) -> None:
        simulator = self._simulator
        simulator.clock.create_alarm(simulator.stop).schedule(ms * 1e6)
        simulator.stopped = False
        while not simulator.stopped:
            execute_batch(simulator, 1)

    def run_until(self, happened: Callable[[], bool], what: str, limit_ms: float = 5000) -> None:
        end = self.now_ms + limit_ms
        while not happened():
            if self.now_ms > end:
                raise ChipError(f"waited {limit_ms:.0f} ms in vain for {what}")
            self.run(5)

    def boot(self) -> float:
        """Run until the panel lights up. Returns the time since main.py began."""
        self.run_until(lambda: self.panel.lit, "the first screen")
        return self.last_transfer_ms - self._read(_STARTED_US) / 1000

    def press(self, key: str, then_ms: float = 400) -> float | None:
        """The time to the key's last pixel, if it changed any.

        It counts from the edge that decides the key: for a button that can be held, from letting
        go or from the end of the hold.
        """
        held = {hold: button for button, hold in self._board["held"].items()}
        pin = self._chip.gpio[self._board["buttons"][held.get(key, key)]]
        down_ms = HOLD_MS if key in held else 50
        decided = self.now_ms + (0 if key not in held and key not in held.values() else down_ms)
        pin.set_input_value(False)
        self.run(down_ms + (key in held))
        pin.set_input_value(True)
        self.run(then_ms)
        return self.last_transfer_ms - decided if self.last_transfer_ms > decided else None

    def live_heap(self) -> int:
        """The bytes in use after a collection, the probe's own included."""
        self._chip.write_uint32(_LIVE_HEAP, 0)
        self._chip.gpio[_PROBE_GPIO].set_input_value(True)
        self.run_until(lambda: self._read(_LIVE_HEAP) > 0, "the heap's size")
        self._chip.gpio[_PROBE_GPIO].set_input_value(False)
        return self._read(_LIVE_HEAP)

    def power_cycled(self) -> "Pico":
        """Another Pico, just switched on, with what this one's flash holds now."""
        again = Pico(self._uf2, {}, self._board_name)
        again._load(self._file_system())
        return again

    def read_file(self, path: str) -> bytes | None:
        return image.read(self._file_system(), path)

    def _file_system(self) -> bytes:
        return bytes(self._chip.flash[image.OFFSET : image.OFFSET + image.SIZE])

    def _load(self, file_system: bytes) -> None:
        self._chip.flash[image.OFFSET : image.OFFSET + image.SIZE] = file_system

    def _read(self, address: int) -> int:
        return int(self._chip.read_uint32(address))

    def _connect(self, address: int, mode: int) -> None:
        self._bus.complete_connect(address == self._board["panel"]["address"])

    def _take_byte(self, byte: int) -> None:
        self._transfer.append(byte)
        self._bus.complete_write(True)

    def _finish_transfer(self) -> None:
        """rp2040py's bus takes no time, so the stop is held back for as long as the wire needs."""
        transfer = bytes(self._transfer)
        self._transfer.clear()

        def stop() -> None:
            if transfer:
                self.panel.receive(transfer)
                self.last_transfer_ms = self.now_ms
            self._bus.complete_stop()

        nanos = (1 + len(transfer)) * 9e9 / self._board["panel"]["hertz"]
        self._simulator.clock.create_alarm(stop).schedule(nanos)
