import io
from contextlib import suppress
from pathlib import Path

import pytest
from PIL import Image

from game.decks.media import add_media, add_picture, write_media_file
from game.decks.model import Card, Category, Deck, RefusedError
from game.decks.pictures import LONGEST_SIDE, load_frames, picture_path, shrink_picture


def load_picture(path, longest):
    [(picture, _seconds)] = load_frames(path, longest)
    return picture.size, picture.tobytes()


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
    with suppress(OSError):
        (folder / "link").symlink_to(folder.parent)
    if not (folder / "link").is_symlink():  # Wine reports success and makes nothing
        pytest.skip("links cannot be made here")
    assert picture_path(folder, "link/out.png") is None
    with pytest.raises(RefusedError, match="outside"):
        write_media_file(folder, "link/new.png", b"x")


def test_a_photo_is_turned_upright_and_shrunk(folder):
    exif = Image.Exif()
    exif[0x112] = 6
    Image.new("RGB", (400, 200)).save(folder / "photo.jpg", exif=exif)
    size, pixels = load_picture(folder / "photo.jpg", 100)
    assert (size, len(pixels)) == ((50, 100), 50 * 100 * 4)


def test_sixteen_bit_grey_keeps_its_shade(folder):
    Image.new("I;16", (1, 1), 0x8000).save(folder / "grey.png")
    assert load_picture(folder / "grey.png", 9) == ((1, 1), bytes([128, 128, 128, 255]))


@pytest.mark.parametrize("pillow_s_limit", [None, 1000])
def test_a_huge_or_damaged_picture_is_refused(folder, monkeypatch, pillow_s_limit):
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", pillow_s_limit)
    Image.new("1", (8000, 5001)).save(folder / "huge.png")
    (folder / "cut.png").write_bytes((folder / "in.png").read_bytes()[:50])
    with pytest.raises(RefusedError, match="40 megapixels"):
        load_picture(folder / "huge.png", 9)
    with pytest.raises(RefusedError, match=r"cut\.png"):
        load_picture(folder / "cut.png", 9)


def coded(picture, kind, **options):
    buffer = io.BytesIO()
    picture.save(buffer, kind, **options)
    return buffer.getvalue()


def test_a_large_photo_is_stored_upright_and_small_and_only_shrunk_once():
    exif = Image.Exif()
    exif[0x112] = 6
    photo = Image.new("RGB", (4032, 3024), "blue")
    photo.paste("red", (0, 0, 2016, 3024))
    shrunk = shrink_picture(coded(photo, "JPEG", exif=exif), "photo.jpg")
    picture = Image.open(io.BytesIO(shrunk.data))
    assert (picture.size, shrunk.suffix) == ((1512, 2016), ".jpg")
    assert picture.getpixel((700, 10))[0] > 240  # the left side is now the top
    assert shrink_picture(shrunk.data, "photo.jpg") == shrunk


def test_a_large_drawing_keeps_its_transparency():
    shrunk = shrink_picture(coded(Image.new("RGBA", (3000, 30)), "PNG"), "a.png")
    picture = Image.open(io.BytesIO(shrunk.data))
    assert (picture.width, picture.getpixel((0, 0))[3]) == (LONGEST_SIDE, 0)


def test_a_heic_photo_is_stored_as_a_jpeg(folder):
    data = (Path(__file__).parent / "fixtures" / "red.heic").read_bytes()
    picture = Image.open(folder / add_picture(folder, "IMG_1.HEIC", data))
    assert (picture.format, picture.size) == ("JPEG", (96, 64))
    assert picture.getpixel((9, 9)) == pytest.approx((0xD0, 0x30, 0x20), abs=16)
    with pytest.raises(RefusedError, match="IMG_1"):
        add_picture(folder, "IMG_1.HEIC", data[:100])


def test_a_picture_is_stored_once_by_its_content(folder):
    red, blue = (folder / "in.png").read_bytes(), (folder.parent / "out.png").read_bytes()
    first = add_picture(folder, "a.png", red)
    assert add_picture(folder, "b.png", red) == first
    assert add_picture(folder, "a.png", blue) != first
    assert (folder / first).read_bytes() == red
    assert len(list((folder / "pictures").iterdir())) == 2


def test_a_picture_that_cannot_be_written_refuses_the_whole_import(folder):
    deck = Deck("T", (Category("C", (Card("Q", ("A",), image="a.png"),)),))
    (folder / "pictures").write_bytes(b"")
    with pytest.raises(RefusedError, match="cannot be saved"):
        add_media(deck, {"a.png": (folder / "in.png").read_bytes()}, folder)


@pytest.mark.parametrize("kind", ["GIF", "WEBP", "PNG"])
def test_an_animation_keeps_its_frames_when_it_is_stored(tmp_path, kind):
    first, *rest = (Image.new("RGB", (2100, 20), colour) for colour in ("red", "lime", "blue"))
    first.save(tmp_path / "a", kind, save_all=True, append_images=rest, duration=[200, 0, 50])
    (tmp_path / "b").write_bytes(shrink_picture((tmp_path / "a").read_bytes(), "a").data)
    frames = list(load_frames(tmp_path / "b", 210))
    assert [seconds for _, seconds in frames] == [0.2, 0.1, 0.05]
    assert [frame.getpixel((0, 0))[at] > 240 for at, (frame, _) in enumerate(frames)] == [True] * 3
    assert {frame.size for frame, _ in frames} == {(210, 2)}
