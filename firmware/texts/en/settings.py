"""Settings, names and codes."""

LANGUAGE = "Language"
BRIGHTNESS = "Brightness"
ABOUT = "About"
TYPE = "Type"
DELETE = "Delete"
SAME_DEAL = "Same code, same deal"
