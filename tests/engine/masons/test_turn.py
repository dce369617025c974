"""Walls, dice, towers and houses."""

from collections import Counter

import pytest

from engine.masons import CASTELLO, MASONS
from engine.masons.dice import ANY, BLACK, BLUE, GREEN, GREY, PINK, RED, WHITE, YELLOW, roll
from engine.masons.moves import HOUSES, TOWERS, WALL
from tests.engine.masons.building import (
    build,
    choices,
    enclose,
    new,
    pass_scoring,
    refusal,
    say,
    set_aside,
    wall,
)

ALL_HOUSES = (GREEN, YELLOW, BLUE, RED, PINK)


def at_houses(where, dice, **left):
    game = new()
    for name, leave in left.items():
        set_aside(game.land.houses, {"red": RED, "blue": BLUE}[name], leave)
    wall(game, where, (BLACK, *dice))
    game.play(game.moves()[0])
    return game


@pytest.mark.parametrize(("edition", "districts"), [(CASTELLO, 4), (MASONS, 3)])
def test_the_parts(edition, districts):
    game = new(4, edition)
    assert [len(hand) for hand in game.guild.hands] == [6] * 4
    assert len(game.guild.deck) == 60 - 24
    sizes = Counter(game.land.board.districts[1:])
    assert sizes == dict.fromkeys(range(1, districts + 1), 48 // districts)
    land = game.land
    assert (land.towers.left(GREY), land.houses.left(PINK), land.palaces.left(PINK)) == (10, 12, 3)


@pytest.mark.parametrize(("players", "edition"), [(1, 0), (5, 0), (2, 2)])
def test_other_set_ups_are_refused(players, edition):
    with pytest.raises(ValueError, match="2 to 4 players"):
        new(players, edition)


def test_a_wall_goes_on_any_free_line_outside_the_cities():
    game = new()
    assert len(game.moves()) == 82
    pass_scoring(enclose(game, 15, 16))
    assert len(game.moves()) == 82 - 5
    assert refusal(game, "wall b2 c2") == "LINE_TAKEN"
    assert refusal(game, "wall c2 b3") == "INSIDE_A_CITY"
    assert refusal(game, "wall a1 c1") == "NO_SUCH_LINE"


def test_turns_go_round():
    game, turns = new(3), []
    for ends in ("a1 b1", "c1 d1", "e1 f1", "a5 b5"):
        turns.append(game.turn)
        build(game, ends)
    assert turns == [0, 1, 2, 0]


def test_a_wall_rolls_the_dice_and_cannot_be_taken_back():
    game = new()
    say(game, "wall a1 b1")
    assert tuple(game.dice) == roll(game.code, 0)
    assert not game.can_undo


def test_of_two_new_towers_one_has_the_colour_rolled():
    game = new()
    wall(game, "b2 c2", (GREY, RED, RED))
    assert choices(game) == {
        (GREY, GREY),
        (GREY, BLACK),
        (GREY, WHITE),
        (BLACK, GREY),
        (WHITE, GREY),
    }
    assert refusal(game, "towers b2 black c2 white") == "WRONG_TOWERS"
    assert refusal(game, "towers b2 grey") == "WRONG_TOWERS"


def test_one_new_tower_has_the_colour_rolled_and_none_needs_no_move():
    game = new()
    build(game, "b2 c2")
    build(game, "d2 e2")
    wall(game, "a2 b2", (WHITE, RED, RED))
    assert game.moves() == [(TOWERS, WHITE, 0)]
    say(game, "towers a2 white", "houses 1 red 13 red")
    wall(game, "c2 d2")
    assert game.phase == HOUSES


def test_a_tower_colour_that_has_run_out_is_a_free_choice():
    game = new()
    set_aside(game.land.towers, GREY, 0)
    wall(game, "b2 c2", (GREY, RED, RED))
    assert choices(game) == {(a, b) for a in (BLACK, WHITE) for b in (BLACK, WHITE)}


def test_the_last_tower_of_a_colour_stands_once():
    game = new()
    set_aside(game.land.towers, GREY, 1)
    wall(game, "b2 c2", (GREY, RED, RED))
    assert choices(game) == {(GREY, BLACK), (GREY, WHITE), (BLACK, GREY), (WHITE, GREY)}


def test_the_player_picks_which_die_goes_where():
    assert choices(at_houses("b2 c2", (RED, BLUE))) == {(RED, BLUE), (BLUE, RED)}
    assert choices(at_houses("b2 c2", (RED, RED))) == {(RED, RED)}


def test_a_question_mark_or_a_colour_that_has_run_out_is_a_free_choice():
    with_red = {pair for other in ALL_HOUSES for pair in ((RED, other), (other, RED))}
    assert choices(at_houses("b2 c2", (RED, ANY))) == with_red
    assert len(choices(at_houses("b2 c2", (ANY, ANY)))) == 25
    assert choices(at_houses("b2 c2", (RED, BLUE), blue=0)) == with_red - {(RED, BLUE), (BLUE, RED)}
    assert choices(at_houses("b2 c2", (RED, RED), red=1)) == with_red - {(RED, RED)}


def test_a_wall_on_the_edge_gets_one_house_from_either_die():
    assert choices(at_houses("a1 b1", (RED, BLUE))) == {(0, RED), (0, BLUE)}
    assert choices(at_houses("a5 b5", (RED, RED), red=1)) == {(RED, 0)}
    assert len(choices(at_houses("a1 b1", (RED, ANY)))) == 5
    assert len(choices(at_houses("a1 b1", (RED, BLUE), blue=0))) == 4


def test_towers_can_be_taken_back_until_the_houses_stand():
    game = at_houses("b2 c2", (RED, BLUE))
    game.undo()
    assert (game.phase, game.land.towers.left_in_all()) == (TOWERS, 30)
    say(game, "towers b2 white c2 black", "houses 3 red 15 blue")
    assert (game.phase, game.can_undo) == (WALL, False)


def chi_square(counts, kinds):
    expected = counts.total() / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


@pytest.mark.parametrize("across", ["one game", "first rolls"])
def test_the_dice_pass_chi_square(across):
    """Against the values that a fair die passes once in a thousand times."""
    rolls = [roll(7, n) if across == "one game" else roll(n, 0) for n in range(21_600)]
    for die, faces, limit in ((0, 3, 13.82), (1, 6, 20.52), (2, 6, 20.52)):
        assert chi_square(Counter(each[die] for each in rolls), faces) < limit
    assert chi_square(Counter(rolls), 108) < 157.95
    pairs = Counter((a[1], b[1]) for a, b in zip(rolls[::2], rolls[1::2]))
    assert chi_square(pairs, 36) < 66.62
