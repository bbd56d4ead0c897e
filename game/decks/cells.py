"""What the app's own sheets look like: their header, and text kept from running as a formula."""

OWN_HEADER = ("Category", "Colour", "Question", "Answer")
# The last columns. The first three, or all, are there if any card needs them.
OWN_EXTRAS = ("Sound", "Spoken", "Word order", "Choose all", "Speaking", "Pictures to pick")
BETWEEN_PICTURES = "|"

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def guard_cell(text: str) -> str:
    return f"'{text}" if text.lstrip("'").startswith(_FORMULA_STARTS) else text


def unguard_cell(cell: str) -> str:
    """The text that `guard_cell` was given."""
    guarded = cell.startswith("'") and cell.lstrip("'").startswith(_FORMULA_STARTS)
    return cell[1:] if guarded else cell
