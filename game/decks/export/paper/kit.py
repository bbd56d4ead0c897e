"""Gathers the chosen parts into one PDF."""

from functools import partial
from random import Random

from game.decks.export.job import Job, Part
from game.decks.export.paper.canvas import Canvas, Page
from game.decks.export.paper.cards import CardSheets
from game.decks.export.paper.pieces import (
    draw_answer_cards,
    draw_board,
    draw_bombs,
    draw_pencil_board,
)
from game.decks.export.paper.piles import deal_piles
from game.decks.export.paper.rules import draw_rules
from game.decks.export.paper.worksheet import worksheet_pages
from game.decks.model import RefusedError
from game.i18n import _

_BOARDS = 4
_FRESH_CARDS = 48  # from a deck with fresh numbers: enough for a game


def kit_bytes(job: Job) -> bytes:
    """Raises RefusedError if no card can be played."""
    canvas = Canvas(job)
    pages = [page for part in _plan(canvas).values() for page in part]
    canvas.pdf.set_title(job.deck.title.encode(errors="replace").decode())
    canvas.pdf.set_creator("Short Fuse")
    for number, draw in enumerate(pages):
        job.progress(0.9 * number / len(pages))
        canvas.pdf.add_page()
        draw()
    if canvas.unprintable:
        note = _("No font on this computer has {characters}, so the kit shows ? instead.")
        job.notes.append(note.format(characters=" ".join(sorted(canvas.unprintable)[:12])))
    return bytes(canvas.pdf.output())


def page_counts(job: Job) -> dict[Part, int]:
    """How many pages `kit_bytes` would give each part. It reads no picture and draws nothing."""
    return {part: len(pages) for part, pages in _plan(Canvas(job)).items()}


def _plan(canvas: Canvas) -> dict[Part, list[Page]]:
    job = canvas.job
    piles, rng = deal_piles(job.deck, job.options.seed, _FRESH_CARDS), Random(job.options.seed)
    cards, colours = [card for pile in piles.values() for card in pile], list(piles)
    if not cards:
        message = _("This deck has no card that can be played, so there is no kit to print.")
        raise RefusedError(message)
    wanted, teams = job.options.parts, range(1, _BOARDS + 1)
    pages: dict[Part, list[Page]] = {
        Part.BOARDS: [partial(draw_board, canvas, team, rng) for team in teams],
        Part.BOMBS: [partial(draw_bombs, canvas, piles)],
        Part.PENCIL_BOARDS: [partial(draw_pencil_board, canvas, n, colours, rng) for n in teams],
        Part.ANSWER_CARDS: [partial(draw_answer_cards, canvas)],
    }
    two_sided = range(0)
    if Part.CARDS in wanted:
        printed = CardSheets(canvas, cards)
        pages[Part.CARDS] = printed.sheets + printed.long_cards
        first = 2 + sum(len(pages[part]) for part in wanted & {Part.BOARDS, Part.BOMBS})
        two_sided = range(first, first + len(printed.sheets))
    if Part.WORKSHEET in wanted:
        pages[Part.WORKSHEET] = worksheet_pages(canvas)
    pages[Part.RULES] = [partial(draw_rules, canvas, colours, two_sided)]
    return {part: pages[part] for part in Part if part in wanted}
