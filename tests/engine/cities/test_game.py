import itertools
import random

import pytest

from engine.cities.box import DEFAULT, HOUSE_DECK, checked
from engine.cities.city import LETTERS, WATER
from engine.cities.faces import looks_printed, upright
from engine.cities.game import END, LAY, MOVE, PUT, Game
from engine.cities.scoring import total
from engine.moves import IllegalMove
from tests.engine.cities.building import city_of, quarter_turn
from tests.engine.contract import Contract, copy
from tests.engine.playout import at_random


class TestContract(Contract):
    NAME = "cities"

    def check_pieces(self, game):
        for player, plan in enumerate(game.plans):
            waits = not game.over and player > game.turn
            before = 0 if game.called == 3 else game.called - 1
            tiles = list(game.tiles[: before if waits else game.called])
            if player == game.turn and not game.over:
                tiles = [tile for tile in tiles if tile not in game.hand()]
            expected = sorted(upright(DEFAULT[tile - 1]) for tile in tiles)
            assert sorted(map(upright, plan.faces.values())) == expected
            assert len(set(plan.tourists)) == len(plan.tourists) <= 7
            assert all(plan.terrain(*spot) in {0, 1, 3} for spot in plan.tourists)

    def disguise(self, game, dice):
        called = game.tiles[: game.called]
        unseen = [tile for tile in range(1, 25) if tile not in called]
        game.tiles = called + bytes(dice.sample(unseen, 16 - game.called))
        game.code = dice.randrange(10**9)


