"""What one marked card teaches about the rest of its file."""
