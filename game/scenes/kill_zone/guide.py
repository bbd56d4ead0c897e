"""What the coach says in a guided game of Kill Zone."""

from game.i18n import _
from game.play.kill_zone.session import KillZoneSession
from game.scenes.kill_zone.display_state import DisplayState, Status


def advice(display: DisplayState) -> str:
    session = display.session
    if display.verdicts:
        return _("Now every tip is stamped. Remember who lied, and who believed it.")
    if display.status is Status.BLOWN and not session.showdown:
        return _("A blast ends the round. The cutter loses 2 ranks, and both neighbours lose 1.")
    if session.showdown:
        return _("In a showdown the app arms the bomb. Whoever sets it off is out.")
    if display.status is Status.DEFUSED:
        return _("Seven safe cuts defuse the bomb and end the round. That costs the spy 1 rank.")
    if display.timeline.busy and display.cut:
        if display.cut.tip == display.cut.wire:
            return _("The tagged wire earns 2 ranks, if the spy told the truth.")
        return _("A safe wire earns the cutter 1 rank. Click anywhere to skip an animation.")
    mine = session.turn is not None and not session.seats[session.turn].computer
    if session.arming and mine:
        return _("Now you are the spy. Click any wire to make it the detonator, and remember it.")
    if session.arming:
        words = _("You are {name}. Everyone is the spy once, and secretly arms 1 of the 8 wires.")
        return words.format(name=session.names[0])
    if session.tipping or display.tag:
        return _on_tips(session, mine)
    return _on_cutting(session, mine, session.turn == display.spy)


def _on_tips(session: KillZoneSession, mine: bool) -> str:
    if session.tipping and mine:
        return _(
            "Drag the tag onto the detonator to lie, or onto a safe wire to be believed later."
        )
    if session.tipping:
        return _("Before each cut, the spy hangs a “Safe” tag on a wire. It may be a lie.")
    if mine:
        return _("Drag a nipper onto the tagged wire for 2 ranks, or onto any other for 1.")
    return _("Will they trust the tag? Watch who does: a spy can use that.")


def _on_cutting(session: KillZoneSession, mine: bool, spy: bool) -> str:
    if mine and spy:
        return _("You know the detonator, so you can cut safely. To bluff, cut right beside it.")
    if mine and not session.match.state.past:
        return _("The lowest rank always cuts, and now that is you. Drag a nipper onto any wire.")
    if mine:
        return _("Did the spy’s cuts keep away from the detonator, or was that a bluff?")
    if spy:
        return _("The spy cuts too, and knows which wire is live. Watch where they cut.")
    return _("The lowest rank on the ladder cuts next. Among equals, the turn goes clockwise.")
