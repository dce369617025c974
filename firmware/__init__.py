"""The application on the handheld."""
