"""What has happened in a game of Attandarra."""

OPENING = "12 gold for everyone. In turn, draw 2 cubes and build them. Stone and glass cost 1 gold."
BEGINS = "%s begins."
UP_NEXT = "Next: %s"
THINKING = "thinking…"
ENDINGS = ("draws and stops", "passes")
RETURNED = "%s: no place"
SEALED = "has the seal"
SPENT = "is out of gold"
