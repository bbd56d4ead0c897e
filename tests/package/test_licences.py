import ctypes
import sys
import sysconfig
from importlib import metadata
from pathlib import PurePosixPath

import pytest

from game.system.licences import known_works, python_notice, read_notices
from tools.packaging import contents
from tools.packaging.licences import NoLicenceError, gather


@pytest.fixture(autouse=True)
def owners(monkeypatch):
    """Asking the real packages takes a second."""
    found = {"fpdf": ["fpdf2"], "PIL": ["pillow"], "bidi": ["python-bidi"]}
    monkeypatch.setattr("importlib.metadata.packages_distributions", lambda: found)


def test_every_asset_has_its_licence():
    notices = {notice.name: notice for notice in read_notices(gather([], contents.data_files()))}
    assert "SIL OPEN FONT LICENSE" in notices["Noto Color Emoji"].text
    assert "Frank Wen" in notices["FluidR3 GM"].text and "Unicode CLDR" in notices


def test_the_notices_are_those_of_what_is_bundled():
    files = [("pi_heif.libs\\libheif-1f.dll", "", "BINARY"), ("PIL/_imaging.so", "", "EXTENSION")]
    notices = read_notices(gather(["game.cli", "json", "fpdf.fonts"], files))
    names = [notice.name.split()[0] for notice in notices]
    assert names == ["Python", "fpdf2", "Pillow", "PyInstaller", "libheif"]
    assert notices[0] == python_notice()


@pytest.mark.parametrize(
    ("modules", "file", "kind"),
    [
        (["bidi.algorithm"], "base_library.zip", "DATA"),
        ([], "pillow.libs/libx265.so", "BINARY"),
        ([], "PIL/Other.ttf", "DATA"),
        ([], "game/bundled/assets/art/Other.ttf", "DATA"),
        ([], "game/bundled/assets/clip-art/cat.png", "DATA"),
        ([], "other.cpython-311.so", "EXTENSION"),
    ],
)
def test_something_without_a_licence_stops_the_build(modules, file, kind):
    with pytest.raises(NoLicenceError, match="bidi" if modules else file.split(".")[0]):
        gather(modules, [(file, "", kind)])


def test_every_work_has_a_whole_text_and_the_lgpl_has_the_gpl_beside_it():
    for work in known_works():
        if work.name != "crossfiledialog" or sys.platform == "win32":
            text = work.notice().text
            assert len(text) > 600, work.name
            if "LGPL" in work.licence:
                assert "GNU LESSER GENERAL PUBLIC LICENSE" in text, work.name
                assert "GNU GENERAL PUBLIC LICENSE" in text and work.source, work.name


def test_the_source_of_an_lgpl_package_is_that_of_its_installed_version():
    for work in known_works():
        if "LGPL" in work.licence and work.package and work.name != "crossfiledialog":
            assert work.source.endswith(f"/{metadata.version(work.package)}.tar.gz")


@pytest.mark.skipif(sys.platform != "linux", reason="the versions are those of the Linux wheels")
@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("FluidSynth", "fluid_version_str"),
        ("libde265", "de265_get_version"),
        ("libheif", "heif_get_version"),
        ("libsndfile", "sf_version_string"),
        ("libxmp", None),
        ("mpg123", "mpg123_distversion"),
    ],
)
def test_the_source_of_an_lgpl_library_is_that_of_the_version_in_its_wheel(name, function):
    work = next(work for work in known_works() if work.name == name)
    files = [*metadata.files("pygame-ce"), *metadata.files("pi_heif")]
    library = ctypes.CDLL(next(file.locate() for file in files if file.match(work.files[0])))
    if function:
        (ask := library[function]).restype = ctypes.c_char_p
        version = ask(None, None, None)  # mpg123 takes three places for the version's parts
    else:
        version = ctypes.c_char_p.in_dll(library, "xmp_version").value
    assert f"{version.decode().rpartition('-')[2]}.tar." in work.source


def test_a_package_s_licences_of_its_own_parts_are_taken():
    pdfium = next(work for work in known_works() if work.package == "pypdfium2")
    assert "The PDFium Authors" in pdfium.notice().text


def test_the_licence_of_a_conda_python_is_found(tmp_path, monkeypatch):
    (tmp_path / "LICENSE_PYTHON.txt").write_text("From conda")
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    monkeypatch.setattr(sysconfig, "get_path", lambda name: str(tmp_path / "Lib"))
    assert python_notice().text.startswith("From conda")


def test_no_sources_are_bundled_and_late_imports_are():
    suffixes = {PurePosixPath(entry[0]).suffix for entry in contents.data_files()}
    assert ".webp" in suffixes and not suffixes & {".py", ".pyc", ".svg", ".po", ".pot"}
    assert {"regex", "game.selftest.checks"} <= set(contents.late_imports())
