"""How strong the computer players are, and how fair the starter decks: `make strength`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations
from random import Random

import rulewidgets as rw
from rulewidgets.experiments.runs import Rate
from rulewidgets.search.bots import choose

GAMES = {
    rw.Ridiculous: {},
    rw.TrenchWars: {"target": 2000, "opening_hand": 5},
    rw.CoffinBoggy: {"max_rounds": 30},
}
SEARCHED_GAMES = {rw.Ridiculous: 2000, rw.TrenchWars: 160, rw.CoffinBoggy: 160}


def report(label, kind, games, **options):
    run = rw.simulate(
        kind, games, swap_seats=True, progress=False, seed=100, **GAMES[kind], **options
    )
    wins = sum(row["outcome"] == "win" for row in run.rows())
    print(
        f"{kind.__name__} | {label} | {games} games | {run.win_rate('Red')} | {wins / games:.1%} end in a win",
        flush=True,
    )


def wins_by_peeking(seed):
    """Whether a searcher who sees both hands beats a sensible player who does not."""
    history, random = rw.Ridiculous(seed=seed).internal.history, Random(seed)
    setup, state, cheat = history.setup, history.state, history.state.players[seed % 2]
    while state.to_move:
        if state.to_move == cheat:
            move = choose("searching", setup, state.with_open_hands(), random)
        else:
            move = choose("sensible", setup, state, random)
        state = setup.rules.after(state, move)
    return state.outcome == "win" and cheat in state.winners


if __name__ == "__main__":
    with ProcessPoolExecutor(int(sys.argv[1]) if sys.argv[1:] else None) as pool:
        for kind in reversed(GAMES):
            report("random v random", kind, 1000, bots="random", executor=pool)
            report("sensible v random", kind, 2000, bots=["sensible", "random"], executor=pool)
            for pair in combinations(kind.rules.starter_decks, 2):
                report(" v ".join(pair), kind, 1000, decks=pair, executor=pool)
            searched = SEARCHED_GAMES[kind]
            report(
                "searching v sensible",
                kind,
                searched,
                bots=["searching", "sensible"],
                executor=pool,
            )
        wins = sum(pool.map(wins_by_peeking, range(400)))
        print(f"Ridiculous | searching with both hands seen v sensible | {Rate.of(wins, 400)}")
