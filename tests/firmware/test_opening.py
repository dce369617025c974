from firmware.storage.settings import Settings
from meisterbauer.testing import Handheld
from tests.firmware.kit import SAVES, note_writes

# On MicroPython, where no other test has imported anything.
BOOTED = """
import sys
from meisterbauer.virtual.entropy import seeded
from meisterbauer.virtual.rig import Rig
from meisterbauer.virtual.volumes import MemoryVolume
rig = Rig(MemoryVolume(), seeded(0))
rig.power_on()
def loaded_after(keys):
    for key in keys.split():
        rig.tap(key)
        rig.run(1000)
    names = "cities.table", "cities.device", "cities.table.draw", "opening", "widgets.setup"
    print([name for name in names if "firmware." + name in sys.modules])
    return sys.modules.get("firmware.cities.table")
"""


def test_the_mode_is_loaded_during_set_up_and_only_once(on_micropython):
    presses = "loaded_after('')\nprint(loaded_after('a') is loaded_after('right a'))"
    assert on_micropython(BOOTED + presses).splitlines() == [
        "[]",
        "['cities.table', 'opening']",
        "['cities.table', 'cities.table.draw']",
        "True",
    ]


def test_choosing_the_other_mode_unloads_the_first(on_micropython):
    output = on_micropython(BOOTED + "loaded_after('a down down right')")
    assert output == "['cities.device', 'opening']\n"


def test_only_the_match_is_saved_before_its_first_screen():
    handheld = Handheld()
    handheld.press("a")
    set_up, early = handheld.frame, []
    handheld.rig.volume.on_write = lambda path, _: handheld.frame == set_up and early.append(path)
    handheld.press("a")
    assert [path.removesuffix(".new") for path in early] == [SAVES + "cities-table"]


def test_a_match_whose_count_was_lost_is_counted_when_it_goes_on():
    handheld = Handheld()
    handheld.press("a a")
    handheld.rig.folder.remove("settings")
    writes = note_writes(handheld)
    handheld.press("off")
    assert writes
    assert Settings(handheld.rig.folder).get("matches", 0) == 1
