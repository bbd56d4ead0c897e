"""The formats that are documents. Of two that fit a file equally well, the earlier reads it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from game.decks.importing.archive import Archive
from game.decks.importing.bounds import stage
from game.decks.importing.collector import Collector
from game.decks.importing.documents.mixed_gift import PURE_GIFT, with_gift_typed
from game.decks.importing.documents.model import EQUATION, Document, paragraphs_in, readable
from game.decks.importing.documents.reader import Page
from game.decks.importing.files import docx, odt, pdf, pptx
from game.decks.importing.files.markdown import read_text, with_markdown_read
from game.decks.importing.formats import json_records
from game.decks.importing.imported import Imported
from game.decks.importing.layouts import pairs
from game.decks.importing.office import is_open_document
from game.decks.importing.options import Example, Options, Role, Span
from game.decks.importing.pieces import Part
from game.decks.importing.reading.labels import NUMBER
from game.decks.importing.reading.score import Rival, ranked, winner
from game.decks.importing.rows.keys import find_key
from game.decks.importing.rows.layout import lay_out
from game.decks.importing.rows.tables import LIKELIEST, read_sheets, rival_of
from game.decks.importing.rows.tracing import SheetTrace
from game.decks.importing.sheets import delimited
from game.decks.importing.source import Fit, Format, Source, best_format
from game.decks.model import Card, RefusedError
from game.decks.progress import Progress, unwatched
from game.i18n import N_, _

_AIKEN_ANSWER = re.compile(r"^[B-Z][.)](?!.*\s[D-F][.)] ).*\n\s*+ANSWER:", re.MULTILINE)
_NUMBERED = re.compile(rf"^(?:Q\w*+\W{{0,2}}\d|{NUMBER.pattern})", re.MULTILINE)
_ANSWER_LINE = re.compile(r"\n(?:ANSWER|Answer):")
_FIRST_OPTION = re.compile(r"\n[ \t*(]*+[Aa][.):]")
_CURLY_KEY = re.compile(r"\{\s*+[“”„]\w++[“”]\s?:")
# The quotes round a text, and not those inside it.
_CURLY_QUOTE = re.compile(
    r'([\[{]\s*+|(?<=[“”"\d\]}])[,:]\s*+)[“”„]|[“”](?=\s*+[\]}:]|,\s*+[“”„"])'
)
_LABEL = re.compile(
    r"(?:- )?(?:Q(?:uestion)?|\D{0,12}\d+\D{0,9})$"
    r"|(?:\w+ ?\W?\d+[:.]? |#\d+ |\d+-|Q\) )(?=[A-Z])"
)
_SAMPLE_LINES = 400
_SAMPLE = 4000  # characters
_QUOTED_CELL = re.compile(r'(?m)^"|[,;\t]"[^"\n]*+\n')


class _FileKind(NamedTuple):
    is_one: Callable[[Source], object]
    parse: Callable[[Source, Progress], Document]


def _aiken_fit(source: Source) -> Fit:
    answers = len(_AIKEN_ANSWER.findall(source.head))
    numbered = len(_NUMBERED.findall(source.head)) if answers else 0
    return Fit.SURE if answers > 2 * numbered and "**" not in source.head else Fit.NO


def _read_lines(source: Source, progress: Progress, *, is_aiken: bool = False) -> Imported:
    """Moodle's Aiken has no markup, and no numbers before its questions."""
    source.check_count(_ANSWER_LINE)
    source.check_count(_FIRST_OPTION)
    document = read_text(source.text, stage(progress, 0, 0.1), literal=is_aiken)
    document = document if is_aiken else with_gift_typed(document, source.text)
    page = Page(document, stage(progress, 0.1, 0.6), literal=is_aiken)
    rivals = page.rivals(source, "line", (AIKEN if is_aiken else TEXT).name)
    return winner(rivals, source, stage(progress, 0.6, 1))


