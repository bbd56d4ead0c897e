"""A second route to the maths topics' answers.

It reads a drawn English card as a pupil does, from its text alone, and works in floats, by search
and by counting. It shares nothing with the expressions that made the card.
"""

import math
import re
import statistics
from functools import cache, lru_cache
from itertools import count, pairwise, permutations, product

PICTURE = "[\u2600-\u2bff\U0001f300-\U0001faff]"
UNITS = {"mm": 1, "cm": 10, "m": 1e3, "km": 1e6, "g": 1, "kg": 1e3, "mL": 1, "L": 1e3}
UNITS |= {"s": 1, "min": 60, "h": 3600}
ANY = {"x": 1.37}
PYTHON = [
    (r"\$|\*\*|\{,\}|(?<=\d),(?=\d{3})", ""),
    (rf"(?<=\d) {PICTURE}", ""),
    (rf"{PICTURE}(?: *{PICTURE})*", lambda run: str(len(run[0].replace(" ", "")))),
    (r"(\d+):0?(\d+)", r"(\1*60+\2)"),
    (r"(\d+)\\frac\{(\d+)\}\{(\d+)\}", r"(\1+\2/\3)"),
    (r"\^\{(-?\d+)\}", r"^(\1)"),
    (r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))"),
    (r"\\sqrt\[3\]\{(\d+)\}", r"\1^(1/3)"),
    (r"\\sqrt\{([^{}]*)\}", r"(\1)^0.5"),
    (r"\\pi", f"({math.pi})"),
    (r"(?<=[\d)}])(?=[xyn(])", "*"),
]
SIGNS = str.maketrans({"×": "*", "÷": "/", ":": "/", "−": "-", "^": "**", "{": "(", "}": ")"})


@cache
def compiled(text):
    for pattern, python in PYTHON:
        text = re.sub(pattern, python, text)
    return compile(text.translate(SIGNS).strip(), text, "eval")


@lru_cache(4096)
def value(text, **names):
    """Of a text without its unit."""
    return eval(compiled(re.sub(r"(%|°|\sk?[cm]?[mg](/h|²|³)?)$", "", text)), {}, ANY | names)


def same(a, b):
    return math.isclose(a, b, rel_tol=1e-9, abs_tol=1e-12)


def holds(statement, **names):
    """A chain such as 1 m = 100 cm, or 3 < 4 < 5."""
    statement = re.sub(
        r"(?<=[a-z]) (?=\d)", " + ", statement.replace("%", " / 100").replace("\xa0", " ")
    )
    statement = re.sub(
        r" (\w+)\b", lambda u: f" * {UNITS[u[1]]}" if u[1] in UNITS else u[0], statement
    )
    parts = re.split(" ([=<>≤]) ", statement)
    sides = pairwise(value(side, **names) for side in parts[::2])
    return len(parts) > 1 and all(
        sign in "=≤" if same(a, b) else sign in ("<≤" if a < b else ">")
        for sign, (a, b) in zip(parts[1::2], sides, strict=True)
    )


def following(*terms):
    """By a constant ratio, or else by differences."""
    if 0 not in terms and len(terms) > 3 and len({b / a for a, b in pairwise(terms)}) == 1:
        return terms[-1] * terms[1] / terms[0]
    return terms[-1] + following(*(b - a for a, b in pairwise(terms))) if any(terms) else 0


def nearest(step):
    def rounded(a):
        near = (step * (int(a / step) + more) for more in (1, 0))  # a half goes up
        return min(near, key=lambda each: round(abs(each - a), 9))

    return rounded


def search(test):
    return next(filter(test, count(1)))


def only(found):
    (one,) = found
    return one


