"""A real Pico on a USB cable: finding it, talking to it, and putting the program on it."""
