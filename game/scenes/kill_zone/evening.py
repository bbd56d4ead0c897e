"""The last podium of an evening, which places everyone by their wins."""

from game.i18n import _, ngettext
from game.scenes.kill_zone.awards import evening_awards, moment_award
from game.scenes.kill_zone.results import KillZoneResults
from game.scenes.table.results import Award, Offer


class EveningResults(KillZoneResults):
    def finale(self) -> str:
        return _("{name} won the evening!").format(name=self._champion)

    def reason(self) -> str:
        return " · ".join(
            f"{self.session.names[s.seat]} {self.session.wins[s.seat]}"
            for s in self.standings()
            if self.session.wins[s.seat]
        )

    def merits(self) -> list[tuple[int, ...]]:
        return [
            (wins, *merit) for wins, merit in zip(self.session.wins, super().merits(), strict=True)
        ]

    def detail(self, seat: int) -> str:
        wins = self.session.wins[seat]
        return ngettext("{count} win", "{count} wins", wins).format(count=wins)

    def awards(self) -> list[Award]:
        titles = evening_awards(self.session)
        return [*titles, *moment_award(self.session)] if titles else super().awards()

    def offers(self) -> list[Offer]:
        return [Offer("rematch", _("New evening"), self.rematch, "primary")]

    @property
    def _champion(self) -> str:
        return self.session.names[self.session.winners()[0]]
