"""A 128 x 64 SSD1306 on I2C. It is sent only the columns that changed.

A byte takes 22.5 µs on the bus and one turn of a Python loop nearly as long, so the changes are
found without looking at single bytes: a page is XORed with its last state as one big integer, and
`find` and `strip` locate the runs in the result.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import I2C

WIDTH = 128
PAGES = 8

# "Commands follow", and one that does nothing. If the last transfer broke off between a command
# and its argument, this is taken for the argument, and what follows is still understood.
_COMMANDS = b"\x00\xe3"
_SET_UP = _COMMANDS + (
    b"\xd5\x80"  # the oscillator's default rate
    b"\xa8\x3f\xd3\x00\x40"  # 64 rows, starting with the first
    b"\xda\x12"  # rows wired alternately
    b"\xa1\xc8"  # upright when the module's pins are at the top
    b"\x20\x02"  # page addressing, the one mode that related controllers share
    b"\x8d\x14\xd9\xf1\xdb\x30"  # the charge pump, and the drive levels that suit it
    b"\xa4\xa6"  # show the RAM, not inverted
)
_SWITCH_ON = _COMMANDS + b"\xaf"
_CONTRAST = _COMMANDS + b"\x81"

# Starting a new run costs 8 bytes on the bus and some Python, so a shorter gap is sent along.
_GAP = bytes(12)
_TRIES = 3


class SSD1306:
    """Never raises for a bus fault, and touches the bus only once there is a frame to show."""

    def __init__(self, bus: "I2C", address: int) -> None:
        self._bus = bus
        self._address = address
        self._brightness = 0xCF
        self._shown = memoryview(bytearray(WIDTH * PAGES))
        self._in_step = False  # whether the panel is known to be set up and to hold `_shown`
        # Page, low and high column as three single commands, then data: one transfer for a run.
        self._packet = memoryview(bytearray(b"\x80\xb0\x80\x00\x80\x10\x40" + bytes(WIDTH)))

    def show(self, frame: bytearray) -> bool:
        """Bring the panel up to date with a MONO_VLSB frame. False if it did not take it."""
        try:
            if self._in_step:
                self._send_changes(memoryview(frame))
            else:
                self._start(memoryview(frame))
        except OSError:
            # It may have lost power, and with it both its settings and its picture.
            self._in_step = False
        return self._in_step

    def set_brightness(self, brightness: int) -> None:
        """0 to 255. A panel that does not answer now gets it with the next frame."""
        self._brightness = brightness
        if self._in_step:
            try:
                self._send_brightness()
            except OSError:
                self._in_step = False

    def _start(self, frame: memoryview) -> None:
        self._send(_SET_UP)
        self._send_brightness()
        for page in range(PAGES):
            self._send_run(page, 0, frame[page * WIDTH : (page + 1) * WIDTH])
        self._send(_SWITCH_ON)  # last, because the RAM holds noise after power-on
        self._shown[:] = frame
        self._in_step = True

    def _send_changes(self, frame: memoryview) -> None:
        for page in range(PAGES):
            start = page * WIDTH
            new = frame[start : start + WIDTH]
            old = self._shown[start : start + WIDTH]
            if new == old:
                continue
            flipped = int.from_bytes(new, "little") ^ int.from_bytes(old, "little")
            changes = flipped.to_bytes(WIDTH, "little").rstrip(b"\0")
            end = len(changes)
            while changes:
                changes = changes.lstrip(b"\0")
                column = end - len(changes)
                length = changes.find(_GAP)
                if length < 0:
                    length = len(changes)
                self._send_run(page, column, new[column : column + length])
                changes = changes[length:]
            old[:] = new

    def _send_run(self, page: int, column: int, run: memoryview) -> None:
        packet = self._packet[: 7 + len(run)]
        packet[1] = 0xB0 | page
        packet[3] = column & 0x0F
        packet[5] = 0x10 | column >> 4
        packet[7:] = run
        self._send(packet)

    def _send_brightness(self) -> None:
        self._send(_CONTRAST + bytes((self._brightness,)))

    def _send(self, packet: "bytes | memoryview") -> None:
        """Every packet says where it goes, so one that broke off can simply be sent again."""
        for _ in range(_TRIES):
            try:
                # A byte that is not acknowledged ends the transfer without an exception.
                if self._bus.writeto(self._address, packet) == len(packet):
                    return
            except OSError:
                pass
        raise OSError("the panel does not answer")
