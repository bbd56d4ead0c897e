"""Past these a file is refused."""

MAX_FILE_BYTES = 100_000_000
MAX_UNPACKED_BYTES = 200_000_000
MAX_CARDS = 100_000
MAX_NESTING = 20
MAX_PICTURE_PIXELS = 40_000_000
MAX_TEXT_LENGTH = 2_000
MIN_CHOICES = 2
MAX_CHOICES = 6

# Of cards with fresh numbers.
MAX_TEMPLATES = 1_000  # in a deck
MOST_TRIED_IN_VAIN = 20  # after so many faulty ones in a file, the rest are tried only briefly
MAX_NUMBERS_LENGTH = 2_000  # of a card's texts and numbers together
MAX_EXPRESSION_LENGTH = 200
MAX_DIGITS = 30
MAX_REPEATS = 100
