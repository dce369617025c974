"""The physical device: board profiles, and drivers for the panel and the buttons."""
