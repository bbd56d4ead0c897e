"""The claims of docs/architecture.md that import-linter does not check."""

import ast
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parent.parent
FULLEST_FOLDER = 24
LATE_IMPORTS = {
    "between the command line, the window and the commands": (
        "game.arguments",
        "game.commands.late",
        "game.selftest.checks",
        "game.app",
        "game.storage.error_log",
    ),
    "after the title's first frame": (
        "game.scenes.late.menus",
        "game.scenes.late.rules",
        "game.scenes.late.screens",
        "game.scenes.late.services",
        "game.scenes.menus.title_art",
        "game.ui.sound.player",
        "ctypes",
    ),
    "a library that is slow to import and seldom needed": (
        "regex",
        "game.decks.export.paper.kit",
        "game.storage.yaml_documents",
        "game.system.processes",
        "game.text.maths",
    ),
}
TRANSLATING = {"_", "ngettext", "pgettext"}


@cache
def modules():
    return {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
            path.read_bytes()
        )
        for path in (ROOT / "game").rglob("*.py")
    }


def own_imports(node):
    for each in ast.walk(node):
        if isinstance(each, ast.Import):
            yield from (alias.name for alias in each.names if alias.name in modules())
        elif isinstance(each, ast.ImportFrom) and each.module in modules():
            names = (f"{each.module}.{alias.name}" for alias in each.names)
            yield from (name if name in modules() else each.module for name in names)


def calls(node, names):
    for each in ast.walk(node):
        if isinstance(each, ast.Call) and getattr(each.func, "id", "") in names:
            yield each


def test_no_files_import_each_other_in_a_circle():
    graph = {name: set(own_imports(tree)) for name, tree in modules().items()}
    assert set(TopologicalSorter(graph).static_order()) == set(graph)


def test_our_own_imports_stand_at_the_top_of_a_file():
    late = {
        (name, imported)
        for name, tree in modules().items()
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef)
        for imported in own_imports(node)
    }
    assert not late


def test_a_late_import_is_also_written_as_an_import():
    for name, tree in modules().items():
        late = {call.args[0].value for call in calls(tree, {"LazyModule"})}
        assert {each for each in late if each.startswith("game.")} <= set(own_imports(tree)), name


def test_each_late_import_is_listed_with_its_reason_and_made_once():
    trees = modules().values()
    late = [call.args[0].value for tree in trees for call in calls(tree, {"LazyModule"})]
    assert sorted(late) == sorted(name for names in LATE_IMPORTS.values() for name in names)


def test_no_folder_is_a_heap():
    folders = {path.parent for path in (ROOT / "game").rglob("*.py")}
    assert not [each for each in folders if len(list(each.glob("*.py"))) > FULLEST_FOLDER]


def test_nothing_is_translated_at_import_or_after_being_put_together():
    faults = []
    for name, tree in modules().items():
        functions = [n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef | ast.Lambda)]
        bodies = [n.body if isinstance(n.body, list) else [n.body] for n in functions]
        inside = {call for body in bodies for part in body for call in calls(part, TRANSLATING)}
        for call in calls(tree, TRANSLATING):
            if call not in inside or isinstance(call.args[0], ast.JoinedStr | ast.BinOp):
                faults.append(f"{name}:{call.lineno}")
    assert not faults


def test_the_commands_run_without_pygame():
    code = (
        "import sys; from game.cli import main; "
        "main(['simulate', 'six-bombs', '--players', 'easy,easy', '--games', '1']); "
        "sys.exit('pygame' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
