"""One set of work on several computers: histories, the merge, its carriers and erasure marks."""
