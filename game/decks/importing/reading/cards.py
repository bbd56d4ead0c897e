"""Makes the cards of a reading, and lists every line that is in none of them."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from statistics import mode

from game.decks.checks import quoted
from game.decks.choices import kept_places
from game.decks.importing.bounds import watched
from game.decks.importing.collector import GAP, Collector
from game.decks.importing.documents.model import LOST, Text, as_markup, readable
from game.decks.importing.pieces import Part, Use
from game.decks.importing.reading.block import Draft, texts, without_points
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.reading.readings import LineReading
from game.decks.importing.words import TRUTH_SIGNS, truth, truth_pair
from game.decks.limits import MAX_CHOICES
from game.decks.model import Card
from game.decks.progress import Progress
from game.i18n import _

_WITH_REASON = re.compile(r"(\w+)(?:[.,:;!]\s|\s[-–—]\s|\s?\(|\n)\s*(.+?)\)?", re.DOTALL)
_TRUTH_LETTERS = {sign.upper(): str(is_true) for sign, is_true in TRUTH_SIGNS.items()}
_BARE_POINTS = re.compile(r"(?<=[?.:])\s*+[\[(]([1-6])[\])]$")
_SIGN = re.compile(
    r"[#@][A-Z]\s|[#!?*>@=~+]{1,3}+|-(?=[A-Z][a-z])|[QA] "
    r"|[^\W\d]{1,12}[:：](?![/:\\])|[^\W\d][.)]\s|\[[^\W\d]{1,12}\]"
)
_IN_BRACKETS = re.compile(r"\(\w[^(),;]*\)|\[\w[^\[\],;]*\]")
_UNSPACED_BREAK = re.compile(r"(?<=[\u3000-\u9fff，])\n+(?=[\u3000-\u9fff，])")
_LINE_ENDS = re.compile(r"\n+")


class CardMaker:
    """Adds a reading's cards to a collector, and then says what became of each part of the text."""

    def __init__(self, reading: LineReading, lines: Sequence[Line], source: str) -> None:
        self._reading, self._lines, self._source = reading, lines, source
        self._made: list[tuple[Draft, Card | None]] = []
        self._left: list[Text] = []
        self._has_lost = LOST in source
        drafts = reading.drafts
        _cut_shared_signs(drafts)
        self._usual_options = mode([len(one.options) for one in drafts] or [0])
        letters = [one.answer[0].plain for one in drafts if one.answer and not one.options]
        letters = [text for text in letters if len(text) == 1 and not text.isdecimal()]
        self._has_truth_letters = len(letters) > 1 and set(letters) <= set(_TRUTH_LETTERS)
        explained = sum(not one.rest[0].asks for one in drafts if one.rest and one.is_answered)
        self._rest_explains = explained >= max(3, 0.6 * len(drafts))
        ends = [_BARE_POINTS.search(one.question[-1].plain[-9:]) for one in drafts if one.question]
        points = [end[1] for end in ends if end]
        self._has_points = len(points) >= 0.6 * len(drafts) and min(points, default="9") < "3"

    def add(self, cards: Collector, progress: Progress) -> None:
        heading = None
        for draft in watched(self._reading.drafts, progress):
            if draft.block.heading is not heading:
                heading = draft.block.heading
                is_name = heading and heading.label is not Label.KEY
                name = without_points(heading.text).plain if heading and is_name else ""
                cards.category = readable(name).rstrip(":：")
            self._add(draft, cards)
            self._made.append((draft, cards.last))
        self._list_left_out(cards)

    def uses(self) -> Iterator[Use]:
        for line in self._reading.headings:
            yield Use(line.whole.at, line.whole.end, Part.HEADING)
        yield from (Use(text.at, text.end, Part.LEFT_OUT) for text in self._left)
        for draft, card in self._made:
            if (own := draft.block.heading) and own in draft.block.lines:
                yield Use(own.whole.at, own.whole.end, Part.HEADING)
            yield from (Use(text.at, text.end, part, card) for text, part in _parts(draft))

    def _add(self, draft: Draft, cards: Collector) -> None:
        block = draft.block
        place = block.lines[0].paragraph.place
        if cut := _cut_options(draft, self._usual_options):
            self._left += cut
            cards.note(_("A card holds six choices at most, so some were left out"), place)
        for last in draft.question[-1:] if self._has_points else ():
            end = _BARE_POINTS.search(last.plain)
            draft.question[-1] = last.cut(0, end.start()) if end else last
        is_essay = not draft.options and sum(len(text.plain) for text in draft.answer) > 80
        explaining = draft.rest if self._rest_explains or is_essay else ()
        draft.notes += texts([*block.notes, *explaining])
        question = self._joined([_with_gap(text, draft.answer) for text in draft.question])
        choices = [as_markup(text) for text in draft.options]
        if "\n" in "".join(choices):
            between = "\n" if any(option.paragraph.code for option in block.options) else " "
            choices = [_LINE_ENDS.sub(between, _UNSPACED_BREAK.sub("", text)) for text in choices]
        answers = [choices[at] for at in draft.right]
        if draft.answer and not choices:
            answers, choices = self._open_answer(draft, question)
        shown = [line for line in block.lines if line.pictures]
        below = {one.whole.at for one in (*block.answers, *block.notes, *block.rest) if shown}
        pictures = [one for line in shown if line.whole.at not in below for one in line.pictures]
        image = cards.picture(place, pictures[0].name, pictures[0].data) if pictures else ""
        note = self._joined(draft.notes) if draft.notes else ""
        if reason := _fault(draft):
            cards.skip(place, reason, question, choices, note=note, image=image)
            return
        doubt = draft.doubt
        if self._has_lost and any(LOST in text.plain for text, _part in _parts(draft)):
            doubt = _("An object or a sign, such as a MathType formula, could not be read.")
        elif pictures[1:]:
            doubt = _("This question has several pictures, and only the first was kept.")
        elif block.options and _skips_a_letter(block.options):
            doubt = _("The options are not lettered in order.")
        cards.add(place, question, answers, choices, note=note, image=image, doubt=doubt)
        if draft.told:
            cards.note(draft.told, place)

    def _joined(self, parts: Sequence[Text]) -> str:
        """As markup. The parts of one row stay on one line."""
        joined, last = "", None
        for part in filter(None, parts):
            if last:
                is_one_row = last.end <= part.at and self._source.find("\n", last.end, part.at) < 0
                joined += " " if is_one_row else "\n"
            joined, last = joined + as_markup(part), part
        return joined

    def _open_answer(self, draft: Draft, question: str) -> tuple[list[str], list[str]]:
        """The answer, and the two choices if it is "true" or "false", perhaps with a reason."""
        first = draft.answer[0]
        found = _WITH_REASON.fullmatch(first.plain)
        word = found[1] if found else first.plain.rstrip(".!")
        is_statement = question.endswith((".", "。")) or truth(question.partition(" ")[0])
        if word in _TRUTH_LETTERS and not found and (self._has_truth_letters or is_statement):
            word = _TRUTH_LETTERS[word]
        if (is_true := truth(word)) is None:
            return [self._joined(draft.answer)], []
        reason = [first.cut(*found.span(2))] if found else []
        draft.notes = reason + draft.answer[1:] + draft.notes
        draft.answer = [first.cut(0, found.end(1)) if found else first]
        true, false = truth_pair(word)
        word = word.capitalize()
        return [word], [word, false] if is_true else [true, word]

    def _list_left_out(self, cards: Collector) -> None:
        drafts = self._reading.drafts
        used = bytearray(len(self._source) + 1)
        parts = ((*one.question, *one.options, *one.answer, *one.notes) for one in drafts)
        for text in chain(self._left, *parts):
            used[text.at : text.at + len(text.plain)] = b"\1" * len(text.plain)
        details = {line for draft in drafts for line in draft.block.details}
        known = {*self._reading.headings, *(draft.block.heading for draft in drafts)}
        known.update(draft.entry.lines[0] for draft in drafts if draft.entry)

        def is_detail(line: Line) -> bool | None:
            """None if it is in a card, or is a heading or nothing but a label."""
            is_used = used[line.text.at] or used.find(1, line.whole.at, line.whole.end) >= 0
            if is_used or line in known or not line.text or line.label is Label.KEY:
                return None
            return line in details or line.label is Label.DETAIL

        for kind, group in groupby(self._lines, is_detail):
            if kind is not None:
                lines = list(group)
                self._left += [line.whole for line in lines]
                place = lines[0].paragraph.place
                if kind:
                    cards.note(_("Details such as points and difficulty were left out"), place)
                else:
                    cards.unread(place, readable(" ".join(line.whole.plain for line in lines[:9])))


