"""The parts, the market, the opening and the order of turns."""

import pytest

from engine.attandarra.box import DEFAULT
from engine.attandarra.game import RETURNED, Game
from engine.attandarra.grid import EVERYWHERE, size_of
from engine.attandarra.stock import Stock
from engine.attandarra.town import CITIZEN, COIN
from tests.engine.attandarra.positions import (
    Loaded,
    alone,
    build,
    cell,
    cubes_in_all,
    end_round,
    play,
    position,
    refused,
    tile,
)

# No building tile is left, so a cube fits only on a site.
ONE_BUILDING = [DEFAULT[0], bytes((16, 1, 0, 0)), *DEFAULT[2:]]


def opening_of_the_second_player(initials, **tiles):
    game = position(hand="c")
    build(game, 1, **tiles)
    game.undrawn, game.chance = 2, Loaded(game.stock, initials)
    return play(game, "build clay on a1 size 2")


def test_a_new_game_has_60_cubes_and_18_tiles_and_4_gates_a_player():
    game = Game.new(7, 4, 0, DEFAULT)
    assert cubes_in_all(game) == [18, 18, 15, 9]
    assert [list(town.supply[1:]) for town in game.towns] == [[4, 5, 5, 3, 1, 4]] * 4


@pytest.mark.parametrize(("players", "variant"), [(1, 0), (5, 0), (2, 2)])
def test_it_is_for_two_to_four(players, variant):
    with pytest.raises(ValueError, match="2 to 4"):
        Game.new(7, players, variant, DEFAULT)


def test_with_three_or_four_each_cell_has_both_chips_and_with_two_one():
    for players in (3, 4):
        assert Game.new(7, players, 0, DEFAULT).shared[1:] == [EVERYWHERE, EVERYWHERE]
    boards = [Game.new(code, 2, 0, DEFAULT).shared for code in range(5)]
    for shared in boards:
        assert (size_of(shared[CITIZEN]), shared[CITIZEN] ^ shared[COIN]) == (10, EVERYWHERE)
    assert len({shared[CITIZEN] for shared in boards}) == 5


@pytest.mark.parametrize(
    ("cube", "prices"),
    [
        (0, [1, 1, 1, 1, 2, 2]),
        (1, [1, 1, 2, 2, 2, 3]),
        (2, [2, 2, 2, 3, 3, 4]),
        (3, [3, 3, 3, 4, 4, 5]),
    ],
)
def test_a_cube_gets_dearer_as_its_column_empties(cube, prices):
    columns = [Stock(bytes(4), bytes([left] * 4), DEFAULT[2]) for left in range(6, 0, -1)]
    assert [stock.price(cube) for stock in columns] == prices


def test_the_market_is_brought_back_to_15_before_each_round():
    game = position(market=(1, 2, 3, 4))
    game.chance = Loaded(game.stock, "ccwsg" + "cc")
    assert list(end_round(game).stock.market) == [3, 3, 4, 5]


def test_the_market_takes_what_there_is_from_a_low_bag():
    stock = Stock(bytes((1, 0, 1, 0)), bytes(4), DEFAULT[2])
    stock.fill_market(Loaded(stock, "sc"))
    assert (list(stock.market), sum(stock.bag)) == ([1, 0, 1, 0], 0)


@pytest.mark.parametrize(("drawn", "gold"), [("cw", 12), ("sw", 11), ("cg", 11), ("gs", 10)])
def test_the_opening_costs_1_for_each_stone_or_glass(drawn, gold):
    game = opening_of_the_second_player(drawn)
    assert (game.turn, game.gold[1]) == (1, gold)
    assert list(game.hand) == sorted(map("cwsg".index, drawn))


def test_a_second_glass_is_put_back_and_another_cube_drawn():
    game = opening_of_the_second_player("gggw")
    assert (list(game.hand), game.gold[1], game.stock.bag[3]) == ([1, 3], 11, 5)


@pytest.mark.parametrize(
    ("bag", "hand"), [((0, 0, 0, 3), [3]), ((0, 1, 0, 0), [1]), ((0,) * 4, [])]
)
def test_a_low_bag_gives_fewer_than_two(bag, hand):
    stock = Stock(bytes(bag), bytes(4), DEFAULT[2])
    assert list(stock.draw_two(position().chance)) == hand


