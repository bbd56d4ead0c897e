"""Kill Zone in plain sentences. They are made from events, which hold no secret."""

from game.i18n import N_, _, enumerated, listed, ngettext
from game.play.kill_zone.career import CareerGame, all_rivals
from game.play.kill_zone.session import EVENING_WINS, KillZoneSession
from game.rules.kill_zone import story
from game.rules.kill_zone.rank_names import rank_and_level
from game.rules.kill_zone.rules import uncut
from game.rules.kill_zone.state import (
    Armed,
    Disposed,
    Ending,
    Event,
    GameEnded,
    KnockedOut,
    Marked,
    RankChanged,
    RoundEnded,
    Snip,
    TipJudged,
    Tipped,
    WireCut,
)
from game.rules.kill_zone.story import Call
from game.scenes.kill_zone.choreography import LOT_LANDS
from game.scenes.kill_zone.display_state import Anim, DisplayState

ANNOUNCEMENTS = (N_("Promotion!"), N_("Success!"), N_("Safe!"))  # the printed rules' three calls
PATTER = (  # what the spy says with a tip, true or not
    N_("{wire} is safe. Trust me."),
    N_("Cut {wire}. Would I lie?"),
    N_("Psst! Take {wire}."),
    N_("Wire {wire}. I promise!"),
)


def narration(session: KillZoneSession) -> list[str]:
    """The log: a line for each move and each peek."""
    match, lines = session.match, _introduction(session)
    for made, events in enumerate(match.events, 1):
        told = [_tell(session, event) for event in events]
        lines.append(" ".join(filter(None, (told[0], _aside(session, made), *told[1:]))))
        peek = _("{name}, the spy, peeked at the detonator.")
        spy = session.names[match.states[made].dealer]
        lines += [peek.format(name=spy)] * session.peeks.count(made)
    for events in session.showdown.events if session.showdown else ():
        lines.append(" ".join(_tell(session, event) for event in events))
    return lines


def _introduction(session: KillZoneSession) -> list[str]:
    if session.in_evening:
        return [evening_score(session, session.earlier_wins)]
    if not isinstance(session, CareerGame):
        return []
    return [f"{seat.name}: {on_rival(session, seat.character)}" for seat in session.rival_seats]


def _aside(session: KillZoneSession, made: int) -> str:
    """What goes with a move: its call, and what a rival says."""
    before, events = session.match.states[made - 1], session.match.events[made - 1]
    first, rival, parts = events[0], session.rival(before.dealer), []
    if isinstance(first, WireCut):
        detonator = next((e.detonator for e in events if isinstance(e, RoundEnded)), None)
        if call := story.call(Snip(first.seat, first.wire, first.tip), detonator):
            parts.append(shout(call))
    if rival and (isinstance(first, Tipped) or (isinstance(first, WireCut) and first.live)):
        line = _(rival.tip if isinstance(first, Tipped) else rival.boom).format(wire=first.wire)
        parts.append(f"{session.names[before.dealer]}: " + _("“{words}”").format(words=line))
    return " ".join(parts)


def shout(call: Call) -> str:
    # Translators: one short word each, for what a cut made of the spy's tip.
    return {
        Call.TRUSTED: _("Trusted!"),
        Call.FOOLED: _("Fooled!"),
        Call.DODGED: _("Dodged!"),
        Call.DOUBTED: _("Doubted!"),
    }[call]


def evening_score(session: KillZoneSession, wins: tuple[int, ...] = ()) -> str:
    """After this game, unless `wins` are given. A shared win counts once it is settled."""
    wins = wins or (session.wins if len(session.winners()) == 1 else session.earlier_wins)
    best_first = sorted(zip(session.names, wins, strict=True), key=lambda row: -row[1])
    score = [f"{name}\N{NO-BREAK SPACE}{won}" for name, won in best_first if won]
    return " · ".join((_("First to {count} wins").format(count=EVENING_WINS), *score))


def state_in_words(display: DisplayState) -> list[str]:
    """The ranks, the wires, the evening's crowns, and everyone's stubs."""
    session, whole = display.session, enumerated(map(str, uncut(tuple(display.cuts))))
    ranks = (rank_and_level(session.ranks, level) for level in display.levels)
    lines = [f"{name}: {rank}." for name, rank in zip(session.names, ranks, strict=True)]
    lines.append(_("Uncut wires: {wires}.").format(wires=whole))
    if session.in_evening:
        lines.append(evening_score(session, session.earlier_wins))
    lies = (_lies_told(display, seat) for seat in range(len(session.seats)))
    return [*lines, *filter(None, lies)]


