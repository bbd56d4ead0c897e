"""Asking cards, for every game that does: piles, who speaks, verdicts, timers and the report."""
