# The firmware imports MicroPython's built-ins, which the virtual board provides.
import meisterbauer.virtual  # noqa: F401
