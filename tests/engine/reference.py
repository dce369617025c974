"""Chance as docs/formats.md describes it, sharing no code with the engine."""

import hashlib
import itertools


def stream(code, purpose):
    for block in itertools.count():
        seed = code.to_bytes(4, "big") + block.to_bytes(4, "big") + purpose
        yield from hashlib.sha256(seed).digest()


def below(source, limit):
    return next(byte for byte in source if byte < 256 // limit * limit) % limit


def shuffled(source, items):
    items = list(items)
    for last in reversed(range(1, len(items))):
        other = below(source, last + 1)
        items[last], items[other] = items[other], items[last]
    return items