def _lies_told(display: DisplayState, seat: int) -> str:
    stubs = display.stubs(seat).replace(story.UNKNOWN, "")
    # Translators: of the spy's tips that have been revealed.
    words = ngettext(
        "{spy} lied {lies} of {count} time.", "{spy} lied {lies} of {count} times.", len(stubs)
    )
    spy = display.session.names[seat]
    return words.format(spy=spy, lies=stubs.count(story.LIE), count=len(stubs)) if stubs else ""


def prompt(display: DisplayState, lifted: bool) -> str:
    """Who does what now."""
    session, seat = display.session, display.session.turn or 0
    person = not session.seats[seat].computer
    if session.arming:
        words = _("The spy, {name}, is arming the bomb…")
    elif session.tipping and person:
        words = _("{name}, hang the tag on a wire for {cutter}.\nYou may lie.")
    elif session.tipping:
        words = _("The spy, {name}, is choosing a tip for {cutter}…")
    elif not person:
        words = _("{name} must cut…")
    elif display.tag:
        words = _("{name}, trust wire {wire} for +{worth},\nor cut another wire.")
    elif lifted:
        words = _("{name}, put the nipper on a wire.")
    else:
        words = _("{name}, drag a nipper onto a wire.")
    name, cutter = session.names[seat], session.names[session.cutter]
    words = words.format(name=name, cutter=cutter, wire=display.tag, worth=display.tag_worth)
    record = _lies_told(display, display.spy or 0) if person and display.tag else ""
    return words.replace("\n", " ") + f"\n{record}" if record else words


def commentary(display: DisplayState) -> str:
    """What is happening in a beat."""
    session, beat = display.session, display.timeline.beat
    cut, spy = display.cut, session.names[display.spy or 0]
    if beat == Anim.BRIEFING:
        return _("Squad, listen up!")
    if beat == Anim.LOT and display.timeline.progress(Anim.LOT) < LOT_LANDS:
        question = _("Who will be the first spy?")
        score = evening_score(session, session.earlier_wins) if session.in_evening else ""
        return f"{score}\n{question}" if score else question
    if beat in (Anim.LOT, Anim.NEW_ROUND, Anim.CURTAIN):
        return _("A fresh bomb…") if session.showdown else _("{name} is the spy!").format(name=spy)
    if beat == Anim.TIP:
        return _tell(session, display.events[0])
    if cut is None:
        return _("The bomb is armed. Everyone may look.")
    if beat == Anim.SAFE:
        told = [_tell(session, event) for event in display.events[: 1 if session.showdown else 2]]
        return " ".join([shout(display.call), *told] if display.call else told)
    if beat == Anim.DEFUSED and display.wires_left == 1:
        return _("The bomb is dead!")
    if beat == Anim.UNMASK:
        return _("The spy, {name}, is unmasked!").format(name=spy)
    if beat == Anim.VERDICTS:
        return _("Now for the tips that {name} gave…").format(name=spy)
    if beat == Anim.BOOM and min(display.levels) < 0 and not session.showdown:
        return _fall(session)
    if beat == Anim.BOOM and display.call:
        return f"{shout(display.call)} {round_summary(display)}"
    if beat in (Anim.BOOM, Anim.DEFUSED):
        return round_summary(display)
    return _("{name} chose wire {wire}…").format(name=session.names[cut.seat], wire=cut.wire)


def speech(display: DisplayState) -> str:
    """What the spy is saying. It follows from the tag and the cuts alone."""
    rival, beat = display.session.rival(display.spy or 0), display.timeline.beat
    turn = len(display.cuts) + display.round
    if beat == Anim.BOOM:
        return _(rival.boom) if rival else _("Boom!")
    if display.tag:
        return _(rival.tip if rival else PATTER[turn % len(PATTER)]).format(wire=display.tag)
    return _(ANNOUNCEMENTS[turn % len(ANNOUNCEMENTS)]) if beat == Anim.SAFE else ""


