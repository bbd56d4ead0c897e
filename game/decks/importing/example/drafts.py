"""Drafts a card from each stretch of the text that is like the marked one."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, pairwise

from game.decks.importing.documents.model import Text
from game.decks.importing.example.cells import (
    LEAD,
    Cell,
    Page,
    cut_into_cells,
    like,
    roughly_like,
    shape,
)
from game.decks.importing.example.parts import Kind, State, Step, nth_option, states_of
from game.decks.importing.example.telling import Found, pick_by_mark, spare_keys
from game.decks.importing.options import Example, Span
from game.decks.importing.reading.block import Block, Draft, listed, texts
from game.decks.importing.reading.labels import LETTER
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.reading.pointing import counted_from, pointed
from game.i18n import _

_NEAR = 3  # rows that may stand between a card and its answer, which is else in a key
_QUOTES = ('""', "“”", '"”')


def read_like(
    page: Page, example: Example, known: Collection[Line]
) -> tuple[list[Draft], list[Line]]:
    """The drafts, and the headings between them. `known` are headings that do not look it."""
    options = _option_spans(page, example.options)
    start, end = page.bare(example.question)
    end += page.source.startswith(("?", "？"), end)  # a drag often stops short of it
    marked = {(start, end): State(Kind.QUESTION)}
    marked |= {span: nth_option(at) for at, span in enumerate(options)}
    answer = page.bare(example.answer) if example.answer else None
    right = next((at for at, span in enumerate(options) if answer and _meet(span, answer)), None)
    in_key = answer and right is None and _is_far(page.source, answer, sorted(marked))
    if answer and right is None and not in_key:
        marked[answer] = State(Kind.ANSWER)
    marked = dict(sorted(marked.items()))
    cells = cut_into_cells(page, list(marked))
    entries = _key_entries(page, answer) if answer and in_key else []
    if entries and entries[0].at > example.question[0]:
        cells = [one for one in cells if one.text.end <= max(entries[0].at, max(marked)[1])]
    if not (shown := _shown_states(cells, marked)):
        return [], []
    states = states_of(cells, shown)
    cards = list(_cards(page, cells, states, next(iter(shown.values()))))
    own = next((at for at, one in enumerate(cards) if cells[min(shown)].line in one.lines), 0)
    if not cards:
        return [], []
    if answer and entries:
        offset = next((at for at, one in enumerate(entries) if one.end > answer[0]), 0) - own
        for card, entry in zip(cards[max(0, -offset) :], entries[max(0, offset) :], strict=False):
            card.answer = [entry]
    drafts = [one for one in _drafts(page, cards, own, marked, right) if _is_card(one, known)]
    used = {line for draft in drafts for line in draft.block.lines}
    lines = (line for line in page.lines(0, len(page.source)) if line not in used)
    headings = [line for line in lines if line.is_heading or line in known]
    above = iter(headings)
    heading, following = None, next(above, None)
    for draft in drafts:
        while following and following.whole.at < draft.block.lines[0].whole.at:
            heading, following = following, next(above, None)
        draft.block.heading = heading
    return drafts, headings


def _is_card(draft: Draft, headings: Collection[Line]) -> bool:
    return bool(draft.options or draft.answer) or draft.block.lines[0] not in headings


def _meet(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _option_spans(page: Page, marked: Sequence[Span]) -> list[Span]:
    """A drag marks each row and cell apart: also a label alone, and an option's second row."""
    spans = [
        (start, end)
        for start, end in sorted(marked)
        if not re.match(rf"\(?(?:{LETTER}|\d)[.)]?\t|\(?{LETTER}\)", page.source[start : end + 1])
        or end - start > 3
    ]
    spans = spans if spans[1:] else sorted(marked)
    rows = [page.line((page.source.rfind("\n", 0, start) + 1, end)) for start, end in spans]
    is_lettered = sum(bool(row.letter) for row in rows) > 1
    options: list[Span] = []
    for row, span in zip(rows, spans, strict=True):
        has_letter = row.letter or re.search(rf"\b{LETTER}[.)]", row.whole.plain[:14])
        is_more = options and is_lettered and not has_letter
        options.append((options.pop()[0], span[1]) if is_more else page.bare(span))
    return options


def _is_far(source: str, answer: Span, parts: list[Span]) -> bool:
    between = source[parts[-1][1] : answer[0]] or source[answer[1] : parts[0][0]]
    rows = [row for row in between.split("\n")[1:-1] if row.strip()]
    row = source[source.rfind("\n", 0, answer[0]) + 1 :].partition("\n")[0]
    is_list = answer[1] - answer[0] == 1 and len(re.findall(r"\b\w\b", row)) > 7
    return len(rows) >= max(_NEAR + 1, len(parts) + 1) or (is_list and "\n" in between)


