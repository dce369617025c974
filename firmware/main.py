"""What the Pico starts: the only code that loops and waits. Ctrl-C leaves it for the REPL."""

import gc
import time

import machine

from firmware.device import on_the_pico

# An interrupt does not end a sleep, so a press waits for up to one nap. Shorter naps would keep
# the processor awake for more than 2 % of the time.
_NAP_MS = 2


def main() -> None:
    device = on_the_pico(machine)
    buttons = device.buttons
    collected_after = None
    while True:
        naps = (device.step() + _NAP_MS - 1) // _NAP_MS
        if naps and buttons.pressed_at != collected_after:
            # Now, with the finger still on the button, and not in the middle of the next frame.
            gc.collect()
            collected_after = buttons.pressed_at
        while naps and not buttons.stirred:
            time.sleep_ms(_NAP_MS)
            naps -= 1


if __name__ == "__main__":
    main()
