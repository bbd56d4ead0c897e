"""Where the files that ship with the app are."""

from pathlib import Path


def bundled(*parts: str) -> Path:
    """A path under assets/ or config/: inside the package when built, beside it in a checkout."""
    package = Path(__file__).parent
    inside = package / "bundled"
    return (inside if inside.is_dir() else package.parent).joinpath(*parts)
