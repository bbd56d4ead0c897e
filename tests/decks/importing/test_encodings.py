import pytest

from game.decks.importing import archive
from game.decks.importing.decoding import decode
from game.decks.importing.importer import Options, read_again
from tests.decks.importing.helpers import asked, notes, png, zipped

WORDS = {
    "cp1252": ("le garçon", "l’été à Noël"),
    "mac_roman": ("le garçon", "un élève très âgé"),
    "cp1250": ("żółw", "książka i gęś"),
    "cp1251": ("кошка", "большая собака"),
    "cp1253": ("γάτα", "καλημέρα"),
    "cp1254": ("ağaç", "ışık ve güneş"),
    "cp1255": ("שלום", "ילדים"),
    "cp1256": ("مدرسة", "الكتاب"),
    "cp874": ("แมว", "โรงเรียน"),
    "cp949": ("고양이", "학교"),
    "cp932": ("ねこ", "学校の先生"),
    "gbk": ("中国的首都", "北京"),
    "cp950": ("學校", "老師和學生"),
}


@pytest.mark.parametrize("encoding", WORDS)
def test_an_old_code_page_is_recognised_and_named(read, encoding):
    question, answer = WORDS[encoding]
    imported = read(f"Question,Answer\r\n{question},{answer}\r\n".encode(encoding))
    assert asked(imported) == [(question, answer, "")]
    assert "The text was read as" in notes(imported)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_with_or_without_a_mark(read, encoding, ending):
    data = f"Question\tAnswer{ending}고양이 😀\tcafé{ending}".encode(encoding)
    assert asked(read(data)) == [("고양이 😀", "café", "")]


def test_a_weak_guess_puts_the_accented_cards_in_doubt_until_an_encoding_is_chosen(read):
    imported = read("Question,Answer\ncat,chat\ncoffee,café\n".encode("cp1252"))
    [doubt] = imported.doubts
    assert [card.question for card in doubt.cards] == ["coffee"]
    assert "encoding is a guess" in doubt.message
    assert read_again(imported, Options(encoding="mac-roman")).doubts == ()


@pytest.mark.parametrize("answer", ["chat", "café"])
def test_ascii_and_utf8_are_no_guess(read, answer):
    imported = read(f"Question,Answer\ncat,{answer}\n".encode())
    assert (imported.options.encoding, imported.doubts) == ("utf-8", ())
    assert "The text was read as" not in notes(imported)


def test_utf8_is_known_by_one_letter_at_the_end_of_a_long_file():
    text = "cat,chat\n" * 100_000 + "coffee,café\n"
    assert decode(text.encode()).text == text


def zip_naming(picture, encoding):
    """As Explorer and Finder write it: no flag says how the names are encoded."""
    name = picture.encode(encoding)
    deck = f"cards:\n- question: Who?\n  answer: me\n  image: {picture}\n"
    return zipped({"deck.yaml": deck, "#" * len(name): png()}).replace(b"#" * len(name), name)


@pytest.mark.parametrize(
    ("system", "written", "picture"),
    [
        ("cp850", "cp850", "coração Ágil.png"),
        ("cp852", "cp852", "żółw.png"),
        ("cp866", "cp866", "кошка.png"),
        ("cp932", "cp932", "表示.png"),  # its second byte is a backslash
        ("cp949", "cp949", "고양이.png"),
        ("cp949", "utf-8", "고양이.png"),
    ],
)
def test_a_zip_keeps_pictures_with_accented_names(read, monkeypatch, system, written, picture):
    monkeypatch.setattr(archive, "OEM_CODE_PAGE", system)
    assert read(zip_naming(picture, written)).pictures == {picture: png()}


def test_a_zip_from_another_country_still_gives_its_cards(read, monkeypatch):
    monkeypatch.setattr(archive, "OEM_CODE_PAGE", "cp949")
    imported = read(zip_naming("café.png", "cp850"))
    assert asked(imported) == [("Who?", "me", "")]
