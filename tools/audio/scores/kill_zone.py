"""Kill Zone: a spy theme on tiptoe, in E minor. The form is A B A.

A whole bomb has only the rhythm section. The tune joins as wires are cut, and then the chase.
"""

from tools.audio import notation as n
from tools.audio.music import Part, Score
from tools.audio.notation import drums, figure, melody
from tools.audio.sampler import Instrument

A = "Em6 Em6 Am7 Em6 C7 B7 Em6 B7"
B = "Am7 D7 Gmaj7 Cmaj7 F#m7b5 B7 C7 B7"
CHORDS = f"{A} {B} {A}"
BARS = range(24)

THEME = """
    r:1 B4:.5 E5 G5:1 F#5:.5 E5 | A#4:.5 B4:1.5 r:2 |
    r:1 C5:.5 E5 A5:1 G5:.5 E5 | F#5:.5 G5:1.5 r:1 E5:.5 D5 |
    E5:1.5 G5:.5 Bb5:1 G5:.5 E5 | F#5:1.5 D#5:.5 B4:1 C5:.5 D#5 |
    E5:1 r:.5 B4 G4 A4 A#4 B4 | r:2 F#4:.5 A4 C5 B4 |
"""
MIDDLE = """
    E5:2 C5:.5 E5 G5:1 | F#5:3 r:.5 E5 | D5:2 B4:.5 D5 F#5:1 | E5:3 r:.5 D5 |
    C5:1.5 E5:.5 A5:1 G5:.5 F#5 | D#5:1.5 F#5:.5 B5:2 | Bb5:1 G5:.5 E5 C5:1 E5 | D#5:2 r:2 |
"""
REPLY = "r:4 | r:2 G4:.25 F#4 E4:.5 B3:1 | r:4 | r:1 C#4:.5 B3:1.5 r:1 |"

_guitar = melody(REPLY, 0, -12) + melody(THEME, 16, -24)
_kit = (
    drums({n.KICK: "x.....o.x.......", n.RIM: "....x.......x..."}, *BARS)
    + drums({n.HAT: "x.o.x.o.x.o.x.oo"}, *range(8), *range(16, 24))
    + drums({n.RIDE: "x...x.o.x...x.o."}, *range(8, 16))
    + drums({n.LOW_TOM: "..........o..o.x"}, 7, 15, 23)
)
_bongos = drums(
    {n.HIGH_BONGO: "x..o..x...o.x.o.", n.LOW_BONGO: "..o.x...x..o...x", n.SHAKER: "xoxo" * 4}, *BARS
)
_chase = (
    drums({n.KICK: "X..x..X.X..x..x.", n.SNARE: "....X..o.o..X.oo", n.HAT: "xoxo" * 4}, *BARS)
    + drums({n.CRASH: "x"}, *BARS[::4])
)  # fmt: skip

SCORE = Score(
    tempo=112,
    bars=len(BARS),
    level=-28.5,
    speech_dip=0.2,
    stems=[
        [
            Part(Instrument.CLEAN_GUITAR, -5, -0.35, _guitar),
            Part(Instrument.ELECTRIC_PIANO, -9, 0.35, figure("r:1.5 x:1 r x:.5", CHORDS, "G3")),
            Part(Instrument.UPRIGHT_BASS, -2, 0, figure("1:1 r:.5 1 5 r 8 a", CHORDS, "E1")),
            Part(Instrument.DRUMS, -9, 0, _kit),
        ],
        [
            Part(Instrument.VIBRAPHONE, -2, 0.25, melody(THEME)),
            Part(Instrument.FLUTE, -3, -0.2, melody(MIDDLE, 8)),
            Part(Instrument.MUTED_TRUMPET, -5, 0.2, melody(THEME, 16)),
            Part(Instrument.MUTED_GUITAR, -7, -0.5, figure("1:.5 1 5 1 8 1 5 3", CHORDS, "E2")),
            Part(Instrument.TREMOLO_STRINGS, -8, 0.3, figure("x:4", CHORDS, "B3")),
            Part(Instrument.DRUMS, -8, 0.2, _bongos),
        ],
        [
            Part(Instrument.BRASS, -2, 0.3, figure("x:.5 r:1 x:.5 r:1 x:.75", CHORDS, "E3")),
            Part(Instrument.PIZZICATO, -5, -0.4, figure("8:.25 5 3 5 " * 4, CHORDS, "E4")),
            Part(Instrument.TIMPANI, -5, 0, figure("1:3 1:.5 1", CHORDS, "E2")),
            Part(Instrument.DRUMS, -3, 0, _chase),
        ],
    ],
)
