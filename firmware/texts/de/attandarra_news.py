"""What has happened in a game of Attandarra."""

OPENING = "12 Gold für alle. Reihum 2 Würfel ziehen und verbauen. Stein und Glas kosten 1 Gold."
BEGINS = "%s beginnt."
UP_NEXT = "Dran: %s"
THINKING = "überlegt…"
ENDINGS = ("zieht blind", "passt")
RETURNED = "%s: kein Platz"
SEALED = "Stadtsiegel"
SPENT = "hat kein Gold"
