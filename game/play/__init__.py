"""A game at a table: its match with seats, cards and clock, as it is saved. No pygame."""
