"""The sixteen mascots, in layers of one 320-unit square: a jersey, a head, eyes and a mouth.

All heads are built round the same face, so a mood is drawn once and fits every one of them.
"""

import cmath
import math
from collections.abc import Callable, Iterator

from assets.art.kill_zone.agents import glove
from assets.art.kill_zone.shapes import (
    GOLD,
    clipped,
    fill,
    flat,
    line,
    moved,
    oval,
    paired,
    rounded,
    solid,
    svg,
    tube,
)
from game.rules.six_bombs.state import MOST_PLAYERS
from game.ui.theme import OUTLINE, mix, seat_colour

SQUARE = (0, 0, 320, 320)
WHITE, CREAM, PINK, DARK, THROAT = "#ffffff", "#fff4de", "#ffb3c1", "#453a5e", "#7a1730"
ROUND = oval(160, 170, 112, 100)
JOWLY = (
    "M160 72C236 72 266 120 272 186C276 244 220 272 160 272C100 272 44 244 48 186"
    "C54 120 84 72 160 72Z"
)
TUFTED = (
    "M160 76Q250 76 266 158L298 186L272 196L286 222L252 226Q214 274 160 274Q106 274 68 226"
    "L34 222L48 196L22 186L54 158Q70 76 160 76Z"
)
MUZZLE = oval(160, 226, 58, 44)
NOSE = "M143 190Q160 183 177 190Q175 205 160 208Q145 205 143 190Z"
NOSTRILS = paired(fill(oval(146, 197, 4.5, 5.5), OUTLINE, 0.75))
WHISKERS = paired(line("M88 210L56 204M90 222L62 228", width=3.5))
DROP = solid("M0-17Q14 3 11 10A12 12 0 0 1-11 10Q-14 3 0-17Z", "#8fe3ff", 4, edge=3.5)


def _head(shape: str, coat: str, markings: str = "") -> str:
    gloss = line("M76 130Q86 104 110 92", WHITE, 8, 0.55)
    # The shaded side lies over the markings too, or they would look pasted on.
    shade = moved(line(shape, "#2a1245", 16, 0.13), -3, -5)
    return solid(shape, coat, 12, markings + shade + gloss, 7)


def _nose(colour: str = DARK) -> str:
    return flat(NOSE, colour, 4) + line("M151 192h8", WHITE, 3.5, 0.7)


def _round_ears(coat: str, lining: str, x: float = 78, y: float = 88, size: float = 38) -> str:
    return paired(solid(oval(x, y, size), coat, 7, fill(oval(x + 3, y + 4, size * 0.56), lining)))


def _pointed_ears(coat: str, lining: str, tip: str) -> str:
    inside = fill("M76 124Q64 80 72 52Q102 66 118 98Z", lining) + fill("M30 0H110L40 62Z", tip)
    return paired(solid("M58 146Q36 76 54 18Q116 36 146 90Z", coat, 7, inside))


def _frill(x: float, y: float, radius: float, count: int, bulge: float) -> str:
    """A ring of scallops."""
    ring = [cmath.rect(radius, math.tau * step / count - math.pi / 2) for step in range(count + 1)]
    first, *rest = (f"{x + z.real:.0f} {y + z.imag:.0f}" for z in ring)
    return f"M{first}" + "".join(f"A{bulge} {bulge} 0 0 1 {point}" for point in rest) + "Z"


def _spots(colour: str, *spots: tuple[float, float, float]) -> str:
    return fill("".join(oval(*spot) for spot in spots), colour)


def _owl() -> str:
    coat = "#b0713c"
    tufts = paired(solid("M60 140Q34 96 40 44L64 62L68 36Q96 70 140 80Z", "#8a522c", 6))
    discs = oval(118, 162, 54, 56) + oval(202, 162, 54, 56)
    feathers = paired(line("M98 238q10 13 20 0M124 254q10 12 20 0", "#ffe2ae", 5))
    brow = fill("M120 70H200L160 128Z", "#8a522c")
    return tufts + _head(
        JOWLY, coat, brow + line(discs, "#6e3f22", 9) + fill(discs, "#ffe9c2") + feathers
    )


