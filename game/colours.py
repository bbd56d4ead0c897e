"""The six bomb colours, shared by the rules, the decks, the screen and the printed kit."""

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")

FILL = {
    "red": "#cc3333",
    "orange": "#f08a2b",
    "yellow": "#f2cc2e",
    "green": "#1f8048",
    "blue": "#2a6ad0",
    "purple": "#8649d1",
}

# Text on each fill, at a contrast of 4.5 to 1 or more.
INK = {colour: "#1b222c" if colour in ("orange", "yellow") else "#ffffff" for colour in COLOURS}

# Colour is never the only sign.
SYMBOL = {
    "red": "circle",
    "orange": "triangle",
    "yellow": "square",
    "green": "diamond",
    "blue": "star",
    "purple": "cross",
}

# Of a card's choices, from A on, on the screen and on the answer cards that teams hold up.
CHOICE_MARKS = (
    ("#2a6ad0", "circle"),
    ("#a84e0c", "square"),
    ("#8649d1", "triangle"),
    ("#0f7580", "diamond"),
    ("#b52c78", "hexagon"),
    ("#4a5568", "cross"),
)
