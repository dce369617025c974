"""The examples that the review of the game gives."""

from engine.attandarra.box import DEFAULT
from engine.attandarra.scoring import majority
from engine.attandarra.stock import Stock
from engine.attandarra.town import CITIZEN
from tests.engine.attandarra.positions import Loaded, alone, cell, play, position, refused


def test_clay_wood_and_glass_score_4():
    game = play(alone(position()), "buy clay on b2 size 3", "buy wood on b2", "buy glass on b2")
    assert game.scores() == [4, 0, 0]


def test_a_citizen_from_a_row_holding_two_costs_2():
    game = position(b2="m")
    game.shared[CITIZEN] = 1 << cell("b2") | 1 << cell("e2") | 1 << cell("b1")
    assert play(game, "buy citizen on b2").gold[0] == 10


def test_a_building_that_holds_glass_takes_only_glass():
    game = position(b2="4cg")
    for cube in ("clay", "wood", "stone"):
        assert refused(game, f"buy {cube} on b2") == "CUBE_LOWER"
    play(game, "buy glass on b2")


def test_two_yellow_4s_cannot_touch():
    game = position(b2="4c", c2="m")
    assert refused(game, "buy clay on b3 size 4") == "SAME_NUMBER"
    play(game, "buy clay on c3 size 4")


def test_eight_clay_drawn_for_the_market_leave_six_there_and_13_cubes_in_all():
    stock = Stock(DEFAULT[0], bytes(4), DEFAULT[2])
    stock.fill_market(Loaded(stock, "ccccccccwwwsssg"))
    assert list(stock.market) == [6, 3, 3, 1]
    assert list(stock.bag) == [12, 15, 12, 8]


def test_two_tied_first_get_10_and_10_and_the_next_3():
    assert majority([4, 2, 4, 1]) == [10, 3, 10, 0]
