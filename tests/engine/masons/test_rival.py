import random

from engine.masons.dice import BLACK, BLUE, RED
from engine.masons.moves import DRAW, HOUSES, JOIN, PLAY, SWAP, WALL
from tests.engine.masons.building import (
    build,
    card,
    deal,
    enclose,
    line,
    new,
    pass_scoring,
    say,
    wall,
)
from tests.engine.playout import rival_move


def choice(game):
    return rival_move("masons", game, 1)


def test_it_beats_a_random_player():
    """The benchmark plays more games."""
    dice, wins = random.Random(0), 0
    for code in range(20):
        game, seat = new(2, code // 2 % 2, code=code), code % 2
        while not game.over:
            game.play(choice(game) if game.turn == seat else dice.choice(game.moves()))
        wins += game.places()[1 - seat] == 2
    assert wins >= 18


def test_it_closes_a_city_only_if_that_suits_its_hand():
    game = new()
    build(game, "a1 b2")
    build(game, "a2 b2")
    closing = (WALL, line(game, "a1 a2"))
    deal(game, ["size 1", "size 1"])
    assert choice(game) == closing
    deal(game, ["size 7", "size 3"])
    assert choice(game) != closing


def test_it_puts_the_house_that_it_scores_into_the_city():
    game = new()
    build(game, "b2 c2", lambda _: 1)
    build(game, "b2 b3", lambda _: 2)
    wall(game, "c2 b3", (BLACK, RED, BLUE))
    deal(game, ["red buildings"])
    assert choice(game) == (HOUSES, RED, BLUE)
    deal(game, ["blue buildings"])
    assert choice(game) == (HOUSES, BLUE, RED)


def test_it_joins_for_the_size_that_it_holds():
    game = new()
    pass_scoring(enclose(game, 17))
    enclose(game, 18)
    for name, move in (("size 2", (JOIN, 17)), ("size 1", (JOIN, 0))):
        deal(game, [name], [name])
        assert choice(game) == move


def test_it_plays_its_best_cards_and_swaps_its_worst():
    game = enclose(new(), 17)
    deal(game, ["size 1", "size 1", "size 3", "size 7", "cities"], ["size 3", "city towers"])
    assert choice(game) == (PLAY, card("size 1"), card("size 1"))
    say(game, "play size 1", "play size 3")
    deal(game, [], ["size 3", "city towers"])
    assert choice(game) == (SWAP, card("size 3"))
    say(game, "swap size 3")
    assert choice(game) == (DRAW,)
