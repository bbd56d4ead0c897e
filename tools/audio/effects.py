"""The recipe of every effect. A layer is (start in seconds, gain, audio)."""

from collections.abc import Iterator

import numpy as np

from tools.audio import dsp, foley
from tools.audio import notation as n
from tools.audio.dsp import Audio, struck
from tools.audio.foley import blast, burst, glide, metal, scatter, stamp, swish, thump, wood
from tools.audio.sampler import Instrument as I
from tools.audio.sampler import perform

PEAK = 0.8
Layer = tuple[float, float, Audio]
Effect = tuple[str, Audio]


def render() -> Iterator[Effect]:
    yield from _handling()
    yield from _kill_zone()
    yield from _kill_zone_jingles()
    yield from _six_bombs()
    yield from _results()


def _effect(name: str, seconds: float, level: float, *layers: Layer) -> Effect:
    """Mixed, put in a room that suits its length, brought to `level` dB and faded out."""
    length = dsp.frames(seconds)
    audio = dsp.reverb(dsp.mix(*layers), min(seconds, 1.2), 0.14 if seconds < 0.6 else 0.28)
    audio = dsp.fit(dsp.band(dsp.fit(audio, length + dsp.RATE), 30, 16_000), length)
    time = dsp.clock(seconds)
    audio *= np.minimum(time / 0.0007, 1) * np.minimum((seconds - time) / (0.25 * seconds), 1) ** 2
    return name, dsp.soften_peaks(dsp.at_loudness(audio, level), PEAK)


def _sampled(instrument: I, notes: list[n.Note]) -> Audio:
    audio = perform(instrument, notes, tempo=600)
    return np.asarray(audio / np.abs(audio).max())


def _play(instrument: I, tune: str, shift: int = 0) -> Audio:
    """Lengths are in tenths of a second."""
    return _sampled(instrument, n.melody(tune, shift=shift))


def _crash() -> Audio:
    return _sampled(I.DRUMS, [n.Note(0, 20, n.CRASH, 100), n.Note(0, 2, n.KICK, 100)])


