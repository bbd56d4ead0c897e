"""Drafts a card from each stretch of the text that is like the marked one."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from game.decks.importing.documents.model import Text
from game.decks.importing.example.cells import LEAD, Cell, Page, cut_into_cells, like, shape
from game.decks.importing.example.parts import Kind, State, Step, nth_option, states_of
from game.decks.importing.example.right_option import RawCard, pick_by_mark, spare_keys
from game.decks.importing.options import Example, Span
from game.decks.importing.reading.block import Block, Draft, listed, texts
from game.decks.importing.reading.labels import LETTER
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.reading.pointing import counted_from, pointed
from game.i18n import _

_NEAR = 3  # rows that may stand between a card and its answer, which is else in a key
_LONE_LABEL = re.compile(rf"\(?(?:{LETTER}|\d)[.)]")
_KEY_LABEL = re.compile(r"(?:[^\W\d]+ ?)?\d+[^\w\n,;]+(?:\w+: ?)?$")  # "1-", "Q1. Answer: "
_QUOTES = ('""', "“”", '"”')


def read_like(page: Page, example: Example) -> list[Draft]:
    options = _option_spans(page, example.options)
    start, end = page.bare(example.question)
    end += page.source.startswith(("?", "？"), end)  # a drag often stops short of it
    marked = {(start, end): State(Kind.QUESTION)}
    marked |= {span: nth_option(at) for at, span in enumerate(options)}
    answer = page.bare(example.answer) if example.answer else None
    right = next((at for at, span in enumerate(options) if answer and _overlap(span, answer)), None)
    in_key = answer and right is None and _is_far(page.source, answer, sorted(marked))
    if answer and right is None and not in_key:
        marked[answer] = State(Kind.ANSWER)
    marked = dict(sorted(marked.items()))
    cells = cut_into_cells(page, list(marked))
    entries = _key_entries(page, answer) if answer and in_key else []
    if entries and entries[0].at > example.question[0]:
        cells = [one for one in cells if one.text.end <= max(entries[0].at, max(marked)[1])]
    if not (shown := _shown_states(cells, marked)):
        return []
    if not (cards := _cards(page, cells, states_of(cells, shown), shown[min(shown)])):
        return []
    own = next((at for at, one in enumerate(cards) if cells[min(shown)].line in one.lines), 0)
    if answer and entries:
        offset = next((at for at, one in enumerate(entries) if one.end > answer[0]), 0) - own
        for card, entry in zip(cards[max(0, -offset) :], entries[max(0, offset) :], strict=False):
            card.answer = [entry]
    drafts = _drafts(page, cards, own, marked, right)
    for draft in drafts if entries and len(entries) != len(cards) else ():
        draft.doubt = draft.doubt or _("The key does not have one answer for each question.")
    return drafts


def _overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _option_spans(page: Page, marked: Sequence[Span]) -> list[Span]:
    """A drag marks every row and cell. Drops lone labels, and joins an option's wrapped rows."""
    spans = [span for span in sorted(marked) if not _LONE_LABEL.fullmatch(page.source, *span)]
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
    return len(rows) >= max(_NEAR + 1, len(parts) + 1)


def _key_entries(page: Page, answer: Span) -> list[Text]:
    """The entries of the key that the marked answer is in: those with a label like its own."""
    source, (start, end) = page.source, answer
    row = source.rfind("\n", 0, start) + 1
    label = _KEY_LABEL.search(source[max(row, start - 60) : start])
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
        if _overlap(span := (cell.text.at, cell.text.end), (start, end)):
            part = next((one for one in marked if _overlap(one, span)), None)
            if part or last:
                step = Step.AFTER if not part else Step.MORE if part == last else Step.FIRST
                last = part or last
                shown[at] = marked[last or min(marked)]._replace(step=step)
    return shown


def _cards(
    page: Page, cells: Sequence[Cell], states: Sequence[State], opening: State
) -> list[RawCard]:
    cards = [RawCard()]
    part: list[Text] = []
    for cell, (last, state) in zip(cells, pairwise([opening, *states]), strict=True):
        is_wrapped = re.match(r"[^\W\d]{2}", cell.text.plain) and cell.text.plain[0].islower()
        # A row in lower case goes on with the question above it, and opens no card.
        if is_wrapped and last == state == State(Kind.QUESTION) and part and not cell.line.gap:
            part.append(cell.text)
            cards[-1].lines.append(cell.line)
            continue
        if state == opening:
            cards.append(RawCard())
        card = cards[-1]
        if state.step is not Step.AFTER and cell.line not in card.lines[-1:]:
            card.lines += page.lines(cell.text.at, cell.text.end)
        if state.step is Step.AFTER:
            card.spare.append(cell.text)
            if last.kind is Kind.OPTION and last.step is not Step.AFTER:
                card.under.setdefault(len(card.options) - 1, cell.text.plain)
        elif state.step is Step.MORE and "\n" not in page.source[part[-1].end : cell.text.at]:
            part[-1] = page.text(part[-1].at, cell.text.end)
        elif state.step is Step.MORE and state.kind is Kind.OPTION:
            part[-1] = part[-1].through(cell.text)
        else:
            card.inside += card.spare
            card.spare = []
            part = card.question if state.kind is Kind.QUESTION else card.answer
            part = card.options if state.kind is Kind.OPTION else part
            part.append(cell.text)
    return [card for card in cards if card.question]


