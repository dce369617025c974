import random

from engine.attandarra.actions import BUILD, LAST_DRAW, PASS, WAYS
from engine.attandarra.game import Game
from engine.attandarra.grid import beside, cells_in, size_of
from engine.attandarra.town import CITIZEN, COIN, GATE, Town, with_cube
from tests.engine.attandarra.positions import cubes_in_all
from tests.engine.contract import GAMES, Contract
from tests.engine.playout import positions


def eagerly(game):
    """Random play that stops only when it must, so that towns fill up and the bag runs low."""
    dice = random.Random(game.code)

    def pick(game):
        moves = game.moves()
        return dice.choice([move for move in moves if move[0] not in (LAST_DRAW, PASS)] or moves)

    return positions(game, pick)


def first_cubes(game):
    """Each way to build a cube of the opening, and whether the other fits then, by trying all."""
    for cube in set(game.hand):
        for way in WAYS:
            area = game.town.room_for(way) * (cube != 3) if way else game.town.sites_for(cube)
            for cell in cells_in(area):
                town = Town(game.box[1])
                town.fill(game.town.tiles)
                town.put(cell, with_cube(town.tiles[cell], cube, way))
                yield (BUILD, cube, way, cell), town.fits(sum(game.hand) - cube)


class TestAttandarra(Contract):
    NAME = "attandarra"

    def check_pieces(self, game):
        assert cubes_in_all(game) == list(game.box[0])
        assert sum(cubes_in_all(game)) == 60
        assert max(game.stock.market) <= 6
        assert all(0 <= gold <= 12 for gold in game.gold)
        for chip in (CITIZEN, COIN):
            areas = [game.shared[chip]] + [town.chips[chip] for town in game.towns]
            assert sum(map(size_of, areas)) == size_of(sum(areas))  # none is in two places
        for town in game.towns:
            laid = [size_of(area) for area in town.areas[1:]]
            assert [*map(sum, zip(laid, town.supply[1:]))] == [*game.box[1], 1, 4]
            assert not any(beside(town.areas[kind]) & town.areas[kind] for kind in (2, 3, 4, GATE))

    def disguise(self, game, dice):
        game.code = game.chance.code = dice.randrange(10**9)
        game.chance.used = dice.randrange(1000)

    def test_eager_play_ends_and_conserves_the_pieces(self):
        for game in self.games(max(1, GAMES // 2)):
            for _ in eagerly(game):
                self.check_pieces(game)

    def test_the_short_cuts_for_the_opening_agree_with_trying_every_cell(self):
        stranding = 0
        for game in self.games(max(1, GAMES // 2)):
            for _ in eagerly(game):
                if len(game.hand) == 2:
                    tried = dict(first_cubes(game))
                    legal = {move for move in tried if tried[move]} or set(tried)
                    assert set(game.moves()) == legal
                    stranding += len(tried) - len(legal)
        assert stranding

    def test_extreme_boxes_give_playable_games(self):
        mixes = [((1, 1, 1, 57), (16, 0, 0, 1)), ((57, 1, 1, 1), (0, 0, 0, 17))]
        for code, (cubes, tiles) in enumerate(mixes * 2):
            box = [bytes(cubes), bytes(tiles), bytes([1 + 11 * (code > 1)] * 24), 20, 0]
            game = Game.new(code, 2 + code % 3, 1, box)
            for _ in eagerly(game):
                self.check_pieces(game)
                assert game.over or game.moves()
