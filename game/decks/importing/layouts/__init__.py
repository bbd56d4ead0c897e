"""One file for each way of laying questions out."""
