"""The page shows the emulator's frames, press for press."""

import random

import pytest

from firmware.games import GAMES, TITLES
from firmware.storage.saves import MODES
from firmware.texts.en import common
from meisterbauer.testing import Handheld
from tests.firmware.cities.table.steering import CITY, at_entry, at_sheet, enter_points, keys_for
from tests.firmware.kit import Pilot
from tests.web.driving import DESKTOP, PHONE, screen_of


def play_alike(tab, twin, words, by="keyboard"):
    for count, word in enumerate(words):
        twin.press(word)
        assert tab.press(word, by) == screen_of(twin), f"after press {count + 1}, '{word}'"


@pytest.mark.parametrize(
    ("size", "by"), [(PHONE, "touch"), (DESKTOP, "keyboard")], ids=["phone", "desktop"]
)
def test_a_whole_game_of_cities_with_a_reload_in_city_entry(visitor, size, by):
    pilot = at_entry(players=2, level=3)
    keys = keys_for(CITY).split()
    pilot.press(" ".join(keys[:30]))
    before_reload = len(pilot.words)
    pilot.press(" ".join(keys[30:]))
    pilot.choose("Done")
    enter_points(pilot, 12)
    pilot.choose("Finish", "Home", "History", "Cities")

    tab, twin = visitor(size).open(), Handheld()
    assert tab.screen() == screen_of(twin)
    play_alike(tab, twin, pilot.words[:before_reload], by)
    assert tab.reload().screen() == screen_of(twin)
    play_alike(tab, twin, pilot.words[before_reload:], by)
    assert {"Berlin", "49", "London", "12"} <= set(tab.text)
    tab.wait_until_stored(twin)


@pytest.mark.parametrize("game", GAMES)
def test_each_game_plays_alike_in_each_mode(visitor, game):
    chance = random.Random(game)
    for label in common.MODES[: len(MODES)]:
        pilot = Pilot()
        pilot.choose(TITLES[game])
        if common.MODE in pilot.labels():
            pilot.set_row(common.MODE, label)
        elif label != common.MODES[0]:
            continue
        pilot.press_until("a", lambda pilot=pilot: pilot.match)
        tab, twin = visitor(DESKTOP).open(), Handheld()
        wandering = chance.choices(["a", "a", "a", "up", "down", "left", "right"], k=25)
        play_alike(tab, twin, pilot.words + wandering)
        tab.wait_until_stored(twin)


def test_without_a_seed_each_visitor_gets_another_deal(visitor):
    # The test's clock gives all of them the same timing, so only the browser's entropy differs.
    first, second = (visitor(DESKTOP).open("") for _ in range(2))
    assert len({tuple(tab.press(key)["frame"] for key in "aaaaaa") for tab in (first, second)}) == 2


def test_a_screen_reader_hears_what_is_new(tab):
    spoken = tab.page.locator("[aria-live]")
    assert spoken.text_content() == ", ".join([*Handheld().text, "Selected: Cities"])
    pilot = at_sheet()
    tab.press("a down")
    assert spoken.text_content() == "Selected: Level"
    tab.press("right")
    assert spoken.text_content() == "2"
    tab.press("left up " + " ".join(pilot.words[1:]))
    region = tab.page.get_by_role("region", name="Screen")
    assert region.get_by_role("listitem").all_text_contents() == pilot.text
