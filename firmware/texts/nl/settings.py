"""Settings, names and codes."""

LANGUAGE = "Taal"
BRIGHTNESS = "Helderheid"
ABOUT = "Over dit toestel"
TYPE = "Typen"
DELETE = "Wissen"
SAME_DEAL = "Zelfde code, zelfde spel"
