import gettext
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import i18n
from game.play.kill_zone.rank_tables import load_rank_tables
from game.resources import bundled
from game.rules.kill_zone.rank_names import CONTEXTS, rank_name
from tools.translations import read_catalogue

BUILT_IN = bundled("config", "ranks")


def load_own(folder, content, file="mine.yaml"):
    (folder / file).write_bytes(content if isinstance(content, bytes) else content.encode())
    tables, messages = load_rank_tables(folder / "absent", folder)
    return tables, messages


def names(table):
    return [rank.name for rank in table.ranks]


def test_the_default_table_comes_first(tmp_path):
    (army, navy), messages = load_rank_tables(BUILT_IN, tmp_path / "absent")
    assert messages == []
    assert (army.name, army.top_level) == ("US Army", 23)
    assert [names(army)[n] for n in (0, 5, 23)] == ["Private", "Sergeant", "General of the Army"]
    assert (navy.name, names(navy)[-1]) == ("Royal Navy", "Admiral of the Fleet")


def test_a_copied_table_gets_its_own_name_and_a_bad_one_hides_nothing(tmp_path):
    (tmp_path / "bad.yaml").write_text("ranks: [")
    (tmp_path / "us-army.yaml").write_bytes((BUILT_IN / "us-army.yaml").read_bytes())
    tables, messages = load_rank_tables(BUILT_IN, tmp_path)
    assert [table.name for table in tables] == ["US Army", "Royal Navy", "US Army (2)"]
    assert [message.split(":")[0] for message in messages] == ["bad.yaml"]


def test_values_stay_as_typed(tmp_path):
    typed = ["No", "null", "007", "3.10", "1:30", "2026-01-05", "~"]
    (table,), _ = load_own(tmp_path, "ranks:\n" + "".join(f"- {name}\n" for name in typed))
    assert names(table) == typed


def test_a_table_with_no_name_takes_its_files(tmp_path):
    (table,), _ = load_own(tmp_path, "ranks: [Cub, Scout]", "Scouts.yaml.txt")
    assert table.name == "Scouts"


def test_only_ranks_without_an_insignia_are_given_one(tmp_path):
    (table,), _ = load_own(tmp_path, "ranks:\n- Cub\n- name: Owl\n  insignia: [star, 2 bars]")
    assert [rank.insignia for rank in table.ranks] == ["gold ring", "star, 2 bars"]


@pytest.mark.parametrize(
    ("encoding", "ranks"),
    [
        *((name, ["Élève", "Général"]) for name in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        ("utf-16-be", ["이병", "대장"]),
    ],
)
def test_files_as_notepad_saves_them(tmp_path, encoding, ranks):
    mark = "\ufeff" if encoding == "utf-16-be" else ""
    text = mark + "ranks:\r\n" + "".join(f"  - {name}\r\n" for name in ranks)
    (table,), _ = load_own(tmp_path, text.encode(encoding))
    assert names(table) == ranks


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "`ranks:`"),
        ("name: A\nranks: B", 2, "one a line"),
        ("ranks:\n- A", 2, "has 1"),
        ("ranks:\n" + "- A\n" * 61, 2, "has 61"),
        ("medals: 3\nformat: 2", 2, "Update Short Fuse"),
        ("format: one", 1, "`format: 1`"),
        ("name: A\nrank: [A, B]", 2, "Did you mean `ranks`?"),
        ("name: A\nname: B", 2, "twice"),
        ("ranks:\n\t- A", 2, "tab"),
        ("format: 1\nname: A: B", 2, "colon"),
        ("ranks:\n- A\n- Chief: first class", 3, "colon"),
        ("ranks:\n- A\n- Agent #1", 3, "#"),
        ("ranks:\n- 'A\n- B\n- C", 2, "Close the quotes"),
        ("ranks:\n- A\nB\n- C", 3, "`- `"),
        ("ranks:\n- A\n-\n- C", 3, "missing"),
        ("ranks:\n- A\n- insignia: star", 3, "no name"),
        ("ranks:\n- A\n- " + "B" * 61, 3, "Shorten"),
        ("ranks:\n- A\n- name: B\n  insignia: 2 shevrons", 4, "`chevron`"),
        ("ranks:\n- A\n- name: B\n  insignia: 9 stars", 4, "1 to 5"),
        ("ranks:\n- A\n- name: B\n  insignia: crown star", 4, "comma"),
        ("ranks:\n- A\n- name: B\n  insignia: " + "star," * 7, 4, "6 rows"),
        ("ranks:\n- A\n- name: [B]", 3, "Plain text belongs here"),
        ("ranks:\n- &a A\n- *a", 2, "quotes"),
        ('ranks: ["\\UFFFFFFFF", B]', 1, "single quotes"),
        ("ranks:\n- A\n- B\x01", 3, "plain text"),
        pytest.param("ranks: " + "[" * 5000, 1, "nested", id="deep"),
        pytest.param("#" * 50_001, 1, "50 kB", id="large"),
    ],
)
def test_a_bad_table_gets_its_line_and_a_fix(tmp_path, text, line, words):
    tables, (message,) = load_own(tmp_path, text)
    assert tables == []
    assert message.startswith(f"mine.yaml:{line}: ")
    assert words in message


PIECES = ["ranks:", "name: ", "insignia: ", "format: ", "\n", "- ", "  ", "star", *"[]{}'\"?*#,1"]


@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_file_gives_a_table_or_a_message(tmp_path, content):
    tables, messages = load_own(tmp_path, content)
    assert len(tables) + len(messages) == 1


class Marking(gettext.NullTranslations):
    def pgettext(self, context, message):
        return f"{context}/{message}"


def test_only_the_built_in_ranks_are_translated_and_all_are_in_the_catalogue(tmp_path):
    (tmp_path / "own.yaml").write_text("name: US Army\nranks: [Private, Major]", encoding="utf-8")
    tables, _ = load_rank_tables(bundled("config", "ranks"), tmp_path)
    i18n.use_catalogue(Marking())
    try:
        shown = {t.name: tuple(rank_name(t, n) for n in range(len(t.ranks))) for t in tables}
        listed = {f"{message.context}/{message.id}" for message in read_catalogue("de")}
        assert shown.pop("US Army (2)") == ("Private", "Major") and shown.keys() == CONTEXTS.keys()
        assert all(listed.issuperset(names) for names in shown.values())
    finally:
        i18n.use_catalogue(gettext.NullTranslations())


@pytest.mark.parametrize(("step", "what"), [("iterdir", "folder"), ("open", "file")])
def test_what_cannot_be_opened_is_told_with_its_cause(tmp_path, step, what):
    (tmp_path / "mine.yaml").touch()
    with patch.object(Path, step, side_effect=OSError(13, "Permission denied")):
        tables, messages = load_rank_tables(tmp_path / "absent", tmp_path)
    assert not tables and f"This {what} cannot be opened: Permission denied." in messages[-1]
