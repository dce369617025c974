"""Gates, the seal, emblems and events."""

import pytest

from engine.attandarra.actions import LAY
from engine.attandarra.box import DEFAULT
from engine.attandarra.events import CHARTER, FIRE, HANSE, MINT, PLAGUE, PLUNDER
from engine.attandarra.game import NOBODY, Game
from engine.attandarra.grid import cell_name
from engine.attandarra.town import CITIZEN, GATE
from tests.engine.attandarra.positions import (
    alone,
    build,
    cell,
    cubes_in_all,
    end_round,
    expert,
    play,
    position,
    refused,
    tile,
)


def guarded(event, **tiles):
    """The round ends with emblems on row 2 and column B, which the other two players put there."""
    game = expert(event, round_=5, **tiles)
    return end_round(play(game, "pass", "emblem on row 2", "emblem on column b"))


def tiles_of(game):
    tiles = game.towns[0].tiles
    return {cell_name(index).lower(): each for index, each in enumerate(tiles) if each}


def test_the_basic_game_has_none_of_it():
    game = position(round_=3, b2="2c")
    assert refused(game, "lay gate on b1") == refused(game, "emblem on row 1") == "NOT_BASIC"
    end_round(play(game, "buy wood on b2"))
    assert (game.points, game.event) == ([1, 0, 0], None)


def test_a_gate_costs_2_and_a_stone_and_scores_2():
    game = play(expert(market=(4, 4, 3, 3)), "lay gate on b1")
    assert (game.gold[0], game.stock.market[2], game.points[0]) == (7, 2, 2)
    assert cubes_in_all(game) == [18, 18, 15, 9]


def test_a_gate_needs_a_stone_on_the_market_and_the_gold():
    assert refused(expert(market=(4, 4, 0, 3)), "lay gate on b1") == "SOLD_OUT"
    game = expert()
    game.gold[0] = 3
    assert refused(game, "lay gate on b1") == "NO_GOLD"


def test_a_gate_stands_on_the_edge_but_in_no_corner():
    game = expert()
    cells = {cell_name(move[2]) for move in game.moves() if move[:2] == (LAY, GATE)}
    assert cells == {"B1", "C1", "D1", "A2", "A3", "E2", "E3", "B4", "C4", "D4"}
    assert refused(game, "lay gate on a1") == refused(game, "lay gate on c2") == "GATE_PLACE"


def test_a_gate_joins_the_town_but_not_another_gate():
    game = expert(b1="t", b2="2")
    assert refused(game, "lay gate on c1") == "GATE_BESIDE"
    assert refused(game, "lay gate on e2") == "TILE_APART"
    play(game, "lay gate on a2")


def test_a_player_has_4_gates():
    game = expert(b1="t", d1="t", a2="t", e2="t", c3="2")
    assert refused(game, "lay gate on c4") == "NO_TILE"


def test_the_seal_goes_to_the_first_to_finish_and_then_to_who_finishes_more():
    game = expert(round_=1, b2="2c")
    build(game, 1, b2="2c")
    assert play(game, "buy wood on b2").seal == 0
    assert play(game, "buy wood on b2", "pass", "pass").seal == 0
    assert play(game, "lay gate on b1").seal == 1
    assert (end_round(game).points, game.seal) == ([1, 1 + 2 + 2, 0], NOBODY)


def test_the_seal_s_bonus_comes_from_the_box():
    game = expert(round_=1, box=[*DEFAULT[:3], 9, 10], b2="2c")
    assert end_round(play(game, "buy wood on b2")).points == [10, 0, 0]


def test_rounds_3_to_5_each_turn_up_another_event():
    seen = set()
    for code in range(12):
        game, events = Game.new(code, 2, 1, DEFAULT), []
        while not game.over:
            events.append(game.event)
            end_round(game)
        assert events[:2] == [None, None]
        assert len(set(events[2:])) == 3
        seen.update(events[2:])
    assert seen == set(range(6))


def test_emblems_come_with_round_3():
    assert refused(expert(round_=2), "emblem on row 1") == "EMBLEM_EARLY"


def test_a_player_has_2_emblems_at_1_gold_each_for_free_lines():
    game = play(alone(expert(CHARTER)), "emblem on row 1")
    assert refused(game, "emblem on row 1") == "LINE_TAKEN"
    assert play(game, "emblem on column a").gold[0] == 10
    assert refused(game, "emblem on row 2") == "NO_EMBLEM"


def test_emblems_return_after_the_event():
    game = end_round(play(expert(CHARTER), "emblem on row 1"))
    assert (game.emblems, list(game.emblems_used)) == (0, [0, 0, 0])


@pytest.mark.parametrize(
    ("event", "counts", "others"),
    [(CHARTER, "m@", ["3$"]), (MINT, "3$", ["3@"]), (HANSE, "3", ["3c", "t", "m"])],
)
def test_a_good_event_scores_2_1_or_0(event, counts, others):
    places = ("d1", "b1", "a2", "b2")
    assert [guarded(event, **{name: counts}).points[0] for name in places] == [2, 1, 1, 0]
    assert guarded(event, d1=counts, e3=counts).points[0] == 4
    assert [guarded(event, d1=other).points[0] for other in others] == [0] * len(others)


@pytest.mark.parametrize(("event", "hit", "spared"), [(PLAGUE, "@", "$"), (PLUNDER, "$", "@")])
def test_a_bad_event_removes_the_chips_that_are_not_protected(event, hit, spared):
    game = guarded(event, b2="2" + hit, b1="t" + hit, c2="3" + hit, c3="4" + hit, d3="2" + spared)
    left = {"b2": "2" + hit, "b1": "t", "c2": "3", "c3": "4", "d3": "2" + spared}
    assert tiles_of(game) == {name: tile(word) for name, word in left.items()}


def test_fire_burns_buildings_and_leaves_the_rest_even_if_split():
    game = guarded(FIRE, b2="2$", b1="t@", c2="3@", c3="4cs", d3="m@", e3="p")
    assert tiles_of(game) == {"b2": tile("2$"), "b1": tile("t@"), "d3": tile("m@"), "e3": tile("p")}
    assert list(game.towns[0].supply[2:5]) == [4, 5, 3]
    assert cubes_in_all(game) == [18, 18, 15, 9]


def test_a_burnt_chip_leaves_the_game_and_an_empty_town_starts_anywhere():
    game = end_round(play(expert(FIRE, a1="2"), "buy citizen on a1"))
    assert not game.shared[CITIZEN] >> cell("a1") & 1
    assert (tiles_of(game), game.towns[0].room_for(2)) == ({}, 2**20 - 1)


def test_an_event_waits_for_the_end_of_the_round():
    game = play(expert(FIRE, a1="2"), "pass", "pass")
    assert tiles_of(game) == {"a1": tile("2")}
    assert tiles_of(play(game, "pass")) == {}
