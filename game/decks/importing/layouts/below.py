"""The answer has no label, and is the text under its question."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.decks.importing.bounds import most
from game.decks.importing.reading.block import Block, Draft, Layout, answer_length, listed, texts
from game.decks.importing.reading.lines import Label, Line
from game.decks.limits import MAX_CHOICES
from game.i18n import N_, _

_SHORT = 80


def _read(blocks: Sequence[Block]) -> Iterator[Draft]:
    are_usual = most(block.options for block in blocks)
    blocks = [block for block in blocks if block.stem and not block.answers]
    parted = [(block, *_parted(block)) for block in blocks if not _has_options(block, are_usual)]
    parted = [one for one in parted if one[2]]
    letters = [bare[0].value for *_, bare in parted if bare[0].label is Label.LETTER]
    lists = sum(is_list(bare) for *_, bare in parted)
    if (letters[1:] and letters == list(range(len(letters)))) or lists > max(1, 0.7 * len(parted)):
        return  # a list to match, or options with no key
    ends = Counter(bare[-1].text.plain for *_, bare in parted if bare[1:])
    for block, question, bare in parted:
        if bare[1:] and ends[bare[-1].text.plain] > max(2, 0.7 * len(parted)):
            *bare, closing = bare  # such as "END", or the points
            block.details.append(closing)
        count = answer_length(bare)
        answer, top = texts(bare[:count]), bare[0]
        if top.label is Label.NUMBER and count == 1 and top.paragraph.depth and not top.is_faint:
            answer = [one.text for one in block.lines if one.whole is top.whole]  # a list of one
        size = sum(len(text.plain) for text in answer)
        is_likely = size < 2 * _SHORT or block.is_labelled
        trust = 0.7 if question[-1].prompts else 0.5 if is_likely else 0.3
        if count == 1 and size < _SHORT:
            trust = 0.8
        if any(line.asks for line in bare[:count]) and (question[-1].asks or count > 1):
            trust = 0.4
        rest = bare[count:] + (block.rest if bare is not block.rest and not block.options else [])
        draft = Draft(block, texts(question), answer=answer, rest=rest, trust=trust)
        draft.told = _("What follows a question was read as its answer")
        if count > 1 and is_list(bare):
            draft.doubt = _("This question is laid out unlike the others.")
        yield draft


def _has_options(block: Block, are_usual: bool) -> bool:
    """Bullets or steps under a question answer it, if they are long or few questions have any."""
    options = block.options
    is_short = sum(len(option.text.plain) for option in options) < 50 * len(options)
    is_labelled = any(one.label is Label.OPTION or one.letter or one.sign == "+" for one in options)
    return is_labelled or (are_usual and is_short and len(options) <= MAX_CHOICES)


def _parted(block: Block) -> tuple[list[Line], list[Line]]:
    """The question, and the lines under it."""
    if block.options:
        first = block.options[0].whole.at
        return block.stem, [line.part(line.whole) for line in block.lines if line.whole.at >= first]
    question, bare = block.parted()
    return question, bare or block.rest


def is_list(bare: list[Line]) -> bool:
    """Whether these lines look like options, and not like an answer or a note."""
    prose = [line for line in bare if len(line.text.plain) >= _SHORT or line.ends_sentence]
    if len(bare) == 1:
        return not prose and len(listed(bare[0], bare[0].text)) > 2
    # One line in five may be a question that was missed, and the last may be an instruction.
    count = len(prose) - (bare[-1].ends_sentence and len(bare[-1].text.plain) < _SHORT)
    return len(bare) > 2 and count * 5 < len(bare) and not any(one.paragraph.code for one in bare)


LAYOUT = Layout(N_("The answer under each question"), _read)
