"""A game record that was typed as YAML."""

import yaml

from game.decks.importing.decoding import decode_text
from game.decks.limits import MAX_NESTING
from game.decks.model import RefusedError
from game.i18n import _
from game.rules.fields import DataError

MAX_YAML_VALUES = 200_000


def read_yaml(raw: bytes) -> object:
    """Raises DataError."""
    try:
        text, depth = decode_text(raw), 0
        # Checked first, because the C loader recurses without a limit.
        for count, event in enumerate(yaml.parse(text, yaml.CBaseLoader)):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_NESTING or count > MAX_YAML_VALUES:
                raise DataError(_("it is nested too deeply or holds too many values"))
        # The base loader keeps every value as typed: a player may be called No or 007.
        return yaml.load(text, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        message = _("line {number}: {problem}").format(number=line, problem=error.problem)
        raise DataError(message) from error
    except (yaml.YAMLError, RefusedError, UnicodeError) as error:
        raise DataError(_("it is not readable text")) from error
