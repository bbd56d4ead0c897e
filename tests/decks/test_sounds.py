import shutil
import struct
import subprocess

import pygame
import pytest

from game.decks.model import RefusedError
from game.decks.sounds import check_sound
from game.resources import bundled

OGG = bundled("assets", "sounds", "snip.ogg").read_bytes()
FRAME = b"\xff\xfb\x90\x00".ljust(417, b"\0")  # MPEG 1, layer III, 128 kbit/s at 44.1 kHz
TAG = b"ID3\x04\0\0\0\0\x01\0" + bytes(128)


def wav(tag=1, bits=16, channels=1, samples=bytes(960), extensible=False, before=b""):
    block = channels * bits // 8
    sizes = (channels, 8000, 8000 * block, block, bits)
    form = struct.pack("<HHIIHH", 0xFFFE if extensible else tag, *sizes)
    if extensible:
        form += struct.pack("<HHII", 22, bits, 0, tag) + bytes.fromhex("00001000800000aa00389b71")
    chunks = before + b"".join(
        kind + struct.pack("<I", len(data)) + data
        for kind, data in ((b"fmt ", form), (b"data", samples))
    )
    return b"RIFF" + struct.pack("<I", len(chunks) + 4) + b"WAVE" + chunks


@pytest.fixture
def plays(monkeypatch, tmp_path):
    def load(data, kind="wav"):
        (tmp_path / "sound").write_bytes(data)
        try:
            pygame.mixer.music.load(tmp_path / "sound", kind)
            pygame.mixer.music.play()
        except pygame.error:
            return False
        finally:
            pygame.mixer.music.unload()
        return True

    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.init()
    yield load
    pygame.mixer.quit()


def passes(data):
    try:
        return bool(check_sound(data, "a"))
    except RefusedError:
        return False


@pytest.mark.parametrize("extensible", [False, True])
@pytest.mark.parametrize("channels", [1, 2, 8, 10])
def test_a_wav_passes_if_the_mixer_plays_it(plays, extensible, channels):
    integers = [(1, bits) for bits in (8, 16, 24, 32, 64)]
    for tag, bits in [*integers, (3, 32), (3, 64), (6, 8), (7, 8), (2, 4), (0x11, 4), (0x55, 8)]:
        data = wav(tag, bits, channels, extensible=extensible)
        assert passes(data) == plays(data), (tag, bits)


@pytest.mark.skipif(not shutil.which("ffmpeg"), reason="ffmpeg is not installed")
@pytest.mark.parametrize(
    "how", ["ogg libvorbis", "ogg libopus", "ogg flac", "mp3 libmp3lame", "mp2 mp2", "wav adpcm_ms"]
)
def test_an_encoder_s_file_passes_if_the_mixer_plays_it(plays, how):
    command = "ffmpeg -v error -f lavfi -i sine=d=0.3 -f {} -c:a {} -".format(*how.split())
    data = subprocess.run(command.split(), capture_output=True, check=True).stdout
    kind = "opus" if "opus" in how else how[:3].replace("mp2", "mp3")  # as the app names it
    assert passes(data) == plays(data, kind)


@pytest.mark.parametrize(
    ("data", "suffix"),
    [
        (wav(before=b"JUNK" + struct.pack("<I", 9001) + bytes(9002)), ".wav"),
        (OGG, ".ogg"),
        (FRAME * 3, ".mp3"),
        (TAG + TAG + bytes(500) + FRAME * 3, ".mp3"),
    ],
    ids=range(4),
)
def test_tags_and_padding_are_passed_over(data, suffix):
    assert check_sound(data, "a") == suffix


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (wav(0x11, 4), "encoded as ADPCM"),
        (wav(bits=64, extensible=True), r"encoded as PCM \(1 × 64 bit\)"),
        (OGG.replace(b"\x01vorbis", b"\x7fFLAC\1\0", 1), "encoded as FLAC"),
        (wav(samples=b""), "empty or damaged"),
        (wav()[:30], "empty or damaged"),
        (wav(before=b"JUNK\0\0\0\0" * 9999), "empty or damaged"),
        (b"\xff\xfb\xf0\0" * 500, "Use an MP3"),
        (OGG[:1000], "empty or damaged"),
        (TAG + b"\xff\xf1\x50\x80" * 500, "Use an MP3"),  # AAC
        (TAG, "Use an MP3"),
        (b"", "Use an MP3"),
    ],
    ids=range(11),
)
def test_a_sound_that_will_not_play_is_refused_with_its_cause(data, cause):
    with pytest.raises(RefusedError, match=f"“moo”.*{cause}"):
        check_sound(data, "moo")
