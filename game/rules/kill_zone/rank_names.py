"""The names of ranks as they are shown. Only the built-in tables are translated."""

from game.i18n import N_, _, pgettext
from game.rules.kill_zone.ranks import Rank, RankTable, default_insignia

ARMY, NAVY, PLAIN_LEVELS = N_("US Army"), N_("Royal Navy"), "Levels"
CONTEXTS = {ARMY: "army rank", NAVY: "navy rank"}  # of their ranks in the catalogues


def plain_levels(count: int) -> RankTable:
    """For a record that names no ranks."""
    levels = (Rank(f"Level {level}", default_insignia(level, count)) for level in range(count))
    return RankTable(PLAIN_LEVELS, tuple(levels))


def table_name(table: RankTable) -> str:
    return _(table.name) if table.name in (ARMY, NAVY) else table.name


def rank_name(table: RankTable, level: int) -> str:
    if level < 0:
        # Translators: what a player is who has fallen below the lowest rank.
        return _("Discharged")
    if _is_plain(table, level):
        return _("Level {level}").format(level=level)
    # A user's table never has a built-in one's name: loading numbers it.
    name, context = table.ranks[level].name, CONTEXTS.get(table.name)
    return pgettext(context, name) if context else name


def rank_and_level(table: RankTable, level: int) -> str:
    name = rank_name(table, level)
    return name if level < 0 or _is_plain(table, level) else f"{name}\u00a0·\u00a0{level}"


def _is_plain(table: RankTable, level: int) -> bool:
    return table.name == PLAIN_LEVELS and table.ranks[level].name == f"Level {level}"
