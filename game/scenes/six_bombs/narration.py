"""6 Bombs in plain sentences. They are made from events, which hold no secret.

They use the past tense and commands, which suit a player's name and a team's alike."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from game.i18n import N_, _, alternatives, listed, ngettext
from game.play.quiz.question import Asked, Step
from game.play.six_bombs.session import SixBombsSession
from game.rules.six_bombs.board import LINES
from game.rules.six_bombs.state import (
    Answered,
    Called,
    CallerAsked,
    CaughtUp,
    Event,
    Finished,
    GameEnded,
    Hand,
    Phase,
    Settled,
    WildPlayed,
)
from game.scenes.quiz.showing import addressed
from game.text.markup import plain_text

FINISHED = {
    1: N_("{name} finished first!"),
    2: N_("{name} finished second!"),
    3: N_("{name} finished third!"),
    4: N_("{name} finished fourth!"),
}
Placed = tuple[str, Hand]


def narration(session: SixBombsSession) -> list[str]:
    match, cards, lines = session.match, iter(session.asked), []
    for events, (before, after) in zip(match.events, pairwise(match.states), strict=True):
        words = [tell(session, event) for event in events]
        hands = enumerate(zip(before.hands, after.hands, strict=True))
        if lined := [seat for seat, (old, new) in hands if new.lines > old.lines]:
            moves = sum(not isinstance(event, Finished | GameEnded) for event in events)
            words.insert(moves, tell_lines(session, lined))
        if isinstance(events[0], Answered | GameEnded):
            *swaps, question = _cards_up_to_a_verdict(session, cards)
            lines += swaps
            words.insert(0, question)
        lines.append(" ".join(filter(None, words)))
    return lines + list(_cards_up_to_a_verdict(session, cards))[:-1]


def latest(session: SixBombsSession) -> str:
    """What the last move came to."""
    events = session.match.events
    return tell(session, events[-1][-1]) if events else ""


def tell_lines(session: SixBombsSession, seats: Iterable[int]) -> str:
    return _("A line for {names}!").format(names=listed(session.names[seat] for seat in seats))


def line_count(lines: int) -> str:
    return ngettext("{count} line", "{count} lines", lines).format(count=lines)


def boards_in_words(session: SixBombsSession) -> list[str]:
    """Each team's lines, and the numbers that its nearest lines still need."""
    lines = []
    for name, hand in zip(session.names, session.view.hands, strict=True):
        gaps = (
            [n for cell in line if (n := hand.numbers[cell]) not in hand.flipped] for line in LINES
        )
        nearest = sorted(filter(None, gaps), key=len)[:2]
        needs = (
            _("A line needs {numbers}.").format(numbers=listed(map(str, gap))) for gap in nearest
        )
        lines.append(" ".join([f"{name}: {line_count(hand.lines)}.", *needs]))
    return lines


def prompt(session: SixBombsSession, wild_offered: bool) -> str:
    """Who does what now, while no card is on the table."""
    seen = session.view
    if (seat := seen.turn) is None:
        return ""
    if session.seats[seat].computer:
        return _("Waiting for {name}…").format(name=session.names[seat])
    member, pile, missed = "", "", seen.hands[seat].missed
    if seen.question:
        member = "" if session.everyone_answers else session.next_to_answer(seat)
        if colour := seen.question.colour:
            pile = session.piles_in_view[colour].name
            message = _("{name}, pick a card from “{pile}”.")
            if wild_offered:
                message = _("{name}, stay with “{pile}” or spend a wild card.")
        else:
            message = _("{name}, pick a card from any pile.")
    elif seen.phase is Phase.CALL:
        member, message = session.next_to_call(seat), _("{name}, call a number.")
    elif seen.phase is Phase.PICK:
        teams = alternatives(session.names[finder] for finder in seen.finders)
        return _("{name}, who answers: {teams}?").format(name=session.names[seat], teams=teams)
    else:
        message = _("{name}, use this lost turn to flip {number}.")
    name = addressed(session, seat, member)
    return message.format(name=name, pile=pile, number=missed and missed[0])


