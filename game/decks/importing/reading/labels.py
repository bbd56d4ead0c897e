"""What one line begins with: a number, a letter, a tick box, or a word such as "Answer:"."""

import re
import unicodedata
from functools import lru_cache

from game.decks.importing.documents.model import Text
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.words import Word, meanings, means, mentions, truth

TICKS = "*✓✔✅√"
KEY_STYLE = "key"  # of the entries in a row such as "1-B 2-A"
_ALPHABETS = (
    *("abcdefghijkl", "abcç", "абвгдежз", "αβγδεζ", "أبجدهو", "ابجدهو", "أبتثج", "אבגדהו", "कखगघङ"),
    *("अबसद", "কখগঘঙ", "กขคงจ", "가나다라마", "ㄱㄴㄷㄹㅁ", "アイウエオ", "甲乙丙丁戊", "①②③④⑤⑥"),
    "ⓐⓑⓒⓓⓔⓕ",
)
# Typists switch keyboards in the middle of a list.
_LOOKALIKES = {"а": "a", "в": "b", "с": "c", "е": "e"}
_LETTERS = "".join((*_ALPHABETS, *_LOOKALIKES))
LETTER = f"[{_LETTERS}{_LETTERS.upper()}Ａ-Ｆａ-ｆ]"
NUMBER = re.compile(
    r"(?:_{2,}+\s*)?[(（\[【#№第]?\s?(?:\d{1,3}\.(?=\d{1,3}[.)]\s))?(\d{1,6})[º°ª]?\s?"
    r"(\.\)|\)\.|[.:]-(?!\d)|\.\.(?![.\d])|[.:](?!\.?\d)|\.(?=\d+[^\W\d_]{3})"
    r"|[)、．）\]】题題問번][.．:：]?|\t"
    r"|[-–—→]>?\s(?![\d.]++\s*[-+×=?]))\s*"
)
# Numbers that text often begins with, in styles that `Line.is_faint` knows.
_FAINT_NUMBER = re.compile(
    r"(?:[#!@]|(?i:no|nr)\.? ?)?(\d{1,2}\.)?(\d{1,4})(?:(\s*+[-,/>]\s*|\s+)(?=[¿¡\"“«]?[^\W\d_])|$)"
)
_KEYCAPS = re.compile(r"(?:\d\ufe0f?\u20e3|🔟)++[.)]?\s*")
_ROMAN = re.compile(r"\(?(X{0,3}(?:IX|IV|V?I{0,3})|x{0,3}(?:ix|iv|v?i{0,3}))(?<=\w)[.)]\s+")
_LETTERED = re.compile(
    rf"((?:[{TICKS}+#=>→!@$%~^✗✘❌-]{{1,3}}\ufe0f? ?|[Xx] |[<\[]\w{{3,9}}[>\]] ?)?)"
    rf"(?:[(（\[【.]|O )?({LETTER})([*+]?)"
    r"(\.\)|\.-|:- |[)）\]】:：、．]|\.(?![a-zA-Z]\.)|\t| ?[-–]>? | {1,3}[):]|(?<=[①-⑥Ⓐ-ⓕ]))\s*"
    r"(?:(?:\( \)|\[ \]) (?=\w))?"
)
_BOX = re.compile(
    r"(?:\[([ xX✓✔*+-]?)\]|\( *+([xX*+•-]|(?<= )) *+\)(?= )|([☐□☑☒❏])"
    r"|:(?:x|\w*(check)_mark):)\ufe0f?\s*"
)
_SIGNS = {
    re.compile(r"[ARج](?P<count>\d{1,4})(?:[.:)]\s+|=(?!.*\?)|\s+(?=[A-Z\d]))"): Label.ANSWER,
    re.compile(
        r"\?\??$|(?:→|⇒|➔|➜|➡\ufe0f?|👉|[-=]{1,2}>|R\s?[/=:]/?\.?|R ?[-–] )\s*"
    ): Label.ANSWER,
    re.compile(r"[一二三四五六七八九十]{1,3}[、．.](?=.{1,30}$)"): Label.HEADING,
    re.compile(r"<question\d?>|\?\s?(?=\w)"): Label.QUESTION,
    re.compile(r"[\d.]+ ?/ ?[\d.]+ (?:pts|points?)$"): Label.DETAIL,
    re.compile(r"<variant>"): Label.OPTION,
}
_ANY_SIGN = re.compile("|".join(sign.pattern for sign in _SIGNS))
WORDED = re.compile(
    r"[^\w\s<]{0,2}\s?(?P<word>[^\W\d_](?:(?!\s[-–—#№]|-\s)[^\d:：=.()\[\]【】?\t–→]){0,40}+)"
    r"(?:\.?\s?[#№]?\s?(?P<number>\d{1,6}+)(?![.,]\d)(?:\s?(?:/|of|de|von|sur|из)\s?\d++)?)?"
    r"(?:\s?\(\d[^()]{0,14}\)|(?<=\d) \([^()]{1,20}\)(?=:))?"
    r"\s*+(?P<end>[.．:：=)\]】\-–—→]*+>?)\s*"
)
_SPOKEN = re.compile(
    r"([^.]{2,30}?\.?)(?:(?<=[A-Z]{3})\s(?=\w[a-z])|(?<=^Ans|^ตอบ)[\s-](?=\w)|(?<=^Answer)-(?=\w)"
    r"|(?<=\.)\s(?=\d)|\s(?:is|es|est|ist|è|é|adalah|là)\s:?\s*"
    rf"|(?:[\s是为-]|(?<=答案))(?=\(?{LETTER}\W*$|\({LETTER}\)|\d번?\W*$))"
)
_BLANK = re.compile(r"\[\W{0,3}\]|[_.…\s]{3,}")
_ANSWERS = {Word.ANSWER, Word.CORRECT, Word.KEY}
_MEANINGS = (
    ({Word.QUESTION, Word.FRONT}, Label.QUESTION),
    ({*_ANSWERS, Word.BACK}, Label.ANSWER),
    ({Word.NOTE}, Label.NOTE),
    ({Word.CATEGORY, Word.ROUND}, Label.HEADING),
    ({Word.OPTION}, Label.OPTION),
    ({Word.WRONG}, Label.WRONG),
    ({Word.POINTS, Word.UNUSED, Word.TYPE}, Label.DETAIL),
)
_UNSPACED = "\u3000"  # from here on, scripts that have no spaces between words


