import gc
import weakref

import pygame
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from hypothesis import given
from hypothesis import strategies as st

from game.text import typefaces
from game.ui.text.engine import Face, TextEngine

WHITE = "#ffffff"
SAMPLES = {
    "latin": "Ångström, Việt Nam, Łódź",
    "greek": "Ελληνικά άλφα ᾠδή",
    "cyrillic": "Привет, Україно",
    "arabic": "انتهت الحرب عام 1945",
    "hebrew": "שָׁלוֹם עולם",
    "devanagari": "हिन्दी क्षत्रिय",
    "bengali": "বাংলাদেশের রাজধানী",
    "tamil": "தமிழ்நாட்டின் தலைநகரம்",
    "thai": "น้ำปู่ญี่ปุ่น",
    "maths": "∑ √2 ≤ π ∈ ℝ",
    "emoji": "😀👍🏽👨‍👩‍👧🇬🇧❤️1️⃣",
}
CJK_LETTERS = {
    "ja": "日本語です直彼は「ちょっと」言た。当、",
    "zh-cn": "简体直这",
    "zh-tw": "繁體",
    "ko": "한국어",
}
AWKWARD = "ab fi(1)-.\n\r\t\0\ud800\u200b\u200d\u0301\u202e\u2067שלعاक्िเก้ำ日。「한😀🇬"
any_text = st.text(AWKWARD, max_size=40) | st.text(st.characters(), max_size=20)


@pytest.fixture(scope="module")
def engine():
    return TextEngine()


@pytest.fixture
def cjk(tmp_path, monkeypatch):
    """An engine on a computer with a font for each language. Each draws its letters as one bar."""
    fonts = {}
    for height, (language, letters) in enumerate(CJK_LETTERS.items(), 3):
        pen = TTGlyphPen(None)
        pen.moveTo((100, 0))
        for corner in ((100, 100 * height), (900, 100 * height), (900, 0)):
            pen.lineTo(corner)
        pen.closePath()
        font = FontBuilder(1000)
        font.setupGlyphOrder([".notdef", "bar"])
        font.setupCharacterMap(dict.fromkeys(map(ord, letters), "bar"))
        font.setupGlyf(dict.fromkeys([".notdef", "bar"], pen.glyph()))
        font.setupHorizontalMetrics(dict.fromkeys([".notdef", "bar"], (1000, 100)))
        font.setupHorizontalHeader(ascent=800, descent=-200)
        font.save(fonts.setdefault(language, tmp_path / f"{language}.ttf"))
    monkeypatch.setattr("game.text.fonts._well_known", lambda language, bold: [fonts[language]])
    return TextEngine()


def lines_of(layout):
    return [layout.text[line.start : line.end] for line in layout.lines]


def ink(engine, text, face=Face.BODY, px=60):
    return pygame.mask.from_surface(engine.layout(text, face, px).lines[0].surface(WHITE))


def pixels(line):
    return pygame.image.tobytes(line.surface(WHITE), "RGBA")


def left_of(layout, index):
    return layout.spans(index, index + 1)[0][1]


@pytest.mark.parametrize("face", Face)
@pytest.mark.parametrize("script", SAMPLES)
def test_every_bundled_script_draws_with_real_glyphs(engine, script, face):
    line = engine.layout(SAMPLES[script], face, 30).lines[0]
    assert engine.missing(SAMPLES[script]) == ""
    assert all(glyph.number for glyph in line._glyphs)
    assert line.surface(WHITE).get_bounding_rect().width > 0.9 * line.width


def test_chinese_japanese_and_korean_come_from_the_system(cjk):
    assert cjk.missing("한국어 日本語です 简体 繁體") == ""


def test_a_shared_character_takes_its_language_s_form(cjk):
    japanese, chinese = (cjk.layout(text, Face.BODY, 60).lines[0] for text in ("直す", "直这"))
    first = [
        pygame.image.tobytes(line.excerpt(WHITE, 0, 58), "RGBA") for line in (japanese, chinese)
    ]
    assert first[0] != first[1]


