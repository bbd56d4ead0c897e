"""6 Bombs: a bright game show in C major, on mallets that leave room for voices. A A B."""

from tools.audio import notation as n
from tools.audio.music import Part, Score
from tools.audio.notation import drums, figure, melody
from tools.audio.sampler import Instrument

A_OPEN = "C6 Am7 Dm7 G7 Em7 A7 Dm7 G7"
A_CLOSED = "C6 Am7 Dm7 G7 Em7 A7 G7 C6"
B = "Fmaj7 Fm6 Em7 Am7 D7 D7 Dm7 G7"
CHORDS = f"{A_OPEN} {A_CLOSED} {B}"
BARS = range(24)

HOOK = """
    E4:.5 G4 r C5 r G4 A4:1 | E5:.5 C5 r A4:1.5 r:1 |
    F4:.5 A4 r D5 r A4 C5:1 | B4:.5 A4 r G4:1.5 r:1 |
    G4:.5 B4 r E5 r D5 B4:1 | C#5:.5 E5 r A4:1 G4:.5 A4 C#5 |
"""
QUESTION = HOOK + "D5:1 A4:.5 F4 r A4 C5:1 | B4:1 D5:.5 G4:1.5 r:1 |"
ANSWER = HOOK + "D5:1 F5:.5 D5 r B4 G4 B4 | C5:1 G4:.5 C5:1.5 r:1 |"
MIDDLE = """
    A4:1.5 C5:.5 E5:2 | D5:1.5 C5:.5 Ab4:2 | G4:1.5 B4:.5 D5:2 | C5:1.5 B4:.5 A4:1 r |
    F#4:.5 A4 C5 E5:1.5 D5:1 | r:.5 A4 B4 C5 D5:2 | F5:1 E5:.5 D5:1 C5:.5 A4:1 |
    B4:1 A4:.5 G4:1.5 r:1 |
"""

_kit = (
    drums({n.KICK: "x.....o.x.......", n.RIM: "....x.......x...", n.SHAKER: "o.x." * 4}, *BARS)
    + drums({n.HAT: "..x." * 4}, *BARS[8:])
    + drums({n.HIGH_TOM: "..........oo....", n.LOW_TOM: "............x.o."}, 7, 15, 23)
)
_clock = drums({n.HIGH_BLOCK: "x...o..." * 2, n.LOW_BLOCK: "..o." * 4}, *BARS)
_finale = drums({n.KICK: "X..." * 4, n.CLAP: "....x..." * 2, n.TAMBOURINE: "xoXo" * 4}, *BARS)
_comping = figure("r:.5 x r x:1 r:.5 x r", CHORDS, "E3")

SCORE = Score(
    tempo=120,
    bars=len(BARS),
    level=-28.5,
    speech_dip=0.5,
    stems=[
        [
            Part(Instrument.JAZZ_GUITAR, -8, 0.4, _comping),
            Part(Instrument.ELECTRIC_PIANO, -10, -0.4, figure("x:4", f"{A_CLOSED} {B}", "G3", 8)),
            Part(Instrument.ELECTRIC_BASS, -4, 0, figure("1:1 r:.5 5 8:1 5:.5 a", CHORDS, "E1")),
            Part(Instrument.DRUMS, -9, 0, _kit),
        ],
        [
            Part(Instrument.MARIMBA, -1, -0.2, melody(QUESTION) + melody(ANSWER, 8)),
            Part(Instrument.CELESTA, -9, 0.4, melody(ANSWER, 8, 12)),
            Part(Instrument.VIBRAPHONE, -2, 0.2, melody(MIDDLE, 16)),
            Part(Instrument.PIZZICATO, -6, -0.4, figure("1:.5 5 8 5 3 5 8 5", CHORDS, "G3")),
            Part(Instrument.DRUMS, -10, 0.3, _clock),
        ],
        [
            Part(Instrument.BRASS, -4, 0.3, figure("x:.5 r:1 x:.5 r:2", CHORDS, "G3")),
            Part(Instrument.TREMOLO_STRINGS, -7, -0.3, figure("x:4", CHORDS, "E4")),
            Part(Instrument.DRUMS, -4, 0, _finale),
        ],
    ],
)