def _tiger() -> str:
    stripes = paired(
        fill("M40 140L86 160L40 164ZM36 176L82 186L36 198Z", DARK)
        + fill("M161 84L122 90L161 99ZM161 106L136 111L161 119Z", DARK)
    ) + fill("M152 68H168L160 132Z", DARK)
    ruff = paired(fill(oval(84, 240, 66, 40), CREAM)) + fill(MUZZLE, CREAM)
    return (
        _round_ears("#ff9422", CREAM) + _head(TUFTED, "#ff9422", ruff + stripes) + _nose("#ff7d95")
    )


def _fox() -> str:
    shape = (
        "M160 80Q246 80 262 156Q278 190 304 200Q240 274 160 276Q80 274 16 200Q42 190 58 156"
        "Q74 80 160 80Z"
    )
    cheeks = paired(fill("M10 196Q96 160 146 200H161V290H10Z", CREAM))
    return _pointed_ears("#f2641e", CREAM, DARK) + _head(shape, "#f2641e", cheeks) + _nose()


def _shark() -> str:
    coat = "#5b9bd8"
    fin = solid("M124 84Q140 22 204 10Q186 48 200 88Z", coat, 7)
    flippers = paired(solid("M62 190Q22 214 12 258Q52 256 82 236Z", coat, 6))
    shape = (
        "M160 62C226 66 272 130 272 196C272 250 220 274 160 274C100 274 48 250 48 196"
        "C48 130 94 66 160 62Z"
    )
    belly = fill("M40 220Q160 160 280 220V290H40Z", "#f0f7ff")
    gills = paired(line("M66 168q-4 14 0 26M78 170q-3 10 0 19", width=3.5, opacity=0.6))
    return fin + flippers + _head(shape, coat, belly + gills) + moved(NOSTRILS, 0, -4)


def _frog() -> str:
    shape = (
        "M78 136C58 56 150 40 160 98C170 40 262 56 242 136Q292 160 290 204C286 256 220 272 160 272"
        "C100 272 34 256 30 204Q28 160 78 136Z"
    )
    chin = fill("M20 214Q160 244 300 214V290H20Z", "#e6f7a8")
    warts = _spots("#4aa032", (62, 176, 8), (82, 160, 5), (256, 174, 9), (238, 158, 5))
    return solid(shape, "#72cc3e", 12, chin + warts, 7) + moved(NOSTRILS, 0, -22)


def _panda() -> str:
    patches = paired(moved(fill(oval(0, 0, 36, 45), "#6a6088"), 117, 163, 24))
    shoot = solid("M0 0Q-18-26 0-56Q18-26 0 0Z", "#7ed348", 4, line("M0 0V-38", width=3), 5)
    sprig = moved(shoot, 164, 78, -24, 0.9) + moved(shoot, 164, 78, 34)
    return (
        sprig + _round_ears(DARK, "#6a6088", size=40) + _head(JOWLY, "#fbf8ff", patches) + _nose()
    )


def _lion() -> str:
    locks = line(_frill(160, 164, 116, 13, 34), "#8f3d1a", 5, 0.7)
    mane = solid(_frill(160, 162, 134, 13, 38), "#c9601f", 12, locks, 7)
    quiff = solid(
        "M120 88Q128 54 166 50Q160 62 198 66Q188 72 202 88Q176 92 162 112Q146 92 120 88Z",
        "#c9601f",
        5,
        edge=5,
    )
    face = _head(oval(160, 174, 98, 94), "#ffc648", fill(MUZZLE, CREAM))
    return mane + _round_ears("#ffc648", "#e08a2c", 88, 98, 27) + face + quiff + _nose("#8f3d1a")


def _penguin() -> str:
    bib = fill(
        "M160 136C140 84 70 100 70 180Q70 280 160 280Q250 280 250 180C250 100 180 84 160 136Z",
        WHITE,
    )
    ribs = line("M116 50L106 84M146 40L142 78M174 40L178 78M204 50L214 84", width=3.5, opacity=0.3)
    hat = solid("M82 98Q90 38 160 38Q230 38 238 98Z", "#ff4f6e", 7, ribs)
    brim = solid("M72 92Q160 56 248 92L252 114Q160 78 68 114Z", CREAM, 5, edge=5)
    bobble = solid(_frill(160, 28, 18, 8, 9), CREAM, 4, edge=5)
    return _head(ROUND, "#3f4a7c", bib) + hat + brim + bobble


