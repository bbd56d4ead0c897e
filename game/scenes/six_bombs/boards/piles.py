"""The piles of question cards, face down below the boards."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache

from pygame import FRect, Surface

from game import colours
from game.play.quiz.piles import Pile
from game.ui.drawing_cache import cached_drawing
from game.ui.effects.sprites import draw_art, draw_surface
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot, Touch
from game.ui.layout import centred, cut_left, cut_top, grid, inset, row_of
from game.ui.text.emoji import draw_emoji
from game.ui.text.engine import Face
from game.ui.text.lettering import LABEL_LETTERS, draw_lettering
from game.ui.theme import AMBER, CREAM, OUTLINE, SMALLEST_TEXT, mix
from game.ui.widgets.button import badge
from game.ui.widgets.icons import icon

WIDEST = 236
MARGIN = 3  # clear, or a tilted card would be jagged
# By colour: a label, and what a click does.
PileOffers = Mapping[str, tuple[str, Callable[[], object]]]

# The starts of words, in the languages of the built-in decks. The first row that fits is taken.
SUBJECTS = {
    "🍕": "food drink comida bebida cuisine nourriture essen makanan 食 음식",
    "⚽": "sport deporte esporte olahraga sukan 体育 运动 스포츠",
    "🐘": "animal animaux animais tiere hewan haiwan 动物 동물",
    "🌱": "living biolog plants nature natur seres vivant lebewesen makhluk 生物 생물",
    "🪐": "sky space astronom planet cielo ciel himmel céu angkasa 宇宙 天文 우주",
    "🌍": "places geogra géogra countr capitals lugares lieux orte tempat 地理 지리 장소",
    "🏰": "histor histoire histór geschichte sejarah 历史 역사",
    "🎨": "arts arte kunst tales paint seni 艺术 예술",
    "🎵": "músic musi muzik 音乐 음악",
    "📚": "literat littérat books sastra 文学 문학",
    "🎬": "film movie cinema cinéma 电影 영화",
    "🍰": "fraction fraccion fraç brüche pecahan 分数 분수",
    "📐": "shape geometr géométr formas formes formen 图形 几何 도형",
    "🧮": "number math matem algebra arithm número nombres zahlen bilangan nombor 数学 수학",
    "🧲": "physic physi físic fisika fizik 物理 물리",
    "🧪": "chemi químic chimi kimia science ciencia ciência sains 化学 科学 화학 과학",
    "⏳": "tense",
    "🔁": "opposite",
    "🍒": "plural",
    "💬": "sentence phrase gramm gramát",
    "🔤": "words vocab spelling palabra palavra mots wörter 词 단어",
}


@lru_cache(maxsize=64)
def subject_emoji(name: str) -> str:
    """A picture for a pile whose name is a common subject. Empty if no subject fits."""
    folded = name.casefold()
    for emoji, starts in SUBJECTS.items():
        if re.search(rf"(?<![a-zà-ÿ])(?:{starts.replace(' ', '|')})", folded):
            return emoji
    return ""


def pile_places(dock: FRect, piles: Collection[str]) -> dict[str, FRect]:
    width = min(WIDEST, dock.w / len(piles) - 12)
    places = row_of(dock.center, len(piles), width, dock.h - 10, 12)
    return dict(zip(piles, places, strict=True))


def draw_piles(ui: Frame, dock: FRect, piles: Mapping[str, Pile], offers: PileOffers) -> None:
    """No pile shows a count, which could give a grey bomb's colour away."""
    if not offers:
        _draw_resting(ui, dock, tuple((colour, pile.name) for colour, pile in piles.items()))
        return
    for colour, place in pile_places(dock, piles).items():
        name = piles[colour].name
        if colour not in offers:
            draw_surface(ui, back_surface(ui, place, colour, name), place.center, 0.86, alpha=0.3)
            continue
        label, action = offers[colour]
        touch = ui.spot(Hotspot(f"pile:{colour}", place, action, leads=True))
        ui.describe(", ".join(filter(None, [label, name])))
        ui.glow(inset(place, MARGIN), AMBER, 18, 18, strength=255)
        _draw_pile(ui, place, colour, name, lift_of(touch))
        ui.box(place.move(0, -lift_of(touch)).inflate(4, 4), None, 20, AMBER, 8)
        if label:
            above = place.centerx, place.y - 8 - lift_of(touch)
            badge(ui, label, above, AMBER, 27 / ui.look.text_scale)


