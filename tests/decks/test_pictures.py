import pytest
from PIL import Image

from game.decks.model import RefusedError
from game.decks.pictures import copy_picture_in, load_picture, picture_path, store_picture


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "deck"
    folder.mkdir()
    Image.new("RGB", (40, 20), "red").save(folder / "in.png")
    Image.new("RGB", (4, 4), "blue").save(tmp_path / "out.png")
    return folder


def test_only_a_file_inside_the_folder_is_found(folder):
    assert picture_path(folder, "in.png") == folder / "in.png"
    outside = str(folder.parent / "out.png")
    for image in ["../out.png", "..\\out.png", outside, "C:\\a.png", "gone.png", "a\0", "x" * 999]:
        assert picture_path(folder, image) is None


def test_a_link_does_not_lead_outside(folder):
    try:
        (folder / "link").symlink_to(folder.parent)
    except OSError:
        pytest.skip("links cannot be made here")
    assert picture_path(folder, "link/out.png") is None
    with pytest.raises(RefusedError, match="outside"):
        store_picture(folder, "link/new.png", b"x")


def test_a_photo_is_turned_upright_and_shrunk(folder):
    exif = Image.Exif()
    exif[0x112] = 6
    Image.new("RGB", (400, 200)).save(folder / "photo.jpg", exif=exif)
    size, pixels = load_picture(folder / "photo.jpg", (100, 100))
    assert (size, len(pixels)) == ((50, 100), 50 * 100 * 4)


def test_sixteen_bit_grey_keeps_its_shade(folder):
    Image.new("I;16", (1, 1), 0x8000).save(folder / "grey.png")
    assert load_picture(folder / "grey.png", (9, 9)) == ((1, 1), bytes([128, 128, 128, 255]))


def test_a_huge_or_damaged_picture_is_refused(folder):
    Image.new("1", (8000, 5001)).save(folder / "huge.png")
    (folder / "cut.png").write_bytes((folder / "in.png").read_bytes()[:50])
    with pytest.raises(RefusedError, match="40 megapixels"):
        load_picture(folder / "huge.png", (9, 9))
    with pytest.raises(RefusedError, match=r"cut\.png"):
        load_picture(folder / "cut.png", (9, 9))


def test_copying_in_reuses_the_same_picture_and_never_replaces_another(folder):
    source = folder.parent / "out.png"
    assert [copy_picture_in(source, folder) for _ in range(2)] == ["pictures/out.png"] * 2
    Image.new("RGB", (4, 4), "green").save(source)
    assert copy_picture_in(source, folder) == "pictures/out-2.png"
