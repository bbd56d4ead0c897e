"""What the slides of a quiz show by their order: a question on one, its answer on the next."""

import re
from collections import Counter
from dataclasses import replace

from game.decks.importing.answer_keys import is_truth
from game.decks.importing.documents.model import Block, Paragraph, Text
from game.decks.importing.words import Word, means

Slide = list[Block]

_MOST = 0.6  # of the slides
_POINTS = re.compile(r"[$€£]?\b\d+00\b")


def mended(slides: list[Slide]) -> list[Slide]:
    slides = _without_buttons(slides)
    firsts = [at for at in range(len(slides) - 1) if _is_pair(slides, at)]
    if len(firsts) > 1 and 2 * len(firsts) >= _MOST * len(slides):
        for at in firsts:
            slides[at : at + 2] = _labelled(*slides[at : at + 2])
    return slides


def _without_buttons(slides: list[Slide]) -> list[Slide]:
    """Without the words that end slide after slide, such as "Back to the board"."""
    lasts = [(_body(slide) or [Paragraph(0)])[-1] for slide in slides]
    uses = Counter(last.text.plain for last in lasts)
    buttons = {
        text
        for text, count in uses.items()
        if count >= max(3, _MOST * len(slides)) and re.fullmatch(r"[^\d.:)?]{4,30}", text)
        if not is_truth(text) and not means(text, Word.ANSWER)
    }
    dropped = {id(last) for last in lasts if last.text.plain in buttons}
    return [[block for block in slide if id(block) not in dropped] for slide in slides]


def _is_pair(slides: list[Slide], first: int) -> bool:
    """Whether just the next slide has this one's title, and under it only an answer."""
    subjects = [_subject(slide) for slide in slides[max(0, first - 1) : first + 3]]
    asked, answer = _body(slides[first]), _body(slides[first + 1])
    subject = _subject(slides[first])
    is_own = subject and subject == _subject(slides[first + 1]) and subjects.count(subject) == 2
    return bool(is_own) and len(answer) == 1 and not (len(asked) == 1 and _repeats(answer, asked))


def _repeats(answer: list[Paragraph], asked: list[Paragraph]) -> bool:
    return answer[0].text.plain.startswith(asked[0].text.plain)


def _labelled(asking: Slide, answering: Slide) -> tuple[Slide, Slide]:
    """The title is the question, unless it only numbers or prices the one in the body."""
    title, body = _titles(asking)[0], _body(asking)
    words = re.findall(r"\w+", title.text.plain)
    is_name = _POINTS.search(title.text.plain) or means(words[0], Word.QUESTION, Word.ROUND)
    is_name = is_name or (len(body) == 1 and "?" not in title.text.plain)
    if body and is_name and "?" not in title.text.plain:
        title.text = Text(_POINTS.sub("", _without_sides(title.text.plain)).strip(" -–—:,"))
        title.text = title.text if any(map(str.isalpha, title.text.plain)) else Text()
        title = body[0]
    answer = _body(answering)[0]
    for paragraph, label in ((title, "Question: "), (answer, "Answer: ")):
        if not means(paragraph.text.plain.partition(":")[0], Word.QUESTION, Word.ANSWER):
            paragraph.text = Text.joined([Text(label), paragraph.text])
    notes = [block for block in answering if isinstance(block, Paragraph) and block.aside]
    return asking, [replace(answer, bullet=False), *notes]


def _subject(slide: Slide) -> str:
    """Its title, which is the same for "Rivers 100: question" and "Rivers 100: answer"."""
    titles = _titles(slide)
    text = _without_sides(titles[0].text.plain) if titles else ""
    return text if re.search(r"\w", text) else ""


def _without_sides(title: str) -> str:
    def kept(word: re.Match[str]) -> str:
        return "" if len(word[0]) > 2 and means(word[0], Word.QUESTION, Word.ANSWER) else word[0]

    return " ".join(re.sub(r"\w+", kept, title[:300]).split())


def _titles(slide: Slide) -> list[Paragraph]:
    return [block for block in slide if isinstance(block, Paragraph) and block.heading]


def _body(slide: Slide) -> list[Paragraph]:
    paragraphs = (block for block in slide if isinstance(block, Paragraph))
    return [one for one in paragraphs if one.text and not (one.heading or one.aside)]
