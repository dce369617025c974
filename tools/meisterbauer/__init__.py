"""Meisterbauer on a computer. MicroPython imports this file too, on its way to `virtual`."""

import sys

if sys.implementation.name != "micropython":
    from pathlib import Path

    # A wheel carries engine/, firmware/ and hw/ in this folder, as a Pico does in /lib.
    _device = Path(__file__).with_name("device")
    if _device.is_dir():
        sys.path.insert(0, str(_device))
