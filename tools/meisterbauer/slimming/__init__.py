"""Takes out of the source what would only fill a Pico's heap. No line changes its number."""

from collections.abc import Mapping

from meisterbauer.slimming.constants import with_constants_in_place
from meisterbauer.slimming.names import with_numbered_names
from meisterbauer.slimming.texts import with_packed_texts


def slimmed(sources: Mapping[str, str]) -> dict[str, str]:
    """`sources` is the whole program by module name. Raises SyntaxError."""
    return with_numbered_names(with_constants_in_place(with_packed_texts(sources)))
