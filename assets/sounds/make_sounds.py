"""Synthesises the sound effects. Run it to write the WAV files beside it again."""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 22_050
LOUDNESS = 0.16  # RMS of an effect's loudest 50 ms
PEAK = 0.85

Samples = list[float]
Partials = tuple[tuple[float, float], ...]  # a multiple of the pitch, and its strength

PURE: Partials = ((1, 1),)
WOOD: Partials = ((1, 1), (2.4, 0.3), (4, 0.15))
BELL: Partials = ((1, 1), (2, 0.35), (3, 0.12), (4.2, 0.05))
HORN: Partials = ((1, 1), (2, 0.55), (3, 0.35), (4, 0.18), (5, 0.08))
HOLLOW: Partials = ((1, 1), (3, 0.25), (5, 0.08))


def pitch(note: str) -> float:
    """The frequency of a note such as "C5"."""
    semitones = "C D EF G A B".index(note[0]) - 9 + 12 * (int(note[1]) - 4)
    return 440 * 2 ** (semitones / 12)


def tone(
    start: float, seconds: float, partials: Partials = PURE, end: float = 0, decay: float = 5
) -> Samples:
    """A note that dies away, gliding from `start` to `end` Hz. Overtones die sooner."""
    count = int(seconds * RATE)
    samples, phase = [], 0.0
    for n in range(count):
        progress = n / count
        phase += math.tau * start * ((end or start) / start) ** progress / RATE
        samples.append(
            sum(
                strength * math.sin(phase * multiple) * math.exp(-decay * progress * multiple**0.5)
                for multiple, strength in partials
            )
        )
    return faded(samples)


def noise(seconds: float, start: float, end: float, swell: bool = False) -> Samples:
    """Noise through a low-pass filter that sweeps from `start` to `end` Hz."""
    source = random.Random(1)
    count = int(seconds * RATE)
    samples, first, second = [], 0.0, 0.0
    for n in range(count):
        progress = n / count
        pull = 1 - math.exp(-math.tau * start * (end / start) ** progress / RATE)
        first += pull * (source.uniform(-1, 1) - first)
        second += pull * (first - second)
        envelope = math.sin(math.pi * progress) ** 2 if swell else math.exp(-4.5 * progress)
        samples.append(second * envelope / math.sqrt(pull))
    return faded(samples)


def faded(samples: Samples) -> Samples:
    """Starts and ends at zero, or the speaker would pop."""
    rise, fall, last = 0.002 * RATE, len(samples) / 5, len(samples) - 1
    return [value * min(1, n / rise, (last - n) / fall) for n, value in enumerate(samples)]


def mix(*layers: tuple[float, float, Samples]) -> Samples:
    """Layers of (start in seconds, gain, samples)."""
    mixed = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in layers)
    for start, gain, samples in layers:
        for n, value in enumerate(samples, round(start * RATE)):
            mixed[n] += gain * value
    return mixed


def tune(notes: str, step: float, ring: float, partials: Partials, decay: float = 5) -> Samples:
    """Notes `step` seconds apart, each of which rings for `ring` seconds."""
    return mix(
        *(
            (n * step, 1, tone(pitch(note), ring, partials, decay=decay))
            for n, note in enumerate(notes.split())
        )
    )


