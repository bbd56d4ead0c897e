"""Reads the built-in rank tables and the user's own. A bad table never hides the others."""

import difflib
import re
from dataclasses import replace
from pathlib import Path

import yaml

from game.decks.importing.decoding import decode_text
from game.decks.limits import MAX_NESTING
from game.decks.model import RefusedError
from game.i18n import _, enumerated, sort_key
from game.play.setups import TABLE_ENDINGS
from game.rules.kill_zone import ranks as vocabulary
from game.rules.kill_zone.ranks import MAX_MARKS, MAX_RANKS, MIN_RANKS, Rank, RankTable

FORMAT = 1
DEFAULT_FILE = "us-army.yaml"
MAX_BYTES = 50_000
MAX_NAME_LENGTH = 60


def load_rank_tables(built_in: Path, own: Path) -> tuple[list[RankTable], list[str]]:
    """The good tables, the default first, and a `FILE:LINE: message` for each bad one."""
    tables: list[RankTable] = []
    messages: list[str] = []
    for folder in (built_in, own):
        for path in _table_files(folder, messages):
            try:
                tables.append(_named_apart(_read_table(path), tables))
            except RefusedError as error:
                messages.append(error.problem.describe(path.name))
    return tables, messages


def _table_files(folder: Path, messages: list[str]) -> list[Path]:
    try:
        named = [path for path in folder.iterdir() if path.name.lower().endswith(TABLE_ENDINGS)]
        paths = [path for path in named if path.name[0] != "." and path.is_file()]
    except FileNotFoundError:
        return []
    except OSError as error:
        reason = _("This folder cannot be opened: {reason}.").format(reason=error.strerror)
        messages.append(f"{folder.name}:1: {reason}")
        return []
    return sorted(paths, key=lambda path: (path.name != DEFAULT_FILE, sort_key(path.name)))


def _named_apart(table: RankTable, others: list[RankTable]) -> RankTable:
    taken = {other.name.casefold() for other in others}
    name, copy = table.name, 1
    while name.casefold() in taken:
        copy += 1
        name = f"{table.name} ({copy})"
    return replace(table, name=name)


