"""Checks a built copy from the inside, by playing it as a user would."""
