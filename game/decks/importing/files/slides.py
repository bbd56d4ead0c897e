"""What the slides of a quiz show by their order: a question on one, its answer on the next."""

import re
from collections import Counter
from itertools import pairwise

from game.decks.importing.documents.model import Block, Paragraph, Text, paragraphs_in
from game.decks.importing.words import Word, is_truth, means

Slide = list[Block]

_MOST = 0.6  # of the slides
_MOST_REPEATS = 3  # a picture on more slides than this is a logo or a button
_POINTS = re.compile(r"[$€£]?\b\d+00\b")


def mended(slides: list[Slide]) -> list[Block]:
    slides = _without_furniture(slides)
    slides = [one for one, after in pairwise([*slides, []]) if not _is_revealed(one, after)]
    firsts = [at for at in range(len(slides) - 1) if _is_pair(slides, at)]
    if len(firsts) > 1 and 2 * len(firsts) >= _MOST * len(slides):
        for at in firsts:
            slides[at : at + 2] = _labelled(*slides[at : at + 2])
    return [block for slide in slides for block in slide]


def _without_furniture(slides: list[Slide]) -> list[Slide]:
    """Without logos, and the words that end slide after slide, such as "Back to the board"."""
    lasts = [(_body(slide) or [Paragraph(0)])[-1] for slide in slides]
    uses = Counter(last.text.plain for last in lasts)
    buttons = {
        text
        for text, count in uses.items()
        if count >= max(3, _MOST * len(slides)) and re.fullmatch(r"[^\d.:)?]{4,30}", text)
        if not is_truth(text) and not means(text, Word.ANSWER)
    }
    dropped = {id(last) for last in lasts if last.text.plain in buttons}
    shown = [one for slide in slides for one in _paragraphs(slide) if one.pictures]
    repeats = Counter(one.pictures[0].name for one in shown)
    dropped |= {id(one) for one in shown if repeats[one.pictures[0].name] > _MOST_REPEATS}
    return [[block for block in slide if id(block) not in dropped] for slide in slides]


def _is_revealed(slide: Slide, following: Slide) -> bool:
    """Whether the next slide is a copy that only adds marks, such as green for the right choice."""
    ours, theirs = paragraphs_in(slide), paragraphs_in(following)
    return len(ours) == len(theirs) and all(
        (one.text.plain, one.pictures) == (copy.text.plain, copy.pictures)
        and not one.text.style() & ~copy.text.style()
        for one, copy in zip(ours, theirs, strict=True)
    )


def _is_pair(slides: list[Slide], first: int) -> bool:
    """Whether just the next slide has this one's title, and under it only an answer."""
    subjects = [_subject(slide) for slide in slides[max(0, first - 1) : first + 3]]
    asked, answer = _body(slides[first]), _body(slides[first + 1])
    subject = _subject(slides[first])
    is_own = subject and subject == _subject(slides[first + 1]) and subjects.count(subject) == 2
    if not is_own or len(answer) != 1:
        return False
    return len(asked) != 1 or not answer[0].text.plain.startswith(asked[0].text.plain)


def _labelled(asking: Slide, answering: Slide) -> tuple[Slide, Slide]:
    """The title is the question, unless it only numbers or prices the one in the body."""
    title, body = _title(asking), _body(asking)
    words = title.text.plain
    is_name = means(re.findall(r"\w+", words)[0], Word.QUESTION, Word.ROUND)
    if body and (is_name or _POINTS.search(words) or len(body) == 1) and "?" not in words:
        name = _POINTS.sub("", _subject(asking)).strip(" -–—:,")
        title.text, title = Text(name if any(map(str.isalpha, name)) else ""), body[0]
    answer = _body(answering)[0]
    for paragraph, label in ((title, "Question: "), (answer, "Answer: ")):
        if not means(paragraph.text.plain.partition(":")[0], Word.QUESTION, Word.ANSWER):
            paragraph.text = Text.joined([Text(label), paragraph.text])
    notes = [one for one in _paragraphs(answering) if one.aside]
    return asking, [answer, *notes]


def _subject(slide: Slide) -> str:
    """Its title, which is the same for "Rivers 100: question" and "Rivers 100: answer"."""

    def kept(word: re.Match[str]) -> str:
        return "" if len(word[0]) > 2 and means(word[0], Word.QUESTION, Word.ANSWER) else word[0]

    text = " ".join(re.sub(r"\w+", kept, _title(slide).text.plain[:300]).split())
    return text if re.search(r"\w", text) else ""


def _paragraphs(slide: Slide) -> list[Paragraph]:
    return [block for block in slide if isinstance(block, Paragraph)]


def _title(slide: Slide) -> Paragraph:
    return next((one for one in _paragraphs(slide) if one.heading), Paragraph(0))


def _body(slide: Slide) -> list[Paragraph]:
    return [one for one in _paragraphs(slide) if one.text and not (one.heading or one.aside)]