def test_missing_names_each_lacking_character_once(engine):
    assert engine.missing("é\U0010fffd\n\u200b\U0010fffd") == "\U0010fffd"


def test_arabic_letters_join(engine):
    assert len(ink(engine, "سلم").connected_components()) == 1
    assert len(ink(engine, "س\u200cل\u200cم").connected_components()) == 3


def test_a_joined_emoji_is_one_picture(engine):
    assert engine.layout("👨‍👩‍👧", Face.BODY, 40).width == engine.layout("👨", Face.BODY, 40).width


def test_a_number_in_arabic_reads_from_the_left(engine):
    layout = engine.layout("عام 1945", Face.BODY, 30)
    assert layout.rtl
    assert sorted((0, 1, 2, 4, 5, 6, 7), key=lambda i: left_of(layout, i)) == [4, 5, 6, 7, 2, 1, 0]


def test_brackets_are_mirrored_in_right_to_left_text(engine):
    def drawn(text):
        return pixels(engine.layout(text, Face.BODY, 40).lines[0])

    assert drawn("\u200f(") == drawn(")") != drawn("(")


@pytest.mark.parametrize("face", Face)
@pytest.mark.parametrize("px", [14, 23, 44, 120])
def test_capitals_are_centred_in_the_line(engine, face, px):
    layout = engine.layout("HEH", face, px)
    box = layout.lines[0].surface(WHITE).get_bounding_rect(128).move(0, layout.lines[0].top)
    assert abs(box.top - (layout.line_height - box.bottom)) <= 1
    assert layout.line_height == round(1.25 * px)


def test_tall_marks_stand_above_the_line_uncut(engine):
    assert engine.layout("Ẩ", Face.BODY, 60).lines[0].top < 0
    assert len(ink(engine, "Ǻ").connected_components()) > len(
        ink(engine, "A").connected_components()
    )


def test_a_surface_has_its_colour_and_is_the_same_object_each_time(engine):
    surface = engine.layout("I", Face.BOLD, 80).lines[0].surface("#102030")
    assert surface.get_at(surface.get_bounding_rect().center) == (0x10, 0x20, 0x30, 255)
    assert engine.layout("I", Face.BOLD, 80).lines[0].surface("#102030") is surface


def test_lines_break_at_spaces_hyphens_and_line_breaks(engine):
    width = engine.layout("one well-", Face.BODY, 30).width + 2
    layout = engine.layout("one well-known\r\n\ntwo", Face.BODY, 30, width)
    assert lines_of(layout) == ["one well-", "known", "", "two"]


def test_japanese_wraps_without_stranding_punctuation(cjk):
    for width in range(125, 300, 15):
        lines = lines_of(cjk.layout("彼は「ちょっと」と言った。本当、です。", Face.BODY, 30, width))
        assert len(lines) > 1
        assert not any(line[0] in "。、」ょっ" or line[-1] == "「" for line in lines)


def test_fit_takes_the_largest_size_that_fits(engine):
    text = "Which planet is nearest to the Sun?"
    layout = engine.fit(text, Face.BODY, 80, 10, 300, 120)
    assert layout.height <= 120 < engine.layout(text, Face.BODY, layout.px + 1, 300).height
    assert not layout.truncated


def test_fit_shrinks_before_it_splits_a_word(engine):
    assert lines_of(engine.fit("Photosynthesis", Face.BODY, 60, 20, 200, 400)) == ["Photosynthesis"]
    split = engine.fit("Photosynthesis", Face.BODY, 60, 50, 200, 400)
    assert len(split.lines) > 1
    assert not split.truncated


def test_what_cannot_fit_ends_in_an_ellipsis(engine):
    width = engine.layout("one two…", Face.BODY, 20).width + 1
    layout = engine.fit("one two three four", Face.BODY, 40, 20, width, 500, max_lines=1)
    assert (layout.truncated, layout.px, layout.text) == (True, 20, "one two three four")
    assert pixels(layout.lines[0]) == pixels(engine.layout("one two…", Face.BODY, 20).lines[0])


