"""Brings the translations up to date with the source.

python -m tools.translations              writes the .pot file, then updates and compiles every .po
python -m tools.translations CODE...      the same for these languages; starts any that is new
"""

import io
import sys
import tomllib
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from string import Formatter

import yaml
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.rules.kill_zone.rank_names import CONTEXTS

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "assets" / "translations"
TEMPLATE = FOLDER / "short-fuse.pot"
RIVALS = "config/rivals.toml"
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
# A fixed date, so that the files change only when a message does.
DATE = datetime(2026, 12, 25, tzinfo=UTC)


def new_catalogue(code: str | None = None) -> Catalog:
    about = "Model-translated." if code else "Written by `python -m tools.translations`."
    return Catalog(
        code,
        header_comment=f"# The texts of Short Fuse. {about}",
        project="Short Fuse",
        version="1",
        msgid_bugs_address="none",
        creation_date=DATE,
        revision_date=DATE,
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )


def extract() -> Catalog:
    template = new_catalogue()
    for path in sorted((ROOT / "game").rglob("*.py"), key=Path.as_posix):
        place = path.relative_to(ROOT).as_posix()
        found = extract_from_file("python", path, KEYWORDS, ("Translators:",), None, True)
        for _line, text, comments, context in found:
            message = template.add(text, None, [(place, None)], (), comments, context=context)  # type: ignore[list-item]
            message.flags.clear()
    rivals = tomllib.loads((ROOT / RIVALS).read_text(encoding="utf-8"))["rivals"]
    for rival in rivals.values():
        for key in ("habit", "hello", "tip", "boom"):
            template.add(rival[key], None, [(RIVALS, None)]).flags.clear()  # type: ignore[list-item]
    for path in sorted((ROOT / "config" / "ranks").glob("*.yaml")):
        table, place = yaml.safe_load(path.read_bytes()), path.relative_to(ROOT).as_posix()
        for rank in table["ranks"]:
            template.add(rank["name"], None, [(place, None)], context=CONTEXTS[table["name"]])  # type: ignore[list-item]
    return template


def read_catalogue(code: str) -> Catalog:
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def po_bytes(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    return file.getvalue()


def mo_bytes(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """Missing translations, and those whose places differ from the English."""
    for source in filter(lambda message: message.id, template):
        message = catalogue.get(source.id, source.context)
        english = _forms(source.id)
        forms = _forms(message.string) if message else ()
        wanted = catalogue.num_plurals if source.pluralizable else 1
        if message is None or message.fuzzy or len(forms) != wanted or not all(forms):
            yield f"not translated: {english[0]!r}"
        elif not all(_fits(form, source) for form in forms):
            yield f"wrong places: {english[0]!r} as {forms!r}"


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ())


def _fits(form: str, source: Message) -> bool:
    english = _forms(source.id)
    needed, allowed = _places(english[0]) & _places(english[-1]), _places(" ".join(english))
    return needed <= _places(form) <= allowed and form.count("|") == english[0].count("|")


def _places(text: str) -> set[tuple[str | None, ...]]:
    try:
        return {part[1:] for part in Formatter().parse(text) if part[1] is not None}
    except ValueError:  # a lone brace, which fits only where the English has one too
        return {("a lone brace",)}


def main(codes: list[str]) -> int:
    template, status = extract(), 0
    TEMPLATE.write_bytes(po_bytes(template))
    for code in codes or sorted(path.stem for path in FOLDER.glob("*.po")):
        path = FOLDER / f"{code}.po"
        catalogue = read_catalogue(code) if path.exists() else new_catalogue(code)
        catalogue.update(template, no_fuzzy_matching=True)
        path.write_bytes(po_bytes(catalogue))
        path.with_suffix(".mo").write_bytes(mo_bytes(catalogue))
        for fault in faults(catalogue, template):
            print(f"{path.name}: {fault}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
