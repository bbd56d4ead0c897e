"""The rules of both games. No pygame and no files."""
