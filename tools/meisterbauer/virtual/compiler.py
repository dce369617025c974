"""Stands in on CPython for what MicroPython's compiler takes from the `micropython` module."""


def const(value: int) -> int:
    return value