def back_surface(ui: Frame, rect: FRect, colour: str, name: str) -> Surface:
    return ui.sprite(("back", colour, name), rect, lambda inner: _paint_back(inner, colour, name))


def draw_back(ui: Frame, rect: FRect, colour: str, name: str) -> None:
    ui.place(back_surface(ui, rect, colour, name), rect.center)


def lift_of(touch: Touch) -> float:
    return -3 if touch.pressed else 12 if touch.hover else 0


@cached_drawing
def _draw_resting(ui: Frame, dock: FRect, names: tuple[tuple[str, str], ...]) -> None:
    places = pile_places(dock, dict(names))
    for colour, name in names:
        _draw_pile(ui, places[colour], colour, name, 0)


def _draw_pile(ui: Frame, place: FRect, colour: str, name: str, lift: float) -> None:
    def draw(inner: Frame) -> None:
        card = centred(inner.rect.center, *place.size)
        inner.shadow(inset(card, 4), 16, 12)
        blank = inner.sprite("blank", card, _paint_edge)
        for drop, angle in ((5, -4), (3, 4)):
            draw_surface(inner, blank, card.move(0, drop).center, angle=angle)

    ui.place(ui.sprite("pile", place.inflate(28, 48), draw), place.center)
    draw_back(ui, place.move(0, -lift), colour, name)


def _paint_edge(ui: Frame) -> None:
    rect, zoom = inset(ui.rect, MARGIN), max(1, ui.rect.h / 300)
    ui.box(rect, CREAM, 16 * zoom, OUTLINE, 2.5 * zoom)


def _paint_back(ui: Frame, colour: str, name: str) -> None:
    _paint_edge(ui)
    rect, fill = inset(ui.rect, MARGIN), colours.FILL[colour]
    zoom = max(1, ui.rect.h / 300)
    field = inset(rect, 7 * zoom)
    ui.box(field, fill, 10 * zoom, mix(fill, OUTLINE, 0.3), 2 * zoom)
    down = max(2, round(field.h / 130))
    for cell in grid(inset(field, 3 * zoom), max(1, round(down * field.w / field.h)), down):
        draw_art(ui, "six_bombs/pattern", cell, stretch=True)
    pip = 19 * zoom
    low = rect.h < 120
    for x in (field.x + pip * 0.8, field.right - pip * 0.8)[: 1 if low else 2]:
        corner = centred((x, field.y + pip * 0.8), pip)
        icon(ui, colours.SYMBOL[colour], corner, colours.INK[colour])
    if low:
        mark, words = cut_left(inset(field, 5, 1), min(54, field.w * 0.26))
        mark.y += 8
        if _is_cramped(ui, name, words):
            draw_lettering(ui, name, inset(field, 4, 1), 28, LABEL_LETTERS, max_lines=2)
            return
    else:
        room = centred(field.center, field.w - 14 * zoom, min(field.h - 8, 132 * zoom))
        mark, words = cut_top(room, room.h * 0.48)
    mark = centred(mark.center, min(mark.size))
    if emoji := subject_emoji(name):
        draw_emoji(ui, emoji, mark)
    else:
        ui.box(mark, CREAM, mark.w / 2, OUTLINE, 3 * zoom)
        icon(ui, colours.SYMBOL[colour], inset(mark, mark.w * 0.22), mix(fill, OUTLINE, 0.15))
    draw_lettering(ui, name, words, 32 * zoom, LABEL_LETTERS, max_lines=2)


def _is_cramped(ui: Frame, name: str, room: FRect) -> bool:
    """Whether the name would need a third line, or a word of it a second."""
    size = (SMALLEST_TEXT + 1) / ui.look.text_scale
    longest = max(ui.measure(word, size, Face.BOLD)[0] for word in (*name.split(), ""))
    return longest > room.w - 8 or ui.measure(name, size, Face.BOLD, room.w - 8)[1] > room.h
