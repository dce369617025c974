"""Stands in on CPython for `micropython.const` and `sys.print_exception`."""

import io
import sys


def const(value: int) -> int:
    """For Adafruit's drivers, which find this module in the place of Blinka's."""
    return value


def print_exception(error: BaseException, file: io.TextIOBase | None = None, /) -> None:
    """A traceback in MicroPython's short form."""
    lines = ["Traceback (most recent call last):"]
    call = error.__traceback__
    while call:
        code = call.tb_frame.f_code
        lines.append(f'  File "{code.co_filename}", line {call.tb_lineno}, in {code.co_name}')
        call = call.tb_next
    lines.append(f"{type(error).__name__}: {error}\n")
    (file or sys.stdout).write("\n".join(lines))