def test_a_box_lower_than_a_line_still_shows_one(engine):
    layout = engine.fit("Go", Face.BODY, 40, 20, 100, 5)
    assert (len(layout.lines), layout.px, layout.truncated) == (1, 20, False)


@given(any_text, st.sampled_from(Face), st.integers(-5, 300))
def test_any_text_wraps_between_clusters_and_loses_nothing(engine, text, face, width):
    layout = engine.layout(text, face, 20, width)
    assert "".join(lines_of(layout)) == "".join(
        c for c in text if c not in "\n\r\v\f\x85\u2028\u2029"
    )
    for line in layout.lines:
        assert line.surface(WHITE).height >= layout.line_height
        assert line.width <= max(width, 60)  # one cluster may be wider than a narrow box


@given(any_text, st.integers(60, 300), st.integers(0, 120))
def test_any_text_fits_its_box(engine, text, width, height):
    layout = engine.fit(text, Face.BOLD, 40, 12, width, height)
    assert layout.width <= width
    assert layout.height <= max(height, 15)
    assert all(line.surface(WHITE).width >= line.width for line in layout.lines)


@given(any_text, st.integers(40, 300))
def test_a_click_on_the_caret_leaves_it_there(engine, text, width):
    layout = engine.layout(text, Face.BODY, 20, width)
    for index in range(-1, len(text) + 2):
        x, number = layout.caret(index)
        assert layout.caret(layout.index_at(x, number), number) == (x, number)


def test_every_place_in_mixed_text_can_be_clicked(engine):
    layout = engine.layout("abc אבג 12 דה xyz", Face.BODY, 30)
    assert {layout.index_at(x, 0) for x in range(layout.width + 1)} == set(range(18))


def test_a_selection_across_directions_has_two_parts(engine):
    layout = engine.layout("ab אבג", Face.BODY, 30)
    (_, start, _), (_, _, end) = layout.spans(0, 4)
    assert start == 0
    assert end == pytest.approx(layout.width, abs=1)


def test_a_very_long_word_is_drawn(engine):
    assert (
        engine.layout("W" * 2000, Face.BODY, 60, 10**12).lines[0].surface(WHITE).get_bounding_rect()
    )
    assert engine.layout("W" * 2000, Face.BODY, 60, 500).width <= 500


def test_old_layouts_are_let_go_and_those_in_use_are_kept():
    engine = TextEngine()
    forgotten = weakref.ref(engine.layout("once", Face.BODY, 30))
    kept = engine.layout("every frame", Face.BODY, 30)
    for number in range(120):
        engine.begin_frame()
        engine.layout(f"Round {number}", Face.BODY, 400).lines[0].surface(WHITE)
        assert engine.layout("every frame", Face.BODY, 30) is kept
    gc.collect()
    assert forgotten() is None


def test_a_screen_of_very_long_texts_is_not_wrapped_again_in_each_frame():
    engine, texts = TextEngine(), [f"word{number} " * 333 for number in range(8)]

    def frame():
        engine.begin_frame()
        return [engine.layout(text, Face.BOLD, px, 1400) for px in (108, 93, 78) for text in texts]

    assert frame() == frame() == frame()


def test_latin_text_opens_one_font(monkeypatch):
    opened, real = [], typefaces.Typeface
    monkeypatch.setattr(typefaces, "Typeface", lambda path: opened.append(path.name) or real(path))
    engine = TextEngine()
    engine.layout("Café – “open”…", Face.BODY, 30).lines[0].surface(WHITE)
    assert opened == ["Andika-Regular.ttf"]


def test_a_damaged_system_font_is_passed_over(monkeypatch, tmp_path):
    (tmp_path / "bad.ttc").write_bytes(b"not a font")
    fonts = [tmp_path / "bad.ttc", tmp_path / "gone.ttc"]
    monkeypatch.setattr(typefaces, "system_cjk_fonts", lambda language, bold: fonts)
    engine = TextEngine()
    assert engine.missing("a한뷁") == "뷁"
    assert engine.layout("한", Face.BOLD, 30).lines[0].surface(WHITE).get_bounding_rect()