# By a part of the question. Each is given the question's numbers in order.
WORDED = {
    "greatest": max,
    "smallest": min,
    "comes next": following,
    "Double": lambda a: a + a,
    "Half of": lambda a: search(lambda x: x + x == a),
    "digit": lambda d, n: only(d * 10**i for i, c in enumerate(f"{n:.0f}"[::-1]) if int(c) == d),
    "% of": lambda p, n: n / 100 * p,
    "percentage of": lambda n, a: search(lambda p: same(n * p / 100, a)),
    "$ of": lambda a, b, n: search(lambda x: x * b == a * n),
    "weeks": lambda a: a * 7,
    "hours are": lambda a: a * 24,
    "minutes later": lambda h, m, d: h * 60 + m + d,
    "ago": lambda h, m, d: h * 60 + m - d,
    "minutes is it": lambda h, m, h2, m2: (h2 - h) * 60 + m2 - m,
    "remainder": math.fmod,
    "nearest ten": nearest(10),
    "nearest hundred": nearest(100),
    "nearest thousand": nearest(1000),
    "whole number": nearest(1),
    "decimal place": nearest(0.1),
    "perimeter?\nA square": lambda a: a + a + a + a,
    "perimeter?\nA triangle": lambda *sides: sum(sides),
    "perimeter?\nA rectangle": lambda a, b: a + b + a + b,
    "How wide": lambda p, a: search(lambda x: a + x + a + x == p),
    "area?\nA square": lambda a: a**2,
    "area?\nA rectangle": lambda a, b: a * b,
    "area?\nA triangle": lambda a, h: a / 2 * h,
    "trapezium": lambda a, b, h: a * h / 2 + b * h / 2,
    "a multiple of": lambda n, *each: only(x for x in each if x % n == 0),
    "a factor of": lambda n, *each: only(x for x in each if n % x == 0),
    "common factor": lambda a, b: max(x for x in range(1, 99) if a % x == b % x == 0),
    "common multiple": lambda a, b: search(lambda x: x % a == x % b == 0),
    "larger share": lambda n, a, b: search(lambda x: x * min(a, b) == (n - x) * max(a, b)),
    "map": lambda _one, scale, cm: cm * scale / 100 / 1000,
    "cube": lambda a: a * a * a,
    "cuboid": lambda *edges: math.prod(edges),
    "prism": lambda base, h: base * h,
    "pyramid": lambda base, h: base / 3 * h,
    "straight line": lambda a: search(lambda x: a + x == 180),
    "the third": lambda *angles: search(lambda x: sum(angles) + x == 180),
    "the fourth": lambda *angles: search(lambda x: sum(angles) + x == 360),
    "polygon": lambda n: n * (180 - 360 / n),
    "range": lambda *each: max(a - b for a, b in product(each, each)),
    "median": lambda *each: statistics.median(each),
    "the mean?": lambda *each: statistics.fmean(each),
    "The mean is": lambda m, *each: search(lambda x: statistics.fmean([*each, x]) == m),
    "boxes": lambda a, kg, b: kg * b / a,
    "How far": lambda hours, speed: hours * speed,
    "average speed": lambda km, minutes: km / (minutes / 60),
    "pumps": lambda a, hours, b: search(lambda x: b * x == a * hours),
    "does not happen": lambda p: 1 - p,
    "Increase": lambda n, p: n * (100 + p) / 100,
    "Decrease": lambda n, p: n * (100 - p) / 100,
    "percentage increase": lambda a, b: b / a * 100 - 100,
    "a rise of": lambda p, price: price * 100 / (100 + p),
    "the diameter": lambda r: r + r,
    "circumference": lambda r: math.tau * r,
    "area?\nA circle with radius": lambda r: math.pi * r * r,
    "area?\nA circle with diameter": lambda d: math.pi * d * d / 4,
    "cylinder": lambda r, h: math.pi * r * r * h,
    "the hypotenuse": math.hypot,
    "other leg": lambda c, a: search(lambda x: same(math.hypot(a, x), c)),
}


def chance(outcomes, wanted):
    return statistics.fmean(set(one) == {wanted} for one in outcomes)


@lru_cache(4096)
def expected(question):
    first, *rest = question.split("\n")
    shown, wanted = re.findall(PICTURE, "".join(rest)), re.findall(PICTURE, first)
    if first == "How many?":
        return len(shown)
    if wanted:
        picks = product(shown, shown) if "put back" in first else permutations(shown, len(wanted))
        return chance(picks, wanted[0])
    if first.startswith(("Simplify", "Write", "Expand", "Factorise")):
        return value(rest[0].replace("%", " / 100"))
    if "frac" in question and "greatest" in first:
        return max(map(value, rest[0].split(";")))
    bare = re.sub(r"(?<=\d),(?=\d{3})", "", question.replace("−", "-"))
    numbers = map(float, re.findall(r"-?\d+(?:\.\d+)?", bare))
    return only(rule for words, rule in WORDED.items() if words in question)(*numbers)


def solutions(choice):
    """x = 1 or x = 2 gives two; x = 1, y = 2 gives one."""
    return [
        {name: int(number) for name, number in re.findall(r"([xy]) = \{?(-?\d+)", part)}
        for part in choice.split(" or ")
    ]


def is_right(question, choice):
    first, *rest = lines = question.split("\n")
    if first == "Solve it.":
        found = solutions(choice)
        is_whole = len({str(one) for one in found}) == 1 + ("^2" in question or ")(" in question)
        return is_whole and all(holds(line, **one) for line in rest for one in found)
    if " = " in lines[-1]:
        names = solutions(first)[0] if rest else {}
        return holds(lines[-1].replace("?", f"({value(choice)})"), **names)
    if "term number" in first:
        terms = rest[0].split(", ")[:-1]
        return all(value(choice, n=n) == value(term) for n, term in enumerate(terms, 1))
    return same(value(choice), expected(question))


def is_in_the_form_asked(question, answer):
    digits = re.findall(r"[\d.]+", answer)
    if "standard form" in question:
        return 1 <= float(digits[0]) < 10
    if "simplest" in question or ("Simplify" in question and "x" not in question):
        return math.gcd(*map(int, digits)) == 1
    return ("(" in answer) == ("Factorise" in question)


def note_holds(note, answer):
    names = solutions(answer)[0]
    return all(holds(line, **names) for line in note.split(";  "))