def _read_table(path: Path) -> RankTable:
    root = _compose(_read_text(path))
    if not isinstance(root, yaml.MappingNode):
        raise RefusedError(_("Start with a line `ranks:`, then list the ranks, as in `- Private`."))
    # The format comes first, since a newer one may have keys that are unknown here.
    for key, value in root.value:
        if key.value == "format":
            _check_format(value)
    fields = _fields(root, ("format", "name", "ranks"))
    listed = fields.get("ranks", root)
    if not isinstance(listed, yaml.SequenceNode):
        raise _refusal(listed, _("List the ranks under `ranks:`, one a line, as in `- Private`."))
    count = len(listed.value)
    if not MIN_RANKS <= count <= MAX_RANKS:
        message = _("A table needs {fewest} to {most} ranks, and this one has {count}.")
        raise _refusal(listed, message.format(fewest=MIN_RANKS, most=MAX_RANKS, count=count))
    return RankTable(
        _name(fields["name"]) if "name" in fields else Path(path.name.removesuffix(".txt")).stem,
        tuple(_rank(node, level, count) for level, node in enumerate(listed.value)),
    )


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        message = _("This file cannot be opened: {reason}.")
        raise RefusedError(message.format(reason=error.strerror)) from error
    if len(data) > MAX_BYTES:
        message = _("A rank table may be {most} kB at most. Shorten it.")
        raise RefusedError(message.format(most=MAX_BYTES // 1000))
    return decode_text(data)


def _compose(text: str) -> yaml.Node | None:
    try:
        _check_events(text)
        root: yaml.Node | None = yaml.compose(text, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        raise _syntax_refusal(error) from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise RefusedError(_("This is not plain text. Save it again as UTF-8."), line) from error
    except (ValueError, OverflowError) as error:
        raise RefusedError(_("A \\ in double quotes cannot be read. Use single quotes.")) from error
    return root


def _check_events(text: str) -> None:
    """Refuses deep nesting, and whatever would make a value differ from what was typed."""
    depth = 0
    for event in yaml.parse(text, yaml.SafeLoader):
        line = event.start_mark.line + 1 if event.start_mark else 0
        end = event.end_mark.index if event.end_mark else 0
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_NESTING:
            message = _("Lists are nested over {most} deep. Use one list.")
            raise RefusedError(message.format(most=MAX_NESTING), line)
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            raise RefusedError(_("Put a name that starts with *, & or ! in quotes."), line)
        unquoted = isinstance(event, yaml.ScalarEvent) and not event.style
        if unquoted and re.match(r" #\S", text[end : end + 3]):
            raise RefusedError(_("A # cuts this name short. Put the name in quotes."), line)


def _syntax_refusal(error: yaml.MarkedYAMLError) -> RefusedError:
    problem, mark = error.problem or "", error.problem_mark
    if "'\\t'" in problem:
        message = _("This line has a tab. Use spaces instead.")
    elif "mapping values" in problem:
        message = _("Put a name that has a colon in quotes, and line this up with the lines above.")
    elif "quoted scalar" in (error.context or ""):
        message = _("The text in quotes cannot be read. Close the quotes.")
        mark = error.context_mark
    elif "expected ':'" in problem:
        message, mark = _("Start a rank with `- `, or put `: ` after a key."), error.context_mark
    else:
        message = _("This line cannot be read. Line it up with the others, or put it in quotes.")
    return RefusedError(message, mark.line + 1 if mark else 0)


def _check_format(node: yaml.Node) -> None:
    typed = _text(node)
    if not re.fullmatch(r"[1-9]\d{0,5}", typed):
        raise _refusal(node, _("Write `format: {number}`.").format(number=FORMAT))
    if int(typed) > FORMAT:
        message = _("This table is in format {number}. Update Short Fuse to use it.")
        raise _refusal(node, message.format(number=typed))


def _fields(node: yaml.MappingNode, known: tuple[str, ...]) -> dict[str, yaml.Node]:
    fields: dict[str, yaml.Node] = {}
    for key, value in node.value:
        word = _text(key).lower()
        if word not in known:
            fault = _("`{word}` is not a key here.").format(word=word[:MAX_NAME_LENGTH])
            quotes = _("A name with a colon needs quotes.")
            raise _refusal(key, f"{fault} {_advice(word, known)} {quotes}")
        if word in fields:
            message = _("`{word}` is given twice. Remove one, or start a rank with `- `.")
            raise _refusal(key, message.format(word=word))
        fields[word] = value
    return fields


def _rank(node: yaml.Node, level: int, count: int) -> Rank:
    fields = {"name": node}
    if isinstance(node, yaml.MappingNode):
        fields = _fields(node, ("name", "insignia"))
    if "name" not in fields:
        raise _refusal(node, _("This rank has no name. Add one, as in `name: Private`."))
    insignia = _insignia(fields["insignia"]) if "insignia" in fields else ""
    return Rank(_name(fields["name"]), insignia or vocabulary.default_insignia(level, count))


def _insignia(node: yaml.Node) -> str:
    rows = node.value if isinstance(node, yaml.SequenceNode) else [node]
    insignia = ", ".join(_text(row) for row in rows)
    marks, unused = vocabulary.read_insignia(insignia)
    if unused:
        word = unused[0][:MAX_NAME_LENGTH]
        advice = _advice(word, vocabulary.SHAPES)
        if word in vocabulary.SHAPES or word.removesuffix("s") in vocabulary.SHAPES:
            advice = _("Put a comma between two shapes.")
        elif word.isdigit():
            advice = _("Write a count from 1 to 5, then a shape.")
        fault = _("`{word}` cannot be drawn.").format(word=word)
        raise _refusal(node, f"{fault} {advice}")
    if len(marks) > MAX_MARKS:
        message = _("An insignia has {most} rows at most. Remove some.")
        raise _refusal(node, message.format(most=MAX_MARKS))
    return insignia


def _name(node: yaml.Node) -> str:
    name = _text(node)
    if not name:
        raise _refusal(node, _("A name is missing. Type one, or remove this line."))
    if len(name) > MAX_NAME_LENGTH:
        message = _("This name is over {most} characters. Shorten it.")
        raise _refusal(node, message.format(most=MAX_NAME_LENGTH))
    return name


def _text(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode):
        message = _("Plain text belongs here. Put it in quotes if it has : or a bracket.")
        raise _refusal(node, message)
    return " ".join(node.value.split())


def _advice(word: str, known: tuple[str, ...]) -> str:
    if close := difflib.get_close_matches(word, known, n=1):
        return _("Did you mean `{word}`?").format(word=close[0])
    return _("Use one of: {words}.").format(words=enumerated(known))


def _refusal(node: yaml.Node, message: str) -> RefusedError:
    return RefusedError(message, node.start_mark.line + 1)
