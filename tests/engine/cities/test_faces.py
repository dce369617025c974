import itertools
from collections import Counter

from engine.cities import faces
from tests.engine.cities.building import face_of, quarter_turn

EVERY_FACE = ["".join(letters) for letters in itertools.product("APWT", repeat=4)]


def uprights(tiles):
    return [faces.upright(face_of(letters)) for letters in tiles.split()]


def test_a_field_is_read_and_changed_without_touching_the_others():
    for letters, corner, terrain in itertools.product(EVERY_FACE, range(4), range(4)):
        changed = faces.with_terrain(face_of(letters), corner, terrain)
        assert changed == face_of(letters[:corner] + "APWT"[terrain] + letters[corner + 1 :])
        assert faces.terrain_on(changed, corner) == terrain


def test_a_turn_is_a_quarter_clockwise():
    assert faces.turned(face_of("APWT")) == face_of("WATP")
    for letters in EVERY_FACE:
        assert faces.turned(face_of(letters)) == face_of(quarter_turn(letters))


def test_faces_are_alike_only_if_one_is_the_other_turned():
    for letters in EVERY_FACE:
        assert uprights(letters) == uprights(quarter_turn(letters))
    assert len(set(uprights(" ".join(EVERY_FACE)))) == 70  # necklaces of 4 beads in 4 colours
    assert uprights("AAPW") != uprights("AAWP")  # a mirror image is another tile


def test_a_printed_tile_has_two_or_three_terrains_and_none_more_than_twice():
    for letters in EVERY_FACE:
        printed = sorted(Counter(letters).values()) in ([2, 2], [1, 1, 2])
        assert faces.looks_printed(face_of(letters)) == printed, letters


def test_tiles_in_lists_the_bits():
    assert faces.tiles_in(0) == []
    assert faces.tiles_in(0x8005) == [0, 2, 15]


def test_odd_and_repeated_tiles_are_suspect():
    city = uprights("AAPP AAAP WWTT APWT PAPA ATTA")
    assert faces.tiles_in(faces.suspect_tiles(city)) == [0, 1, 3, 4]


def test_every_copy_of_a_face_that_comes_too_often_is_unmatched():
    own, others = uprights("AAPP WWTT PAPA ATTA"), uprights("TTWW AAPP PPWW TAAT")
    assert faces.tiles_in(faces.unmatched_tiles(own, others)) == [0, 2]
    assert faces.tiles_in(faces.unmatched_tiles(others, own)) == [2]