def _key_entries(page: Page, answer: Span) -> list[Text]:
    """The entries of the key that the marked answer is in: those with a label like its own."""
    source, (start, end) = page.source, answer
    row = source.rfind("\n", 0, start) + 1
    label = re.search(r"(?:[^\W\d]+ ?)?\d+[^\w\n,;]+(?:\w+: ?)?$", source[row:start])
    is_short = re.fullmatch(rf"{LETTER}|\d", source[start:end])
    body = rf"(?:{LETTER}(?:, ?{LETTER}\b)*+|\d)(?!\w)" if is_short else r"[^\n]++"
    before = like(re.sub(r"^[^\W\d] ", "", label[0])) if label else "" if is_short else "^"
    found = list(re.finditer(rf"(?<!\w){before}({body})", source, re.MULTILINE))
    at = next((at for at, one in enumerate(found) if one.end() > start), 0)
    if label:  # its number says how many come before it
        first = at - int(re.findall(r"\d+", label[0])[0][-6:]) + 1
    else:
        first = next((at for at, one in enumerate(found) if one.start() >= row), 0)
    return [page.text(*one.span(1)) for one in found[max(0, first) :]]


def _shown_states(cells: Sequence[Cell], marked: dict[Span, State]) -> dict[int, State]:
    """The state of each cell from the first of the marked card to its last."""
    shown: dict[int, State] = {}
    start, end, last = min(marked)[0], max(marked)[1], None
    for at, cell in enumerate(cells):
        if _meet(span := (cell.text.at, cell.text.end), (start, end)):
            part = next((one for one in marked if _meet(one, span)), None)
            if part or last:
                step = Step.AFTER if not part else Step.MORE if part == last else Step.FIRST
                last = part or last
                shown[at] = marked[last or min(marked)]._replace(step=step)
    return shown


def _cards(
    page: Page, cells: Sequence[Cell], states: Sequence[State], opening: State
) -> Iterator[Found]:
    cards = [Found()]
    part: list[Text] = []
    for cell, (last, state) in zip(cells, pairwise([opening, *states]), strict=True):
        is_wrapped = last == state == State(Kind.QUESTION) and cards[-1].lines
        if (
            is_wrapped
            and not cell.line.gap
            and cell.text.plain[:2].isalpha()
            and cell.text.plain[0].islower()
        ):
            part.append(cell.text)
            cards[-1].lines.append(cell.line)
            continue
        if state == opening:
            cards.append(Found(above=cards[-1].spare))
        card = cards[-1]
        if state.step is not Step.AFTER and cell.line not in card.lines[-1:]:
            card.lines += page.lines(cell.text.at, cell.text.end)
        if state.step is Step.AFTER:
            card.spare.append(cell.text)
            if last.kind is Kind.OPTION and last.step is not Step.AFTER:
                card.under.setdefault(len(card.options) - 1, cell.text.plain)
        elif state.step is Step.MORE and "\n" not in page.source[part[-1].end : cell.text.at]:
            part[-1] = page.text(part[-1].at, cell.text.end)
        else:
            card.inside, card.spare = card.inside + card.spare, []
            if state.step is Step.FIRST and state.kind is Kind.OPTION:
                card.options.append(part := [])
            elif state.step is Step.FIRST:
                part = card.question if state.kind is Kind.QUESTION else card.answer
            part.append(cell.text)
    return (card for card in cards if card.question)


class _Trimmer:
    """Takes off what stands round one kind of part: what the teacher left out, and any label."""

    def __init__(self, page: Page, span: Span | None, own: list[Text], firsts: list[Text]) -> None:
        self._page = page
        before = page.source[own[0].at : span[0]] if span and own else ""
        after = page.source[span[1] : own[-1].end] if span and own else ""
        self._before = re.compile(roughly_like(before) if before.strip() else "(?!)")
        # What follows a sign, as in " // easy", may be anything.
        sign = re.match(r" *+([^\w\s.,?!'\"”]+|\t)(?=.)", after)
        closing = f"{re.escape(sign[1])}[^{re.escape(sign[1])}]*" if sign else like(after.strip())
        self._after = re.compile(f"(?:{closing})$" if after.strip(" .?!") else "(?!)")
        leads = Counter(shape(one[0]) for text in firsts if (one := LEAD.match(text.plain)))
        self._leads = {lead for lead, count in leads.items() if count > max(1, len(firsts) / 2)}
        labelled = sum(page.part(one).label is not Label.NONE for one in firsts)
        self._has_labels = labelled * 3 > len(firsts)

    def add_lead(self, texts: list[Text]) -> None:
        """What several options of one card begin with is a label, however seldom others have it."""
        leads = Counter(shape(one[0]) for text in texts if (one := LEAD.match(text.plain)))
        self._leads |= {lead for lead, count in leads.items() if count > 2}

    def line(self, text: Text) -> Line:
        """The first text of a part."""
        line = self._page.part(text)
        if not self._has_labels:
            line.unlabel()
        lead = LEAD.match(text.plain)
        if before := self._before.match(text.plain):
            line.text = text.cut(before.end())
        elif line.text.at == text.at and lead and shape(lead[0]) in self._leads:
            inner = self._page.part(text.cut(lead.end()))
            line.text = inner.text if inner.label is Label.LETTER else inner.whole
        return line

    def closed(self, text: Text) -> Text:
        """The last text of a part."""
        after = self._after.search(text.plain, max(1, len(text.plain) - 200))
        text = text.cut(0, after.start()) if after else text
        text = text.cut(0, -1) if text.plain[1:].endswith(")") and "(" not in text.plain else text
        is_quoted = text.plain[:1] + text.plain[-1:] in _QUOTES
        return text.cut(1, -1) if is_quoted and not re.search('["“”]', text.plain[1:-1]) else text

    def trimmed(self, part: list[Text]) -> list[Text]:
        part = [*(self.line(text).text for text in part[:1]), *part[1:]]
        return list(filter(None, (*part[:-1], *map(self.closed, part[-1:]))))


