"""What has happened in a game of Attandarra."""

OPENING = (
    "12 goud voor iedereen. Trek om beurten 2 blokjes en bouw ze. Steen en glas kosten 1 goud."
)
BEGINS = "%s begint."
UP_NEXT = "Nu: %s"
THINKING = "denkt na…"
ENDINGS = ("trekt blind", "past")
RETURNED = "%s past niet"
SEALED = "Stadszegel"
SPENT = "heeft geen goud"
