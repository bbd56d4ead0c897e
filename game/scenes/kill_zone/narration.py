"""Kill Zone in plain sentences. They are made from events, which hold no secret."""

from game.i18n import _, listed, ngettext
from game.play.kill_zone.session import KillZoneSession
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
    TipJudged,
    Tipped,
    WireCut,
)
from game.scenes.kill_zone.choreography import Anim
from game.scenes.kill_zone.display_state import DisplayState


def narration(session: KillZoneSession) -> list[str]:
    """The log: a line for each move and each peek."""
    match, lines = session.match, []
    for made, events in enumerate(match.events, 1):
        lines.append(" ".join(_tell(session, event) for event in events))
        peek = _("{name}, the spy, peeked at the detonator.")
        spy = session.names[match.states[made].dealer]
        lines += [peek.format(name=spy)] * session.peeks.count(made)
    for events in session.showdown.events if session.showdown else ():
        lines.append(" ".join(_tell(session, event) for event in events))
    return lines


def prompt(session: KillZoneSession, display: DisplayState, lifted: bool) -> str:
    """Who does what now."""
    seat = session.turn or 0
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
    names = session.names
    return words.format(
        name=names[seat], cutter=names[session.cutter], wire=display.tag, worth=display.tag_worth
    )


def commentary(
    session: KillZoneSession, display: DisplayState, beat: Anim | None, settled: bool
) -> str:
    """What is happening in a beat. `settled`: the lot has fallen."""
    cut, spy = display.cut, session.names[display.spy or 0]
    if beat == Anim.BRIEFING:
        return _("Squad, listen up!")
    if beat == Anim.LOT and not settled:
        return _("Who will be the first spy?")
    if beat in (Anim.LOT, Anim.NEW_ROUND, Anim.CURTAIN):
        return _("A fresh bomb…") if session.showdown else _("{name} is the spy!").format(name=spy)
    if beat == Anim.TIP:
        return _tell(session, display.events[0])
    if cut is None:
        return _("The bomb is armed. Everyone may look.")
    if beat == Anim.SAFE:
        return " ".join(
            _tell(session, event) for event in display.events[: 1 if session.showdown else 2]
        )
    if beat == Anim.DEFUSED and display.wires_left == 1:
        return _("The bomb is dead!")
    if beat == Anim.UNMASK:
        return _("The spy, {name}, is unmasked!").format(name=spy)
    if beat == Anim.VERDICTS:
        return _("Did {name} tell the truth?").format(name=spy)
    if beat in (Anim.BOOM, Anim.DEFUSED):
        return round_summary(session, display)
    return _("{name} chose wire {wire}…").format(name=session.names[cut.seat], wire=cut.wire)


def announcement(turn: int) -> str:
    """The three calls of the printed rules, in turn."""
    return (_("Promotion!"), _("Success!"), _("Safe!"))[turn % 3]


def patter(wire: int, turn: int) -> str:
    """What the spy says with a tip, true or not."""
    lines = (
        _("{wire} is safe. Trust me."),
        _("Cut {wire}. Would I lie?"),
        _("Psst! Take {wire}."),
        _("Wire {wire}. I promise!"),
    )
    return lines[turn % len(lines)].format(wire=wire)


def round_summary(session: KillZoneSession, display: DisplayState) -> str:
    """Of the move that ended a round."""
    cut, events, names = display.cut, display.events, session.names
    assert cut
    wire = next(event.detonator for event in events if isinstance(event, RoundEnded))
    if cut.live and cut.tip == cut.wire:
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
        fallen = [name for name, level in zip(names, state.levels, strict=True) if level < 0]
        cause = ngettext(
            "{names} fell off the ladder, which ends the game.",
            "{names} fell off the ladder, which ends the game.",
            len(fallen),
        ).format(names=listed(fallen))
    elif state.ending is Ending.STOPPED:
        cause = _("The table finished early.")
    else:
        cause = _("Everyone has been the spy once.")
    return " ".join((cause, _("The highest rank wins.")))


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
        case WireCut(seat, wire, live):
            words = (
                _("{name} cut wire {wire}: Boom!") if live else _("{name} cut wire {wire}: safe.")
            )
            return words.format(name=names[seat], wire=wire)
        case RankChanged(seat, after=after) if after < 0:
            return _("{name} fell off the ladder.").format(name=names[seat])
        case RankChanged(seat, before, after):
            words = (
                _("{name} goes up: {rank}.") if after > before else _("{name} goes down: {rank}.")
            )
            return words.format(name=names[seat], rank=session.rank_name(after))
        case Disposed(dealer):
            return _("The spy, {name}, is unmasked!").format(name=names[dealer])
        case RoundEnded(detonator):
            return _("The detonator was wire {wire}.").format(wire=detonator)
        case TipJudged(cutter, wire, lie):
            words = (
                _("The tip to {name}, wire {wire}, was a lie.")
                if lie
                else _("The tip to {name}, wire {wire}, was the truth.")
            )
            return words.format(name=names[cutter], wire=wire)
        case KnockedOut(seat):
            return _("{name} dropped out of the showdown.").format(name=names[seat])
        case GameEnded(winners):
            words = ngettext("Winner: {names}.", "Winners: {names}.", len(winners))
            return words.format(names=listed(names[seat] for seat in winners))
