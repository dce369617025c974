"""The virtual board: what the firmware finds on a Pico, in Python that both interpreters accept.

On CPython, importing this package also provides `framebuf`, `micropython.const` and
`sys.print_exception`.
"""

import sys

if sys.implementation.name != "micropython":
    from meisterbauer.virtual import extras, framebuf

    sys.modules.setdefault("framebuf", framebuf)
    sys.modules.setdefault("micropython", extras)
    vars(sys).setdefault("print_exception", extras.print_exception)
