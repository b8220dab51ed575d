"""Klondike as it is usually played: move what can be moved, or else draw."""

from random import Random
from typing import TypeAlias

from samedeal.engine.klondike.position import Position, apply, moves_to
from samedeal.engine.notation import DRAW, FINISH, Move
from samedeal.solver.klondike.layout import Layout, State
from samedeal.solver.klondike.masks import BIT, CARD, Bit, Mask, bits, building_on, with_twins
from samedeal.solver.klondike.taps import freeing
from samedeal.solver.skill import Skill

# A card and whether it goes home, or None for a tap on the stock.
_Step: TypeAlias = tuple[Bit, bool] | None


class Playouts:
    """A choice reads only the face-up cards, the top of the waste and the heights of columns."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._layout = Layout(position)
        self._row = [BIT[card] for card in position.waste + position.stock[::-1]]
        self._cards_beneath = {
            BIT[card]: height
            for column in position.columns
            for height, card in enumerate(column.down + column.up[:1])
        }

    def wins(self, skill: Skill, rng: Random) -> bool:
        return self._play(skill, rng, [])

    def line(self, skill: Skill, rng: Random) -> list[Move]:
        steps: list[_Step] = []
        won = self._play(skill, rng, steps)
        position, line = self._position, []
        for step in steps:
            for move in _taps(position, step):
                line.append(move)
                position = apply(position, move)
        return [*line, FINISH] if won else line

    def _play(self, skill: Skill, rng: Random, steps: list[_Step]) -> bool:
        layout, row = self._layout, self._row.copy()
        state, waste = layout.start, len(self._position.waste)
        while not layout.can_finish(state):
            pinned, up, home, _, _, slots, _ = state
            ready, fitting = layout.foundations(home).ready, building_on(slots)
            on_table = up & (ready & with_twins(slots) | fitting & pinned)
            wanted = ready | fitting
            # After going round once with nothing played, a player looks with care, and only once.
            recycled = False
            while True:
                card = on_table or (waste and row[waste - 1] & wanted)
                if card and (recycled or rng.random() >= skill.slip):
                    break
                if waste < len(row):
                    waste = min(waste + layout.draw, len(row))
                elif recycled:
                    return False
                else:
                    waste, recycled = 0, True
                if row:
                    steps.append(None)

            if on_table:
                card, goes_home = self._table_move(state, on_table, skill, rng)
            else:
                waste -= 1
                del row[waste]
                goes_home = bool(card & ready)
            steps.append((card, goes_home))
            state = layout.send_home(state, card) if goes_home else layout.build(state, card)
        return True

    def _table_move(self, state: State, cards: Mask, skill: Skill, rng: Random) -> tuple[Bit, bool]:
        pinned, _, home, _, _, slots, _ = state
        foundations = self._layout.foundations(home)
        if not cards & (cards - 1):
            card = cards
        elif rng.random() >= skill.foresight:
            card = rng.choice([*bits(cards)])
        else:
            useful = cards & foundations.safe or cards & pinned or cards
            card = max(bits(useful), key=lambda card: self._cards_beneath.get(card, 0))
        return card, bool(card & foundations.ready & with_twins(slots))


def _taps(position: Position, step: _Step) -> list[Move]:
    if step is None:
        return [DRAW]
    card, goes_home = CARD[step[0]], step[1]
    if hop := freeing(position, card, goes_home):
        return [hop, *_taps(apply(position, hop), step)]
    return [next(moves_to(position, card, "f" if goes_home else "t"))]
