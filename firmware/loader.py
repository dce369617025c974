"""Imports code when it is needed and unloads it again: on a Pico, all code lives on the heap.

Each module belongs to a layer. Leaving a layer unloads it and all the layers above.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CORE, GAME, MODE, SCREEN = 0, 1, 2, 3
# Most screens are lists. This module has no layer, and stays until one is not: that saves 7 ms.
_LISTING = "firmware.widgets.listing"


def load(name: str) -> "Any":
    if name not in sys.modules:
        __import__(name)
    return sys.modules[name]


def _loaded() -> "list[str]":
    ours = ("firmware.", "engine.")
    return [name for name in sys.modules if name.startswith(ours) and name != _LISTING]


def _unload(name: str) -> None:
    del sys.modules[name]
    # Its package refers to it too, and would keep it on the heap.
    package, _, child = name.rpartition(".")
    if package in sys.modules and child in sys.modules[package].__dict__:
        delattr(sys.modules[package], child)


class Loader:
    def __init__(self) -> None:
        self._layers: dict[str, int] = {}
        self._found_listing = _LISTING in sys.modules  # then a test has imported it, and keeps it
        self.claim(CORE)

    def claim(self, layer: int) -> None:
        """Gives the layer all that was imported since the last claim."""
        for name in _loaded():
            self._layers.setdefault(name, layer)

    def release(self, layer: int) -> None:
        """What no layer has claimed counts as the screen's."""
        for name in _loaded():
            if self._layers.get(name, SCREEN) >= layer:
                _unload(name)
        if layer < SCREEN:
            self._layers = {name: own for name, own in self._layers.items() if own < layer}

    def release_listing(self) -> None:
        if _LISTING in sys.modules and not self._found_listing:
            _unload(_LISTING)

    def replace(self, old: str, new: str) -> None:
        """Unloads package `old`; the modules of package `new` will have the same layers."""
        for name in _loaded():
            if (name + ".").startswith(old + "."):
                _unload(name)
                self._layers[new + name[len(old) :]] = self._layers.pop(name, SCREEN)
