"""The eight agents: a bomb suit each, with headgear that tells them apart without colour."""

from collections.abc import Iterator

from assets.art.kill_zone.faces import SKINS, SOOT, face, pupils
from assets.art.kill_zone.shapes import (
    BRASS,
    STEEL,
    blurred,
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
)  # fmt: skip
from game.scenes.kill_zone.cast import AGENTS, SUITS
from game.ui.theme import OUTLINE, mix

FIGURE = (0, 0, 320, 320)
VISOR = rounded(90, 104, 140, 124, 50)
TORSO = "M52 317Q52 246 112 236H208Q268 246 268 317Z"


def _headgear(agent: str, suit: str) -> tuple[str, str]:
    """What stands behind the helmet, and what lies on it."""
    match agent:
        case "ace":
            lens = solid(oval(130, 76, 26, 22), BRASS, 5) + flat(
                oval(130, 76, 16, 13), "#c8f3ff", 4
            )
            strap = tube("M74 106Q160 50 246 106", "#7a4a2b", 15)
            return "", strap + paired(lens + line("M122 76L131 69", "#ffffff", 4))
        case "dot":
            puff = "".join(
                solid(oval(x, y, r), "#4a2a3a", 6)
                for x, y, r in ((52, 88, 25), (92, 50, 25), (66, 62, 34))
            )
            bow = solid("M160 62L124 40Q112 62 124 84Z", "#fff4de", 5, edge=5)
            return paired(puff), paired(bow) + solid(oval(160, 62, 11), "#ff4f6e", 4, edge=5)
        case "moss":
            dome = (
                "M52 116Q60 108 64 100Q76 34 160 34Q244 34 256 100Q260 108 268 116Q160 92 52 116Z"
            )
            spots = fill(
                oval(116, 62, 22, 11) + oval(190, 80, 26, 11) + oval(92, 94, 15, 8), "#3c5a26"
            )
            leaf = solid("M0 0Q-20-26 0-52Q20-26 0 0Z", "#a4e45a", 4, line("M0 0V-36", width=3), 5)
            return moved(leaf, 222, 70, 40) + moved(leaf, 210, 60, 5), solid(
                dome, "#66883c", 8, spots
            )
        case "prof":
            tuft = solid("M80 84L42 62L50 88L20 92L44 110L24 128L70 132Z", "#f2f0fa", 5, edge=5)
            bulb = solid(
                oval(160, 27, 20), "#ffe873", 5, line("M153 24l7 10l7-10", "#c77d0a", 3), 5
            )
            return paired(tuft) + bulb + flat(rounded(149, 42, 22, 20, 4), STEEL), ""
        case "sparks":
            dome = solid(
                "M70 104Q72 36 160 36Q248 36 250 104Z",
                suit,
                8,
                line("M126 44V100M194 44V100", width=4, opacity=0.3),
            )
            lamp = solid(oval(160, 66, 26), STEEL, 5) + flat(oval(160, 66, 16), "#fffbe0", 4)
            return "", dome + solid(rounded(50, 92, 220, 19, 9), suit, 5) + lamp
        case "bolt":
            aerial = tube("M160 66V52L148 44L168 34L160 26", STEEL, 6, 4)
            rivets = paired(flat(oval(86, 84, 5) + oval(86, 226, 5), "#e8f4f6", 3))
            return aerial + solid(oval(160, 18, 13), "#ff4f4f", 4, edge=5), rivets + line(
                "M140 84H180", width=5
            )
        case "kit":
            ear = solid("M72 116Q52 60 66 22Q112 32 136 68Z", suit, 6) + fill(
                "M82 84Q74 60 79 42Q102 52 112 66Z", "#ffc2c8"
            )
            return paired(ear), line(
                "M160 62V88M140 66L143 86M180 66L177 86", mix(suit, OUTLINE, 0.45), 8
            )
        case _:
            needles = tube("M112 16L204 56M210 14L118 58", "#ff4f6e", 4, 3.5)
            bun = solid(
                oval(160, 42, 36, 30),
                "#b7a8d6",
                6,
                line("M138 44Q160 18 182 44", width=3, opacity=0.4),
            )
            curls = "".join(
                solid(oval(x, y, 16), "#b7a8d6", 4, edge=4.5)
                for x, y in ((98, 116), (118, 101), (146, 95))
            )
            return needles + bun, paired(curls)


def glove(x: float, y: float, angle: float) -> str:
    hand = (
        "M-21 18Q-27-6-22-20Q-16-28-10-21Q-5-33 3-24Q11-31 15-20Q24-24 25-10Q27 8 19 20Q0 30-21 18Z"
    )
    fingers = line("M-10-21V-6M3-24V-7M15-20V-5", width=3.5)
    return moved(solid(hand, "#fff4de", 5, fingers, 5), x, y, angle)


