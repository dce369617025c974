"""A rival for Cities. It looks at its own city and the tile in its hand, and at nothing else."""

import binascii
import struct

from engine.cities.appraisal import NOWHERE, POINTS_ONLY, choices, in_rows
from engine.cities.deal import CITY_TILES, START_TILES
from engine.cities.game import END, LAY, MOVE, PUT
from engine.cities.survey import spot_of
from engine.cities.weights import WEIGHTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import ClassVar

    from engine.cities.appraisal import Choice, Weights
    from engine.cities.game import Game
    from engine.face import Move

# The first two take the most points at once, but the first never turns a tile. The third also
# weighs what can still grow.
EASY, MEDIUM, HARD = 1, 2, 3


def tuned_weights(level: int, called: int) -> "Weights":
    if called == CITY_TILES:
        return POINTS_ONLY
    signed = binascii.unhexlify(WEIGHTS[level - 1][called - START_TILES])
    return in_rows(struct.unpack("%db" % len(signed), signed))


def tourist_move(choice: "Choice") -> "Move":
    source, target = choice[3:]
    if target == NOWHERE:
        return (END,)
    return ((PUT,) if source == NOWHERE else (MOVE,) + spot_of(source)) + spot_of(target)


class Rival:
    STRENGTHS: "ClassVar[int]" = HARD

    def __init__(self, game: "Game", strength: int) -> None:
        self._level = game.variant
        self._turns = 1 if strength == EASY else 4
        self._weights: Weights = POINTS_ONLY
        if strength == HARD:
            self._weights = tuned_weights(game.variant, game.called)
        self._thought = self._lay(game) if game.hand() else self._send_tourist(game)

    def think(self) -> "Move | None":
        return next(self._thought)

    def _lay(self, game: "Game") -> "Iterator[Move | None]":
        # Each seat takes the start tiles in another order, or equal rivals would build one city.
        hand = game.hand()
        tile, best = hand[game.turn % len(hand)], None
        face = game.face(tile)
        for cell in game.plan.free_cells():
            yield None
            for choice in choices(game.plan, cell, face, self._level, self._weights, self._turns):
                if choice and (best is None or choice[0] > best[0]):
                    best = choice
                yield None
        assert best
        yield (LAY, tile) + best[1] + (best[2],)

    def _send_tourist(self, game: "Game") -> "Iterator[Move | None]":
        if game.may_move_tourist():
            plan, cell = game.plan, (game.played[0][2], game.played[0][3])
            for choice in choices(plan, cell, plan.faces[cell], self._level, self._weights, 1):
                yield choice and tourist_move(choice)
        yield (END,)
