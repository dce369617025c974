"""Attandarra's rival against a player who picks any legal move, 500 games a variant (no chip)."""

import random
from collections.abc import Iterator
from statistics import fmean

from bench.bench import Bench
from bench.figures import Figure
from engine.attandarra.actions import LAST_DRAW, PASS
from engine.attandarra.box import DEFAULT
from engine.attandarra.game import Game
from engine.attandarra.rival import Rival
from meisterbauer.attandarra.notation import VARIANTS

NEEDS_CHIP = False
CODES = range(1000, 1500)


def duel(code: int, variant: int) -> tuple[bool, int, int]:
    """Whether the rival wins alone, its score and the other's. It begins in every second game."""
    game, dice, rival_seat = Game.new(code, 2, variant, DEFAULT), random.Random(code), code % 2
    while not game.over:
        if game.turn == rival_seat:
            rival = Rival(game, 1)
            while (move := rival.think()) is None:
                pass
        else:  # stopping early would make it easier to beat
            moves = game.moves()
            move = dice.choice(
                [each for each in moves if each[0] not in (LAST_DRAW, PASS)] or moves
            )
        game.play(move)
    scores = game.scores()
    return game.places()[1 - rival_seat] == 2, scores[rival_seat], scores[1 - rival_seat]


def run(bench: Bench) -> Iterator[Figure]:
    for variant, name in VARIANTS.items():
        wins, ours, theirs = zip(*(duel(code, variant) for code in CODES))
        note = f"{fmean(ours):.0f} to {fmean(theirs):.0f} points"
        yield Figure(f"{name}: games won", 100 * fmean(wins), "%", note=note, at_least=90)
