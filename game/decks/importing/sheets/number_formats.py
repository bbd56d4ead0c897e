"""A number as a spreadsheet shows it under a format code such as `0.0%` or `d mmm yyyy`."""

import locale
import math
import re
from configparser import ConfigParser
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cache

from game.resources import bundled

# Workbooks name these by number alone. 14 and 22 follow the reader's region, so they take the
# one order that cannot be misread.
BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    **dict.fromkeys((5, 6), "$#,##0;($#,##0)"),
    **dict.fromkeys((7, 8), "$#,##0.00;($#,##0.00)"),
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    **dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), "yyyy-mm-dd"),
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    **dict.fromkeys((20, 32, 34), "h:mm"),
    **dict.fromkeys((21, 33, 35), "h:mm:ss"),
    22: "yyyy-mm-dd h:mm",
    **dict.fromkeys((37, 38, 41, 42), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40, 43, 44), "#,##0.00;(#,##0.00)"),
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
}

_TOKEN = re.compile(
    r'"[^"]*"?|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|上午/下午|e[+-]'
    r"|y+|m+|d+|h+|s+|a{3,4}|b{2,4}|.",
    re.I | re.S,
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)\]")
_DATE_PART = re.compile(r"y+|m+|d+|h+|s+|a{3,4}|b{2,4}|\[(?:h+|m+|s+)\]", re.IGNORECASE)
_LOCALE = re.compile(r"\[\$[^-\]]*-(?:([0-9A-Fa-f]{1,8})|([a-z]{2,3})\b[^\]]*)\]")
_SYSTEM_DATES = {"[$-f800]", "[$-x-sysdate]"}
# Days of the week, and a year with its era, which is given as the common year.
_EAST_ASIAN = {"aaa": "ddd", "aaaa": "dddd", "e": "yyyy", "g": ""}
_HALVES_OF_A_DAY = {"am/pm", "a/p", "上午/下午"}
_GENERAL = ("", "general", "@")
_DIGITS = ("0", "#", "?")
_LONGEST_CODE = 255


def shown(value: float, code: str, from_1904: bool = False) -> str:
    if code.lower() in _GENERAL or not math.isfinite(value):
        return _general(value)
    tokens, sign = _section(value, code[:_LONGEST_CODE])
    try:
        if any(_DATE_PART.fullmatch(token) for token in tokens):
            return _date(value, tokens, from_1904, _language_of(code)).strip()
        text = _number(abs(value), tokens).strip()
    except (ArithmeticError, ValueError):
        return _general(value)
    return sign + text if re.search("[1-9]", text) else text


def _general(value: float) -> str:
    if value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    text = f"{value:.10g}"
    return f"{Decimal(text):f}" if 1e-9 <= abs(value) < 1e15 else text.upper()


