"""What to tell someone whose file is of a kind that cannot be imported."""

import re

from game.decks.importing.archive import LOCKED
from game.decks.importing.source import COMPOUND_FILE, Source
from game.i18n import _

_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
# Of a binary workbook, of Numbers and Pages, and of OpenDocument's other kinds.
_OTHER_OFFICE_PARTS = ("xl/workbook.bin", "Index/Document.iwa", "content.xml")
_CODE = re.compile(
    r"(?:\);|[{}];?)$|^(?:import|from|package|using|#include|def|class|return|print)\b.*[^?]$"
    r"|^(?:if|elif|else|for|while)\b.*:$|^[\w. ]++ ?= ?(?:[\w.]++\(.*\)|.*;)$"
)
_LABEL = re.compile(r"[-*#\s]*+(?:\w{1,3}[.)]\s|Q\w*+[\s\d]*+[:.])")


def unsupported_kind(source: Source) -> str:
    """Advice for a file that is known not to hold readable cards, or else ""."""
    data = source.data
    if data.startswith(_PICTURES):
        return _("This is a picture. To put it on a card, open that card in the editor.")
    if data.startswith(COMPOUND_FILE) and "EncryptedPackage".encode("utf-16-le") in data:
        return _(LOCKED)
    head = source.head.lstrip()
    is_office_page = head[:1] == "<" and "urn:schemas-microsoft-com:office:" in head
    is_older = data.startswith((COMPOUND_FILE, b"{\\rtf"))
    if is_older or is_office_page or any(map(source.holds, _OTHER_OFFICE_PARTS)):
        return _(
            "This kind of file cannot be imported. Open it and save it as .docx, .xlsx or .pptx."
        )
    if source.archive:
        return _("This zip holds no deck. Unpack it and import the files one by one.")
    if not head:
        is_empty = not data.strip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")
        return _("This file is empty.") if is_empty else _("This is not a file of questions.")
    if re.match(r"<(?:!doctype|\?xml|html[^>]*+>\s*+<|table[\s>])", head, re.IGNORECASE):
        return _(
            "This is a web page, or XML of an unknown kind. Copy its questions and paste them here."
        )
    if '"doc_id"' in head[:500]:
        return _("This is only a link to Google Drive. Download the file as .xlsx or .docx.")
    is_other = head.startswith("BEGIN:VCARD") or _is_program(head)
    return _("This is not a file of questions.") if is_other else ""


def _is_program(text: str) -> bool:
    """A quiz about programming has code too, but between its numbers and its options."""
    lines = [line.strip() for line in text.split("\n", 300)[:300] if line.strip()]
    code = sum(bool(_CODE.search(line[:200])) and "\t" not in line for line in lines)
    return (
        "```" not in text
        and code > max(4, len(lines) / 2)
        and sum(map(bool, map(_LABEL.match, lines))) < 3
    )