def round_summary(display: DisplayState) -> str:
    """Tells the move that ended a round."""
    cut, events, names = display.cut, display.events, display.session.names
    assert cut
    wire = next(event.detonator for event in events if isinstance(event, RoundEnded))
    if cut.live and cut.tip == cut.wire and display.verdicts:
        words = _("{spy} lied: wire {wire} was the detonator.")
    elif cut.live:
        words = _("{name} cut the detonator, wire {wire}.")
    elif any(isinstance(event, Disposed) for event in events):
        words = _("Defused! {spy} had armed wire {wire}.")
    elif display.spy is None:
        words = _("Defused! The detonator was wire {wire}.")
    else:
        words = _("{name} reached the top rank!")
    return words.format(name=names[cut.seat], spy=names[display.spy or 0], wire=wire)


def what_follows(session: KillZoneSession) -> str:
    if session.match.state.ending is Ending.FELL and not session.showdown:
        return _fall(session)
    if session.turn is None:
        return _("That ends the game.")
    words = _("{name} cuts first on the next bomb.") if session.showdown else _("Next spy: {name}.")
    return words.format(name=session.names[session.turn])


def why_it_ended(session: KillZoneSession) -> str:
    state, names = session.match.state, session.names
    if session.showdown:
        return _("The highest rank was shared, and the showdown settled it.")
    if state.ending is Ending.TOP_REACHED:
        return _("{name} reached the top rank!").format(name=names[session.winners()[0]])
    if state.ending is Ending.FELL:
        cause = _fall(session)
    elif state.ending is Ending.STOPPED:
        cause = _("The table finished early.")
    else:
        cause = _("Everyone has been the spy once.")
    return " ".join((cause, _("The highest rank wins.")))


def _fall(session: KillZoneSession) -> str:
    levels = session.match.state.levels
    fallen = [name for name, level in zip(session.names, levels, strict=True) if level < 0]
    return ngettext(
        "{names} fell off the ladder, which ends the game.",
        "{names} fell off the ladder, which ends the game.",
        len(fallen),
    ).format(names=listed(fallen))


def _tell(session: KillZoneSession, event: Event) -> str:
    names = session.names
    match event:
        case Armed() if session.match.state.score:
            return _("A fresh bomb…")
        case Marked(card, ()):
            return _("Card {number}. Nobody was right.").format(number=card)
        case Marked(card, right):
            teams = listed(names[seat] for seat in right)
            return _("Card {number}. Right: {names}.").format(number=card, names=teams)
        case Armed(dealer):
            return _("A new round: {name}, the spy, armed the bomb.").format(name=names[dealer])
        case Tipped(dealer, cutter, wire):
            words = _("{spy} told {name} that wire {wire} is safe.")
            return words.format(spy=names[dealer], name=names[cutter], wire=wire)
        case WireCut(seat, wire, live=True):
            return _("{name} cut wire {wire}: Boom!").format(name=names[seat], wire=wire)
        case WireCut(seat, wire):
            return _("{name} cut wire {wire}: safe.").format(name=names[seat], wire=wire)
        case RankChanged(seat, after=after) if after < 0:
            return _("{name} fell off the ladder.").format(name=names[seat])
        case RankChanged(seat, before, after):
            up, down = _("{name} goes up: {rank}."), _("{name} goes down: {rank}.")
            rank = session.rank_name(after)
            return (up if after > before else down).format(name=names[seat], rank=rank)
        case Disposed(dealer):
            return _("The spy, {name}, is unmasked!").format(name=names[dealer])
        case RoundEnded(detonator):
            return _("The detonator was wire {wire}.").format(wire=detonator)
        case TipJudged(cutter, wire, lie=True):
            words = _("The tip to {name}, wire {wire}, was a lie.")
            return words.format(name=names[cutter], wire=wire)
        case TipJudged(cutter, wire):
            words = _("The tip to {name}, wire {wire}, was the truth.")
            return words.format(name=names[cutter], wire=wire)
        case KnockedOut(seat):
            return _("{name} dropped out of the showdown.").format(name=names[seat])
        case GameEnded(winners):
            words = ngettext("Winner: {names}.", "Winners: {names}.", len(winners))
            return words.format(names=listed(names[seat] for seat in winners))


def on_rival(game: CareerGame, agent: str) -> str:
    """A rival's habit once it has been learnt, and until then the greeting, which is a clue."""
    rival = all_rivals()[agent]
    return _(rival.habit) if game.knows(agent) else _("“{words}”").format(words=_(rival.hello))


def career_stakes() -> str:
    return _("Win, and you are promoted. Come last, and you are demoted.")