def _read_text(source: Source, progress: Progress) -> Imported:
    """Its first part tells whether it is a table, a list of pairs, or questions in lines."""
    head = "\n".join(source.head.split("\n")[:_SAMPLE_LINES])
    start = Page(with_gift_typed(read_text(head, unwatched), head), unwatched)
    rivals = list(start.rivals(source, "line", TEXT.name))
    is_whole = len(source.data) < 200_000 and head == source.text
    read = partial(winner, rivals, source) if is_whole else partial(_read_lines, source)
    lines = ranked(rivals, source.chosen.reading)[0]._replace(key="lines", read=read)
    if len(_QUOTED_CELL.findall(source.head)) * 2 > len(lines.answers) > 0:
        lines = lines._replace(score=0.7 * lines.score)  # its cells may hold lines of a quiz
    return winner([lines, *(() if start.has_tables else _rows(source))], source, progress)


def _rows(source: Source) -> Iterator[Rival]:
    """The readings of a text as pairs and as a table, judged by its first part."""
    chosen = source.chosen
    cut = Options(separator=chosen.separator, card_separator=chosen.card_separator)
    is_chosen = cut != Options() or chosen.roles or chosen.header_row is not None
    head = source.head
    head = (head[:_SAMPLE].rpartition("\n")[0] or head) if head[_SAMPLE:] else head
    for key, kind in (("cells", delimited), ("pairs", pairs)):
        trust = kind.trust(source) + (1 + 0.1 * (kind is pairs) if is_chosen else 0)
        if trust:
            data, quick = head.encode("utf-8-sig", "replace"), replace(cut, reading=LIKELIEST)
            start = Source(data, "", source.suffix, chosen=quick)
            try:
                sample = kind.FORMAT.read(start, unwatched)
            except RefusedError:
                sample = None
            trust *= 0.7 if sample and _is_cut_at_labels(sample.reading.deck.cards) else 1
            read = partial(kind.FORMAT.read, source)
            yield rival_of(key, _(kind.FORMAT.name), sample, trust, read)


def _is_cut_at_labels(cards: Sequence[Card]) -> bool:
    """Whether these are questions whose "Q" or running number was taken for their text."""
    found = [_LABEL.match(text) for one in cards if not one.choices for text in one.texts]
    labels = Counter(re.sub(r"\d+", "", label[0]) for label in found if label)
    asking = sum("?" in "".join(card.texts) for card in cards)
    return min(asking, max(labels.values(), default=0)) * 2 >= len(cards) > 1


def _read_document(
    document: Document, source: Source, place: str, name: str, progress: Progress
) -> Imported:
    """GIFT, JSON, CSV or a list of pairs may have been typed into it."""
    whole = "\n".join(one.text.plain for one in paragraphs_in(document.blocks))
    page = Page(with_gift_typed(document, whole), stage(progress, 0, 0.4))
    progress = stage(progress, 0.4, 1)
    text = "\n".join(readable(one.text.plain) for one in page.paragraphs).replace("\xa0", " ")
    typed = source.with_text(text)
    rivals = list(page.rivals(source, place, name))
    if page.has_tables:
        return winner(rivals, source, progress)
    if _CURLY_KEY.search(text):  # Word curls the quotes as JSON is typed
        typed = source.with_text(_CURLY_QUOTE.sub(r'\1"', text))
    found = None if source.chosen.example else best_format(typed, (json_records.FORMAT, PURE_GIFT))
    has_pictures = any(one.pictures for one in page.paragraphs)
    is_rich = has_pictures or EQUATION.search(page.text)
    rows = [one._replace(score=one.score * (0.7 if is_rich else 1)) for one in _rows(typed)]
    imported = found.read(typed, progress) if found else winner(rivals + rows, source, progress)
    if imported.format_name != name:
        source.used = typed.used
        if has_pictures:
            note = _("The document’s pictures were left out.")
            imported = replace(imported, notes=(*imported.notes, note))
    return replace(imported, format_name=name)