def read_label(line: Line) -> None:
    text = line.whole.plain
    found: re.Match[str] | None
    if text[:4].isalpha() and text[:4].isascii():  # only a word can be its label
        found = None
    elif not text[0].isdecimal() and (found := _LETTERED.match(text)):
        _as_letter(line, found)
    elif not text.isascii() and (found := _KEYCAPS.match(text)):
        line.label, line.style = Label.NUMBER, "1."
        line.value = int(re.sub(r"\D", "", found[0].replace("🔟", "10"))[:6])
    elif found := NUMBER.match(text, ticked := text[0] in TICKS and text[1:2] != " "):
        line.label, line.value, line.sign = Label.NUMBER, int(found[1]), text[:ticked] or line.sign
        line.style = "(" * (found[0][0] == "(") + "1" + found[2].strip()
        if found[2][0] in "-–—" and text[found.end() :][:1].isdigit():
            line.style = "~-"  # more likely a range, such as "20 - 30"
    elif (found := _FAINT_NUMBER.match(text)) and not _is_quantity(found):
        line.label, line.value = Label.NUMBER, int(found[2])
        line.style = "~" + "." * bool(found[1]) + (found[3] or "")[:1]
    elif found := _BOX.match(text):
        line.label, line.style = Label.OPTION, "box"
        line.sign = "✓" * any(sign and sign not in " -☐□❏" for sign in found.groups())
        if (lettered := _LETTERED.match(text, found.end())) and lettered[4] in ".)":
            _as_letter(line, found := lettered)
    elif found := _ANY_SIGN.match(text):
        line.label = next(label for sign, label in _SIGNS.items() if sign.match(text))
        line.style, line.value = "sign", int(found["count"] or -1)
    # "I." is the ninth letter far less often than it is the first number.
    if (not found or line.value == 8) and text[0] in "(IVXivx" and (roman := _ROMAN.match(text)):
        found, line.label, line.letter = roman, Label.NUMBER, roman[1]
        line.value, line.style = roman_value(roman[1]), "~I" if roman[1].isupper() else "~i"
    if found:
        line.text = line.whole.cut(found.end())
    is_arrow = line.style == "sign" and not text[0].isalpha()  # as in "=> Answer: B"
    word = WORDED.match(text) if is_arrow or not found else None
    if word and (not is_arrow or names_key(word["word"])):
        _read_word(line, word)


