"""Short Fuse: two tabletop games on one shared screen."""

__version__ = "1.2.2"
