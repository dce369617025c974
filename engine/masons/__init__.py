"""Masons (Mauerbauer, Castello), by Leo Colovini."""

CASTELLO, MASONS = 0, 1  # the editions
