"""The set-up of Cities."""

STRENGTHS = ("Makkelijk", "Gemiddeld", "Moeilijk")
DECK = "Set"
DECKS = ("Geen", "Huisset", "Mijn doos")
NO_BOX = "Geen doos?"
PLAY_HERE = "Cities kan ook helemaal hier, alleen of tegen de computer."
