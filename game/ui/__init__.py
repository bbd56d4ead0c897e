"""The window, drawing, input and sound. Knows no game."""
