"""The virtual board: what the firmware finds on a Pico, in Python that both interpreters accept.

On CPython, importing this package also provides `framebuf` and `micropython.const`.
"""

import sys

if sys.implementation.name != "micropython":
    from meisterbauer.virtual import compiler, framebuf

    sys.modules.setdefault("framebuf", framebuf)
    sys.modules.setdefault("micropython", compiler)
