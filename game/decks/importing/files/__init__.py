"""Each kind of document file, read into the one model."""