def _dragon() -> str:
    coat = "#e8483f"
    rings = line("M66 62L98 52M78 86L112 70", width=3.5, opacity=0.4)
    horns = paired(solid("M88 108Q54 66 72 14Q92 56 130 78Z", "#ffe2a0", 6, rings))
    ribs = line("M62 168L18 120M60 176L16 170M60 186L28 214", width=3.5, opacity=0.45)
    fins = paired(solid("M70 140L12 114Q28 146 8 170Q32 186 24 218L66 204Z", "#ffb627", 5, ribs, 5))
    crest = solid("M140 84L160 40L180 84Z", "#ffb627", 5, edge=5)
    scales = line("M142 96q9 11 18 0q9 11 18 0M151 111q9 11 18 0", "#a3222e", 4)
    snout = solid(rounded(92, 184, 136, 92, 44), "#ffb48a", 7, edge=5)
    return fins + horns + crest + _head(ROUND, coat, scales) + snout + moved(NOSTRILS, 0, 2)


def _unicorn() -> str:
    coat = "#fbf3ff"
    mane = "".join(
        solid(oval(*at), colour, 6)
        for at, colour in (
            ((266, 226, 32), "#5cc8ff"), ((274, 176, 34), "#a67cff"), ((254, 120, 38), "#ff7ab8"),
            ((54, 222, 28), "#a67cff"), ((50, 174, 30), "#5cc8ff"),
        )
    )  # fmt: skip
    ears = paired(
        solid(
            "M74 126Q50 80 66 44Q108 56 122 96Z",
            coat,
            6,
            fill("M82 108Q70 82 76 64Q98 74 104 96Z", PINK),
        )
    )
    twist = line("M140 72L178 58M146 48L172 38", "#c77d0a", 4)
    horn = solid("M138 96L160 6L182 96Q160 106 138 96Z", GOLD, 5, twist, 5.5)
    lock = solid("M170 74Q100 56 76 134Q104 116 118 118Q156 116 170 74Z", "#ff7ab8", 6, edge=5)
    curl = solid("M156 74Q214 62 232 116Q180 124 156 74Z", "#a67cff", 6, edge=5)
    face = _head(oval(160, 174, 102, 100), coat, fill(oval(160, 236, 68, 52), "#ffd0e0"))
    return mane + ears + face + lock + curl + horn + NOSTRILS


def _octopus() -> str:
    coat = "#c765e8"
    arms = paired(
        tube("M96 214Q44 246 26 212Q18 186 40 180", coat, 25)
        + tube("M116 236Q92 296 52 276", coat, 27)
        + tube("M144 244Q146 296 116 298", coat, 25)
        + _spots("#ffd6f4", (38, 226, 4), (56, 232, 4), (66, 285, 4), (85, 282, 4))
    )
    shape = (
        "M160 36C240 36 270 100 264 160C258 230 220 264 160 264C100 264 62 230 56 160"
        "C50 100 80 36 160 36Z"
    )
    spots = _spots("#e6a4f7", (196, 70, 15), (226, 98, 9), (166, 62, 7))
    return arms + solid(shape, coat, 12, spots + line("M78 106Q88 72 120 58", WHITE, 8, 0.55), 7)


def _bee() -> str:
    veins = line("M70 150L24 100", "#7fb8dc", 3.5)
    wings = paired(
        solid("M70 200Q10 222 10 184Q14 156 70 170Z", "#d8f4ff", 5, edge=5)
        + solid("M66 176Q0 140 12 84Q66 66 94 130Z", "#d8f4ff", 6, veins, 5)
    )
    feelers = paired(
        tube("M132 80Q128 44 106 32", DARK, 6, 3.5) + solid(oval(100, 28, 16), "#ff8a1c", 4, edge=5)
    )
    bands = line("M50 112Q160 66 270 112", DARK, 22) + line("M50 226Q160 306 270 226", DARK, 22)
    return wings + feelers + _head(oval(160, 170, 106, 102), "#ffd22e", bands)


