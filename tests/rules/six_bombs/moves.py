from game.rules.six_bombs.board import NUMBERS
from game.rules.six_bombs.rules import phase, playable_wilds
from game.rules.six_bombs.state import Answer, Call, CatchUp, Phase, Pick, Wild


def legal_moves(state):
    """Besides Stop, which the table may always make."""
    match phase(state):
        case Phase.CALL:
            return [Call(number) for number in NUMBERS if number not in state.called]
        case Phase.PICK:
            return [Pick(seat) for seat in state.finders]
        case Phase.ANSWER:
            wilds = map(Wild, playable_wilds(state.hands, state.question))
            return [Answer(True), Answer(False), *wilds]
        case Phase.CATCH_UP:
            return [CatchUp(state.hands[state.caller].missed[0])]
    return []
