"""Settings, names and codes."""

LANGUAGE = "Sprache"
BRIGHTNESS = "Helligkeit"
ABOUT = "Über das Gerät"
TYPE = "Tippen"
DELETE = "Löschen"
SAME_DEAL = "Gleicher Code, gleiches Spiel"