def _wolf() -> str:
    coat = "#8590b0"
    mask = paired(fill("M14 190Q70 190 84 150Q108 106 146 136L152 186H161V290H14Z", "#eef1fb"))
    blaze = fill("M136 70H184L160 124Z", "#59628a")
    forelock = solid("M130 88L140 56L156 70L172 48L190 88Z", coat, 4, edge=5.5)
    return (
        _pointed_ears(coat, PINK, "#59628a")
        + forelock
        + _head(TUFTED, coat, mask + blaze)
        + _nose()
    )


def _koala() -> str:
    coat = "#a9b0c6"
    fluff = fill(_frill(62, 118, 28, 8, 13), "#ffe3ea")
    ears = paired(solid(_frill(60, 110, 48, 10, 22), coat, 7, fluff))
    nose = solid(
        "M160 160Q178 160 181 192Q182 210 160 210Q138 210 139 192Q142 160 160 160Z",
        DARK,
        4,
        line("M153 172l-3 12", WHITE, 4, 0.6),
        4,
    )
    return ears + _head(JOWLY, coat, fill(oval(160, 250, 60, 38), "#eef1fb")) + nose


def _dinosaur() -> str:
    coat = "#2fbf9a"
    plate = solid("M-24 12Q-16-22 0-40Q16-22 24 12Z", "#ff8a3c", 5, edge=5.5)
    plates = "".join(
        moved(plate, x, y, angle, size)
        for x, y, angle, size in (
            (82, 110, -60, 0.85), (238, 110, 60, 0.85), (114, 72, -30, 1), (206, 72, 30, 1),
            (160, 56, 0, 1.15),
        )
    )  # fmt: skip
    shape = (
        "M160 56C226 56 250 110 248 166Q276 186 274 222C270 268 210 276 160 276"
        "C110 276 50 268 46 222Q44 186 72 166C70 110 94 56 160 56Z"
    )
    jaw = fill("M30 228Q160 246 290 228V290H30Z", "#d8f7c0")
    spots = _spots(
        "#1d8f78", (160, 84, 12), (188, 96, 7), (136, 100, 6), (70, 200, 7), (250, 200, 7)
    )
    return (
        plates
        + solid(shape, coat, 12, jaw + spots + line("M92 116Q98 90 118 78", WHITE, 8, 0.55), 7)
        + NOSTRILS
    )


def _turtle() -> str:
    seams = "M124 30L112 76M196 30L208 76M44 92L88 116M276 92L232 116M14 178H70M306 178H250"
    shell = solid(
        "M18 226C6 90 80 28 160 28C240 28 314 90 302 226Z",
        "#a8692e",
        10,
        line(seams, "#5b3a26", 6) + line("M50 110Q66 72 100 56", WHITE, 7, 0.4),
        7,
    )
    rim = solid(rounded(8, 210, 304, 36, 18), "#f0c060", 6)
    spots = _spots("#7fb544", (160, 102, 10), (184, 110, 6), (138, 110, 5))
    return shell + rim + _head(oval(160, 178, 96, 96), "#a9dc62", spots) + NOSTRILS


HEADS: dict[str, Callable[[], str]] = {
    "owl": _owl, "tiger": _tiger, "fox": _fox, "shark": _shark, "frog": _frog, "panda": _panda,
    "lion": _lion, "penguin": _penguin, "dragon": _dragon, "unicorn": _unicorn,
    "octopus": _octopus, "bee": _bee, "wolf": _wolf, "koala": _koala, "dinosaur": _dinosaur,
    "turtle": _turtle,
}  # fmt: skip


def _open_eyes(pupil: float, y: float) -> str:
    return paired(flat(oval(122, 160, 25, 28), WHITE, 5)) + "".join(
        fill(oval(x, y, pupil, pupil * 1.15), OUTLINE)
        + _spots(
            WHITE,
            (x - pupil * 0.33, y - pupil * 0.45, pupil * 0.36),
            (x + pupil * 0.4, y + pupil * 0.45, pupil * 0.16),
        )
        for x in (126, 194)
    )


def _eyes() -> dict[str, str]:
    cheeks = paired(fill(oval(92, 194, 17, 10), "#ff8496", 0.75))
    welling = paired(
        clipped(oval(122, 160, 23, 26), fill("M90 178Q122 170 150 178V200H90Z", "#8fe3ff", 0.85))
    )
    return {
        "idle": _open_eyes(13.5, 161) + paired(line("M104 122Q120 113 138 119")),
        "cheer": cheeks
        + paired(line("M100 168Q122 136 144 168", width=9) + line("M104 124Q120 113 138 119")),
        "sad": _open_eyes(16, 164)
        + welling
        + paired(line("M96 134Q122 132 142 114", width=7))
        + moved(DROP, 98, 204),
    }