class _Trimmer:
    """Takes off what stands round one kind of part: what the teacher left out, and any label."""

    def __init__(self, page: Page, span: Span | None, own: list[Text], firsts: list[Text]) -> None:
        self._page = page
        before = page.source[own[0].at : span[0]] if span and own else ""
        after = page.source[span[1] : own[-1].end] if span and own else ""
        self._before = re.compile(like(before) if before.strip() else "(?!)")
        self._after = re.compile(f"{like(after.strip())}$" if after.strip(" .?!") else "(?!)")
        leads = Counter(shape(one[0]) for text in firsts if (one := LEAD.match(text.plain)))
        self._leads = {lead for lead, count in leads.items() if count > max(1, len(firsts) / 2)}
        labelled = sum(page.part(one).label is not Label.NONE for one in firsts)
        self._has_labels = labelled * 3 > len(firsts)

    def line(self, text: Text) -> Line:
        """The first text of a part, without its label."""
        line = self._page.part(text)
        if not self._has_labels:
            line.unlabel()
        lead = LEAD.match(text.plain)
        if before := self._before.match(text.plain):
            line.text = text.cut(before.end())
        elif line.text.at == text.at and lead and shape(lead[0]) in self._leads:
            line.text = text.cut(lead.end())
        return line

    def ending(self, text: Text) -> Text:
        """The last text of a part, without what follows it."""
        after = self._after.search(text.plain, max(1, len(text.plain) - 200))
        text = text.cut(0, after.start()) if after else text
        return _unwrapped(text, _QUOTES)

    def trimmed(self, part: list[Text]) -> list[Text]:
        part = [*(self.line(text).text for text in part[:1]), *part[1:]]
        return list(filter(None, (*part[:-1], *map(self.ending, part[-1:]))))


def _drafts(
    page: Page, cards: list[RawCard], own: int, marked: dict[Span, State], right: int | None
) -> list[Draft]:
    def trimmer(state: State, shown: list[Text], parts: list[list[Text]]) -> _Trimmer:
        span = next((span for span in marked if marked[span] == state), None)
        return _Trimmer(page, span, shown, [part[0] for part in parts if part])

    has_mark = right is None or pick_by_mark(cards, own, right)
    wrong = int(right == 0)  # an option that has no mark
    every = [[text] for card in cards for text in card.options]
    choices = trimmer(nth_option(wrong), cards[own].options[wrong : wrong + 1], every)
    questions = trimmer(State(Kind.QUESTION), cards[own].question, [one.question for one in cards])
    answers = trimmer(State(Kind.ANSWER), cards[own].answer, [one.answer for one in cards])
    drafts = []
    for card in cards:
        lines = [choices.line(text) for text in card.options]
        lines = [replace(one, text=choices.ending(one.text) or one.whole) for one in lines]
        if len(lines) == 1 == len(cards[own].options):  # the marked choice is a list of them
            lines = listed(lines[0], _unwrapped(lines[0].text, ("[]", "{}")))
        block = Block(card.lines, is_labelled=True, options=lines, notes=_notes(page, card.spare))
        question, answer = questions.trimmed(card.question), answers.trimmed(card.answer)
        drafts.append(Draft(block, question, texts(lines), card.right, answer))
    _point(drafts)
    if right is not None:
        keys = spare_keys(cards, [draft.block.options for draft in drafts], own, right)
        for draft, key in zip(drafts, keys, strict=False):
            draft.answer, draft.right = ([key[0]], key[1]) if key else ([], [])
        if not (keys or has_mark):
            _pick_by_place(drafts, own, right)
    for card, draft in zip(cards, drafts, strict=True):
        # Only whole rows are listed as left out, so a phrase that ends the card's row is kept.
        start = draft.answer[-1].end if draft.answer else 0
        beside = (one for one in card.spare if start <= one.at < card.lines[-1].whole.end)
        draft.notes = [one for one in beside if " " in one.plain]
    return [draft for draft in drafts if draft.question]


def _unwrapped(text: Text, pairs: Sequence[str]) -> Text:
    """Without one of these pairs of signs round it."""
    ends = text.plain[:1] + text.plain[-1:]
    return text.cut(1, -1) if ends in pairs and ends[1] not in text.plain[1:-1] else text


def _notes(page: Page, spare: list[Text]) -> list[Line]:
    """The line under a card that is labelled as its explanation."""
    lines = (page.lines(text.at, text.end)[0] for text in spare)
    return [line for line in lines if line.label is Label.NOTE][:1]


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
