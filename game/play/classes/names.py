"""What one cell of a register says: a person's name, a heading, or neither."""

import re
import unicodedata
from configparser import ConfigParser
from functools import cache, lru_cache

from game.play.classes.school_class import LONGEST_PUPIL_NAME
from game.resources import bundled

SUFFIX = r"(?:[JS]r|II|III)\b\.?"
COMMA = re.compile(rf", ?+(?!{SUFFIX})")
NUMBERING = re.compile(r"^\s*(?:\d+\s*[.):、-]\s*|\d+\s+|[-•*·]\s+)")
ADDRESS = re.compile(r"(?<![^\s<(])[^\s<(@]++@[^\s>)]+")
NO_SPACES = re.compile(r"[\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")  # family name first
# "DE LA ROCHE Jean-Luc", as French registers have it
CAPITALS_FIRST = re.compile(rf"((?:[^\sa-zß-ÿ]{{2,}} )+(?:{SUFFIX} )?)(\S*[a-zß-ÿ].*)")

_SIGNS = re.compile(r"[=@]\w|\+[^\W\d]|[<{]\w+[>}]")  # an odd name, kept as it is typed
_ROLES = ("first", "prefix", "last", "second", "name")
_LONGEST_CELL = 200


def _folded(text: str) -> str:
    plain = re.sub(r"\(.*?\)|\[.*?\]|['’]s\b", "", text[:_LONGEST_CELL])
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", plain.casefold())))


@cache
def _words(*kinds: str) -> frozenset[str]:
    parser = ConfigParser(interpolation=None)
    parser.read(bundled("config", "importing", "registers.cfg"), encoding="utf-8")
    return frozenset(map(_folded, ",".join(parser["words"][kind] for kind in kinds).split(",")))


@lru_cache(maxsize=4096)
def role_of(heading: str) -> str:
    """The part of a name that it heads, or "pupil", or nothing."""
    if not (whole := _folded(heading)) or len(heading) > _LONGEST_CELL:
        return ""
    parts = map(_folded, re.split(r"[\s_/]+|(?<=\bl)['’]|(?<=[a-z])(?=[A-Z])", heading))
    core = "".join(part for part in parts if part not in _words("pupil", "filler"))
    forms = {whole, core, *(whole.replace(word, "") for word in _words("pupil") if word in whole)}
    is_pupil = whole in _words("pupil") and not re.search(r"[\d#]", heading)
    return next((role for role in _ROLES if forms & _words(role)), "pupil" if is_pupil else "")


def speaks_of_pupils(heading: str) -> bool:
    return any(word in _folded(heading) for word in _words("pupil", "person"))


def is_also_a_name(heading: str) -> bool:
    return heading.casefold() in _words("also_name") or bool(_SIGNS.match(heading))


def is_mark(text: str) -> bool:
    """A sex, or a code such as F or 6A."""
    return _folded(text) in _words("sex") or (text.isascii() and len(_folded(text)) < 2)


def is_title(text: str) -> bool:
    """Such as "Year 6", "28 pupils" or "6A"."""
    words = map(_folded, re.findall(r"[^\W\d]+", text))
    has_number = bool(re.search(r"\d++(?![.)] )", text) and _folded(text))
    if not has_number or _SIGNS.match(text):
        return False
    return is_mark(text) or not _words("title").isdisjoint(words)


def is_full(name: str) -> bool:
    return " " in name or (len(name) > 2 and bool(NO_SPACES.fullmatch(name)))


def is_a_persons(name: str) -> bool:
    words = name.split()
    are_words = all(re.fullmatch(r"'?[^\W\d][^\s\d=:?]*", word) for word in words)
    return is_full(name) and are_words and not (words[0].islower() or words[-1].islower())


@lru_cache(maxsize=4096)
def name_in(cell: str, has_capitals_first: bool = False) -> str:
    """With the first name first. Empty for a number, a date, a label or an address."""
    cell = unicodedata.normalize("NFC", cell[:_LONGEST_CELL])
    if _SIGNS.match(cell):
        return " ".join(cell.split())
    text = NUMBERING.sub("", ADDRESS.sub("", cell)) if not is_title(cell) else cell
    text = " ".join(re.sub(r'<>|\(\)|["\0\ufeff\u200b]| \d{4,}$', " ", text).split()).strip(" ,;-")
    if len(parts := COMMA.split(text)) == 2:
        text = joined(parts[1], parts[0])
    elif has_capitals_first and (halves := CAPITALS_FIRST.fullmatch(text)):
        text = joined(halves[2], halves[1])
    is_name = any(map(str.isalpha, text)) and not re.search("[:：]", text)
    return text if is_name and _folded(text) not in _words("nobody") else ""


def joined(first: str, last: str) -> str:
    if last and first.endswith(f" {last}"):  # one column has the whole name already
        last = ""
    elif first and last.startswith(f"{first} "):
        first = ""
    name = last + first if NO_SPACES.fullmatch(last + first) else f"{first} {last}"
    name = re.sub(rf"(, {SUFFIX})( .+)", r"\2\1", name)
    return "" if _folded(name) in _words("nobody") else name.strip()[:LONGEST_PUPIL_NAME].strip()


def in_address(text: str) -> list[str]:
    address = ADDRESS.search(text)
    words = re.findall(r"[^\W\d_]+", address[0].partition("@")[0]) if address else []
    return [joined(" ".join(words).title(), "")] if words else []