def test_both_cubes_are_built_at_once_in_either_order():
    for order in (("clay", "stone"), ("stone", "clay")):
        game = position(hand="cs")
        for other in ("pass", "draw", "lay meadow on a1", "buy clay on a1 size 2"):
            assert refused(game, other) == "BUILD_FIRST"
        assert refused(game, "build wood on a1 size 2") == "NOT_DRAWN"
        assert play(game, f"build {order[0]} on a1 size 2").turn == 0
        assert refused(game, f"build {order[0]} on a2 size 3") == "NOT_DRAWN"
        assert play(game, f"build {order[1]} on a2 size 3").turn == 1
        assert game.gold[0] == 12


def test_the_first_cube_must_leave_room_for_the_second():
    game = position(hand="wg", b2="2c")
    assert refused(game, "build wood on b2") == "BOTH_CUBES"
    assert play(game, "build glass on b2", "build wood on b3 size 3").points[0] == 3


def test_if_only_one_can_be_built_the_player_picks_it():
    for cube, points in (("wood", 1), ("glass", 3)):
        game = play(position(hand="wg", box=ONE_BUILDING, b2="2c"), f"build {cube} on b2")
        assert (game.turn, game.points[0], game.news[-1][0]) == (1, points, RETURNED)
        assert cubes_in_all(game) == [18, 18, 15, 9]


def test_cubes_that_fit_nowhere_go_back_without_refund():
    game = position(hand="c", box=ONE_BUILDING)
    build(game, 1, a1="2")
    game.undrawn, game.chance = 2, Loaded(game.stock, "sg" + "cc")
    play(game, "build clay on a1 size 2")
    assert (game.turn, game.gold[1], cubes_in_all(game)) == (2, 10, [18, 18, 15, 9])
    assert [item[:3] for item in game.news[1:]] == [(RETURNED, 1, 2), (RETURNED, 1, 3)]


def test_everyone_opens_before_the_start_player_acts():
    game, turns = Game.new(7, 3, 0, DEFAULT), []
    while game.hand:
        turns.append(game.turn)
        game.play(game.moves()[0])
    assert (turns, game.turn) == ([0, 0, 1, 1, 2, 2], 0)


def test_turns_go_round_until_all_have_passed_or_have_no_gold():
    game, turns = position(), []
    game.gold[2] = 1
    for text in ("lay meadow on a1", "pass", "lay pond on a1", "lay pond on a2", "pass"):
        assert game.round == 1
        turns.append(game.turn)
        play(game, text)
    assert (turns, game.round) == ([0, 1, 2, 0, 0], 2)


def test_each_of_five_rounds_has_12_gold_and_the_next_start_player():
    game, starters = Game.new(7, 3, 0, DEFAULT), []
    while not game.over:
        starters.append(game.turn)
        paid = sum(cube >= 2 for cube in game.hand)
        assert sorted(game.gold) == [12 - paid, 12, 12]
        end_round(game)
    assert starters == [0, 1, 2, 0, 1]
    assert refused(game, "pass") == "GAME_OVER"


def test_the_last_draw_takes_all_gold_and_its_cube_must_be_built():
    game = position(b2="2c")
    game.chance = Loaded(game.stock, "g")
    play(game, "draw")
    assert (game.turn, game.gold[0], game.can_undo) == (0, 0, False)
    assert refused(game, "pass") == "BUILD_FIRST"
    play(game, "build glass on b2", "lay pond on a1", "lay pond on a1")
    assert (game.points[0], game.turn) == (3, 1)


def test_a_last_draw_that_does_not_fit_goes_back():
    game = position()
    game.chance = Loaded(game.stock, "g")
    play(game, "draw")
    assert (game.turn, game.gold[0], game.hand, game.stock.bag[3]) == (1, 0, b"", 6)


def test_nothing_is_drawn_from_an_empty_bag():
    game = position()
    game.stock.bag[:] = bytes(4)
    assert refused(game, "draw") == "BAG_EMPTY"


def test_undo_takes_back_the_first_cube_with_its_points_and_the_seal():
    game = position(variant=1, hand="cw", b2="2c")
    before = game.snapshot()
    play(game, "build wood on b2")
    assert (game.points[0], game.seal, game.town.tiles[cell("b2")]) == (1, 0, tile("2"))
    game.undo()
    assert game.snapshot() == before


def test_an_action_cannot_be_undone():
    assert not play(alone(position()), "lay meadow on a1").can_undo


def test_a_code_always_draws_the_same():
    game = Game.new(7, 2, 1, DEFAULT)
    start = (game.shared[CITIZEN], list(game.stock.market), list(game.hand))
    while not game.over:
        end_round(game)
    assert (start, list(game.events), game.chance.used) == (
        (574779, [5, 5, 4, 1], [0, 1]),
        [1, 3, 4],
        59,
    )
