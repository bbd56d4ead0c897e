import pytest

from game.i18n import sort_key
from game.text.code import has_code
from game.text.direction import is_right_to_left
from game.text.maths import emboldened, lay_out
from game.text.rich import RichText, spans_of
from game.text.typefaces import EM, Face, FontShelf, cjk_language, emoji_count, stated_forms

SHELF = FontShelf()


def lines(text):
    return RichText(spans_of(text, False), Face.BODY, SHELF).lines(100 * EM)


@pytest.mark.parametrize(
    ("text", "rtl"),
    [
        ("DNA هو اختصار لماذا؟", True),
        ("DNA يختلف عن RNA؟", True),
        ("pH המים", True),
        ("Python هي لغة برمجة.", True),
        ("ما معنى good morning to you all؟", True),
        ("مرحبا means what in English?", False),
        ("What does السلام عليكم ورحمة الله mean?", False),
        ("Translate: أنا أحب المدرسة كثيرا", False),
        ("Translate “أنا أحب المدرسة كثيرا”", False),
        ("\u200eDNA هو اختصار", False),
        ("DNA", False),
    ],
)
def test_a_sentence_runs_as_its_own_words_do(text, rtl):
    assert lines(text)[0].rtl == rtl


def test_a_text_box_too_passes_over_a_term():
    assert is_right_to_left("H2O هو") and not is_right_to_left("Ali هو")


@pytest.mark.parametrize(
    ("text", "is_code"),
    [
        ("What is printed?\nif x:\n  y", True),
        ("What is y?\nx = 3\ny += x", True),
        ("And this?\nSELECT a\nFROM b", True),
        ("int a;\nint b;", True),
        ("Roses are red,\nviolets are (often) blue.", False),
        ("x = 3", False),
    ],
)
def test_code_is_told_from_prose(text, is_code):
    assert has_code(text) == is_code


def test_an_indent_is_half_an_em_for_each_space_and_a_tab_is_four():
    bare, spaces, tab = (line.width for line in lines("x\n    x\n\tx"))
    assert spaces == tab == bare + 2 * EM


@pytest.mark.parametrize(
    ("tag", "texts", "forms"),
    [
        ("ja-JP", [], "ja"),
        ("", ["海", "うみ"], "ja"),
        ("zh_TW", ["うみ"], "zh-tw"),
        ("en", ["海"], "zh-cn"),
    ],
)
def test_kanji_alone_take_the_forms_of_their_deck(tag, texts, forms):
    assert cjk_language("直海", stated=stated_forms(tag, texts)) == forms


@pytest.mark.parametrize("word", ["côté", "Größe", "ñandú", "ação", "πλευρά", "مسافة"])
def test_any_letter_can_stand_in_a_formula(word):
    formula = emboldened(lay_out(rf"\frac{{\text{{{word}}}}}{{2}}"))
    assert sorted("".join(glyph.text for glyph in formula.glyphs)) == sorted(word)
    above = [glyph for glyph in formula.glyphs if glyph.text]
    assert all(glyph.typeface.covers(glyph.text) for glyph in above)
    assert all(glyph.y > formula.strokes[0].y0 and 0 <= glyph.x < formula.width for glyph in above)


def test_latex_s_own_accents_are_read():
    assert lay_out(r"\text{caf\'e, gar\c{c}on, \"{u}ber}").text == "café, garçon, über"


def test_only_emoji_are_counted():
    assert list(map(emoji_count, ["🐕", "👨‍👩‍👧 🇬🇧", "🐕?", "3", "海", ""])) == [1, 2, 0, 0, 0, 0]


def test_names_sort_by_their_letters_and_numbers():
    names = [
        "9A",
        "10A",
        "Alan",
        "Álvaro",
        "ana",
        "Émile",
        "Łukasz",
        "Øyvind",
        "¿Qué?",
        "Zoe",
        "Юра",
    ]
    assert sorted(set(names), key=sort_key) == names