def _drafts(
    page: Page, cards: list[Found], own: int, marked: dict[Span, State], right: int | None
) -> list[Draft]:
    def trimmer(state: State, shown: list[Text], parts: list[list[Text]]) -> _Trimmer:
        span = next((span for span in marked if marked[span] == state), None)
        return _Trimmer(page, span, shown, [part[0] for part in parts if part])

    wholes = [[_joined(option) for option in card.options] for card in cards]
    is_told = right is None or pick_by_mark(cards, wholes, own, right)
    rights = trimmer(nth_option(right or 0), wholes[own][right or 0 :][:1], [])
    wrong = int(right == 0)  # an option that has no mark
    every = [[text] for some in wholes for text in some]
    choices = trimmer(nth_option(wrong), wholes[own][wrong : wrong + 1], every)
    questions = trimmer(State(Kind.QUESTION), cards[own].question, [one.question for one in cards])
    answers = trimmer(State(Kind.ANSWER), cards[own].answer, [one.answer for one in cards])
    choices.add_lead(wholes[own])
    drafts = []
    for card, some in zip(cards, wholes, strict=True):
        lines = [choices.line(text) for text in some]
        lines = [
            replace(one, text=rights.closed(choices.closed(one.text)) or one.whole) for one in lines
        ]
        if len(lines) == 1 == len(wholes[own]):  # the marked choice is a list of them
            lines = listed(lines[0], _unbracketed(lines[0].text))
        block = Block(card.lines, is_labelled=True, options=lines, notes=_notes(page, card.spare))
        question, answer = questions.trimmed(card.question), answers.trimmed(card.answer)
        drafts.append(Draft(block, question, texts(lines), card.right, answer))
    _point(drafts)
    if right is not None:
        keys = spare_keys(cards, [draft.block.options for draft in drafts], own, right)
        for draft, key in zip(drafts, keys, strict=False):
            draft.answer, draft.right = ([key[0]], key[1]) if key else ([], [])
        if not (keys or is_told):
            _pick_by_place(drafts, own, right)
    return [draft for draft in drafts if draft.question]


def _unbracketed(text: Text) -> Text:
    return text.cut(1, -1) if text.plain[:1] + text.plain[-1:] in ("[]", "()", "{}") else text


def _joined(part: list[Text]) -> Text:
    whole = part[0]
    for text in part[1:]:
        whole = whole.through(text)
    return whole


def _notes(page: Page, spare: list[Text]) -> list[Line]:
    """The line under a card that is labelled as its explanation."""
    lines = (page.lines(text.at, text.end)[0] for text in spare)
    return list(dropwhile(lambda line: line.label is not Label.NOTE, lines))[:1]


def _point(drafts: list[Draft]) -> None:
    keyed = [draft for draft in drafts if draft.answer and draft.options]
    first = counted_from([(draft.answer[0].plain, draft.block.options) for draft in keyed])
    for draft in keyed:
        found = pointed(draft.answer[0].plain, draft.block.options, first)
        draft.right, draft.doubt = found.places, found.doubt


def _pick_by_place(drafts: list[Draft], own: int, right: int) -> None:
    """Some files always put the right option in one place. That is a guess, and is doubted."""
    is_last = right == len(drafts[own].options) - 1
    doubt = _("The marked option may not be the right one.")
    if not right:
        doubt = _("Nothing says which choice is right, so the first was taken.")
    for draft in drafts:
        place = len(draft.options) - 1 if is_last else right
        if 0 <= place < len(draft.options):
            draft.right, draft.doubt = [place], "" if draft is drafts[own] else doubt