def labelled_part(line: Line, text: Text) -> Line:
    """A stretch of the line as a line of its own, with any label that it plainly begins with."""
    part = line.part(text)
    if text:
        read_label(part)
    if part.is_faint:
        part.unlabel()
    return part


def without_answer_label(line: Line, text: Text) -> Text:
    part = labelled_part(line, text)
    return part.text if part.label is Label.ANSWER and part.text else text


@lru_cache(maxsize=1024)
def places_of(letter: str) -> list[int]:
    """Where this letter can stand in a list, counted from 0, the likeliest first."""
    letter = _plain_letter(letter)
    spellings = filter(None, (letter, _LOOKALIKES.get(letter)))
    return [abc.index(one) for one in spellings for abc in _ALPHABETS if one in abc]


def place_among(letter: str, labels: list[str]) -> int | None:
    """The option that a letter points at, among those with these labels (or with none)."""
    letter, labels = _plain_letter(letter), list(map(_plain_letter, labels))
    own = [labels.index(one) for one in (letter, _LOOKALIKES.get(letter)) if one in labels]
    return next((place for place in own + places_of(letter) if place < len(labels)), None)


def _plain_letter(letter: str) -> str:
    return (unicodedata.normalize("NFKC", letter) if letter >= "Ａ" else letter).lower()


def _is_quantity(number: re.Match[str]) -> bool:
    """As in "12 divided by 4"."""
    return number[3] == " " and number.string[number.end()].islower()


def _as_letter(line: Line, found: re.Match[str]) -> None:
    line.label, line.letter = Label.LETTER, found[2]
    line.sign = found[1].strip() or found[3] or line.sign
    line.value, line.style = (places_of(found[2]) or [0])[0], "A" if found[2].isupper() else "a"


def roman_value(numeral: str) -> int:
    total = sum({"i": 1, "v": 5, "x": 10}[sign] for sign in numeral.lower())
    return total - 2 * numeral.lower().endswith(("iv", "ix"))


def _read_word(line: Line, found: re.Match[str]) -> None:
    text = line.whole.plain
    word, number, end = found["word"].strip(), found["number"], found["end"]
    label, start, has_colon = label_of(word), found.end(), ":" in end or "：" in end
    if label is Label.ANSWER and end == ":" and not number and text[-1].isalnum():  # a fast path
        line.label, line.text, line.style = label, line.whole.cut(start), word.lower()
        return
    if end == "=" and word.islower() and (text[-1] == ";" or not meanings(word)):
        return  # code, such as "var key = 1"
    first, _space, last = word.rpartition(" ")
    spoken = None if has_colon else _SPOKEN.match(text)
    # The number counts the answers in "Ans. 1) Paris" and "Answer 1.", but not in "Ans. 1912."
    is_counted = number and end and (start < len(text) or text.startswith(f"{word} {number[0]}."))
    is_counted = is_counted or (number and line.paragraph.heading)
    if spoken and not is_counted and label_of(spoken[1]) is Label.ANSWER:
        label, start, number, has_colon = Label.ANSWER, spoken.end(), None, True
    elif end == "." and truth(word) is not None and truth(word) == truth(text[start:]):
        label, word, has_colon = Label.OPTION, "truth", True  # "true. Vrai", as on quiz sites
    elif label is not Label.NONE or not first:
        pass
    elif number and (means(last, Word.NUMBER) or (word.isupper() and start == len(text))):
        label = label_of(word := first if means(last, Word.NUMBER) else last)  # "Question No. 1"
    elif len(last) == 1 and end and label_of(first) is Label.OPTION and places_of(last):
        line.label, line.letter, line.value = Label.LETTER, last, places_of(last)[0]
        line.text, line.style = line.whole.cut(start), "A"
        return
    elif means(first, Word.ROUND) and text[0].isupper() and (end or start == len(text)):
        label, has_colon = Label.HEADING, True  # "Part B", "Round One"
    is_closed = start == len(text) or end.strip("-") or (text[start - 1] == " " and end)
    if label is Label.NONE and not (number and " " not in word and is_closed):
        return
    rest = line.whole.cut(len(text) if _BLANK.fullmatch(text, start) else start)
    inner = WORDED.fullmatch(rest.plain.lstrip(", ")) if label is Label.HEADING else None
    if inner and inner["number"] and label_of(inner["word"].strip()) is Label.QUESTION:
        label, number, rest = Label.QUESTION, inner["number"], rest.cut(len(rest.plain))
    is_sentence = label is Label.HEADING and rest.plain.endswith(("?", "."))
    if is_sentence or not (has_colon or _needs_no_colon(label, word, number, end, rest.plain)):
        return
    if text[0] in "([" and text[-1] in ")]" and end[-1:] not in ")]":
        rest = rest.cut(0, -1)
    line.label, line.text, line.style = label, rest, word.lower()
    line.value = int(number) if number else -1
    is_title = label is Label.OPTION and not (rest or number)
    if label is Label.HEADING:
        line.text = line.whole if not rest or (number and rest.plain[0] == "(") else rest
    elif is_title or (label is Label.QUESTION and number and means(rest.plain, Word.OPTION)):
        line.label = Label.DETAIL  # "Options:", above them
    elif number and label in (Label.QUESTION, Label.NONE):
        line.label, line.style = Label.NUMBER, "~" * (label is Label.NONE) + line.style


