"""A script that sends itself Ctrl-C during a long search, and prints whether that cut it short.

The signal comes from a thread, which must also get its turn: a search process has one that ends
it with its worker.
"""

import signal
import threading

from samedeal.engine.games import GAMES
from samedeal.solver import Budget, solve

_GAME = GAMES["klondike-3"]
# A deal that so many nodes do not decide.
_SEED, _NODES = "tune-2183", 1_000_000


def _interrupt(budget):
    while not budget.spent:
        pass
    signal.raise_signal(signal.SIGINT)


if __name__ == "__main__":
    # A process that is started in the background inherits an ignored SIGINT.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    budget = Budget(_NODES)
    threading.Thread(target=_interrupt, args=(budget,), daemon=True).start()
    try:
        solve(_GAME, _GAME.deal(_GAME.shuffled(_SEED)), budget)
    except KeyboardInterrupt:
        print("cut short" if budget.spent < _NODES else "too late")
