"""Masons' rival against a player who picks any legal move, 500 games an edition (no chip)."""

import random
from collections.abc import Iterator
from statistics import fmean

from bench.bench import Bench
from bench.figures import Figure
from engine.masons.box import DEFAULT
from engine.masons.game import Game
from engine.masons.rival import Rival
from meisterbauer.masons.notation import VARIANTS

NEEDS_CHIP = False
CODES = range(1000, 1500)  # the rival was tuned on codes below these


def _duel(code: int, edition: int) -> tuple[bool, int, int]:
    """Whether the rival wins alone, its score and the other's. It begins in every second game."""
    game, dice, seat = Game.new(code, 2, edition, DEFAULT), random.Random(code), code % 2
    while not game.over:
        move = None if game.turn == seat else dice.choice(game.moves())
        rival = Rival(game, 1)
        while move is None:
            move = rival.think()
        game.play(move)
    return game.places()[1 - seat] == 2, game.points[seat], game.points[1 - seat]


def run(bench: Bench) -> Iterator[Figure]:
    for edition, name in VARIANTS.items():
        wins, ours, theirs = zip(*(_duel(code, edition) for code in CODES))
        note = f"{fmean(ours):.0f} to {fmean(theirs):.0f} points"
        yield Figure(f"{name}: games won", 100 * fmean(wins), "%", note=note, at_least=90)