def _needs_no_colon(label: Label, word: str, number: str | None, end: str, rest: str) -> bool:
    if meanings(word) and meanings(word) <= {Word.FRONT, Word.BACK, Word.TITLE}:
        # "Term" and "translation" are too often just words, but "Problem 1." is not.
        return bool(label is Label.QUESTION and number and end)
    is_alone = not (rest or end.strip("]】") or number)
    is_verdict = means(word, Word.CORRECT) or (" " in word and end == ".")
    needs_none = {
        Label.NONE: True,
        Label.QUESTION: number or (end and len(word) <= 4) or (is_alone and len(word) > 1),
        Label.ANSWER: end if rest else not is_verdict,
        Label.HEADING: number and (end or not rest[:1].islower()),
        Label.NOTE: is_alone,
        Label.OPTION: is_alone or (number and end),
    }
    return bool(needs_none.get(label))


@lru_cache(maxsize=4096)
def label_of(phrase: str) -> Label:
    found = meanings(phrase) or meanings(phrase.replace(" ", ""))  # a PDF may have "A nswer"
    for words, label in _MEANINGS:
        if found & words:
            return label
    return Label.ANSWER if _is_answer_phrase(phrase) else Label.NONE


def names_key(text: str) -> bool:
    """As "Round 2 answers" does, and "Answer these questions" does not."""
    words = re.findall(r"[^\W\d_]{2,}", text)
    words += [" ".join(words[at : at + 2]) for at in range(len(words) - 1)]
    words += [text[at : at + 2] for at in range(len(text) - 1) if text[at] > _UNSPACED]
    found = {meaning for word in words for meaning in meanings(word)}
    return bool(found & {Word.ANSWER, Word.KEY}) and Word.QUESTION not in found


def _is_answer_phrase(phrase: str) -> bool:
    """Such as "The correct answer" or "正确答案": words for it, with only short ones between."""
    words = phrase.split()
    if len(words) == 1:
        is_unspaced = len(phrase) <= 4 and phrase[-1] > _UNSPACED
        return is_unspaced and mentions((phrase[-1], phrase[-2:]), *_ANSWERS)
    if "is" in words[:-1] or re.search(r"\d|\w-\w|  ", phrase):
        return False  # "B is correct", or an option with its answer beside it
    if len(words) == 3 and any(meanings(" ".join(words[at : at + 2])) & _ANSWERS for at in (0, 1)):
        return True
    is_plain = all(len(word) <= 3 or means(word, *_ANSWERS, Word.OPTION) for word in words)
    return is_plain and mentions(words, *_ANSWERS)
