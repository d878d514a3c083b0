"""Random play beside the peers, in about a minute: `python -m tools.bench.engines [ROUNDS]`.

Each peer takes its fastest path. We take the one that users do, and the one that a search does.
"""

import gc
import statistics
import sys
import time
from random import Random

import chess
import pyspiel
from rlcard.games.gin_rummy.game import GinRummyGame
from rlcard.games.uno.game import UnoGame

import rulewidgets as rw

TURN = 0.1  # seconds of CPU time
YARDSTICK = "rlcard Gin Rummy"
random = Random(0)


def ours(kind, **settings):
    def play():
        game, moves = kind(seed=random.getrandbits(32), **settings), 0
        while legal := game.legal_moves:
            game.play(random.choice(legal))
            moves += 1
        return moves

    return play


def in_place(kind, **settings):
    """As a search plays a line out: on one state, with no history to go back through."""

    def play():
        game, moves = kind(seed=random.getrandbits(32), **settings), 0
        rules, state = kind.rules, game.internal.history.state
        while legal := rules.legal_moves(state):
            state.events = []
            rules.apply(state, random.choice(legal))
            moves += 1
        return moves

    return play


def rlcard(game, legal):
    """One game object serves for every game, and builds no observations."""
    game.np_random.seed(0)
    game.get_state = lambda player_id: None

    def play():
        game.init_game()
        moves = 0
        while not game.is_over():
            game.step(random.choice(legal()))
            moves += 1
        return moves

    return play


def python_chess():
    """The moves are listed once a ply, and repetitions are not looked for."""
    board = chess.Board()
    while board.halfmove_clock < 150 and (legal := list(board.generate_legal_moves())):
        board.push(random.choice(legal))
    return board.ply()


def open_spiel(game):
    def play():
        state, moves = game.new_initial_state(), 0
        while (player := state.current_player()) != terminal:
            moves += player >= 0  # it deals each card as a move of chance; the others do not
            state.apply_action(random.choice(state.legal_actions()))
        return moves

    terminal = int(pyspiel.PlayerId.TERMINAL)
    return play


def engines(rounds=55):
    gin, uno = GinRummyGame(), UnoGame()
    players = {
        "Ridiculous": ours(rw.Ridiculous),
        "Trench Wars": ours(rw.TrenchWars, target=2000),
        "Coffin Boggy": ours(rw.CoffinBoggy),
        "Ridiculous, in place": in_place(rw.Ridiculous),
        "Trench Wars, in place": in_place(rw.TrenchWars, target=2000),
        "Coffin Boggy, in place": in_place(rw.CoffinBoggy),
        YARDSTICK: rlcard(gin, gin.judge.get_legal_actions),
        "python-chess": python_chess,
        "OpenSpiel gin_rummy": open_spiel(pyspiel.load_game("gin_rummy")),
        "rlcard UNO": rlcard(uno, uno.get_legal_actions),
    }
    rates, lengths = ({name: [] for name in players} for _ in range(2))
    gc.freeze()  # or full collections would keep scanning the benchmark's own imports
    for _ in range(rounds):
        for name, play in players.items():  # in turns, so that drift falls on all alike
            start, moves = time.process_time(), 0
            while time.process_time() - start < TURN:
                lengths[name].append(play())
                moves += lengths[name][-1]
            rates[name].append(moves / (time.process_time() - start))
    for name, samples in rates.items():
        speed = statistics.median(samples)
        ratios = [rate / other for rate, other in zip(samples, rates[YARDSTICK], strict=True)]
        low, middle, high = statistics.quantiles(ratios)
        print(
            f"{name}: {speed:,.0f} moves/s, {speed / statistics.mean(lengths[name]):,.0f} games/s,"
            f" {middle:.2f} times {YARDSTICK} (quartiles {low:.2f} to {high:.2f})"
        )


if __name__ == "__main__":
    engines(*map(int, sys.argv[1:]))
