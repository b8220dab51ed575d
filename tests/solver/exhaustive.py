"""The reference: every move that the engine offers, with no pruning and no solver code."""

from samedeal.engine.klondike.position import Position, is_home
from samedeal.solver import Budget, Verdict, solve


class TooLarge(Exception):
    pass


def can_win(game, start, *, limit, returns=True, identity=None):
    """With `returns` false, no card may leave a foundation. Equal `identity` is searched once."""
    identity = identity or _identity
    seen, waiting = {identity(start)}, [start]
    while waiting:
        position = waiting.pop()
        if game.progress(position) == game.goal:
            return True
        if len(seen) > limit:
            raise TooLarge
        moves = game.moves(position)
        if not returns:
            moves = [move for move in moves if not is_home(position, move[:2])]
        for after in sorted((game.apply(position, move) for move in moves), key=game.progress):
            if (key := identity(after)) not in seen:
                seen.add(key)
                waiting.append(after)
    return False


def checked_verdicts(game, positions, limit, identity=None):
    """A win is proven by its line, and a loss by the reference, unless that is too much work."""
    verdicts = []
    for position in positions:
        solution = solve(game, position, Budget())
        if solution.verdict is Verdict.WON:
            assert replays_to_a_win(game, position, solution.moves), position
        else:
            assert solution.verdict is Verdict.LOST
            try:
                assert not can_win(game, position, limit=limit, identity=identity), position
            except TooLarge:
                continue
        verdicts.append(solution.verdict)
    return verdicts


def replays_to_a_win(game, position, line):
    for move in line:
        if move not in game.moves(position):
            return False
        position = game.apply(position, move)
    return game.progress(position) == game.goal


def _identity(position):
    """Leaves out the score, and the order of the piles."""
    if isinstance(position, Position):
        return frozenset(position.columns), position.stock, position.waste
    return position.peaks, position.stock, position.waste[-1]
