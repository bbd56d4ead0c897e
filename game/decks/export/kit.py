"""A print-and-play PDF of the whole 6 Bombs kit."""

from itertools import cycle
from random import Random

from game.colours import COLOURS
from game.decks.checks import can_be_played
from game.decks.export.job import Job
from game.decks.export.kit_cards import PER_SHEET, CardPrinter, KitCard
from game.decks.export.kit_pages import BOARDS, print_board, print_bombs, print_rules
from game.decks.export.paper import Paper
from game.decks.model import Deck, RefusedError
from game.words import counted

_SMALLEST_DEALT_PILE = 4


def kit_bytes(job: Job) -> bytes:
    piles = deal_piles(job.deck)
    cards = [card for pile in piles.values() for card in pile]
    if not cards:
        raise RefusedError("This deck has no card that can be played, so there is no kit to print.")
    if left_out := job.deck.card_count - len(cards):
        job.notes.append(f"The kit leaves out {counted(left_out, 'card')} that cannot be played.")
    texts = [job.deck.title]
    for one in cards:
        texts += [one.category, one.card.question, one.card.note, *one.card.answers]
        texts += one.card.choices
    paper, rng = Paper("\n".join(texts), job.deck.language), Random()
    if paper.unprintable:
        missing = " ".join(sorted(paper.unprintable)[:12])
        job.notes.append(f"No font on this computer has {missing}, so the kit shows ? instead.")
    paper.pdf.set_title(f"6 Bombs: {job.deck.title.encode(errors='replace').decode()}")
    paper.pdf.set_creator("Short Fuse")
    print_rules(paper, job.deck.title, list(piles))
    for number in range(1, BOARDS + 1):
        print_board(paper, number, rng)
    print_bombs(paper, piles)
    printer = CardPrinter(paper, job, rng)
    for start in range(0, len(cards), PER_SHEET):
        job.progress(0.9 * start / len(cards))
        printer.print_sheet(cards[start : start + PER_SHEET])
    printer.print_long_cards()
    return bytes(paper.pdf.output())


def deal_piles(deck: Deck) -> dict[str, list[KitCard]]:
    """The playable cards by colour.

    A category with no colour takes a free one, and past six they share. A deck's only category
    is dealt over several colours.
    """
    playable = [(one, list(filter(can_be_played, one.cards))) for one in deck.categories]
    playable = [(category, cards) for category, cards in playable if cards]
    taken = {category.colour for category, _ in playable}
    free = iter([colour for colour in COLOURS if colour not in taken])
    piles: dict[str, list[KitCard]] = {colour: [] for colour in COLOURS}
    for category, cards in playable:
        if len(playable) == 1 and not category.colour:
            colours: tuple[str, ...] = COLOURS[: max(1, len(cards) // _SMALLEST_DEALT_PILE)]
        else:
            smallest = min(COLOURS, key=lambda colour: len(piles[colour]))
            colours = (category.colour or next(free, smallest),)
        for card, colour in zip(cards, cycle(colours)):
            piles[colour].append(KitCard(card, category.name, colour))
    return {colour: pile for colour, pile in piles.items() if pile}
