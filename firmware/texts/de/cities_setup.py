"""The set-up of Cities."""

STRENGTHS = ("Leicht", "Mittel", "Schwer")
DECK = "Satz"
DECKS = ("Keiner", "Haussatz", "Mein Spiel")
NO_BOX = "Kein Spiel da?"
PLAY_HERE = "Cities geht auch ganz hier, allein oder gegen Computer."
