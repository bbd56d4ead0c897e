"""The Kill Zone quiz, in which every team answers every card."""
