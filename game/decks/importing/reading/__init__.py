"""From lines or rows to the best reading of them: labels, outlines, a score and a check."""
