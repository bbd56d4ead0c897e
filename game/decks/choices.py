"""The order in which a card shows its choices, and which of them are right.

Order matters for True and False, and for choices such as "all of the above". A card may be in any
language, whatever its deck says, so every language is tried. The patterns are matched against
lower-case text without accents. A false match only costs a shuffle.
"""

import re
import unicodedata
from collections.abc import Collection, Sequence
from random import Random

from game.decks.limits import MAX_CHOICES
from game.decks.model import Card
from game.decks.rich import plain_card

_VERDICTS = (
    ("true", "false"),
    ("verdadero verdadera cierto verdadeiro verdadeira verdade", "falso falsa"),
    ("certo correto correcto", "errado incorreto incorrecto"),
    ("vrai vraie", "faux fausse"),
    ("wahr richtig", "falsch unwahr"),
    ("benar betul", "salah palsu"),
    ("참 진실 맞다 맞음 옳다", "거짓 틀리다 틀림 그르다"),
    ("o ○ ◯ √ ✓", "x × ✕ ✗"),
    ("对 對 正确 正確 真 是", "错 錯 错误 錯誤 假 否 非 不对"),
    ("vero", "falso"),
    ("waar juist", "onwaar onjuist"),
    ("prawda", "fałsz"),
    ("верно правда", "неверно ложь"),
)

_LABEL = r"\(?(?:[a-f]|[1-6])\)?"
_LETTER = r"\(?[a-f]\)?"
_AND = "and|or|nor|y|o|ni|e|ou|nem|et|und|oder|noch|als auch|dan|atau|maupun|mahupun"
_JOIN = rf"(?:\s*[,&、，]\s*(?:(?:{_AND}) )?|\s+(?:{_AND})\s+|\s*[和与及或와과및]\s*)"
_BEFORE_LABELS = (
    "both|neither|either|only|answers?|options?|choices?|ambas|ambos|solo|tanto|ni|nem|apenas"
    "|somente|(?:las |as |les )?(?:opciones|respuestas|alternativas|opcoes|reponses?)|seulement"
    "|sowohl|weder|nur|antwort(?:en)?|jawaban|jawapan|pilihan|hanya|kedua-dua"
)
_AFTER_LABELS = (
    r" only| (?:are|son|sao|estao|sont|sind) \w+| (?:benar|betul|salah|sahaja|saja)"
    r"|\s*(?:모두|둘 다).*|\s*[都均].{0,4}"
)
_POINTS_AT_OTHERS = (
    # English
    r"\b(?:all|none|both|neither|either|any|one|two|some|each|more)\b.*"
    r"\b(?:above|below|of (?:these|those|them)|the (?:others|options|choices|answers))\W*$",
    r"\b(?:the above|above (?:answers?|options?|choices?))\b",
    r"^(?:all|none|both|neither)(?: (?:answers|options|choices))?"
    r"(?: (?:are|is) (?:correct|right|true|wrong|false))?\W*$",
    # Spanish and Portuguese
    r"\b(?:tod[ao]s?|ningun[ao]?|nenhuma?|amb[ao]s|cualquiera|nada|tudo|las dos|as duas)\b.*"
    r"\b(?:anterior(?:es)?|arriba|acima|opciones|opcoes|respuestas?|respostas?|alternativas?"
    r"|(?:de |d)(?:est|ess?|ell?)[ao]s\W*$|(?:in)?(?:correc?t|cert|errad|fals)[ao]s?\W*$)",
    r"^(?:tod[ao]s|ningun[ao]|nenhuma?|amb[ao]s|todas ellas|todas elas|n\.?d\.?a)\W*$",
    # French
    r"\b(?:tou(?:te?s?|s)|aucune?|les deux|rien)\b.*"
    r"\b(?:ci-dessus|precede\w*|reponses?|propositions?|choix|(?:correct|vrai)e?s?\W*$)",
    r"^(?:toutes|tous|aucune?(?: des (?:deux|trois))?|les (?:deux|trois)|ni l.une? ni l.autre)\W*$",
    # German
    r"\b(?:alles?|kein(?:e[rs]?|s)?|nichts|beides?)\b.*"
    r"\b(?:oben\w*|obige\w*|genannte\w*|antwort(?:en|moglichkeiten)?|aussagen?|davon"
    r"|richtig|falsch|treffen zu|trifft zu|von beiden)\b",
    r"^(?:alles?|beides?|kein(?:e[rs]?|s)|weder noch)\W*$",
    # Indonesian and Malay
    r"\b(?:semua\w*|tidak ada|tiada|bukan|kedua\w*|kesemua\w*)\b.*"
    r"\b(?:di ?atas|jawaban|jawapan|pilihan|benar|betul|salah)\b",
    r"^(?:semua(?:nya)?|kedua(?:-dua)?nya|kedua-dua|tidak ada|tiada)\W*$",
    # Korean
    r"(?:^|\s)(?:위|위의|이상|상기|보기)(?:\s.*)?\s?(?:모두|모든|전부|없|아님|아니)",
    r"모두\s?(?:맞|정답|옳|틀|아니|아님|해당)|(?:답|해당)(?:이|\s?사항)?\s?없|^(?:모두|전부|둘 다)",
    # Chinese
    r"(?:以上|上述).{0,6}[都均皆全]|^(?:以上|上述)所有|所有(?:以上|上述|选项)",
    r"^(?:全部|两者|三者|全)?都?(?:不?[是对]|不?正确|错误?)$(?<=..)|^全部$",
    # "A and B", in any of them
    rf"^(?:{_BEFORE_LABELS}) {_LABEL}(?:{_JOIN}{_LABEL})+(?!\w)",
    rf"^{_LETTER}(?:{_JOIN}{_LETTER})+(?:{_AFTER_LABELS})?\W*$",
    rf"^[1-6]번(?:{_JOIN}[1-6]번)+",
)
_RESHUFFLES = 30
_LONGEST = 120  # a longer choice is a sentence of its own


