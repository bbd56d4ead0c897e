import json
import wave
from pathlib import Path

import pytest
from PIL import Image

from game.cli import main

GOOD = "title: T\ncards:\n- question: Q\n  choices: [No, 007]\n  answer: 007\n"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("good.yaml").write_text(GOOD)
    Path("mixed.yaml").write_text(GOOD + "- question: R\n  anwser: b\n")
    Path("bad.yaml").write_text("title: T\ncards:\n- question: Q\n")


def test_show_lists_the_cards_that_play_and_reports_the_rest(capsys):
    assert main(["deck", "show", "mixed.yaml", "--json"]) == 0
    printed = capsys.readouterr()
    [card] = json.loads(printed.out)["cards"]
    assert (card["question"], card["answers"], card["choices"]) == ("Q", ["007"], ["No", "007"])
    assert printed.err == "mixed.yaml:7: “anwser” is not a known key: did you mean `answer`?\n"


def test_json_tells_what_was_guessed(capsys):
    Path("words.txt").write_text("sol\tsun")
    assert main(["deck", "show", "words.txt", "--json"]) == 0
    assert "There is no header" in " ".join(json.loads(capsys.readouterr().out)["notes"])


def test_show_prints_text(capsys):
    assert main(["deck", "show", "good.yaml"]) == 0
    assert "1. Q\n      choices: No | 007\n      answer: 007" in capsys.readouterr().out


@pytest.mark.parametrize("file", ["bad.yaml", "gone.yaml", "."])
def test_show_fails_with_no_card(file, capsys):
    assert main(["deck", "show", file]) == 1
    assert capsys.readouterr().err.startswith(f"{file}:")


def test_check_goes_through_every_file(capsys):
    assert main(["deck", "check", "good.yaml"]) == 0
    assert main(["deck", "check", "gone.yaml", "bad.yaml", "good.yaml"]) == 1
    places = [line.split(": ")[0] for line in capsys.readouterr().err.splitlines()]
    assert places == ["gone.yaml:1", "bad.yaml:3"]


def test_convert_keeps_an_existing_file_unless_forced():
    Path("out.csv").write_text("old")
    assert main(["deck", "convert", "good.yaml", "out.csv"]) == 1
    assert Path("out.csv").read_text() == "old"
    assert main(["deck", "convert", "good.yaml", "out.csv", "--force"]) == 0
    assert "T,,Q,007" in Path("out.csv").read_text("utf-8")


def test_convert_carries_pictures_along():
    Image.new("RGB", (2, 2)).save("a.png")
    Path("good.yaml").write_text(GOOD + "  image: a.png\n")
    assert main(["deck", "convert", "good.yaml", "out.zip"]) == 0
    assert main(["deck", "convert", "out.zip", "there/out.yaml"]) == 0
    assert Path("there/a.png").read_bytes() == Path("a.png").read_bytes()
    assert main(["deck", "check", "there/out.yaml"]) == 0


def test_the_deck_in_the_manual_passes_the_check(capsys):
    manual = (Path(__file__).parents[2] / "docs" / "decks.md").read_text(encoding="utf-8")
    Path("manual.yaml").write_text(manual.split("```yaml\n")[1].split("```")[0], encoding="utf-8")
    Path("pictures").mkdir()
    Path("sounds").mkdir()
    Image.new("RGB", (8, 8)).save("pictures/table.png")
    with wave.open("sounds/half.wav", "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(800))
    assert main(["deck", "check", "manual.yaml"]) == 0
    assert main(["deck", "show", "manual.yaml", "--json"]) == 0
    assert len(json.loads(capsys.readouterr().out)["cards"]) == 4


@pytest.mark.parametrize(
    ("source", "target", "cause"),
    [("gone.yaml", "out.csv", "cannot be read"), ("good.yaml", "x" * 300 + ".csv", "be written")],
    ids=range(2),
)
def test_convert_says_why_it_wrote_nothing(capsys, source, target, cause):
    assert main(["deck", "convert", source, target]) == 1
    assert cause in capsys.readouterr().err and not list(Path().glob("*.csv"))
