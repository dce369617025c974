"""The physical device: board profiles, and drivers for panel, buttons, battery and buzzer."""