def arrange_choices(card: Card, rng: Random) -> tuple[str, ...]:
    """Shuffled, except True/False and where a choice points at the others."""
    choices = plain_card(card).choices
    if is_verdict_pair(choices) or any(map(points_at_others, choices)):
        return card.choices
    return tuple(rng.sample(card.choices, len(card.choices)))


def rearrange_choices(card: Card, before: tuple[str, ...], rng: Random) -> tuple[str, ...]:
    """For a card that comes back: the letter that was right last time is not the answer now."""
    was_right = [is_right(card, choice) for choice in before]
    for _attempt in range(_RESHUFFLES):
        order = arrange_choices(card, rng)
        if [is_right(card, choice) for choice in order] != was_right:
            break
    return order


def are_right(card: Card, picked: Collection[str]) -> bool:
    """Whether these choices answer the card: one right one, or all of them if it asks for that."""
    right = {choice for choice in card.choices if is_right(card, choice)}
    return set(picked) == right if card.choose_all else bool(picked) and set(picked) <= right


def toggled(card: Card, picked: tuple[str, ...], choice: str) -> tuple[str, ...]:
    """What is picked after a click on this choice."""
    if not card.choose_all:
        return (choice,)
    return tuple(one for one in card.choices if (one in picked) != (one == choice))


def is_right(card: Card, choice: str) -> bool:
    return comparable(choice) in map(comparable, card.answers)


def kept_places(count: int, right: Sequence[int]) -> list[int]:
    """Which of too many choices stay: one wrong one, the right ones, and then what fits."""
    wrong = [at for at in range(count) if at not in right]
    return sorted([*wrong[:1], *dict.fromkeys(right), *wrong[1:]][:MAX_CHOICES])


def comparable(text: str) -> str:
    """Evens out what cannot be seen. Capitals count: a card may ask about them."""
    return unicodedata.normalize("NFC", text.strip())


def is_verdict_pair(choices: Sequence[str]) -> bool:
    """Whether the choices are True and False, in either order."""
    words = {_folded(choice).rstrip(".。") for choice in choices}
    return len(words) == 2 and any(
        words & set(true.split()) and words & set(false.split()) for true, false in _VERDICTS
    )


def points_at_others(choice: str) -> bool:
    return len(choice) <= _LONGEST and bool(re.search("|".join(_POINTS_AT_OTHERS), _folded(choice)))


def _folded(text: str) -> str:
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.strip().casefold()))
    return unicodedata.normalize("NFC", bare)