def _file_format(name: str, sample: str, place: str, kind: _FileKind) -> Format:
    def read(source: Source, progress: Progress) -> Imported:
        parsing = stage(progress, 0, 0.5)
        document = source.once(lambda: with_markdown_read(kind.parse(source, parsing)))
        source.notes += document.notes
        return _read_document(document, source, place, name, stage(progress, 0.5, 1))

    return Format(name, sample, lambda source: Fit.SURE if kind.is_one(source) else Fit.NO, read)


def read_as_marked(imported: Imported, example: Example, progress: Progress) -> Imported:
    """In a sheet, marked cells of one row stand for their columns. Else it is read as text."""
    trace, reread = imported.trace, imported.reread
    assert trace and reread
    text, edited = trace.text, trace.edited(trace.text)

    def read(example: Example) -> Imported:
        return reread(Options(example=example), progress, edited)

    if not isinstance(edited, list):
        return read(example)
    starts = sorted({one[0] for one in (example.question, *example.options, example.answer) if one})
    gaps = (text[start:end] for start, end in pairwise(starts))
    if any("\n" in gap or "\t" not in gap for gap in gaps):
        edited = read_text(text, unwatched, literal=True)
    elif (right := example.answer) and right in example.options:
        # The right choice need not always be in this column: a key or a mark may tell it.
        for key in (*_key_cells(text, example, SheetTrace(edited)), None):
            found = read(example._replace(answer=key))
            pieces = found.trace.pieces if found.trace and (key or not found.doubts) else ()
            if any(one.part is Part.RIGHT and one.start <= right[0] < one.end for one in pieces):
                return found
    return read(example)


def _key_cells(text: str, example: Example, sheets: SheetTrace) -> Iterator[Span]:
    """The marked row's cell in the column that names the right choices, if there is one."""
    if marked := sheets.roles(example._replace(answer=None)):
        layout = lay_out(marked[0])
        layout.roles |= marked[2]
        layout.kinds = {}  # the headings may be what misled the first reading
        find_key(layout)
        start = text.rfind("\n", 0, example.question[0]) + 1
        for column, cell in enumerate(text[start:].partition("\n")[0].split("\t")):
            if column in layout.columns(Role.ANSWER):
                yield start, start + len(cell)
            start += len(cell) + 1


def edited_format(original: Format, edited: object) -> Format:
    """The format that reads the edited document or sheets, in the place of the file."""

    def read(source: Source, progress: Progress) -> Imported:
        if isinstance(edited, Document):
            return _read_document(edited, source, "line", original.name, progress)
        assert isinstance(edited, list)
        return read_sheets(edited, Collector(source, "row"), original.name, progress)

    return replace(original, read=read)


def _zipped(
    is_one: Callable[[Archive], object], parse: Callable[[Archive, Progress], Document]
) -> _FileKind:
    return _FileKind(
        lambda source: source.archive and is_one(source.archive),
        lambda source, progress: parse(Archive(source.data), progress),
    )


_DOCX = _zipped(docx.main_part, docx.read_docx)
_ODT = _zipped(partial(is_open_document, kind="text"), odt.read_odt)
_PPTX = _zipped(pptx.main_part, pptx.read_pptx)
_PDF = _FileKind(
    lambda source: source.data.startswith(b"%PDF-"),
    lambda source, progress: pdf.read_pdf(source.data, progress),
)

AIKEN = Format(N_("Moodle Aiken"), "aiken.txt", _aiken_fit, partial(_read_lines, is_aiken=True))
TEXT = Format(
    N_("Questions in text or Markdown"), "numbered.txt", lambda _source: Fit.NO, _read_text
)

FORMATS = (
    _file_format(N_("Word document"), "quiz.docx", "paragraph", _DOCX),
    _file_format(N_("OpenDocument text"), "quiz.odt", "paragraph", _ODT),
    _file_format(N_("PowerPoint slides"), "quiz.pptx", "slide", _PPTX),
    _file_format(N_("PDF"), "quiz.pdf", "page", _PDF),
    AIKEN,
    pairs.FORMAT,
    TEXT,
)
