"""Cards with fresh numbers."""
