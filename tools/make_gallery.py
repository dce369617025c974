"""Draws every screen in every language into docs/gallery, and fails if a text does not fit.

Nothing here lists the screens. Random presses find them, and a screen is drawn again whenever it
shows a word of the texts that none of its earlier pictures has.
"""

import copy
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw

import meisterbauer.virtual  # noqa: F401 - the firmware needs its `framebuf`
from firmware.games import GAMES
from firmware.loader import load
from firmware.session import Session
from firmware.storage.saves import MODES
from firmware.storage.settings import Settings
from firmware.texts import LANGUAGES
from firmware.transcript import Reading, read_screen
from firmware.widgets.reader import Reader
from meisterbauer.pictures import SCALE, picture
from meisterbauer.virtual.entropy import seeded
from meisterbauer.virtual.monkey import Monkey
from meisterbauer.virtual.player import Player
from meisterbauer.virtual.rig import Rig
from meisterbauer.virtual.volumes import MemoryVolume, Volume

ROOT = Path(__file__).resolve().parent.parent
GALLERY = ROOT / "docs" / "gallery"
RUNS = 8
PRESSES = 2500
SHRINK = SCALE // 2
CAPTION = 14
GAP = 6

Exhibit = list[Reading]  # one screen in each language


def words_of(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{3,}", text.replace(r"\n", " ")))


def session_of(rig: Rig) -> Session:
    assert rig.app.session
    return rig.app.session


def in_each_language(volume: Volume) -> list[Rig]:
    """Copies of a handheld, which resume where it stands."""
    rigs = [Rig(copy.deepcopy(volume), seeded(0)) for _ in LANGUAGES]
    for rig, language in zip(rigs, LANGUAGES):
        Settings(rig.folder).set("language", language)
        rig.power_on()
    return rigs


def exhibits_of(volume: Volume) -> Iterator[Exhibit]:
    """The screen as it stands, or each page of a text."""
    rigs = in_each_language(volume)
    readers = [top for rig in rigs if isinstance(top := session_of(rig).top(), Reader)]
    for page in range(len(readers[0].pages()) if readers else 1):
        for reader in readers:
            reader.page = page
        yield [read_screen(rig.app) for rig in rigs]


def notices() -> Iterator[Exhibit]:
    for name in load("firmware.texts.en.notices").NOTICES:
        rigs = in_each_language(MemoryVolume())
        for rig in rigs:
            session_of(rig).notify(name)
        yield [read_screen(rig.app) for rig in rigs]


def screens_in(package: str) -> set[str]:
    return {f"{package}.{name}" for name in load(package).SCREENS.values()}


class Gallery:
    def __init__(self) -> None:
        self.exhibits: dict[str, list[Exhibit]] = defaultdict(list)
        self._shown: dict[str, set[str]] = defaultdict(set)
        english = (ROOT / "firmware" / "texts" / "en").glob("*.py")
        self._vocabulary = words_of(" ".join(path.read_text("utf-8") for path in english))

    def explore(self, game: str, mode: str, seed: int) -> None:
        rig, monkey = Rig(MemoryVolume(), seeded(seed)), Monkey(seed)
        monkey.set_up(rig.folder, game, mode, load("firmware." + game).OPTIONS)
        player = Player(rig)
        for count in range(PRESSES):
            self._look_at(rig)
            player.play("a" if count < 2 else monkey.key(session_of(rig)))

    def _look_at(self, rig: Rig) -> None:
        session = session_of(rig)
        if session.language != "en":
            session.set_language("en")
        top = type(session.top())
        screen = f"{top.__module__}.{top.__name__}"
        words = words_of(" ".join(read_screen(rig.app).text)) & self._vocabulary
        if screen not in self.exhibits or words - self._shown[screen]:
            self._shown[screen] |= words
            for exhibit in exhibits_of(rig.volume):
                self.exhibits[screen].append(exhibit)
                self._shown[screen] |= words_of(" ".join(exhibit[0].text))


def sheet_of(screen: str) -> str:
    """A sheet for the device, and one for each game's set-up and rules and each of its modes."""
    parts = screen.split(".")[1:-2]
    return "-".join(parts) if parts and parts[0] in GAMES else "device"


def draw_sheet(rows: list[tuple[str, Exhibit]]) -> Image.Image:
    width, height = (side // SHRINK for side in picture(bytes(1024)).size)
    size = len(LANGUAGES) * (width + GAP) + GAP, len(rows) * (height + CAPTION) + GAP
    sheet = Image.new("1", size, 1)
    pen = ImageDraw.Draw(sheet)
    for row, (caption, exhibit) in enumerate(rows):
        top = row * (height + CAPTION)
        pen.text((GAP, top + 2), caption, fill=0)
        for column, reading in enumerate(exhibit):
            lit = picture(bytes(reading.frame)).convert("L").convert("1", dither=Image.Dither.NONE)
            small = lit.resize((width, height), Image.Resampling.NEAREST)
            sheet.paste(small, (GAP + column * (width + GAP), top + CAPTION))
    return sheet


def main() -> int:
    gallery = Gallery()
    wanted = screens_in("firmware.screens")
    for game, mode in product(GAMES, MODES):
        wanted |= screens_in(f"firmware.{game}") | screens_in(f"firmware.{game}.{mode}")
        for seed in range(RUNS):
            gallery.explore(game, mode, seed)
    gallery.exhibits["firmware.widgets.notice.Notice"] = list(notices())

    faults = [f"{screen} was not reached" for screen in sorted(wanted - set(gallery.exhibits))]
    sheets = defaultdict(list)
    for screen, exhibits in sorted(gallery.exhibits.items()):
        for exhibit in exhibits:
            sheets[sheet_of(screen)].append((screen.removeprefix("firmware."), exhibit))
            faults += [f"{screen}: {fault}" for reading in exhibit for fault in reading.faults]
    GALLERY.mkdir(exist_ok=True)
    for name, rows in sheets.items():
        draw_sheet(rows).save(GALLERY / f"{name}.png", optimize=True)
        print(f"docs/gallery/{name}.png: {len(rows)} screens in {len(LANGUAGES)} languages")
    for fault in faults:
        print(fault, file=sys.stderr)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
