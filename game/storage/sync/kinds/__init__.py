"""What the merge must know of each kind of thing: where its files are, and what is in them."""
