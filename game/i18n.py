"""Translation through gettext, and the lists, numbers and dates that follow the language.

A message is a whole sentence with named places: `_("{name} won!").format(name=name)`. Translate
when it is shown, never at import, since the language can change while the app runs.
"""

import gettext
import re
import time
import unicodedata
from collections.abc import Iterable

_catalogue = gettext.NullTranslations()
# Letters that Unicode does not take apart into a letter and an accent.
_BASE_LETTERS = str.maketrans(dict(zip("øłđðħıæœþ", [*"olddhi", "ae", "oe", "th"], strict=True)))


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def current_language() -> str:
    """A code such as "en", "es" or "pt_BR"."""
    return _catalogue.info().get("language", "en")


def _(message: str) -> str:
    return _catalogue.gettext(message) if message else ""


def N_(message: str) -> str:
    """Marks a message in a constant. Pass it through `_` where it is shown."""
    return message


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For a word that means different things in different places."""
    return _catalogue.pgettext(context, message)


def listed(names: Iterable[str]) -> str:
    """As in a sentence: "Ana, Ben and Cho". Empty for no names."""
    *others, last = [*names] or [""]
    if not others:
        return last
    return _("{others} and {last}").format(others=enumerated(others), last=last)


def alternatives(names: Iterable[str]) -> str:
    """As in a question: "Ana, Ben or Cho"."""
    *others, last = names
    if not others:
        return last
    return _("{others} or {last}").format(others=enumerated(others), last=last)


def enumerated(names: Iterable[str]) -> str:
    """With no word before the last: "Ana, Ben, Cho"."""
    return pgettext("between the items of a list", ", ").join(names)


def sort_key(name: str) -> tuple[str, str]:
    """Alphabetical, whatever the capitals and accents, with 9A before 10A."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_BASE_LETTERS)
    bare = re.sub("[\u0300-\u036f]|^\\W+", "", letters)
    return re.sub(r"\d+", lambda number: number[0].zfill(12), bare), letters


def format_number(number: int) -> str:
    return f"{number:,}".replace(",", pgettext("between the thousands of a number", ","))


def format_date(seconds: float) -> str:
    moment = time.localtime(seconds)
    months = pgettext(
        "the twelve months, short, separated by |",
        "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec",
    )
    month = months.split("|")[moment.tm_mon - 1]
    return _("{day} {month} {year}").format(day=moment.tm_mday, month=month, year=moment.tm_year)


def format_date_and_time(seconds: float) -> str:
    clock = time.strftime("%H:%M", time.localtime(seconds))
    return _("{date}, {time}").format(date=format_date(seconds), time=clock)
