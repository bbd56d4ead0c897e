"""The screens of Kill Zone."""
