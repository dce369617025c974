"""The set-up of Cities."""

STRENGTHS = ("Easy", "Medium", "Hard")
DECK = "Deck"
DECKS = ("Not chosen", "House deck", "My box")
NO_BOX = "No box?"
PLAY_HERE = "You can play all of Cities here, alone or against rivals."