def _section(value: float, code: str) -> tuple[list[str], str]:
    """The part of the code that applies to this value, and the sign to put before it."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    sign = "-" if value < 0 else ""
    if _CONDITION.search(code):
        for section in sections:
            test = _CONDITION.search("".join(section))
            bound = float(test[2]) if test else 0
            if not test or ("<" if value < bound else ">" if value > bound else "=") in test[1]:
                return section, "" if "-" in map(_literal, section[:3]) else sign
    if value < 0 and len(sections) > 1 and "@" not in sections[1]:
        return sections[1], ""
    return sections[2 if value == 0 and len(sections) > 2 else 0], sign


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if token[0] in "[*":
        return ""
    if token[0] == "_":
        return " "
    return token.strip('"') if token[0] == '"' else token.removeprefix("\\")


def _rounded(value: Decimal, places: int) -> str:
    exact = Context(prec=1000, rounding=ROUND_HALF_UP)
    return f"{value.quantize(Decimal(1).scaleb(-places), context=exact):f}"


def _number(value: float, tokens: list[str]) -> str:
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        texts = (_general(value) if one.lower() in _GENERAL else _literal(one) for one in tokens)
        return "".join(texts)
    number = Decimal(f"{value:.15g}") * 100 ** tokens.count("%")
    if "/" in tokens[places[0] :]:
        return _fraction(number, tokens, places[0])
    for index, token in enumerate(tokens):
        if token.lower() in ("e+", "e-"):
            return _scientific(number, tokens[:index], token, tokens[index + 1 :])
    after = places[-1] + 1
    while tokens[after : after + 1] == [","]:
        number /= 1000
        del tokens[after]
    return _fixed(number, tokens)


def _fixed(number: Decimal, tokens: list[str]) -> str:
    point = tokens.index(".") if "." in tokens else len(tokens)
    before, after = tokens[:point], tokens[point + 1 :]
    whole, _, part = _rounded(number, sum(token in _DIGITS for token in after)).partition(".")
    whole = whole.lstrip("0").zfill(before.count("0"))
    if "," in before and whole:
        whole = f"{int(whole):,}"
    slots = [index for index, token in enumerate(before) if token in _DIGITS]
    left = ["" if token in (*_DIGITS, ",") else _literal(token) for token in before]
    for index in reversed(slots[1:]):
        whole, left[index] = whole[:-1], whole[-1:]
    left.insert(slots[0] if slots else len(left), whole)
    decimals = iter(part.rstrip("0"))
    right = "".join(
        next(decimals, "0" * (token == "0")) if token in _DIGITS else _literal(token)
        for token in after
    )
    return "".join(left) + "." * (point < len(tokens)) + right


def _scientific(number: Decimal, mantissa: list[str], mark: str, rest: list[str]) -> str:
    whole, _, part = "".join(t for t in mantissa if t in (*_DIGITS, ".")).partition(".")
    step = max(len(whole), 1)
    exponent = Decimal(f"{number:.{len(part)}e}").adjusted() // step * step if number else 0
    sign = "-" if exponent < 0 else mark[1].strip("-")
    power = _fixed(Decimal(abs(exponent)), rest)
    return _fixed(number.scaleb(-exponent), mantissa) + mark[0] + sign + power


def _fraction(number: Decimal, tokens: list[str], start: int) -> str:
    slash = tokens.index("/", start)
    end = slash + 1
    while end < len(tokens) and (tokens[end] in _DIGITS or tokens[end].isdigit()):
        end += 1
    below = "".join(tokens[slash + 1 : end])
    mixed = any(token not in _DIGITS for token in tokens[start:slash])
    if below.isdigit() and int(below):
        top, bottom = int(_rounded(number * int(below), 0)), int(below)
    else:
        top, bottom = Fraction(number).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    whole, top = divmod(top, bottom) if mixed else (0, top)
    text = f"{whole or ''} {top}/{bottom}".strip() if top else str(whole)
    return "".join([*map(_literal, tokens[:start]), text, *map(_literal, tokens[end:])])


def _date(value: float, tokens: list[str], from_1904: bool, language: str) -> str:
    if value < 0:
        raise ValueError("a sheet shows no date before its first day")
    if _SYSTEM_DATES.intersection(map(str.lower, tokens)):
        tokens = _TOKEN.findall("d mmmm yyyy")
    codes = [_EAST_ASIAN.get(token.lower(), token.lower()) for token in tokens]
    places = codes.count("0") if "." in codes else 0
    seconds, part = divmod(round(value * 86400 * 10**places), 10**places)
    # Excel counts a 29 February 1900 that never was.
    first_day = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30 + (value < 60))
    moment = first_day + timedelta(seconds=seconds)
    hour = (moment.hour - 1) % 12 + 1 if _HALVES_OF_A_DAY & set(codes) else moment.hour
    decimals = iter(str(part).zfill(places))
    output = []
    for index, code in enumerate(codes):
        if code in _HALVES_OF_A_DAY:
            output.append(tokens[index].split("/")[moment.hour >= 12])
        elif code == "0" and places:
            output.append(next(decimals))
        elif not _DATE_PART.fullmatch(code):
            output.append(_literal(tokens[index]) if code else "")
        elif code[0] == "[":
            elapsed = seconds // {"h": 3600, "m": 60, "s": 1}[code[1]]
            output.append(str(elapsed).zfill(len(code) - 2))
        elif code[0] in "hs" or _means_minutes(codes, index):
            count = {"h": hour, "m": moment.minute, "s": moment.second}[code[0]]
            output.append(str(count).zfill(min(len(code), 2)))
        else:
            output.append(_calendar_part(moment, code, language, "d" in codes or "dd" in codes))
    return "".join(output)


def _means_minutes(codes: list[str], index: int) -> bool:
    """`m` is a month, unless it follows hours or comes before seconds."""
    before = [code.strip("[]")[0] for code in codes[:index] if _DATE_PART.fullmatch(code)]
    after = [code[0] for code in codes[index + 1 :] if _DATE_PART.fullmatch(code)]
    return codes[index] in ("m", "mm") and (before[-1:] == ["h"] or after[:1] == ["s"])


def _calendar_part(moment: datetime, code: str, language: str, has_day: bool) -> str:
    if code[0] in "yb":  # b is the Buddhist year, as in Thailand
        return str(moment.year + 543 * (code[0] == "b"))[-2 if len(code) < 3 else 0 :]
    if len(code) < 3:
        return str(moment.month if code[0] == "m" else moment.day).zfill(len(code))
    names, key = _names()[language], code[:4]
    if code[0] == "d":
        return names[key].split("|")[moment.weekday()]
    # Some languages inflect a month that follows its day.
    name = names.get(f"d {key}" if has_day else key, names[key]).split("|")[moment.month - 1]
    return name[:1] if len(code) == 5 else name


def _language_of(code: str) -> str:
    """The "de" of `[$-407]` or `[$-de-DE]`. English if the code names no known language."""
    found = _LOCALE.search(code)
    if not found:
        return "en"
    # The higher bits choose a region, numerals and a calendar. 0x400 is a language's first region.
    name = found[2] or locale.windows_locale.get(int(found[1], 16) & 0x3FF | 0x400, "")
    language = name.partition("_")[0]
    return language if _names().has_section(language) else "en"


@cache
def _names() -> ConfigParser:
    parser = ConfigParser(interpolation=None)
    parser.read(bundled("config", "importing", "dates.cfg"), encoding="utf-8")
    return parser