def _roll(seconds: float) -> Audio:
    count = int(seconds * 24)
    strokes = [
        n.Note(i / 2.4, 0.4, n.SNARE, 55 + 55 * i // count - 8 * (i % 2)) for i in range(count)
    ]
    return _sampled(I.DRUMS, strokes)


# fmt: off
def _handling() -> Iterator[Effect]:
    yield _effect("click", 0.06, -32, (0, 1, wood(0.05, 1150)), (0, 0.4, thump(0.04, 420, 260)))
    yield _effect("lift", 0.14, -30,
        (0, 1, struck(glide(0.2, 330, 880), 0.01)), (0, 0.4, swish(0.12, 1200, 3500)))
    yield _effect("snap", 0.16, -26,
        (0, 0.5, wood(0.03, 1900)), (0.018, 1, wood(0.1, 640)), (0.018, 0.6, thump(0.12, 260, 130)))
    yield _effect("spring", 0.4, -26,
        (0, 1, struck(glide(0.7, 170, 340, 280, 250, wobble=0.16, harmonics=6))),
        (0, 0.3, metal(0.2, 830)))
    yield _effect("whoosh", 0.4, -27, (0, 1, swish(0.38, 220, 700, 2400, 900)))
    yield _effect("card", 0.25, -29,
        (0, 1, swish(0.16, 1500, 3200, 5200)), (0.13, 0.9, burst(0.06, 700, 5000)),
        (0.13, 0.35, thump(0.08, 240, 150)))
    yield _effect("flip", 0.2, -27,
        (0, 0.6, swish(0.08, 900, 3200)), (0.06, 1, wood(0.13, 523)),
        (0.06, 0.35, thump(0.09, 260, 174)))
    yield _effect("shelve", 0.3, -28,
        (0, 0.6, swish(0.15, 2600, 1100)), (0.13, 1, wood(0.14, 330)),
        (0.13, 0.5, thump(0.14, 190, 110)))
    yield _effect("tick", 0.09, -29,
        (0, 1, wood(0.06, 1560)), (0, 0.5, wood(0.08, 690)), (0.004, 0.3, metal(0.04, 3100)))
    yield _effect("timeout", 0.9, -20,
        *[(0.045 * i, 0.8 + 0.2 * (i % 2), metal(0.55, 1046)) for i in range(10)],
        (0, 1, _play(I.MARIMBA, "C4+C5:4")))


def _kill_zone() -> Iterator[Effect]:
    yield _effect("snip", 0.3, -22,
        (0, 0.5, burst(0.03, 2500, 9000)), (0.022, 1.6, burst(0.05, 1200, 11_000)),
        (0.022, 0.7, metal(0.2, 2350)), (0.022, 0.7, thump(0.08, 400, 150)),
        (0.03, 0.3, struck(glide(0.3, 620, 380, wobble=0.04, harmonics=5))))
    yield _effect("creak", 0.5, -28, (0, 1, foley.creak(0.46)))
    yield _effect("heartbeat", 0.45, -21,
        (0, 0.7, burst(0.11, 110, 330)), (0.19, 0.5, burst(0.09, 130, 380)),
        # A laptop plays nothing under about 300 Hz, so each beat has overtones.
        *[(start, force * share, thump(0.2 - 0.015 * n, n * high, n * low))
          for start, force, high, low in ((0, 1, 135, 56), (0.19, 0.75, 160, 66))
          for n, share in ((1, 1), (2, 0.7), (4, 0.6), (6, 0.5), (8, 0.35))])
    yield _effect("arm", 1.1, -21,
        (0, 1, metal(0.12, 720)), (0, 0.9, thump(0.25, 190, 65)),
        (0.06, 0.35, glide(0.6, 82, 165, 330, 660, harmonics=9)),
        *[(start, 0.35, glide(0.08, 1319, 1319, harmonics=3)) for start in (0.68, 0.83)])
    yield _effect("hat", 0.55, -26,
        (0, 0.9, swish(0.36, 500, 1900, 700)), (0, 0.6, _play(I.PIZZICATO, "B3:1.5 D#4 E4:2")),
        (0.32, 0.4, thump(0.14, 200, 110)))
    yield _effect("lot", 0.12, -28, (0, 1, wood(0.11, 659)), (0, 0.4, metal(0.04, 1976)))
    yield _effect("tag", 0.3, -27,
        (0, 0.7, swish(0.09, 2000, 4500)), (0.07, 1, wood(0.07, 880)),
        (0.08, 0.4, metal(0.2, 1976)), (0.07, 0.4, thump(0.08, 280, 170)))
    yield _effect("pin", 0.5, -26,
        (0, 0.8, wood(0.04, 1400)), (0, 0.4, thump(0.07, 300, 180)), (0.03, 0.4, metal(0.4, 2637)),
        (0.03, 0.7, _play(I.GLOCKENSPIEL, "B5:4")))
    yield _effect("fall", 1.3, -22,
        (0, 0.45, glide(0.93, 1500, 1150, 720, 290, wobble=0.015)),
        (0.2, 0.3, swish(0.75, 1800, 500)),
        (0.95, 1.3, stamp()), (1.0, 0.4, scatter(0.2, 7, 400, 1500, 0.06)))
    yield _effect("boom", 2.6, -13, (0, 1, blast(2.6, 36)), (0.02, 0.2, metal(1.0, 190)))
    yield _effect("debris", 1.3, -27,
        (0, 1, scatter(1.05, 34, 260, 2200, 0.08)), (0, 0.4, burst(1.3, 900, 5000)),
        *[(start, 0.7 - 0.5 * start, metal(0.2, 1240)) for start in (0.3, 0.58, 0.77, 0.9, 0.98)])


def _kill_zone_jingles() -> Iterator[Effect]:
    yield _effect("briefing", 2.2, -20,
        (0, 1, _play(I.BRASS, "E3+B3+E4:1.5 r:1 E3+B3+G4:1.5 r:1 F#3+C4+A#4:2.5 G3+C#4+F#4+B4:9")),
        (0, 0.7, _play(I.TIMPANI, "E2:2.5 E2 B2 E2:10")), (0.75, 0.35, _crash()))
    yield _effect("stamp_truth", 0.8, -20,
        (0, 1, stamp()), (0.08, 0.8, _play(I.VIBRAPHONE, "G5:1 B5+D6:5")))
    yield _effect("stamp_lie", 0.9, -19,
        (0, 1, stamp()), (0.06, 0.8, _play(I.BRASS, "F3+B3+E4:1.5 E3+A#3+D#4:4.5")))
    yield _effect("safe", 1.0, -22,
        (0, 1, _play(I.VIBRAPHONE, "D5:1.2 G5+B5:6")), (0, 0.6, _play(I.HARP, "G3:.4 D4 G4 B4:6")),
        (0, 0.15, swish(0.6, 1800, 600)))
    yield _effect("promote", 1.2, -21,
        (0, 1, _play(I.TRUMPET, "D4:1 G4 B4 D5+B4:5")), (0, 0.35, _roll(0.3)),
        (0.3, 0.5, _play(I.TROMBONE, "G2+G3:5")), (0.3, 0.4, _play(I.GLOCKENSPIEL, "G5:6")))
    yield _effect("demote", 1.1, -22,
        (0, 1, _play(I.TROMBONE, "B3:1.8 G3 F3 E3:4")), (0.54, 0.6, _play(I.TUBA, "E2:4")))
    yield _effect("defused", 1.6, -20,
        (0, 0.7, metal(0.1, 640)), (0, 0.4, glide(0.55, 660, 260, 110, 50, harmonics=8)),
        (0.45, 0.9, _play(I.HARP, "E4:.5 G#4 B4 E5 G#5 B5 E6:6")),
        (0.5, 0.7, _play(I.BRASS, "E3+B3+E4+G#4:7")))
    yield _effect("unmask", 1.6, -20,
        (0, 0.5, swish(0.2, 600, 3000)),
        (0.1, 1, _play(I.BRASS, "B3+E4:1.6 G3+C4 E3+A#3+C#4+G4:8")),
        (0.42, 0.5, _play(I.TREMOLO_STRINGS, "A#4+E5+G5:8")), (0.42, 0.8, _play(I.TIMPANI, "E2:8")))


def _six_bombs() -> Iterator[Effect]:
    yield _effect("call", 0.8, -23,
        (0, 1, _play(I.VIBRAPHONE, "G4+G5:1.1 C5+C6:5")), (0.11, 0.3, thump(0.2, 200, 131)))
    yield _effect("bomb", 1.1, -19,
        (0, 0.7, struck(glide(0.35, 160, 900, wobble=0.08, harmonics=4))), (0.12, 0.3, _crash()),
        (0.12, 1, _play(I.BRASS, "G3+D4+G4:1.1 C4+G4+C5+E5:4.5")),
        (0.23, 0.7, thump(0.35, 170, 65)))
    yield _effect("fuse", 1.2, -29, (0, 1, burst(0.18, 900, 6000)), (0.03, 1, foley.sizzle(1.15)))
    yield _effect("snuff", 0.55, -27,
        (0, 1, struck(swish(0.9, 6000, 3000, 1200), 0.01)), (0, 0.15, burst(0.4, 3000, 9000)),
        (0, 0.08, thump(0.14, 340, 130)))
    yield _effect("pop", 0.7, -19, (0, 1, blast(0.6, 70)), (0, 0.5, wood(0.1, 310)))
    yield _effect("right", 0.9, -20,
        (0, 1, _play(I.MARIMBA, "C5:.8 E5 G5+C5+C4:5")),
        (0, 0.6, _play(I.CELESTA, "E5:.8 G5 C6+E6:6")))
    yield _effect("wrong", 0.8, -21,
        (0, 1, _play(I.TROMBONE, "Eb3+A3:1.8 r:.3 D3+Ab3:4")),
        (0, 0.6, _play(I.TUBA, "Eb2:2.1 D2:4")))
    yield _effect("wild", 1.1, -22,
        (0, 1, _play(I.HARP, "C4:.45 D4 E4 G4 A4 C5 D5 E5 G5 A5 C6:5")),
        (0.3, 0.6, _play(I.GLOCKENSPIEL, "G5:.8 C6 A5 E6:5")), (0, 0.15, swish(0.8, 2500, 8000)))
    yield _effect("line", 1.7, -18,
        (0, 0.8, _play(I.XYLOPHONE, "C5:.9 D5 E5 G5 A5 C6:5")), (0.45, 0.4, _crash()),
        (0.27, 1, _play(I.BRASS, "G3+D4+B4:1.8 C3+G3+E4+C5:8")),
        (0.45, 0.4, _play(I.GLOCKENSPIEL, "C6:1 E6 G6:6")))


def _results() -> Iterator[Effect]:
    yield _effect("cheer", 2.0, -21, (0, 1, foley.crowd(1.8)), (0, 0.9, _play(I.APPLAUSE, "C4:16")))
    yield _effect("drumroll", 2.0, -23, (0, 1, _roll(1.95)),
        (0, 0.4, _play(I.TIMPANI, "G2:.8 " * 24)))
    yield _effect("award", 1.2, -20,
        (0, 1, _play(I.BRASS, "G3+C4+E4:1.2 C4+E4+G4+C5:5")), (0.12, 0.25, _crash()),
        (0.12, 0.6, _play(I.GLOCKENSPIEL, "C6:.8 E6 G6:6")))
    yield _effect("win", 3.6, -17,
        (0, 1, _play(I.TRUMPET, "G4:1.3 C5 E5 G5:3.9 F5:1.3 A5:2.6 G5:1.3 B5:2.6 C6:12")),
        (0.39, 0.9, _play(I.BRASS, "C4+E4+G4:3.9 C4+F4+A4 D4+G4+B4 C4+E4+G4+C5:12")),
        (0.39, 0.6, _play(I.TUBA, "C2:3.9 F2 G2 C2:12")), (0.95, 0.3, _roll(0.6)),
        (0.39, 0.6, _play(I.TIMPANI, "C3:7.8 G2:1.3 G2 G2 C3:10")), (1.56, 0.5, _crash()),
        (1.56, 0.4, _play(I.GLOCKENSPIEL, "C5:.8 E5 G5 C6 E6 G6:8")))
# fmt: on