def _cut_options(draft: Draft, usual: int) -> list[Text]:
    """Leaves as many as a card may have, and gives those that it cut."""
    if not draft.right or len(draft.options) <= MAX_CHOICES:
        return []
    if not draft.block.options and 1 < usual <= MAX_CHOICES:
        draft.doubt = _("This card may hold a part of another question or option.")
        above = len(draft.options) - usual
        if min(draft.right) >= above:  # then the first lines are more of the question
            draft.question += draft.options[:above]
            draft.options, draft.right = draft.options[above:], [at - above for at in draft.right]
    options = draft.options
    kept = kept_places(len(options), draft.right)
    draft.options = [options[at] for at in kept]
    draft.right = [kept.index(at) for at in draft.right if at in kept]
    return [text for at, text in enumerate(options) if at not in kept]


def _cut_shared_signs(drafts: list[Draft]) -> None:
    """A sign or a word with which all the questions or all the answers begin is a label."""
    answers = [one.answer for one in drafts if one.answer and not one.options]
    questions = [one.question for one in drafts]
    signs = [_shared_sign(questions), _shared_sign(answers)]
    # A word such as "Translate:" belongs to the questions, unless the answers have one too.
    if not all(signs) and signs[0][:3].strip().isalpha():
        signs[0] = ""
    if signs == ["", "A "]:  # an article
        signs[1] = ""
    for sides, sign in zip((questions, answers), signs, strict=True):
        for side in sides if sign and (sides[2:] or all(signs)) else ():
            side[0] = side[0].cut(len(sign)) or side[0]
    options = [[text] for one in drafts for text in one.options]
    if drafts[2:] and _shared_sign(options) == "-":  # bullets with no space after them
        for draft in drafts:
            draft.options = [text.cut(1) for text in draft.options]
    if answers[2:] and all(_IN_BRACKETS.fullmatch(one[0].plain) for one in answers):
        for answer in answers:
            answer[0] = answer[0].cut(1, -1)