def _gape(half: float, top: float, foot: float, teeth: str) -> str:
    """An open laugh, `half` wide to each side."""
    left, right = 160 - half, 160 + half
    lip = f"M{left} {top}Q160 {top + 12} {right} {top}"
    shape = f"{lip}Q{right - 5} {foot} 160 {foot}Q{left + 5} {foot} {left} {top}Z"
    inside = fill(oval(160, foot + 1, half * 0.6, 16), "#ff7d8a") + teeth
    return fill(shape, THROAT) + clipped(shape, inside) + line(shape, width=5)


def _mouths() -> dict[str, dict[str, str]]:
    fangs = flat("M94 200" + "l11 30l11-30" * 6 + "Z", WHITE, 3)
    bite = "M104 212Q160 228 216 212Q200 250 160 250Q120 250 104 212Z"
    zigzag = line(
        "M104 218" + "l9.3 18l9.3-14" * 3 + "l9.3 14l9.3-18" + "l9.3 10l9.3-12" * 2, width=3.5
    )
    frown = line("M140 236Q160 217 180 236")
    upper = solid("M136 192Q160 174 184 192Q176 212 160 224Q144 212 136 192Z", "#ffa51f", 5, edge=5)
    lower = flat("M140 198Q142 246 160 248Q178 246 180 198Z", "#f08018") + fill(
        oval(160, 220, 12, 17), THROAT
    )
    return {
        "smile": {
            "idle": line("M134 220Q160 242 186 220"),
            "cheer": _gape(34, 213, 256, fill("M120 205H200V225H120Z", WHITE)),
            "sad": frown,
        },
        "wide": {
            "idle": line("M102 208Q160 254 218 208") + paired(line("M96 213L106 202", width=5)),
            "cheer": _gape(60, 200, 258, ""),
            "sad": line("M112 234Q160 198 208 234"),
        },
        "fangs": {
            "idle": fill(bite, WHITE) + clipped(bite, zigzag) + line(bite, width=5),
            "cheer": _gape(58, 208, 262, fangs),
            "sad": paired(flat("M130 228L139 243L147 223Z", WHITE, 3.5))
            + line("M116 238Q160 206 204 238"),
        },
        "beak": {
            "idle": upper,
            "cheer": lower + moved(upper, 0, -6),
            "sad": moved(upper, 0, 5) + paired(line("M137 200Q128 204 124 214", width=5)),
        },
    }


def _disc(colour: str) -> str:
    """The team's badge, and the shoulders of its jersey."""
    disc = oval(160, 166, 148)
    rays = "".join(
        moved(fill("M0 0L-22-170H22Z", WHITE, 0.2), 160, 166, angle) for angle in range(0, 360, 30)
    )
    trim = paired(line("M88 262Q78 290 82 320", CREAM, 9)) + flat(oval(160, 240, 52, 36), CREAM)
    jersey = solid(
        "M52 330Q52 240 120 232H200Q268 240 268 330Z", mix(colour, "#2a1290", 0.4), 9, trim
    )
    return solid(disc, colour, 10, rays + jersey, 9)


def sprites() -> Iterator[tuple[str, str]]:
    for name, head in HEADS.items():
        yield f"mascot-{name}", svg(SQUARE, head(), 1.15)
    for mood, eyes in _eyes().items():
        yield f"eyes-{mood}", svg(SQUARE, eyes, 1.25)
    for kind, moods in _mouths().items():
        for mood, mouth in moods.items():
            yield f"mouth-{kind}-{mood}", svg(SQUARE, mouth, 1.25)
    for seat in range(MOST_PLAYERS):
        colour = seat_colour(seat)
        arm = tube("M88 284Q44 270 36 226", mix(colour, "#2a1290", 0.4), 28) + glove(33, 208, -12)
        yield f"disc-{seat}", svg(SQUARE, _disc(colour), 1.25)
        yield f"arms-{seat}", svg(SQUARE, paired(arm), 1)
