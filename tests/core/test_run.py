"""The short cuts of quick play give just what the plain way gives."""

import sys
import threading
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

import rulewidgets as rw
from rulewidgets.core.moves import no

from ..strategies import random_game, seeds
from ..support import KINDS, card, play_randomly, position

BOGGY = rw.CoffinBoggy.rules


def under(rules):
    return type("House", (rw.CoffinBoggy,), {"rules": rules})(seed=1)


def every_position(game):
    """Cards compare by identity, so a token that a replay made anew would show."""
    transitions = (place.transition for place in game.internal.history.past())
    return [(step.move, vars(step.before), vars(step.after)) for step in transitions]


@pytest.mark.parametrize("kind", KINDS)
@given(seed=seeds)
def test_a_run_has_the_positions_and_events_of_moves_made_one_by_one(kind, seed):
    game, random = random_game(kind, seed), Random(seed)
    plain, copies = game.copy(), []
    for _ in range(150):
        if not (moves := game.legal_moves):
            break
        state = plain.internal.history.state
        assert [move for move in moves if kind.rules.judge(state, move)] == []
        if random.random() < 0.02:
            copies.append((game.copy(), plain.snapshot()))
        move = random.choice(moves)
        plain.internal.go(plain.internal.history.play(move))
        assert game.play(move) == plain.internal.history.state.events
        assert (game.to_move, game.result) == (plain.to_move, plain.result)
    assert every_position(game) == every_position(plain)
    assert all(copy.snapshot() == then for copy, then in copies)


def test_a_token_made_in_a_run_is_the_same_card_in_its_replay():
    maker = next(design for design in rw.TrenchWars.rules.designs() if design.tokens)
    game = position(rw.TrenchWars, {"field": [card("m", maker.name)], "bounty": 9}, {})
    for verb in ("tap", "done"):
        game.play(next(move for move in game.legal_moves if move.verb == verb))
    last = game.internal.history.transition
    assert len(last.after.status) > 1
    assert last.before.status == last.after.status


def test_a_very_long_run_can_be_gone_back_through():
    game = rw.TrenchWars(seed=1, max_turns=2000)
    for _ in range(3000):
        game.play(game.legal_moves[-1])
    game.undo()
    assert game.snapshot()["turn"] == 1000


def test_a_run_follows_a_branch_that_is_already_there():
    game = play_randomly(rw.CoffinBoggy(seed=1), 20)
    moves = game.history
    game.undo(), game.undo()
    game.play(next(move for move in game.legal_moves if move == moves[-2]))
    assert game.redo() == moves[-1]


@pytest.mark.parametrize("made", [0, 20])
def test_a_move_that_breaks_off_is_not_made(made):
    interrupts = []

    def apply(state, move):
        BOGGY.apply(state, move)
        if interrupts:
            raise interrupts.pop()

    game = play_randomly(under(replace(BOGGY, apply=apply, replayable=apply)), made)
    interrupts.append(KeyboardInterrupt)
    with pytest.raises(KeyboardInterrupt):
        game.play(game.legal_moves[0])
    whole = play_randomly(rw.CoffinBoggy(seed=1), made)
    assert play_randomly(game, 9).events == play_randomly(whole, 9).events


def test_a_run_shared_by_threads_is_whole():
    game, made = rw.TrenchWars(seed=1), []

    def pass_and_look():
        for number in range(100):
            made.append(game.play(game.legal_moves[-1]))
            if number % 10 == 0:
                game.snapshot()

    threads, usual = (
        [threading.Thread(target=pass_and_look) for _ in range(4)],
        sys.getswitchinterval(),
    )
    sys.setswitchinterval(1e-6)
    try:
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    finally:
        sys.setswitchinterval(usual)
    assert (len(made), len(game.history), game.snapshot()["turn"]) == (400, 400, 134)


def test_a_house_rules_apply_runs_once_a_move():
    applied = []

    def apply(state, move):
        applied.append(move)
        BOGGY.apply(state, move)

    game = play_randomly(under(replace(BOGGY, apply=apply)), 20)
    assert game.events
    assert applied == game.history


def test_a_house_rules_objection_and_candidates_are_judged():
    def no_setting(state, move):
        return no("B6", "No.") if move.verb == "set" else BOGGY.objection(state, move)

    def with_tosses(state):
        return [*BOGGY.candidates(state), *BOGGY.forms[-1].each(state.zones["hand", "Red"])]

    assert [move.verb for move in under(replace(BOGGY, objection=no_setting)).legal_moves] == [
        "done"
    ]
    assert under(replace(BOGGY, candidates=with_tosses)).legal_moves == under(BOGGY).legal_moves
