"""What every game with cards shares: its set-up, card, teacher’s window and report."""
