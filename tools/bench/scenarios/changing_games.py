"""200 changes of game: each game and mode in turn is continued, and left again."""

from collections.abc import Iterator

from bench.bench import Bench
from bench.device import Device
from bench.figures import KB, Figure, growth
from firmware.games import GAMES, TITLES

CHANGES = 200


def _leave(device: Device) -> None:
    device.play("menu")
    device.choose("Leave and keep", by="up")


def _start_both_modes(device: Device, game: str) -> None:
    device.choose(TITLES[game])
    device.play("a")
    _leave(device)
    device.choose(TITLES[game])
    device.choose("New")
    while device.twin.selected != "Mode":
        device.play("down")
    device.play("right a")
    _leave(device)


def run(bench: Bench) -> Iterator[Figure]:
    device = bench.start()
    for game in GAMES:
        _start_both_modes(device, game)
    matches = [(game, row) for row in range(2) for game in GAMES]
    heaps, slowest = [], dict.fromkeys(GAMES, 0.0)
    for change in range(CHANGES):
        game, row = matches[change % len(matches)]
        device.choose(TITLES[game])
        slowest[game] = max(slowest[game], device.play("down " * row + "a")[-1].ms)
        _leave(device)
        if change % len(matches) == 0:
            heaps.append(device.heap)
    yield growth("live heap at Home", heaps, 5)
    yield Figure(
        "live heap, at its peak", device.peak_heap / KB, "KB", 112, note=device.peak_screen
    )
    for game in GAMES:
        yield Figure(f"continuing {TITLES[game]}, at the slowest", slowest[game], "ms")
