"""Checks that a card's sound file is one that SDL_mixer can stream, without loading the mixer."""

import io
import re
import struct
from pathlib import Path
from typing import BinaryIO

from game.decks.files import NOT_READ, refusing
from game.decks.model import RefusedError
from game.i18n import N_, _

SOUND_SUFFIXES = (".mp3", ".ogg", ".oga", ".opus", ".wav")

_UNKNOWN = N_("The sound “{name}” cannot be played. Use an MP3, Ogg or WAV file.")
_DAMAGED = N_("The sound “{name}” is empty or damaged. Save it again.")
_ENCODING = N_(
    "The sound “{name}” is encoded as {encoding}, which cannot be played. Save it as an MP3 file."
)
_MOST_PARTS = 4096  # chunks, pages or tags before the sound itself
_MOST_CHANNELS = 8
# By a WAV's format tag: the sizes of sample that play, in PCM, floats, A-law and µ-law.
_WAV_BITS = {1: (8, 16, 24, 32), 3: (32, 64), 6: (8,), 7: (8,)}
_WAV_NAMES = {1: "PCM", 2: "ADPCM", 0x11: "ADPCM", 0x20: "ADPCM", 0x31: "GSM", 0x55: "MP3/WAV"}
_EXTENSIBLE = 0xFFFE
_OGG_NAMES = {b"\x7fFLAC": "FLAC", b"Speex": "Speex", b"\x80theo": "Theora"}
# Eleven bits of sync, then layer II or III. AAC has the same sync, and layer 0.
_MP3_SYNC = re.compile(rb"\xff(?=[\xe2-\xe5\xf2-\xf5\xfa-\xfd])")
_MP3_SEARCHED = 65_536  # bytes; a tag may be followed by padding that it does not count
_KILOBITS = (
    (8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160),  # MPEG 2 and 2.5
    (32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320),  # MPEG 1, layer III
    (32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384),  # MPEG 1, layer II
)


def _refusal(message: str, name: str, encoding: str = "") -> RefusedError:
    return RefusedError(_(message).format(name=name, encoding=encoding))


def check_sound(source: Path | bytes, name: str = "") -> str:
    """The suffix that suits the sound, or RefusedError if it will not play. Bytes need a `name`."""
    name = name or getattr(source, "name", "")
    try:
        with (
            refusing(NOT_READ, name),
            source.open("rb") if isinstance(source, Path) else io.BytesIO(source) as file,
        ):
            head = file.read(12)
            if head.startswith(b"RIFF") and head.endswith(b"WAVE"):
                return _check_wav(file, name)
            file.seek(0)
            return (_check_ogg if head.startswith(b"OggS") else _check_mp3)(file, name)
    except struct.error:  # the file ends inside a header
        raise _refusal(_DAMAGED, name) from None


def _check_wav(file: BinaryIO, name: str) -> str:
    described = sounded = False
    for _chunk in range(_MOST_PARTS):
        kind, size = struct.unpack("<4sI", file.read(8))
        start = file.read(min(size, 40))
        if kind == b"fmt ":
            tag, channels, rate, _speed, _block, bits = struct.unpack_from("<HHIIHH", start)
            if tag == _EXTENSIBLE:
                [tag] = struct.unpack_from("<H", start, 24)
            if bits not in _WAV_BITS.get(tag, ()) or channels > _MOST_CHANNELS:
                encoding = _WAV_NAMES.get(tag, f"WAV {tag:#06x}")
                sizes = f" ({channels} × {bits} bit)" if tag in _WAV_BITS else ""
                raise _refusal(_ENCODING, name, encoding + sizes)
            described = bool(channels and rate)
        sounded |= kind == b"data" and bool(start)
        if described and sounded:
            return ".wav"
        file.seek(size + size % 2 - len(start), io.SEEK_CUR)
    raise _refusal(_DAMAGED, name)


def _check_ogg(file: BinaryIO, name: str) -> str:
    """Reads whole pages as far as the first one that holds sound."""
    for number in range(_MOST_PARTS):
        mark, position, segments = struct.unpack("<4s2xq12xB", file.read(27))
        size = sum(file.read(segments))
        page = file.read(size)
        if mark != b"OggS" or len(page) < size:
            break
        if number == 0 and not page.startswith((b"\x01vorbis", b"OpusHead")):
            encoding = _OGG_NAMES.get(page[:5], "")
            raise _refusal(_ENCODING if encoding else _UNKNOWN, name, encoding)
        if position > 0 and page:
            return ".ogg"
    raise _refusal(_DAMAGED, name)


def _check_mp3(file: BinaryIO, name: str) -> str:
    """A tag proves nothing, since AAC and FLAC may have one too. So frames must follow it."""
    tagged = False
    for _tag in range(_MOST_PARTS):
        head = file.read(10)
        if not head.startswith(b"ID3"):
            break
        tagged, size = True, sum(byte << 7 * at for at, byte in enumerate(head[:5:-1]))
        file.seek(size, io.SEEK_CUR)
    data = head + file.read(_MP3_SEARCHED)
    if tagged or _MP3_SYNC.match(data[:64].lstrip(b"\0")):
        for sync in _MP3_SYNC.finditer(data):
            second = _next_frame(data, sync.start())
            if second and _next_frame(data, second):
                return ".mp3"
    raise _refusal(_UNKNOWN, name)


def _next_frame(data: bytes, start: int) -> int:
    """Where the MPEG frame at `start` ends, if one of its kind begins there. Otherwise 0."""
    kind, rates = data[start + 1 : start + 3].ljust(2, b"\0")
    version, is_layer_3, speed, pitch = kind >> 3 & 3, kind & 2, rates >> 4, rates >> 2 & 3
    if speed in (0, 15) or pitch == 3:
        return 0
    kilobits = _KILOBITS[0 if version < 3 else 1 if is_layer_3 else 2][speed - 1]
    hertz = (44_100, 48_000, 32_000)[pitch] >> min(2, 3 - version)
    samples = 576 if is_layer_3 and version < 3 else 1152
    end = start + samples * 125 * kilobits // hertz + (rates >> 1 & 1)
    same_kind = data[end : end + 2] in (bytes((0xFF, kind)), bytes((0xFF, kind ^ 1)))  # CRC or none
    return end if same_kind else 0
