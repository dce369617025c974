"""Attandarra, a game by Horst Rokitte: five rounds in which each player builds a town."""

ROUNDS = 5
BASIC, STADTGESCHICHTE = 0, 1
