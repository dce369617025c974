"""A rival that weighs each legal move by what it adds to its town, against the gold it costs.

Worth is in tenths of a point. It looks no move ahead, and reads only what lies open on the table.
"""

from engine.attandarra import ROUNDS, STADTGESCHICHTE, actions, events
from engine.attandarra.actions import BUILD, CHIP, EMBLEM, LAST_DRAW, LAY, ON_SITE, PASS
from engine.attandarra.box import SEAL_BONUS
from engine.attandarra.building import CUBES, GLASS, refusal
from engine.attandarra.events import CHARTER, FIRE, HANSE, MINT, PLAGUE, PLUNDER
from engine.attandarra.game import GATE_POINTS, GOLD, NOBODY
from engine.attandarra.grid import (
    BOTTOM,
    EAST,
    EVERYWHERE,
    TOP,
    WEST,
    beside,
    cells_in,
    opposite_side,
    size_of,
)
from engine.attandarra.town import CITIZEN, COIN, EMPTY, GATE, MEADOW, POND, cubes_on, kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.attandarra.game import Game
    from engine.face import Move

_SLICE = 14  # places weighed, with an offer counting as two
_INSIDE = EVERYWHERE & ~(TOP | BOTTOM | WEST | EAST)

# Set by judgement, and adjusted in games against itself.
_GOLD_WORTH = 10
_LAST_GOLD_WORTH = 8  # in the last round, when nothing is saved for later
_CUBE_COST = 22  # of a cube that a site still lacks
_GOLD_A_CUBE = 3  # the gold that it takes in all to get such a cube built
_CARRIER = 12  # a tile whose chip is still on the shared board
_POND_SIDE = 18
_POND = 30
_CHIP_LEAD = 34
_CHIP_BASE = 10
_GLASS_ONLY = 8  # for each cube lacking in a site that takes nothing else
_OPEN_SITE = 3


