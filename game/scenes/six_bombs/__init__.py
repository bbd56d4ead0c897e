"""The screens of 6 Bombs."""
