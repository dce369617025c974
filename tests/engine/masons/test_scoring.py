"""Playing, discarding and swapping cards, and the end."""

import pytest

from engine.masons import CASTELLO, MASONS
from engine.masons.box import DEFAULT
from engine.masons.dice import ANY, BLACK, GREY, HOUSE_COLOURS, RED, WHITE
from engine.masons.game import NO_HOUSE, NO_LINE, NO_PALACE, NO_TOWER, NO_WALL
from engine.masons.moves import DISCARD, PICK, PLAY, SWAP, WALL
from tests.engine.masons.building import (
    HEXAGON,
    build,
    card,
    choices,
    deal,
    enclose,
    line,
    new,
    outline,
    pass_scoring,
    refusal,
    say,
    set_aside,
    wall,
)
from tests.engine.masons.rings import cities_by_rings

HAND = ["size 1", "size 2", "city towers", "cities"]  # 6, 0, 3 and 1 for a single triangle


def at_scoring(players=3, edition=CASTELLO):
    """The third wall is built by the third player, or by the first of two."""
    game = enclose(new(players, edition), 17)
    deal(game, *[HAND] * players)
    return game


def hand_sizes(game):
    return [len(hand) for hand in game.guild.hands]


@pytest.mark.parametrize("edition", [CASTELLO, MASONS])
def test_playing_draws_one_and_discarding_two(edition):
    game = at_scoring(edition=edition)
    assert game.turn == 2
    say(game, "play size 1 and city towers", "play cities", "discard size 1")
    assert (game.scores(), hand_sizes(game)) == ([1, 0, 9], [4, 5, 3])
    assert len(game.guild.discards) == 4


def test_castello_scores_when_all_have_chosen_and_masons_at_once():
    for edition, scores, cards in ((CASTELLO, [0, 0, 0], 3), (MASONS, [0, 0, 6], 4)):
        game = at_scoring(edition=edition)
        say(game, "play size 1")
        assert (game.scores(), hand_sizes(game)[2], game.turn) == (scores, cards, 0)


def test_only_cards_in_the_hand_can_be_played_and_two_at_most():
    game = at_scoring()
    assert refusal(game, "play palaces") == "NOT_IN_HAND"
    assert refusal(game, "play size 1 and size 1") == "NOT_IN_HAND"
    assert refusal(game, "play size 1 and size 2 and cities") == "WRONG_CARDS"
    assert refusal(game, "discard size 1 and size 2") == "WRONG_CARDS"
    assert refusal(game, "draw") == "CARDS_DUE"


def test_two_copies_both_score():
    game = at_scoring(2, MASONS)
    deal(game, ["size 1", "size 1"])
    say(game, "play size 1 and size 1")
    assert (game.scores(), hand_sizes(game)[0]) == ([12, 0], 1)


def test_everyone_in_last_place_may_swap_any_number():
    game = at_scoring()
    say(game, "play cities", "play size 1", "play cities")
    assert (game.phase, game.turn) == (SWAP, 2)
    drawn = game.guild.deck[-2:]
    say(game, "swap size 1", "swap size 2", "draw")
    assert len(game.guild.hands[2]) == 4
    assert set(drawn) <= set(game.guild.hands[2])
    assert game.guild.discards[-2:] == [card("size 1"), card("size 2")]
    assert (game.phase, game.turn) == (SWAP, 1)
    kept = list(game.guild.hands[1])
    say(game, "draw")
    assert (game.phase, game.turn, game.guild.hands[1]) == (WALL, 0, kept)


def test_the_discards_become_the_deck_when_it_runs_out():
    game = at_scoring(2, MASONS)
    game.guild.deck, game.guild.discards = [card("colours")], [card("palaces")] * 5
    say(game, "discard size 1")
    assert card("colours") in game.guild.hands[0]
    assert (len(game.guild.deck), game.guild.discards, hand_sizes(game)[0]) == (5, [], 5)


def test_with_all_cards_in_the_hands_one_draws_what_there_is():
    game = at_scoring(2, MASONS)
    game.guild.deck = []
    say(game, "discard size 1")
    assert game.guild.hands[0] == sorted(map(card, HAND))


def use_up_walls(game, leave):
    """Level lines enclose nothing, and neither do a few slanted ones at the left."""
    board = game.land.board
    level = [
        each for each in range(board.lines) if board.ends[2 * each] + 1 == board.ends[2 * each + 1]
    ]
    spare = level + [line(game, ends) for ends in ("a1 a2", "a2 a3", "a3 a4", "a4 a5")]
    game.land.walls += [each for each in spare if each not in game.land.walls]
    del game.land.walls[33 - leave :]


