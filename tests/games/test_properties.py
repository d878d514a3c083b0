"""What holds for every game, for any players, settings and moves."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given

import rulewidgets as rw
from rulewidgets.board.clicks import clicks_for
from rulewidgets.core.history import History
from rulewidgets.core.setup import varied
from rulewidgets.games import game_at
from rulewidgets.search import bots

from ..strategies import lengths, random_game, seeds
from ..support import KINDS, ask, payload, play_randomly, refusal

pytestmark = pytest.mark.parametrize("kind", KINDS)


def card_ids(state):
    return Counter(card.id for card, _ in state.cards() if card.design.in_decks)


@given(seed=seeds)
def test_no_card_is_lost_or_doubled_even_inside_a_move(kind, seed):
    game = random_game(kind, seed)
    dealt = card_ids(game.internal.history.state)
    assert set(dealt.values()) == {1}
    play_randomly(game, 300, seed)
    for place in game.internal.history.past():
        positions = place.positions()
        assert all(card_ids(state) == dealt for state in positions)
        assert place.parent is None or len(positions) == len(place.state.events) > 0
    assert bool(game.legal_moves) == (game.result is None)


@given(seed=seeds, length=lengths)
def test_a_move_is_listed_just_when_it_is_accepted(kind, seed, length):
    game, random = play_randomly(random_game(kind, seed), length, seed), Random(seed)
    state, listed = game.internal.history.state, game.legal_moves
    assert len(set(listed)) == len(listed)
    for move in listed[:40]:
        twin = game.copy()
        twin.play(str(move).upper())
        assert twin.history[-1] == move
    cards = [card for card, (zone, _) in state.cards() if zone != "deck" or random.random() < 0.1]
    for form in kind.rules.forms:
        pools = {"card": cards, "target": [*cards, *state.players], "zone": form.zones}
        tries = list(product(*(pools[slot] for slot in form.slots)))
        for args in random.sample(tries, min(len(tries), 40)):
            move = kind.rules.complete(state, form(*args))
            if move not in listed:
                error = refusal(game, move)
                assert error.rule in kind.rulebook or "Which do you mean" in str(error), move


@given(seed=seeds, length=lengths)
def test_undo_and_save_give_back_the_same_position(kind, seed, length):
    game = play_randomly(random_game(kind, seed), length, seed)
    before, moves = game.snapshot(), len(game.history)
    play_randomly(game, 5, seed + 1)
    while len(game.history) > moves:
        game.undo()
    assert game.snapshot() == before
    game.save("game.toml")
    loaded = rw.load("game.toml")
    assert (loaded.snapshot(), loaded.history, loaded.legal_moves) == (
        before,
        game.history,
        game.legal_moves,
    )
    assert play_randomly(loaded, 30).snapshot() == play_randomly(game, 30).snapshot()


def with_other_hidden_cards(game, viewer, random):
    """The same game, but for the cards that `viewer` has never seen and that nobody has played."""
    history, setup = game.internal.history, game.internal.history.setup
    known = {
        card.id
        for place in history.past()
        for s in place.positions()
        for card, _ in s.veiled(viewer).cards()
    }
    known |= {
        arg.id
        for move in game.history
        if not move.form.blind
        for arg in move.args
        if hasattr(arg, "id")
    }
    names = [design.name for design in setup.catalog if design.in_decks]

    def swap(value):
        if isinstance(value, list):
            return [
                entry if entry["id"] in known else {**entry, "card": random.choice(names)}
                for entry in value
            ]
        return (
            {key: swap(inner) for key, inner in value.items()} if isinstance(value, dict) else value
        )

    swapped = varied(replace(setup, start=swap(setup.start)), {})
    twin = game_at(History.begin(replace(swapped, dealt_from=setup.dealt_from)))
    for move in game.history:
        twin.play(str(move.form(*(getattr(arg, "id", arg) for arg in move.args))))
    return twin


def all_that_is_sent(game, viewer):
    """A board's payloads as the last moves are made, gone back through, and clicked at."""
    last = game.history[-4:]
    for _ in last:
        game.undo()
    board = rw.Board(game, seat=viewer)
    for move in last:
        game.play(move)
        yield payload(board)
    for card, _ in game.internal.history.setup.arranged.cards():
        yield ask(board, "why", keys=[f"c:{card.id}"])
    for action in ["previous-event"] * 6 + ["back", "next-event", "forward"]:
        ask(board, action)
        yield payload(board), board.snapshot
    board.close()


@given(seed=seeds, length=lengths)
def test_a_hidden_card_never_changes_the_other_players_payload(kind, seed, length):
    game, random = play_randomly(random_game(kind, seed), length, seed), Random(seed)
    viewer = random.choice(game.players)
    twin = with_other_hidden_cards(game, viewer, random)
    assert twin.view(viewer) == game.view(viewer)
    assert list(all_that_is_sent(twin, viewer)) == list(all_that_is_sent(game, viewer))


@given(seed=seeds, length=lengths)
def test_hidden_cards_change_no_refusal_and_no_computers_choice(kind, seed, length):
    game, random = play_randomly(random_game(kind, seed), length // 2, seed), Random(seed)
    if game.to_move is None:
        game.undo()
    twin = with_other_hidden_cards(game, game.to_move, random)

    def choices(one):
        setup, state = one.internal.history.setup, one.internal.history.state
        levels = bots.LEVELS if seed % 4 == 0 else bots.LEVELS[:3]
        yield [bots.choose(level, setup, state, Random(1)) for level in levels]
        verbs = [form.verb for form in kind.rules.forms if form.slots == ["card"]]
        for verb, design in product(verbs, setup.catalog):
            try:
                yield one.copy().play(f"{verb} {design.name}")[0].text
            except rw.IllegalMove as error:
                yield str(error), error.rule

    assert list(choices(twin)) == list(choices(game))


@given(seed=seeds, length=lengths)
def test_every_legal_move_is_offered_and_its_clicks_play_it(kind, seed, length):
    game = play_randomly(random_game(kind, seed), length, seed)
    for move in Random(seed).sample(game.legal_moves, min(4, len(game.legal_moves))):
        board = rw.Board(game.copy())
        keys, form = clicks_for(move, game.to_move), kind.rules.forms.index(move.form)
        offers = board._screen["offers"]
        (offer,) = (
            o
            for o in (offers["cards"][keys[0]] if keys else offers["buttons"])
            if o["form"] == form
        )
        assert set(keys[1:]) <= set(offer.get("targets", ()))
        ask(board, "move", form=form, keys=keys)
        assert board.game.history[len(game.history)] == move  # routine moves may follow it
        board.close()
