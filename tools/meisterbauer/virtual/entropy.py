"""Stand-ins for `os.urandom`."""

import hashlib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def seeded(seed: int) -> "Callable[[int], bytes]":
    """A source that gives the same bytes for the same seed, on every interpreter."""
    blocks = 0

    def urandom(count: int) -> bytes:
        nonlocal blocks
        data = b""
        while len(data) < count:
            data += hashlib.sha256(("%d/%d" % (seed, blocks)).encode()).digest()
            blocks += 1
        return data[:count]

    return urandom


def constant(count: int) -> bytes:
    """A source that is broken."""
    return bytes(count)
