"""Board profiles: what is wired to which GPIO. Plain data, and the only place that names pins."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Profile = dict[str, Any]

BOARDS: "dict[str, Profile]" = {
    # A breadboard, with the pins of the YouMakeTech Pico Retro Gaming System.
    "standard": {
        "panel": {"i2c": 1, "sda": 14, "scl": 15, "address": 0x3C, "hertz": 400_000},
        # Each button connects its pin to ground.
        "buttons": {"up": 2, "down": 3, "left": 4, "right": 5, "a": 6, "b": 7},
        # Buttons that give another key when they are held.
        "held": {"b": "menu"},
    },
}


def profile(name: str) -> "Profile":
    if name not in BOARDS:
        raise ValueError("there is no board '%s'; choose %s" % (name, ", ".join(sorted(BOARDS))))
    return BOARDS[name]
