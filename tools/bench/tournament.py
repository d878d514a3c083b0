"""Four bots at 200 short Trench Wars games a pair: `python -m tools.bench.tournament [WORKERS]`.

Each bot reads its moves and leaves most of them to the sensible player, so none is quicker than it.
"""

import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor

import rulewidgets as rw

MOST_SECONDS = 30


def buying(taste):
    def bot(view, legal_moves):
        ships = [move for move in legal_moves if move.verb == "deploy" and move.card.kind == "ship"]
        return max(ships, key=lambda move: taste(move.card)) if ships else "sensible"

    return bot


BOTS = {
    "sensible": "sensible",
    "big guns": buying(lambda card: card.attack),
    "thick hulls": buying(lambda card: card.energy),
    "cheap": buying(lambda card: -card.cost),
}

if __name__ == "__main__":
    workers, began = int(sys.argv[1]) if sys.argv[1:] else 2, time.perf_counter()
    with ProcessPoolExecutor(workers) as pool:
        short = rw.TrenchWars.rules.short_game
        result = rw.tournament(rw.TrenchWars, BOTS, 200, executor=pool, progress=False, **short)
    seconds = time.perf_counter() - began
    used = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    print(f"{result!r}\n{seconds:.1f} s on {workers} processes, which used {used:.1f} s of CPU")
    if seconds > MOST_SECONDS:
        sys.exit(f"That is over {MOST_SECONDS} s.")
