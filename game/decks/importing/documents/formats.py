"""The formats that are documents. Of two that fit a file equally well, the earlier reads it."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.decks.importing.archive import Archive
from game.decks.importing.bounds import stage
from game.decks.importing.documents import pairs
from game.decks.importing.documents.files import docx, odt, pptx
from game.decks.importing.documents.files.markdown import read_text, with_markdown_read
from game.decks.importing.documents.markup import readable
from game.decks.importing.documents.model import EQUATION, Document, Paragraph, paragraphs_in
from game.decks.importing.documents.questions.labels import NUMBER
from game.decks.importing.documents.reader import Findings
from game.decks.importing.formats import gift, json_records
from game.decks.importing.imported import Imported
from game.decks.importing.office import is_open_document
from game.decks.importing.options import Options
from game.decks.importing.sheets import delimited
from game.decks.importing.source import Fit, Format, Source, best_format
from game.decks.model import RefusedError
from game.decks.progress import Progress, unwatched
from game.i18n import N_, _
from game.lazy import LazyModule

if TYPE_CHECKING:
    from game.decks.importing.documents.files import pdf
else:
    pdf = LazyModule("game.decks.importing.documents.files.pdf")

_AIKEN_ANSWER = re.compile(r"^[A-Z][.)].*\n\s*+ANSWER:", re.MULTILINE)
_ANSWER_LINE = re.compile(r"\n(?:ANSWER|Answer):")
_FIRST_OPTION = re.compile(r"\n[ \t*(]*+[Aa][.):]")
_TYPED = "format typed in the document"
_QUOTED_CELL = re.compile(r'(?m)^"|[,;\t]"[^"\n]*+\n')


class _FileKind(NamedTuple):
    is_one: Callable[[Source], object]
    parse: Callable[[Source, Progress], Document]


def _aiken_fit(source: Source) -> Fit:
    answers = len(_AIKEN_ANSWER.findall(source.head))
    numbered = sum(bool(NUMBER.match(line)) for line in source.head.split("\n")) if answers else 0
    return Fit.SURE if answers > 2 * numbered and "**" not in source.head else Fit.NO


def _read_aiken(source: Source, progress: Progress) -> Imported:
    """Moodle's Aiken has no markup, and no numbers before its questions."""
    source.check_count(_ANSWER_LINE)
    document = read_text(source.text, stage(progress, 0, 0.1), literal=True)
    findings = Findings(document, stage(progress, 0.1, 0.6), numbers=False)
    return findings.read(source, "line", AIKEN.name, stage(progress, 0.6, 1))


def _text_fit(source: Source) -> Fit:
    findings = Findings(read_text(source.head, unwatched), unwatched)
    if findings.tables:
        return Fit.LIKELY
    is_sheet = len(_QUOTED_CELL.findall(source.head)) * 2 > len(findings.quiz.items)
    return min(findings.fit, Fit.POSSIBLE) if is_sheet else findings.fit


def _read_text(source: Source, progress: Progress) -> Imported:
    source.check_count(_ANSWER_LINE)
    source.check_count(_FIRST_OPTION)
    findings = Findings(read_text(source.text, stage(progress, 0, 0.1)), stage(progress, 0.1, 0.6))
    return findings.read(source, "line", TEXT.name, stage(progress, 0.6, 1))


def _file_format(name: str, sample: str, place: str, kind: _FileKind) -> Format:
    def read(source: Source, progress: Progress) -> Imported:
        parsing = stage(progress, 0, 0.5)
        document = source.once(lambda: with_markdown_read(kind.parse(source, parsing)))
        source.notes += document.notes
        findings = Findings(document, stage(progress, 0.5, 0.7))
        rest = stage(progress, 0.7, 1)
        if typed := _read_typed_format(document, findings, source, rest):
            return replace(typed, format_name=name)
        if not findings.fit and not findings.tables:
            raise RefusedError(
                _(
                    "No questions were found in this document. Number them, letter their "
                    "options, and give each a line such as “Answer: B”."
                )
            )
        return findings.read(source, place, name, rest)

    return Format(name, sample, lambda source: Fit.SURE if kind.is_one(source) else Fit.NO, read)


def _read_typed_format(
    document: Document, findings: Findings, source: Source, progress: Progress
) -> Imported | None:
    """The cards of a document that holds GIFT, JSON, CSV or a list of pairs as its text."""
    if findings.tables:
        return None
    paragraphs = paragraphs_in(document.blocks)
    text = "\n".join(readable(paragraph.text.plain) for paragraph in paragraphs).replace(
        "\xa0", " "
    )
    typed = replace(source, data=text.encode("utf-8-sig", "replace"), parsed={}, is_pasted=True)
    formats = [json_records.FORMAT, gift.FORMAT]
    if findings.fit < Fit.LIKELY and not (findings.fit and any(map(_is_rich, paragraphs))):
        formats += [delimited.FORMAT, pairs.FORMAT]
    found = source.parsed.get(_TYPED) or best_format(typed, formats)
    if found is None:
        return None
    source.parsed[_TYPED] = found  # so that other separators do not change it
    if any(paragraph.pictures for paragraph in paragraphs):
        typed.notes.append(_("The document’s pictures were left out."))
    imported = found.read(typed, progress)
    is_guess = found in (delimited.FORMAT, pairs.FORMAT) and source.chosen == Options()
    count = len(imported.reading.deck.cards)
    answered = sum(bool(item.answer) for item in findings.quiz.items) if findings.fit else 0
    if (
        is_guess
        and imported.skipped
        and (len(imported.skipped) > 2 * count > 0 or answered > count)
    ):
        return None  # only a part of it was like a list, as a table of contents is
    source.used = typed.used
    return imported


def _is_rich(paragraph: Paragraph) -> bool:
    return bool(paragraph.pictures or EQUATION.search(paragraph.text.plain))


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

AIKEN = Format(N_("Moodle Aiken"), "aiken.txt", _aiken_fit, _read_aiken)
TEXT = Format(N_("Questions in text or Markdown"), "numbered.txt", _text_fit, _read_text)

FORMATS = (
    _file_format(N_("Word document"), "quiz.docx", "paragraph", _DOCX),
    _file_format(N_("OpenDocument text"), "quiz.odt", "paragraph", _ODT),
    _file_format(N_("PowerPoint slides"), "quiz.pptx", "slide", _PPTX),
    _file_format(N_("PDF"), "quiz.pdf", "page", _PDF),
    AIKEN,
    pairs.FORMAT,
    TEXT,
)
