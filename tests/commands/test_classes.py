import json

import pytest

from game.cli import main


def show(capsys, path, data, *options):
    if data is not None:
        path.write_bytes(data)
    status = main(["class", "show", str(path), *options])
    printed = capsys.readouterr()
    return status, printed.out, printed.err.replace(str(path), "FILE")


def test_show_prints_the_pupils(capsys, tmp_path):
    data = "Nom;Prénom\nMartin;Chloé\nLee;Ana".encode()
    assert show(capsys, tmp_path / "6A.csv", data) == (0, "Chloé Martin\nAna Lee\n", "")
    status, printed, _said = show(capsys, tmp_path / "6A.csv", data, "--json")
    assert (status, json.loads(printed)) == (0, {"pupils": ["Chloé Martin", "Ana Lee"]})


def test_a_doubtful_encoding_is_told(capsys, tmp_path):
    status, _printed, said = show(capsys, tmp_path / "6A.txt", "Zoë Li\nAl Wu".encode("cp1252"))
    assert status == 0 and said.startswith("FILE:1: The text was read as")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "cannot be read"),
        (b"", "No names"),
        (b"Surname,Forename,Class\n", "No names"),
        (b"1,2\n3,4", "No names"),
        (b"Who wrote Emma?\nJane Austen\nWho wrote Kim?\nRudyard Kipling", "No names"),
        (b"Ana Lee\n" * 6000, "too much"),
    ],
    ids=range(6),
)
def test_a_file_with_no_class_gives_a_message_and_status_1(capsys, tmp_path, data, cause):
    status, printed, said = show(capsys, tmp_path / "6A.txt", data, "--json")
    assert (status, json.loads(printed)) == (1, {"pupils": []})
    assert said.startswith("FILE:1: ") and cause in said
