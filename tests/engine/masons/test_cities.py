"""Enclosing, palaces, joining and clearing."""

from engine.masons.dice import BLUE, GREEN, RED
from engine.masons.moves import JOIN, PLAY, WALL
from tests.engine.masons.building import (
    HEXAGON,
    build,
    card,
    enclose,
    line,
    members,
    new,
    outline,
    pass_scoring,
    say,
    set_aside,
    standing,
)
from tests.engine.masons.rings import cities_by_rings


def red_in(*triangles):
    return lambda triangle: RED if triangle in triangles else GREEN


def buildings(game, name):
    tally = game.tally(0)
    return tally.counts[card(f"{name} buildings")], tally.palaces[card(f"{name} buildings")]


def test_walls_all_round_make_a_city():
    game = enclose(new(), *HEXAGON)
    assert (game.phase, members(game, game.city)) == (PLAY, set(HEXAGON))


def test_the_coast_encloses_nothing_but_a_wall_on_the_edge_does():
    game = new()
    build(game, "a1 b2")
    build(game, "a2 b2")
    assert (game.phase, game.land.cities()) == (WALL, [])
    build(game, "a1 a2")
    assert members(game, game.city) == {1}


def test_a_wall_across_the_board_makes_no_city():
    game = new()
    for ends in ("c1 c2", "c2 c3", "c3 c4", "c4 c5"):
        build(game, ends)
    assert (game.phase, game.land.cities()) == (WALL, [])


RING = (3, 4, 5, 6, 7, 14, 15, 16, 18, 19, 20, 28, 29, 30)


def test_a_ring_round_an_older_city_leaves_it_a_city_of_its_own():
    game = new()
    pass_scoring(enclose(game, 17))
    enclose(game, 17, *RING)
    assert game.moves() == [(JOIN, 0), (JOIN, 17)]
    say(game, "keep apart")
    assert [members(game, city) for city in game.land.cities()] == [set(RING), {17}]
    assert cities_by_rings(game.land) == [set(RING), {17}]
    assert set(outline(game, 17)) <= set(game.land.walls)
    assert game.tally(0).points(card("cities")) == 2


def test_a_ring_can_take_the_older_city_in():
    game = new()
    pass_scoring(enclose(game, 17))
    say(enclose(game, 17, *RING), "join 17")
    assert members(game, game.city) == {17, *RING}
    assert set(game.land.walls) == set(outline(game, 17, *RING))


def test_two_houses_of_a_colour_become_a_palace_and_return():
    game = enclose(new(), 17, houses=red_in(17))
    assert buildings(game, "red") == (1, 1)
    assert (game.land.houses.left(RED), game.land.palaces.left(RED)) == (11, 2)
    assert (game.land.houses.left(GREEN), game.land.palaces.left(GREEN)) == (9, 3)


def test_houses_stay_when_no_palace_of_their_colour_is_left():
    game = new()
    set_aside(game.land.palaces, RED, 1)
    enclose(game, *HEXAGON, houses=red_in(*HEXAGON))
    assert buildings(game, "red") == (4, 1)
    assert not game.is_last_turn


def test_a_join_removes_the_wall_and_houses_pair_again():
    game = new()
    pass_scoring(enclose(game, 17, houses=red_in(17, 18)))
    enclose(game, 18, houses=red_in(18))
    say(game, "join 17")
    assert (members(game, game.city), len(game.land.walls)) == ({17, 18}, 4)
    assert buildings(game, "red") == (0, 3)
    assert standing(game.land.towers) == 4


def test_a_join_across_two_shared_walls_clears_both_and_the_tower_between():
    game = new()
    pass_scoring(enclose(game, 7, 8, 9))
    enclose(game, 19, 20, 21)
    assert (len(game.land.walls), standing(game.land.towers)) == (8, 7)
    say(game, "join 8")
    assert members(game, game.city) == set(HEXAGON)
    assert (len(game.land.walls), standing(game.land.towers)) == (6, 6)


def test_only_one_neighbour_is_joined_and_a_corner_is_not_enough():
    game = new()
    for triangle in (16, 18, 3):
        pass_scoring(enclose(game, triangle))
    enclose(game, 17)
    assert game.moves() == [(JOIN, 0), (JOIN, 16), (JOIN, 18)]
    say(game, "join 18")
    assert game.phase == PLAY
    assert [members(game, city) for city in game.land.cities()] == [{3}, {16}, {17, 18}]


def test_a_wall_and_tower_left_inside_return_and_their_houses_stay():
    game = new()
    build(game, "d2 e2", houses=lambda triangle: BLUE)
    enclose(game, *HEXAGON, houses=red_in(*HEXAGON))
    assert line(game, "d2 e2") not in game.land.walls
    assert (len(game.land.walls), standing(game.land.towers)) == (6, 6)
    assert buildings(game, "blue") == (0, 1)
    pass_scoring(game)
    assert (WALL, line(game, "d2 e2")) not in game.moves()


def test_one_wall_ends_a_city_between_two_older_ones():
    game = new()
    for triangle in (16, 18):
        pass_scoring(enclose(game, triangle))
    (missing,) = set(outline(game, 17)) - set(game.land.walls)
    build(game, missing)
    assert members(game, game.city) == {17}
