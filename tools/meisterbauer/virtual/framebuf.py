"""Stands in on CPython for the part of MicroPython's `framebuf` that the firmware uses.

In MONO_VLSB a byte is 8 pixels of one column, and a page is a row of such bytes. Tests paint
hundreds of thousands of frames, so rectangles and blits treat a page at a time.
"""

MONO_VLSB = 0

# Tables for bytes.translate: _LIGHT[mask] sets those bits in every byte, _DARKEN[mask] clears them.
_MASKS = [(0xFF << top) & (0xFF >> bottom) for top in range(8) for bottom in range(8 - top)]
_LIGHT = {mask: bytes([byte | mask for byte in range(256)]) for mask in _MASKS}
_DARKEN = {mask: bytes([byte & ~mask for byte in range(256)]) for mask in _MASKS}


class _Pixels:
    """The drawing itself, kept apart so that a subclass of FrameBuffer may use any name."""

    def __init__(self, buffer: memoryview, width: int, height: int, stride: int) -> None:
        self.buffer = buffer
        self.width = width
        self.height = height
        self.stride = stride

    def get(self, x: int, y: int) -> int:
        return self.buffer[(y >> 3) * self.stride + x] >> (y & 7) & 1

    def put(self, x: int, y: int, colour: int) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            index = (y >> 3) * self.stride + x
            if colour:
                self.buffer[index] |= 1 << (y & 7)
            else:
                self.buffer[index] &= ~(1 << (y & 7))

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        left, right = max(x, 0), min(x + width, self.width)
        top, bottom = max(y, 0), min(y + height, self.height)
        if left >= right or top >= bottom:
            return
        buffer, tables = self.buffer, _LIGHT if colour else _DARKEN
        mask = 0xFF << (top & 7) & 0xFF
        last = (bottom - 1) >> 3
        for page in range(top >> 3, last + 1):
            if page == last:
                mask &= 0xFF >> (-bottom & 7)
            span = slice(page * self.stride + left, page * self.stride + right)
            buffer[span] = buffer[span].tobytes().translate(tables[mask])
            mask = 0xFF

    def copy(self, source: "_Pixels", x: int, y: int, dark: int | None, lit: int | None) -> None:
        """Give the source's dark and lit pixels these colours here; None is transparent."""
        left, right = max(x, 0), min(x + source.width, self.width)
        top, bottom = max(y, 0), min(y + source.height, self.height)
        count = right - left
        if count <= 0 or top >= bottom:
            return
        buffer, from_bytes = self.buffer, int.from_bytes
        each = from_bytes(b"\1" * count, "little")  # times a byte: that byte in every column
        shift = -y & 7
        upper = each * (0xFF >> shift)
        mask = 0xFF << (top & 7) & 0xFF
        last = (bottom - 1) >> 3
        for page in range(top >> 3, last + 1):
            if page == last:
                mask &= 0xFF >> (-bottom & 7)
            # This page shows the bottom of one page of the source and the top of the next.
            row = page * 8 - y
            start = (row >> 3) * source.stride + left - x
            bits = 0
            if row >= 0:
                bits = from_bytes(source.buffer[start : start + count], "little") >> shift & upper
            if shift and row + 8 - shift < source.height:
                start += source.stride
                below = from_bytes(source.buffer[start : start + count], "little")
                bits |= below << (8 - shift) & ~upper
            covered = each * mask
            bits &= covered
            start = page * self.stride + left
            result = from_bytes(buffer[start : start + count], "little")
            if lit is not None:
                result = result | bits if lit else result & ~bits
            if dark is not None:
                result = result | covered ^ bits if dark else result & ~(covered ^ bits)
            buffer[start : start + count] = result.to_bytes(count, "little")
            mask = 0xFF


class FrameBuffer:
    def __init__(
        self,
        buffer: bytearray | memoryview,
        width: int,
        height: int,
        format: int,
        stride: int | None = None,
        /,
    ) -> None:
        view = memoryview(buffer)
        if view.readonly:
            raise TypeError("object with buffer protocol required")
        if format != MONO_VLSB:
            raise ValueError("invalid format")
        if stride is None:
            stride = width
        if width < 1 or height < 1 or stride < width:
            raise ValueError("invalid size")
        if len(view) < (height - 1) // 8 * stride + width:
            raise ValueError("the buffer is too small")
        self.__pixels = _Pixels(view, width, height, stride)

    def fill(self, colour: int, /) -> None:
        pixels = self.__pixels
        pixels.fill(0, 0, pixels.width, pixels.height, colour)

    def pixel(self, x: int, y: int, colour: int | None = None, /) -> int | None:
        pixels = self.__pixels
        if colour is not None:
            pixels.put(x, y, colour)
        elif 0 <= x < pixels.width and 0 <= y < pixels.height:
            return pixels.get(x, y)
        return None

    def hline(self, x: int, y: int, width: int, colour: int, /) -> None:
        self.__pixels.fill(x, y, width, 1, colour)

    def vline(self, x: int, y: int, height: int, colour: int, /) -> None:
        self.__pixels.fill(x, y, 1, height, colour)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int, /) -> None:
        self.__pixels.fill(x, y, width, height, colour)

    def rect(
        self, x: int, y: int, width: int, height: int, colour: int, filled: bool = False, /
    ) -> None:
        fill = self.__pixels.fill
        if filled:
            fill(x, y, width, height, colour)
        else:
            fill(x, y, width, 1, colour)
            fill(x, y + height - 1, width, 1, colour)
            fill(x, y, 1, height, colour)
            fill(x + width - 1, y, 1, height, colour)

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int, /) -> None:
        """The nearest pixel at each step along the longer axis; a tie goes towards the end."""
        across, down = abs(x2 - x1), abs(y2 - y1)
        x_sign, y_sign = 1 if x2 > x1 else -1, 1 if y2 > y1 else -1
        steps = max(across, down)
        for step in range(steps):
            x = x1 + x_sign * ((2 * step * across + steps) // (2 * steps))
            y = y1 + y_sign * ((2 * step * down + steps) // (2 * steps))
            self.__pixels.put(x, y, colour)
        self.__pixels.put(x2, y2, colour)

    def blit(
        self,
        source: "FrameBuffer",
        x: int,
        y: int,
        key: int = -1,
        palette: "FrameBuffer | None" = None,
        /,
    ) -> None:
        dark, lit = 0, 1
        if palette is not None:
            dark, lit = palette.__pixels.get(0, 0), palette.__pixels.get(1, 0)
        self.__pixels.copy(
            source.__pixels, x, y, None if dark == key else dark, None if lit == key else lit
        )