def _shared_sign(sides: list[list[Text]]) -> str:
    found = _SIGN.match(sides[0][0].plain) if sides[1:] and all(sides) else None
    return found[0] if found and all(side[0].plain.startswith(found[0]) for side in sides) else ""


def _skips_a_letter(options: list[Line]) -> bool:
    last = options[-1]
    return last.value >= len(options) and last.label is Label.LETTER and last.letter.isascii()


def _parts(draft: Draft) -> Iterator[tuple[Text, Part]]:
    yield from ((text, Part.QUESTION) for text in draft.question)
    for at, text in enumerate(draft.options):
        yield text, Part.RIGHT if at in draft.right else Part.OPTION
    yield from ((text, Part.ANSWER) for text in draft.answer)
    yield from ((text, Part.NOTE) for text in draft.notes)


def _with_gap(text: Text, answer: list[Text]) -> Text:
    """An answer that stands inside its question leaves a gap there."""
    if not answer or not text.at <= answer[0].at < text.end:
        return text
    before, after = text.plain[: answer[0].at - text.at], text.plain[answer[0].end - text.at :]
    return Text(before.rstrip("_") + GAP + after.lstrip("_"), at=text.at)


def _fault(draft: Draft) -> str:
    if any(option.pictures and not option.text for option in draft.block.options):
        return _("This question’s options are pictures, and a card’s choices are text.")
    if not draft.options or draft.right:
        return ""
    if draft.answer:
        message = _("The answer {answer} is not one of this question’s options.")
        return message.format(answer=quoted(readable(draft.answer[0].plain)))
    return _("Nothing says which option is right.")
