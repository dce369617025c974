"""The user's files. Nothing here knows a screen, so the tools read them with the same code."""
