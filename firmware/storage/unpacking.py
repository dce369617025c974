"""The reading half of `packing`. Saving needs none of it, so it is loaded on demand."""

from firmware.storage.packing import BYTES, INT16, INT32, LIST, LONG_BYTES, NONE, SHORT_LIST, STRING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def read(packed: bytes, at: int, depth: int) -> "tuple[Any, int]":
    """The value at that place, and where it ends."""
    tag = packed[at]
    at += 1
    if tag < 128:
        return tag, at
    if tag == NONE:
        return None, at
    if tag & 0xF0 == SHORT_LIST:
        return _read_list(packed, at, tag & 0x0F, depth)
    if tag in (BYTES, STRING):
        end = at + 1 + packed[at]
        content = packed[at + 1 : end]
        return content.decode() if tag == STRING else content, end
    word = packed[at] << 8 | packed[at + 1]
    at += 2
    if tag == LIST:
        return _read_list(packed, at, word, depth)
    if tag == LONG_BYTES:
        return packed[at : at + word], at + word
    signed = word - (word >> 15 << 16)
    if tag == INT16:
        return signed, at
    if tag == INT32:
        return signed << 16 | packed[at] << 8 | packed[at + 1], at + 2
    raise ValueError("unknown tag %d" % tag)


def _read_list(packed: bytes, at: int, length: int, depth: int) -> "tuple[list[Any], int]":
    if not depth:
        raise ValueError("lists nested too deeply")
    items = []
    for _ in range(length):
        item, at = read(packed, at, depth - 1)
        items.append(item)
    return items, at