def tell(session: SixBombsSession, event: Event) -> str:
    names, number = session.names, 0
    match event:
        case Called(seat, number, finders=()):
            message = _("{name} called {number}: no bomb.")
        case Called(seat, number, finders=finders):
            return ngettext(
                "{name} called {number}: {count} bomb!",
                "{name} called {number}: {count} bombs!",
                len(finders),
            ).format(name=names[seat], number=number, count=len(finders))
        case CallerAsked(seat, number):
            message = _("No bomb under {number}, so the question goes to {name}.")
        case Settled():
            return _tell_settled(names, event)
        case WildPlayed(seat):
            message = _("{name} spent a wild card.")
        case Answered(seat, number, True):
            message = _("{name} answered right and flipped {number}.")
        case Answered(seat, number):
            message = _("{name} answered wrong, and will lose a turn to flip {number}.")
        case CaughtUp(seat, number):
            message = _("{name} used the lost turn to flip {number}.")
        case Finished(seat, place):
            message = _(FINISHED[place])
        case GameEnded(stopped):
            return _("The table stopped here.") if stopped else _("Everyone has finished.")
    return message.format(name=names[seat], number=number)


def how_places_were_decided(session: SixBombsSession) -> str:
    placed = sorted(
        zip(session.names, session.view.hands, strict=True), key=lambda one: one[1].place or 0
    )
    sentences = []
    for turn, together in groupby(placed, key=lambda one: one[1].finished_turn):
        group = list(together)
        if turn is None:
            if group[0][1].lines != group[-1][1].lines:
                sentences.append(_("Play stopped early, so lines decided."))
            for _lines, level in groupby(group, key=lambda one: one[1].lines):
                sentences += _tie_break(list(level), _("{names} had as many lines as each other."))
        elif len(group) > 1:
            sentences += _tie_break(group, _("{names} finished in the same turn."))
        elif not sentences and group[0][1].place == 1:
            count = session.options.lines_to_win
            first = ngettext(
                "{name} reached {count} line first.", "{name} reached {count} lines first.", count
            )
            sentences.append(first.format(name=group[0][0], count=count))
    return " ".join(sentences)


def _cards_up_to_a_verdict(session: SixBombsSession, cards: Iterator[Asked]) -> Iterator[str]:
    """A line for each card that was swapped, then the question that was answered, if any."""
    for asked in cards:
        card = session.card_of(asked)
        question = plain_text(card.question) if card.rich else card.question
        if asked.judged:
            yield _("“{question}”").format(question=question)
            return
        if asked.step is Step.SWAPPED:
            swapped = _("{name} swapped this card: “{question}”")
            yield swapped.format(name=session.names[asked.seat], question=question)
    yield ""


def _tell_settled(names: Sequence[str], event: Settled) -> str:
    name, others = names[event.seat], [names[seat] for seat, _colour in event.wild_cards]
    if not others:
        return _("Only {name} had a bomb under {number}.").format(name=name, number=event.number)
    if event.everyone:
        who = _("Bombs all round: the caller answers.")
    elif event.seat == event.caller:
        who = _("The caller has one too, so answers.")
    else:
        who = _("{caller} picked {name}.").format(caller=names[event.caller], name=name)
    kept = ngettext("A wild card for {names}.", "Wild cards for {names}.", len(others))
    return f"{who} {kept.format(names=listed(others))}"


def _tie_break(group: Sequence[Placed], tie: str) -> list[str]:
    def decider(ahead: Hand, behind: Hand) -> str:
        if ahead.right_answers != behind.right_answers:
            return _("Most right answers decided.")
        if ahead.lines != behind.lines:
            return _("With right answers level, most lines decided.")
        return _("Those level on lines and right answers share their place.")

    deciders = dict.fromkeys(decider(a[1], b[1]) for a, b in pairwise(group))
    return [tie.format(names=listed(one[0] for one in group)), *deciders] if deciders else []
