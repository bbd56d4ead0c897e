from pathlib import Path

import pytest

from game.text import fonts, typefaces
from game.text.typefaces import Face, FontShelf
from tools.subset_fonts import own_characters


def test_every_bundled_font_is_there_with_its_licence():
    main = [fonts.bundled_font("Andika"), fonts.bundled_font("BlackOpsOne")]
    main += [fonts.bundled_font(fonts.CJK_FAMILY, bold) for bold in (False, True)]
    for path in main + fonts.fallback_fonts(False) + fonts.fallback_fonts(True):
        licence = path.parent / "licences" / f"{path.stem.split('-')[0]}.txt"
        assert path.is_file()
        assert "SIL Open Font License" in licence.read_text(encoding="utf-8")


def test_windows_fonts_come_in_the_language_s_order(monkeypatch, tmp_path):
    (tmp_path / "Fonts").mkdir()
    for name in ("msyh.ttc", "malgun.ttf", "malgunbd.ttf"):
        (tmp_path / "Fonts" / name).touch()
    monkeypatch.setenv("WINDIR", str(tmp_path))
    monkeypatch.setattr(fonts.sys, "platform", "win32")
    monkeypatch.setattr("shutil.which", lambda name: None)
    assert [path.name for path in fonts.system_cjk_fonts()] == ["msyh.ttc", "malgun.ttf"]
    assert [p.name for p in fonts.system_cjk_fonts("ko", True)] == ["malgunbd.ttf", "msyh.ttc"]


def test_fontconfig_s_answer_counts_only_if_it_has_the_language(monkeypatch):
    def fc_match(command, seconds):
        return b"/fonts/Nanum.ttf\nen|ko" if "lang=ko" in command[-1] else b"/fonts/Vera.ttf\nen"

    monkeypatch.setattr(fonts.sys, "platform", "linux")
    monkeypatch.setattr(Path, "is_file", lambda path: False)
    monkeypatch.setattr("game.system.processes.output_of", fc_match)
    assert fonts.system_cjk_fonts() == [Path("/fonts/Nanum.ttf")]


@pytest.mark.parametrize("face", Face)
def test_the_bundled_fonts_have_every_character_of_the_app_s_own(monkeypatch, face):
    monkeypatch.setattr(typefaces, "system_cjk_fonts", lambda language, bold: [])
    monkeypatch.setattr(typefaces, "_installed", list)
    shelf = FontShelf()
    lacking = sorted(char for char in own_characters() if not shelf.find(char, face, "zh-cn"))
    assert not lacking, "run python -m tools.subset_fonts"


def test_a_chinese_or_korean_title_is_bold(monkeypatch):
    monkeypatch.setattr(typefaces, "system_cjk_fonts", lambda language, bold: [])
    chosen = FontShelf().choose("中한", Face.TITLE, "ko")
    assert {each.path for each in chosen} == {fonts.bundled_font(fonts.CJK_FAMILY, bold=True)}


def test_a_line_keeps_to_the_first_font_that_has_all_of_it(monkeypatch):
    system = fonts.system_cjk_fonts()
    if not system:
        pytest.skip("this computer has no Chinese font")
    small = fonts.bundled_font(fonts.CJK_FAMILY)
    assert {each.path for each in FontShelf().choose("中文", Face.BODY, "zh-cn")} == {system[0]}
    monkeypatch.setattr(typefaces, "system_cjk_fonts", lambda language, bold: [small, *system])
    assert {each.path for each in FontShelf().choose("中龘文", Face.BODY, "zh-cn")} == {system[0]}


def test_a_script_that_is_not_bundled_is_looked_for_on_the_computer(monkeypatch, tmp_path):
    (tmp_path / "Broken.ttf").write_bytes(b"not a font")
    tamil = tmp_path / "Other.ttf"
    tamil.write_bytes(fonts.bundled_font("NotoSansTamil").read_bytes())
    monkeypatch.setattr(typefaces, "fallback_fonts", lambda bold: [])
    monkeypatch.setattr(typefaces, "system_cjk_fonts", lambda language, bold: [])
    monkeypatch.setattr(typefaces, "system_fonts", lambda: sorted(tmp_path.glob("*.ttf")))
    monkeypatch.setattr(typefaces, "_installed", typefaces._installed.__wrapped__)
    shelf = FontShelf()
    assert shelf.find("த", Face.BODY, "").path == tamil
    assert shelf.missing("தব") == "ব"
