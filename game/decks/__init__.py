"""Question decks: the model, its checks, edits and file formats. No pygame."""