def finish(game):
    while not game.over:
        assert game.phase in (PICK, PLAY)
        game.play(game.moves()[0])


def test_the_last_wall_ends_the_game_and_with_no_city_only_the_other_cards_score():
    game = new()
    use_up_walls(game, leave=1)
    build(game, "a4 a5")
    deal(game, ["size 1", "free walls"], ["city towers", "cities"])
    assert game.phase == PLAY
    assert refusal(game, "discard size 1") == "MUST_PLAY"
    say(game, "play size 1 and free walls", "play city towers")
    assert (game.over, game.scores(), hand_sizes(game)) == (True, [33, 0], [0, 1])
    assert refusal(game, "draw") == "GAME_OVER"


def test_the_last_wall_ends_it_even_if_walls_return():
    game = new()
    build(game, "d2 e2")
    *others, last = outline(game, *HEXAGON)
    for each in others:
        build(game, each)
    apart = [each for each in range(82) if each != last and each not in game.land.walls]
    apart = [each for each in apart if not {*game.land.board.sides_of(each)} & {*HEXAGON}]
    for each in apart:
        game.land.walls.append(each)
        if cities_by_rings(game.land) or len(game.land.walls) > 32:
            game.land.walls.pop()
    build(game, last)
    assert (len(game.land.walls), game.ending) == (32, NO_WALL)
    finish(game)


def test_the_last_tower_ends_the_game_and_the_other_end_stays_empty():
    game = new()
    for colour, leave in ((BLACK, 0), (WHITE, 1), (GREY, 0)):
        set_aside(game.land.towers, colour, leave)
    wall(game, "b2 c2", (BLACK, RED, RED))
    assert choices(game) == {(WHITE, 0), (0, WHITE)}
    say(game, "towers c2 white", "houses 3 red 15 red")
    assert game.ending == NO_TOWER
    finish(game)


def test_the_last_house_ends_the_game_and_the_other_side_stays_empty():
    game = new()
    for colour in HOUSE_COLOURS:
        set_aside(game.land.houses, colour, colour == RED)
    wall(game, "b2 c2", (BLACK, 1, 2))
    game.play(game.moves()[0])
    assert choices(game) == {(RED, 0), (0, RED)}
    say(game, "houses 15 red")
    finish(game)


def test_the_last_house_ends_it_even_if_houses_return():
    game = new()
    build(game, "a1 b2", lambda _: RED)
    build(game, "a2 b2", lambda _: RED)
    for colour in HOUSE_COLOURS:
        set_aside(game.land.houses, colour, colour == RED)
    wall(game, "a1 a2", (BLACK, ANY, ANY))
    say(game, "houses 1 red")
    assert (game.land.houses.left(RED), game.ending) == (2, NO_HOUSE)


@pytest.mark.parametrize("edition", [CASTELLO, MASONS])
def test_the_last_palace_ends_the_game_and_nobody_draws_or_swaps(edition):
    game = new(2, edition)
    for colour in HOUSE_COLOURS:
        set_aside(game.land.palaces, colour, colour == RED)
    enclose(game, 17, houses=lambda _: RED)
    deal(game, HAND, HAND)
    assert game.ending == NO_PALACE
    assert (DISCARD, card("cities")) in game.moves()
    say(game, "play size 1", "discard cities")
    assert (game.over, game.scores(), hand_sizes(game)) == (True, [6, 0], [3, 3])


def test_the_game_ends_when_no_line_is_free():
    hexagon = [DEFAULT[0], DEFAULT[1], [b"\0\x11\x22\x33", b"\0\x14\x11\x11"], b""]
    game = enclose(new(box=hexagon), *range(1, 7))
    assert (game.ending, len(game.land.walls)) == (NO_LINE, 6)
    finish(game)


def test_without_a_new_city_each_picks_any_for_the_last_scoring():
    game = new()
    pass_scoring(enclose(game, 17))
    pass_scoring(enclose(game, 43, 44))
    for colour in (BLACK, WHITE, GREY):
        set_aside(game.land.towers, colour, colour == GREY)
    build(game, "a1 b1")
    deal(game, HAND, HAND)
    assert (game.turn, game.moves()) == (1, [(PICK, 17), (PICK, 43)])
    say(game, "pick 17")
    game.undo()
    say(game, "pick 44", "play size 2 and city towers", "pick 17", "play size 1 and size 2")
    assert (game.over, game.scores()) == (True, [6, 11])


def test_points_win_then_cards_in_hand_and_then_the_win_is_shared():
    game = new(4)
    game.points = [30, 30, 30, 29]
    deal(game, HAND[:1], HAND[:2], HAND[:2], HAND)
    assert game.places() == [3, 1, 1, 4]
