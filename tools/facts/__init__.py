"""Checks the ready decks against public data. docs/words.md says how to run it."""
