"""The rules of the games. No I/O, and only built-ins that CPython and MicroPython share."""