def _torso(suit: str) -> str:
    vest = solid(rounded(104, 250, 112, 90, 18), mix(suit, OUTLINE, 0.55), 6, edge=5)
    pouches = paired(
        flat(rounded(118, 284, 36, 40, 7), mix(suit, OUTLINE, 0.3), 4)
        + fill(oval(136, 295, 3.5), BRASS)
    )
    seams = paired(line("M84 282Q80 300 82 320", width=4, opacity=0.55))
    return solid(TORSO, suit, 12, seams + vest + pouches) + solid(
        rounded(100, 226, 120, 42, 20), STEEL, 6
    )


def head(agent: str, sooty: bool = False) -> str:
    suit = mix(SUITS[agent], "#3a3342", 0.52) if sooty else SUITS[agent]
    skin = SOOT if sooty else SKINS[agent]
    behind, on_top = _headgear(agent, suit)
    robot = agent == "bolt"
    shell = rounded(66, 64, 188, 180, 30) if robot else oval(160, 153, 99, 96)
    visor = rounded(90, 104, 140, 120, 20) if robot else VISOR
    muffs = paired(solid(rounded(46, 128, 30, 62, 14), STEEL, 5) + line("M57 146V172", suit, 5))
    gloss = line("M84 112Q94 86 120 73", "#ffffff", 8, 0.15 if sooty else 0.55)
    shade = clipped(visor, moved(line(visor, "#5a2440", 16, 0.2), 0, 5))
    window = (
        line(visor, width=20) + line(visor, mix(suit, "#ffffff", 0.45), 11) + flat(visor, skin, 4.5)
    )
    crack = line("M208 106L198 126L210 134L202 150M198 126L184 122", "#ffffff", 2.5, 0.8) * sooty
    patches = fill(oval(160, 206, 44, 16) + oval(112, 126, 14, 9), SKINS[agent], 0.55)
    shade += clipped(visor, blurred(patches, 8)) * sooty
    return behind + muffs + solid(shell, suit, 13, gloss) + window + shade + crack + on_top


def body(agent: str, pose: str) -> str:
    suit = SUITS[agent]
    if pose == "sooty":
        smuts = blurred(fill(oval(90, 270, 40, 26) + oval(214, 280, 36, 30), OUTLINE, 0.7), 8)
        return _torso(mix(suit, SOOT, 0.35)) + clipped(TORSO, smuts) + head(agent, sooty=True)
    arms = paired(tube("M84 284Q34 258 30 200", suit, 32) + glove(31, 182, -8)) * (pose == "cheer")
    return arms + _torso(suit) + head(agent)


def _hat() -> str:
    felt = "#3a2f55"
    band = fill("M40 62Q130 84 220 62V100H40Z", "#ff4f4f") + line("M40 62Q130 84 220 62", width=4)
    crown = solid(
        "M58 92Q60 30 84 14Q104 8 130 24Q156 8 176 14Q200 30 202 92Q130 110 58 92Z", felt, 9, band
    )
    brim = solid(
        "M8 92Q30 76 62 84Q130 104 198 84Q230 72 252 84Q232 124 130 124Q36 124 8 92Z", felt, 7
    )
    return crown + brim + line("M130 26Q126 40 130 50", width=4, opacity=0.5)


def _mask() -> str:
    band = (
        "M86 140Q120 122 160 138Q200 122 234 140Q236 182 192 185"
        "Q170 184 160 172Q150 184 128 185Q84 182 86 140Z"
    )
    holes = oval(133, 157, 21, 20) + oval(187, 157, 21, 20)
    return f'<g fill-rule="evenodd">{flat(band + holes, "#3a2f55", 4)}</g>'


def sprites() -> Iterator[tuple[str, str]]:
    for agent in AGENTS:
        for pose in ("stand", "cheer", "sooty"):
            yield f"body-{agent}-{pose}", svg(FIGURE, body(agent, pose))
        hands = paired(
            tube("M76 296Q84 236 120 186", SUITS[agent], 30)
            + moved(glove(0, 0, 24), 131, 160, 0, 1.25)
        )
        yield f"hands-{agent}", svg(FIGURE, hands, 1.2)
        portrait = head(agent) + face(agent, "calm") + pupils()
        yield f"head-{agent}", svg((0, 0, 96, 88), moved(portrait, -6.4, 0, 0, 0.34))
    yield "hat", svg((0, 0, 260, 132), _hat())
    yield "mask", svg((80, 120, 160, 72), _mask())
