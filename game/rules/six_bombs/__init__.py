"""6 Bombs: quiz bingo over hidden bombs."""
