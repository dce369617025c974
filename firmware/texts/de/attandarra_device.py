"""Attandarra on the device."""

GOLD = "%d Gold"
PRICE = "%d von %d Gold"
GROUPS = ("Würfel", "Plättchen", "Chips", "Aufhören")
LOOK = "Ansehen →"
LOOK_AROUND = "Den Tisch ansehen"
DRAWN = "Gezogen"
TILES = {1: "Wiese", 5: "Teich", 6: "Tor"}
CHIPS = {1: "Bürger", 2: "Münze"}
EMBLEM = "Wappen"
BUILD = "Bauen"
BUY = "Kaufen"
LAY = "Legen"
UNDO = "Zurück"
NEW_BUILDING = "Neues Gebäude"
SIZE = "Wie groß?"
LEFT = "noch %d"
SCORES = "Bringt %d"
ON_BOARD = "Plan:"
YOU_GET = "Punkte"
YOU_LOSE = "Verluste"