class Rival:
    STRENGTHS = 1

    def __init__(self, game: "Game", strength: int) -> None:
        self._game = game
        self._town = game.town
        self._offers = actions.offers(game)
        self._offer: Move = ()
        self._places: list[int] = []
        self._best: Move = (PASS,)
        self._best_worth = -10_000
        self._gold_worth = _LAST_GOLD_WORTH if game.round == ROUNDS else _GOLD_WORTH
        self._budget = game.gold[game.turn] + GOLD * (ROUNDS - game.round)
        self._lacking = sum(
            kind_of(tile) - len(cubes_on(tile))
            for tile in [self._town.tiles[cell] for cell in cells_in(self._town.sites)]
        )
        self._covered = events.covered(game.emblems)

    def think(self) -> "Move | None":
        game, effort = self._game, 0
        while effort < _SLICE:
            if self._places:
                move = self._offer + (self._places.pop(),)
                self._weigh(move, self._worth(move))
                effort += 4 if move[0] == EMBLEM else 1
            elif self._offers:
                self._offer = self._offers.pop()
                self._places = cells_in(actions.places(game, self._offer))
                effort += 2
            elif effort:
                return None
            else:
                for move in actions.endings(game):
                    self._weigh(move, self._last_draw() if move[0] == LAST_DRAW else 0)
                return self._best
        return None

    def _weigh(self, move: "Move", worth: int) -> None:
        game = self._game
        spent = game.gold[game.turn] if move[0] == PASS else actions.price(game, move)
        worth -= spent * self._gold_worth
        if worth > self._best_worth:
            self._best, self._best_worth = move, worth

    def _worth(self, move: "Move") -> int:
        action = move[0]
        if action == EMBLEM:
            return self._emblem(move[1])
        if action == CHIP:
            return self._chip(move[1], move[2])
        if action == LAY:
            return self._tile(move[1], move[2])
        worth = self._cube(move[1], move[2], move[3])
        if action == BUILD and len(self._game.hand) == 2:
            worth -= 5 * move[1]  # the lower cube first, so that the higher can go on top
        return worth

    # Buildings

    def _cube(self, cube: int, way: int, cell: int) -> int:
        tile = self._town.tiles[cell]
        if way != ON_SITE:
            lacking = self._lacking + way - 1
            worth = self._site(bytes((cube,)), way, cell, lacking) + self._footing(cell, True)
            return worth - _OPEN_SITE * size_of(self._town.sites)
        cubes, size = cubes_on(tile), kind_of(tile)
        before = self._site(cubes, size, cell, self._lacking)
        return self._site(cubes + bytes((cube,)), size, cell, self._lacking - 1) - before

    def _site(self, cubes: bytes, size: int, cell: int, all_lacking: int) -> int:
        """A building's points, less the cost of finishing it, by the odds of finishing it."""
        lacking = size - len(cubes)
        worth = 10 * (sum(cubes) + size) + self._carrier(cell)
        if not lacking:
            worth = self._exposed(worth, cell, HANSE, FIRE)
            return worth + self._seal()
        # Its later cubes are taken to be stone, or glass where it must be.
        only_glass = cubes[-1] == GLASS or bool(refusal(cubes, GLASS - 1, size))
        worth += lacking * (20 - _CUBE_COST) - (lacking * _GLASS_ONLY if only_glass else 0)
        worth -= lacking * (8 + 3 * cubes[-1])
        needed = _GOLD_A_CUBE * (lacking + all_lacking) // 2 + 2
        odds = min(9, 9 * self._budget // (needed + needed // 2))
        return self._exposed(worth * odds // 10, cell, -1, FIRE)

    def _carrier(self, cell: int) -> int:
        """What a finished tile gains from its cell: chips to come, and the pond."""
        shared, here = self._game.shared, 1 << cell
        worth = _CARRIER if (shared[CITIZEN] | shared[COIN]) & here else 0
        return worth + (_POND_SIDE if beside(self._town.areas[POND] & _INSIDE) & here else 0)

    def _footing(self, cell: int, is_building: bool) -> int:
        """What laying a tile there does to the room for the others."""
        town, here = self._town, 1 << cell
        worth = size_of(beside(here) & town.areas[EMPTY] & ~town.reach())
        if not is_building and beside(town.areas[POND]) & here:
            worth -= 40
        if town.supply[POND] and here & _INSIDE and size_of(town.areas[EMPTY] & _INSIDE) < 3:
            worth -= 10
        if self._game.variant == STADTGESCHICHTE and not here & _INSIDE:
            worth -= 2  # a gate might stand there
        return worth

    def _seal(self) -> int:
        game = self._game
        if game.variant != STADTGESCHICHTE or game.seal == game.turn:
            return 0
        takes = game.seal == NOBODY or game.finished[game.turn] == game.finished[game.seal]
        return 5 * int(game.box[SEAL_BONUS]) if takes else 0

    def _last_draw(self) -> int:
        """Over the cubes in the bag, which anyone can work out from those in sight."""
        town, bag, total = self._town, self._game.stock.bag, 0
        for cube in CUBES:
            worths = [
                self._cube(cube, ON_SITE, cell) for cell in cells_in(town.sites_for(cube))[:2]
            ]
            total += bag[cube] * max(worths + [4])
        return total // sum(bag)

    # Tiles, chips and emblems

    def _tile(self, kind: int, cell: int) -> int:
        town, here = self._town, 1 << cell
        if kind == MEADOW:
            settler = self._game.shared[CITIZEN] & here and self._budget > 3
            return 10 + (18 if settler else 0) + self._footing(cell, False)
        if kind == GATE:
            opposite = size_of(town.areas[GATE] & opposite_side(cell))
            worth = 10 * GATE_POINTS + (30 + 12 * (self._budget > GOLD), 90, 60)[min(opposite, 2)]
            return worth + self._carrier(cell) + self._seal()
        sides = beside(here)
        usable = town.buildings() | town.areas[GATE] | town.areas[EMPTY]
        if size_of(sides & usable) < 4 or beside(town.areas[POND]) & here:
            return -20
        done, begun = size_of(sides & town.finished()), size_of(sides & town.sites)
        if done == 4:
            return 50
        needed = 8 * (4 - done - begun) + 4 * begun
        return _POND + 3 * done + 2 * begun if 3 * needed <= 2 * self._budget else -10

    def _chip(self, chip: int, cell: int) -> int:
        game = self._game
        counts = [size_of(town.chips[chip]) for town in game.towns]
        own = counts.pop(game.turn)
        doubt = 1 + self._budget // 16  # how far the others may yet move
        worth = _CHIP_BASE + (0 if own else 25)
        for other in counts:
            gap = other - own - 1 if other > own else own - other
            worth += _CHIP_LEAD * max(0, doubt + 1 - gap) // (doubt + 1) * 2 // (len(counts) + 1)
        if self._town.tiles[cell] == MEADOW:
            worth += 20
        if chip == CITIZEN:
            worth = self._exposed(worth, cell, CHARTER, PLAGUE)
        else:
            worth = self._exposed(worth, cell, MINT, PLUNDER)
        return worth if self._town.tiles[cell] == MEADOW else self._exposed(worth, cell, -1, FIRE)

    def _exposed(self, worth: int, cell: int, good: int, bad: int) -> int:
        """The worth of a thing on that cell, once this round's event has passed over it."""
        event = self._game.event
        if event not in (good, bad):
            return worth
        emblems = (self._covered[0] >> cell & 1) + (self._covered[1] >> cell & 1)
        if event == good:
            return worth + 10 * (2 - emblems)
        return worth * (2, 4, 10)[emblems] // 10

    def _emblem(self, line: int) -> int:
        """Its own gain, less the mean of the others'."""
        game, worth = self._game, 0
        event = game.events[-1]
        rows, columns = events.covered(game.emblems | 1 << line)
        old_rows, old_columns = self._covered
        added = (rows ^ old_rows) | (columns ^ old_columns)
        for player, town in enumerate(game.towns):
            touched = events.targets(event, town) & added
            if events.is_good(event):
                gain = -10 * size_of(touched)
            else:
                gain = 25 * size_of(touched & rows & columns) + 6 * size_of(touched)
            worth += gain if player == game.turn else -gain // (2 * game.players - 2)
        return worth