class Tabletop:
    """A solo game on paper: the rules as written, sharing no code with the engine."""

    def __init__(self, tiles):
        self.rounds = [list(tiles[:3])] + [[tile] for tile in tiles[3:]]
        self.cells, self.letters, self.tourists, self.moved = [], {}, set(), False

    def allows(self, move):
        kind, *details = move
        if kind == LAY:
            return details[0] in self.rounds[0] and self.is_city([*self.cells, tuple(details[1:3])])
        if self.rounds[0] or kind == END:
            return not self.rounds[0]
        source, (row, column) = tuple(details[:-2]), details[-2:]
        if self.moved or len(self.cells) == 3 or (row, column) in self.tourists:
            return False
        if self.letters.get((row, column), "W") == "W":
            return False
        on_new_tile = (row // 2, column // 2) == self.cells[-1]
        if kind == PUT:
            return on_new_tile and len(self.tourists) < 7
        return source in self.tourists and (on_new_tile or distance(source, (row, column)) == 1)

    @staticmethod
    def is_city(cells):
        *earlier, last = cells
        if not earlier:
            return last == (3, 3)
        pairs = list(itertools.combinations(cells, 2))
        sides = any(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairs)
        return (
            min(distance(cell, last) for cell in earlier) == 1
            and max(distance(*pair) for pair in pairs) < 4
            and not (len(cells) <= 3 and sides)
        )

    def legal_moves(self):
        cells = list(itertools.product(range(-1, 8), repeat=2))
        spots = list(itertools.product(range(-1, 15), repeat=2))
        tried = [(LAY, tile, *cell, 0) for tile in range(26) for cell in cells]
        tried += [(PUT, *spot) for spot in spots] + [(END,)]
        tried += [(MOVE, *source, *spot) for source in self.tourists for spot in spots]
        legal = set(filter(self.allows, tried))
        return legal | {(*move[:4], n) for move in legal if move[0] == LAY for n in (1, 2, 3)}

    def play(self, move):
        if move[0] == LAY:
            _, tile, row, column, turns = move
            letters = HOUSE_DECK.split()[tile - 1]
            for _ in range(turns):
                letters = quarter_turn(letters)
            for corner, letter in enumerate(letters):
                self.letters[2 * row + corner // 2, 2 * column + corner % 2] = letter
            self.cells.append((row, column))
            self.rounds[0].remove(tile)
        elif move[0] == END:
            self.rounds.pop(0)
        else:
            self.tourists = self.tourists - {move[1:-2]} | {move[-2:]}
        self.moved = move[0] in (PUT, MOVE)

    def rows(self):
        top, left = min(self.letters)
        return [
            [
                self.letters[row, column] + "*" * ((row, column) in self.tourists)
                for column in range(left, left + 8)
            ]
            for row in range(top, top + 8)
        ]


def distance(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_legal_moves_and_the_final_city_agree_with_brute_force(level):
    dice, emptied = random.Random(level), 0
    for code in range(6):
        game = Game.new(code + 100 * level, 1, level, DEFAULT)
        table = Tabletop(game.tiles)
        while not game.over:
            moves = game.moves()
            assert set(moves) == table.legal_moves()
            puts = [move for move in moves if move[0] == PUT]
            move = dice.choice(puts if puts and dice.random() < 0.6 else moves)
            game.play(move)
            table.play(move)
        assert game.scores() == [total(city_of(table.rows()), level)]
        emptied += len(table.tourists) == 7
    assert emptied


def test_the_start_is_a_v_or_a_diagonal_with_any_tile_in_the_middle():
    def layouts(game, laid=()):
        if not game.hand():
            top, left, _, _ = game.plan.bounds()
            yield frozenset((tile, row - top, column - left) for _, tile, row, column, _ in laid)
        for move in game.moves():
            if move[0] == LAY and move[4] == 0:
                twin = copy(game)
                twin.play(move)
                yield from layouts(twin, (*laid, move))

    found = set(layouts(Game.new(1, 1, 1, DEFAULT)))
    shapes = {frozenset(place[1:] for place in layout) for layout in found}
    assert len(shapes) == 4 + 2
    assert len(found) == len(shapes) * 6


def after_the_start():
    """Tiles 1, 2 and 3 on a diagonal, and tile 4, PPWW, to lay."""
    game = Game.new(0, 1, 2, DEFAULT)
    game.tiles = bytes(range(1, 17))
    for move in (LAY, 1, 3, 3, 0), (LAY, 2, 4, 4, 0), (LAY, 3, 5, 5, 0), (END,):
        game.play(move)
    return game


BESIDE_THE_FIRST = (LAY, 4, 3, 4, 0)
WITH_A_TOURIST = [BESIDE_THE_FIRST, (PUT, 6, 8), (END,), (LAY, 5, 2, 2, 0)]


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([()], "NO_SUCH_MOVE"),
        ([(END,)], "LAY_FIRST"),
        ([(LAY, 5, 3, 4, 0)], "TILE_NOT_CALLED"),
        ([(LAY, 4, 3, 3, 0)], "CELL_TAKEN"),
        ([(LAY, 4, 2, 5, 0)], "TILE_APART"),
        ([(LAY, 4, 2, 2, 0), (END,), (LAY, 5, 6, 5, 0)], "OUTSIDE_FRAME"),
        ([BESIDE_THE_FIRST, (PUT, 7, 8)], "ON_WATER"),
        ([BESIDE_THE_FIRST, (PUT, 6, 6)], "NOT_ON_NEW_TILE"),
        ([BESIDE_THE_FIRST, (PUT, 6, 8), (PUT, 6, 9)], "ONE_TOURIST_A_TURN"),
        ([BESIDE_THE_FIRST, (MOVE, 6, 7, 6, 8)], "NO_TOURIST_THERE"),
        ([*WITH_A_TOURIST, (MOVE, 6, 8, 6, 6)], "TOO_FAR"),
        ([*WITH_A_TOURIST, (MOVE, 6, 8, 5, 8)], "NO_FIELD"),
        ([*WITH_A_TOURIST, (MOVE, 6, 8, 6, 8)], "FIELD_TAKEN"),
    ],
)
def test_a_refusal_names_the_rule(moves, reason):
    game = after_the_start()
    for move in moves[:-1]:
        game.play(move)
    with pytest.raises(IllegalMove, match=reason):
        game.play(moves[-1])


def test_a_step_may_cross_a_corner_between_tiles():
    game = after_the_start()
    for move in (LAY, 4, 2, 2, 2), (PUT, 5, 5), (END,), (LAY, 5, 5, 4, 0), (MOVE, 5, 5, 6, 6):
        game.play(move)
    assert game.scores() == [2]


def test_everyone_builds_with_the_same_tiles_in_turn():
    game = Game.new(7, 3, 1, DEFAULT)
    turns = [(game.turn, game.hand()) for _ in at_random(game) if not game.played][:-1]
    hands = [list(game.tiles[:3])] + [[tile] for tile in game.tiles[3:]]
    assert turns == [(player, hand) for hand in hands for player in range(3)]


def test_the_house_deck_is_like_a_printed_one():
    assert len({upright(face) for face in DEFAULT}) == 24
    assert all(map(looks_printed, DEFAULT))
    assert [HOUSE_DECK.count(letter) for letter in "APWT"] == [24] * 4
    assert LETTERS[DEFAULT[1] >> 6] == LETTERS[WATER]


@pytest.mark.parametrize("box", [None, 24, "A" * 24, [0] * 24, bytes(23), bytes(25)])
def test_a_box_is_24_faces(box):
    assert checked(bytearray(DEFAULT)) == DEFAULT
    with pytest.raises(ValueError, match="24 faces"):
        checked(box)