def levelled(samples: Samples, gain: float) -> Samples:
    window = RATE // 20
    loudest = max(
        math.sqrt(sum(value * value for value in samples[n : n + window]) / window)
        for n in range(0, len(samples), window // 4)
    )
    scale = min(gain * LOUDNESS / loudest, PEAK / max(map(abs, samples)))
    return [value * scale for value in samples]


def effects() -> dict[str, tuple[float, Samples]]:
    """Each effect with its loudness: those heard on every move are the quietest."""
    blade = noise(0.04, 9000, 5000)
    beats = [
        (start, 0.55 + start / 2, tone(hertz, 0.08, WOOD))
        for start, hertz in ((0, 700), (0.25, 560), (0.47, 740), (0.66, 590), (0.82, 790))
    ]
    return {
        "click": (0.4, tone(820, 0.05, WOOD, end=640)),
        "lift": (0.4, tone(380, 0.11, end=680, decay=3)),
        "snap": (0.6, mix((0, 0.5, blade), (0.01, 1, tone(520, 0.08, WOOD, end=380)))),
        "spring": (
            0.5,
            mix((0, 1, tone(520, 0.12, end=240)), (0.08, 0.7, tone(240, 0.2, end=400))),
        ),
        "tick": (0.7, mix(*beats, (0, 0.1, tone(147, 0.9, HORN, end=196, decay=0)))),
        "snip": (0.7, mix((0, 0.6, blade), (0.05, 1, blade), (0.05, 0.4, tone(2300, 0.09, WOOD)))),
        "promote": (1, tune("G4 C5 E5 G5", 0.075, 0.4, HORN)),
        "demote": (0.8, tune("E4 C4 A3", 0.12, 0.3, HOLLOW)),
        "boom": (
            1.7,
            mix((0, 1.5, noise(1.5, 2200, 90)), (0, 0.8, tone(120, 1.0, HORN, end=36))),
        ),
        "defused": (
            1,
            mix(
                (0, 0.5, tone(900, 0.4, end=180, decay=2)),
                (0.35, 1, tune("F4 A4 C5 F5 A5", 0.08, 0.8, BELL)),
            ),
        ),
        "arm": (
            0.7,
            mix((0, 1, tone(190, 0.1, WOOD)), (0.12, 0.6, tune("A5 A5", 0.13, 0.09, PURE, 1))),
        ),
        "flip": (
            0.45,
            mix((0, 0.6, noise(0.09, 900, 3500, swell=True)), (0.07, 1, tone(420, 0.07, WOOD))),
        ),
        "bomb": (
            1.15,
            mix(
                (0, 1, tone(200, 0.25, end=70)),
                (0, 0.5, tune("D4 A4", 0, 0.14, HORN, 2)),
                (0.14, 0.6, tune("F4 B4 D5", 0, 0.42, HORN, 3)),
            ),
        ),
        "line": (0.9, tune("C5 D5 E5 G5 A5 C6", 0.05, 0.4, BELL)),
        "card": (
            0.4,
            mix((0, 1, noise(0.15, 4500, 1500, swell=True)), (0.13, 0.8, tone(300, 0.06, WOOD))),
        ),
        "right": (1, tune("G5 C6", 0.11, 0.55, BELL)),
        "wrong": (
            0.85,
            mix(
                (0, 1, tone(247, 0.18, HOLLOW, decay=2)), (0.17, 1, tone(196, 0.36, HOLLOW, 180, 3))
            ),
        ),
        "wild": (0.8, tune("E5 B5 G5 D6 B5 E6", 0.055, 0.35, BELL)),
        "whoosh": (0.4, noise(0.36, 350, 2200, swell=True)),
        "timeout": (0.9, tune("A4 A4 A4 D4", 0.16, 0.2, HOLLOW, 3)),
        "win": (
            1.15,
            mix(
                (0, 1, tune("G4 C5 E5 G5", 0.13, 0.25, HORN, 3)),
                (0.65, 1, tune("E5", 0, 0.16, HORN, 2)),
                (0.8, 0.55, tune("C4 G4 E5 G5", 0, 1.1, HORN, 3)),
                (0.8, 0.3, tune("C6 E6 G6 C7", 0.09, 0.7, BELL)),
            ),
        ),
    }


def write_all(folder: Path) -> None:
    for name, (gain, samples) in effects().items():
        values = [round(value * 32_767) for value in levelled(samples, gain)]
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(values), "NONE", ""))
            file.writeframes(struct.pack(f"<{len(values)}h", *values))


if __name__ == "__main__":
    write_all(Path(__file__).parent)
