"""Our own fonts. To change one, edit its source in tools/ and run tools/make_fonts.py."""
