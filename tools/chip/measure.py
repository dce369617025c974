"""Plays a key script on the emulated chip, and prints each word's latency, bus bytes and heap."""

import argparse
import sys
from pathlib import Path

from chip import image
from chip.pico import ChipError, Pico
from meisterbauer.virtual.player import CRASH_LOG
from meisterbauer.virtual.script import KEYS, ScriptError, parse, wait_ms

_REST_MS = 650  # after a press: long enough for its save, and for the next A to count


def measure(uf2: Path, words: list[str]) -> None:
    print(f"{'':4} {'word':8} {'ms':>7} {'bytes':>6} {'heap':>7}")
    pico = Pico(uf2, image.program_files())
    peak = 0
    for number, word in enumerate(["(boot)", *words]):
        if word == "off":
            pico = pico.power_cycled()
        sent = pico.panel.bus_bytes
        latency = _play(pico, word)
        heap = pico.live_heap()
        peak = max(peak, heap)
        shown = "" if latency is None else f"{latency:.1f}"
        print(
            f"{number:4} {word:8} {shown:>7} {pico.panel.bus_bytes - sent:6} {heap:7}", flush=True
        )
        if log := pico.read_file(f"/data/{CRASH_LOG}"):
            raise ChipError("the firmware failed:\n" + log.decode(errors="replace"))
    print(f"largest live heap: {peak} bytes")


def _play(pico: Pico, word: str) -> float | None:
    if word in KEYS:
        return pico.press(word, _REST_MS)
    if word.startswith("wait:"):
        pico.run(wait_ms(word))
        return None
    boot_ms = pico.boot()
    pico.run(_REST_MS)
    return boot_ms


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m chip.measure", description=__doc__)
    parser.add_argument("uf2", type=Path, help="MicroPython for the Pico (RPI_PICO-*.uf2)")
    parser.add_argument("keys", help='a key script, such as "a a a off"')
    arguments = parser.parse_args()
    try:
        measure(arguments.uf2, parse(arguments.keys))
    except (ChipError, OSError, ScriptError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
