"""Tiles, cubes and chips."""

import itertools

import pytest

from engine.attandarra.actions import BUY
from engine.attandarra.box import DEFAULT
from engine.attandarra.building import refusal
from engine.attandarra.town import CITIZEN, COIN, EMPTY, cubes_on, kind_of, with_cube
from engine.moves import IllegalMove
from tests.engine.attandarra.positions import alone, cell, play, position, refused, tile


def test_a_cube_costs_its_price_and_its_tile_is_free():
    game = play(position(market=(4, 4, 2, 3)), "buy stone on c2 size 3")
    town = game.towns[0]
    assert (game.gold[0], game.stock.market[2], town.supply[3]) == (9, 1, 4)
    assert town.tiles[cell("c2")] == tile("3s")


def test_a_cube_must_be_there_and_be_paid():
    game = position(market=(0, 1, 4, 3))
    game.gold[0] = 2
    assert refused(game, "buy clay on a1 size 2") == "SOLD_OUT"
    assert refused(game, "buy wood on a1 size 2") == "NO_GOLD"
    assert play(game, "buy stone on a1 size 2").gold[0] == 0


def test_the_first_tile_goes_anywhere():
    assert {move[3] for move in position().moves() if move[:3] == (BUY, 0, 2)} == set(range(20))


@pytest.mark.parametrize("text", ["buy clay on %s size 3", "lay meadow on %s", "lay pond on %s"])
def test_a_later_tile_shares_a_side(text):
    game = position(e2="2")
    for apart in ("d1", "c2", "a3", "a2"):
        assert refused(game, text % apart) == "TILE_APART"
    assert refused(game, text % "e2") == "CELL_TAKEN"
    for beside in ("e1", "d2", "e3"):
        play(position(e2="2"), text % beside)


@pytest.mark.parametrize("neighbour", ["2", "2c", "3", "3c", "4@"])
def test_equal_numbers_never_share_a_side(neighbour):
    assert refused(position(b2=neighbour), f"buy clay on c2 size {neighbour[0]}") == "SAME_NUMBER"


def test_meadows_may_touch_and_cost_1_like_the_pond():
    game = play(alone(position()), "lay meadow on a1", "lay meadow on a2", "lay pond on a3")
    assert game.gold[0] == 9


def test_the_tiles_run_out():
    game = position(a1="m", a2="m", a3="m", a4="m", b1="p", b2="4", c3="4", b4="4")
    for text in ("lay meadow on b3", "lay pond on b3", "buy clay on c1 size 4"):
        assert refused(game, text) == "NO_TILE"


def test_glass_cannot_start_a_building():
    assert refused(position(), "buy glass on a1 size 2") == "GLASS_FIRST"


def test_a_cube_is_worth_at_least_the_one_before():
    game = position(b2="4cs")
    assert refused(game, "buy wood on b2") == "CUBE_LOWER"
    play(game, "buy stone on b2")


@pytest.mark.parametrize("site", ["2w", "3ww", "4www"])
def test_the_last_cube_cannot_leave_it_all_of_one_kind(site):
    assert refused(position(b2=site), "buy wood on b2") == "ONE_KIND"


@pytest.mark.parametrize("there", ["2", "m", "p"])
def test_only_a_site_takes_a_further_cube(there):
    assert refused(position(b2=there), "buy wood on b2") == "NO_SITE"
    assert refused(position(b2=there), "buy wood on b3") == "NO_SITE"


def test_a_finished_building_scores_at_once_and_its_cubes_go_back():
    game = position(b2="4wws")
    bag = list(game.stock.bag)
    play(game, "buy glass on b2")
    assert (game.points[0], game.towns[0].tiles[cell("b2")]) == (7, tile("4"))
    assert [now - then for now, then in zip(game.stock.bag, bag)] == [0, 2, 1, 1]


@pytest.mark.parametrize("size", [2, 3, 4])
def test_exactly_the_rising_rows_of_two_kinds_make_a_building(size):
    for cubes in map(bytes, itertools.product(range(4), repeat=size)):
        allowed = not any(refusal(cubes[:count], cubes[count], size) for count in range(size))
        assert allowed == (list(cubes) == sorted(cubes) and len(set(cubes)) > 1)
        site = EMPTY
        for count in range(1, size if allowed else 0):
            site = with_cube(site, cubes[count - 1], size)
            assert (cubes_on(site), kind_of(site)) == (cubes[:count], size)


def test_a_citizen_is_priced_by_its_row_and_a_coin_by_its_column():
    game = alone(position(a1="m", b1="2", b2="3"))
    game.gold[0], paid = 20, []
    for text in ("buy citizen on a1", "buy citizen on b1", "buy coin on b2"):
        gold = game.gold[0]
        paid.append(gold - play(game, text).gold[0])
    assert paid == [5, 4, 4]
    assert [game.town.tiles[cell(name)] for name in ("b1", "b2")] == [tile("2@"), tile("3$")]
    assert game.shared[COIN] >> cell("b1") & 1


def test_a_chip_is_sold_once():
    game = position(a1="m")
    game.towns[1].put(0, tile("m"))
    assert refused(play(game, "buy citizen on a1"), "buy citizen on a1") == "CHIP_GONE"


def test_a_chip_must_be_paid():
    game = position(a1="2")
    game.gold[0] = 4
    assert refused(game, "buy citizen on a1") == "NO_GOLD"
    play(game, "buy coin on a1")


@pytest.mark.parametrize(
    ("there", "citizen", "coin"),
    [
        ("m", "", "CHIP_PLACE"),
        ("3", "", ""),
        ("t", "", ""),
        ("p", "CHIP_PLACE", "CHIP_PLACE"),
        ("3cw", "CHIP_PLACE", "CHIP_PLACE"),
        ("3@", "CHIP_THERE", "CHIP_THERE"),
        ("3$", "CHIP_THERE", "CHIP_THERE"),
        ("m@", "CHIP_THERE", "CHIP_PLACE"),
    ],
)
def test_what_takes_which_chip(there, citizen, coin):
    for chip, reason in (("citizen", citizen), ("coin", coin)):
        game = position(b1=there)
        assert refused(game, f"buy {chip} on c1") == "CHIP_PLACE"
        if reason:
            assert refused(game, f"buy {chip} on b1") == reason
        else:
            play(game, f"buy {chip} on b1")


@pytest.mark.parametrize("move", [(), (7,), (BUY, 0, 1, 0), (BUY, 0, 2, 20), (3, CITIZEN), (6, 0)])
def test_a_tuple_that_is_no_move(move):
    with pytest.raises(IllegalMove, match="NO_SUCH_MOVE"):
        position().play(move)


def test_prices_and_mixes_come_from_the_box():
    box = [bytes((30, 10, 10, 10)), bytes((0, 17, 0, 0)), bytes([7] * 24), *DEFAULT[3:]]
    game = position(box=box)
    assert refused(game, "lay meadow on a1") == refused(game, "buy clay on a1 size 3") == "NO_TILE"
    assert play(game, "buy clay on a1 size 2").gold[0] == 5
