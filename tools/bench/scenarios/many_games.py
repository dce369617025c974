"""Twenty games of Cities with the box in a row: one player enters a city, the other points."""

from collections.abc import Iterator
from statistics import median

from bench import table_game as keys
from bench.bench import Bench
from bench.figures import KB, Figure, growth
from chip.pico import ChipError

GAMES = 20
_POINTS = "a down a right a"
_GAME = f"{keys.DRAWS} {keys.TO_SHEET} {keys.OPEN_CITY} {keys.city(0)} {keys.DONE} {_POINTS}"


def run(bench: Bench) -> Iterator[Figure]:
    device = bench.start()
    heaps, peaks = [], []
    for _ in range(GAMES):
        device.play(f"a {keys.START} {_GAME} {keys.FINISH}")
        if device.screen != "Filed":
            raise ChipError(f"the game's keys end on {device.twin.text}")
        device.choose("Home")
        heaps.append(device.heap)
        peaks.append(device.peak_heap / KB)
        device.peak_heap = 0
    yield growth("live heap at Home", heaps, 5)
    yield Figure("a game's peak of live heap, median", median(peaks), "KB", 64)
    # A stale word that looks like a pointer can hold unloaded code for a moment.
    over = sum(peak > 64 for peak in peaks)
    yield Figure("  the highest", max(peaks), "KB", note=f"{over} games over 64 KB")
    yield Figure("block erases a game", device.pico.erases / GAMES, "", 60)
    slowest = max(device.presses, key=lambda press: press.ms)
    yield Figure("edge to last pixel: the slowest press", slowest.ms, "ms", note=slowest.screen)
    late = sum(press.ms > 100 for press in device.presses)
    yield Figure("  presses over 100 ms", late, "", note=f"of {len(device.presses)}")
