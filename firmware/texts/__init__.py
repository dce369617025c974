"""Every word on the screen: a package for each language, in parts that are loaded as needed."""

LANGUAGES = ("en", "de", "nl")
ANY_LANGUAGE = "Sprache / Language / Taal"
