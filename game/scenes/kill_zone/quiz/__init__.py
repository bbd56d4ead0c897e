"""The screens of the Kill Zone quiz."""
