"""The final scoring."""

import pytest

from engine.attandarra.scoring import majority
from tests.engine.attandarra.positions import build, end_round, position


def final_parts(**tiles):
    return position(variant=1, **tiles).parts(0)[1:]


def ended(*towns):
    game = position(players=len(towns), round_=5)
    for player, tiles in enumerate(towns):
        build(game, player, **tiles)
    return end_round(game)


@pytest.mark.parametrize(
    ("chips", "points"),
    [
        ([1, 4, 3, 2], [0, 10, 6, 3]),
        ([5, 2, 2, 1], [10, 6, 6, 0]),
        ([2, 2, 2, 1], [10, 10, 10, 0]),
        ([3, 2, 1, 1], [10, 6, 3, 3]),
        ([1, 0], [10, 0]),
        ([0, 0, 0], [0, 0, 0]),
    ],
)
def test_majorities(chips, points):
    assert majority(chips) == points


def test_citizens_and_coins_are_two_majorities():
    game = ended({"a1": "2@", "a2": "3@", "a3": "2$"}, {"b1": "2@", "b2": "3$", "b3": "2$"})
    assert [game.parts(player)[1:3] for player in (0, 1)] == [[10, 6], [6, 10]]


def test_a_meadow_scores_1_or_3_with_a_citizen():
    assert final_parts(a1="m", a2="m@", a3="m") == [10, 0, 5, 0, 0, 0]


def test_only_a_finished_building_scores_its_number():
    assert final_parts(a1="2", a2="3", a3="4", a4="3cg") == [0, 0, 0, 0, 9, 0]


@pytest.mark.parametrize(("fourth", "points"), [("4", 5), ("t", 5), ("4cws", 0), ("m", 0)])
def test_the_pond_needs_a_finished_building_on_each_side(fourth, points):
    assert final_parts(b2="p", a2="2", c2="2", b3="3", b1=fourth)[3] == points


def test_a_pond_on_the_edge_has_too_few_sides():
    assert final_parts(a2="p", a1="2", a3="2", b2="3", e1="3")[3] == 0


@pytest.mark.parametrize(
    ("gates", "points"),
    [("b1", 3), ("b1 d1", 6), ("b1 a2", 6), ("b1 d4", 12), ("a2 e3 c1", 15), ("b1 d1 c4", 18)],
)
def test_a_gate_scores_3_or_6_with_one_on_the_opposite_side(gates, points):
    assert final_parts(**dict.fromkeys(gates.split(), "t")) == [0, 0, 0, 0, 0, points]


def test_the_final_scoring_counts_only_at_the_end():
    game = position(round_=5, a1="m@", a2="4")
    game.points[0] = 7
    assert game.scores() == [7, 0, 0]
    assert end_round(game).scores() == [24, 0, 0]


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        ({"a1": "2@"}, {"a1": "2$", "a2": "p"}),
        ({"a1": "2$"}, {"a1": "4", "a2": "3", "a3": "2", "a4": "3"}),
        ({"a1": "2", "a2": "3c"}, {"a1": "2"}),
    ],
    ids=["citizens", "coins", "tiles"],
)
def test_a_tie_goes_to_more(winner, loser):
    game = ended(loser, winner)
    assert (len(set(game.scores())), game.places()) == (1, [2, 1])


def test_a_tie_in_everything_shares_the_place():
    assert ended({"a1": "2"}, {"e4": "2"}, {}).places() == [1, 1, 3]
