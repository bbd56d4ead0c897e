"""Cards from a bare list of words."""
