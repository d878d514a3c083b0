"""A check for a game's author: random games, with every move clicked and every view searched."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from random import Random
from typing import Any

from ..core.cards import Card
from ..core.declare.scene import leaves
from ..core.errors import SetupError
from ..core.fields import as_number
from ..core.history import History
from ..drawing.frames import FrameDrawer, moments
from ..game import Game
from ..games.arguments import checked_class
from . import clicks

_MOST_MOVES = 150


def check_game(game: type[Game], games: int = 10, **options: Any) -> str:
    """Play random games, to see that clicks reach every legal move and that no view leaks.

    It raises SetupError at the first fault, and names the seed and the move. ``options`` are
    those of a new game, such as ``players``.
    """
    kind, positions = checked_class(game), 0
    for seed in range(as_number(games, "games", 1)):
        played, random = kind(seed=seed, **options), Random(seed)
        known: dict[str, set[Card[Any]]] = {player: set() for player in played.players}
        while True:
            history, positions = played.internal.history, positions + 1
            leaks = (leak for player in known for leak in _leaks(history, player, known[player]))
            if fault := next(leaks, None) or next(_out_of_reach(history), None):
                raise SetupError("", f"With seed={seed}, after {history.depth} moves: {fault}")
            if played.to_move is None or history.depth >= _MOST_MOVES:
                break
            played.play(random.choice(played.legal_moves))
    return f"In {positions:,} positions, clicks reached every legal move and no view leaked."


def _out_of_reach(history: History) -> Iterator[str]:
    setup, state, mover = history.setup, history.state, history.state.to_move
    if not mover:
        return
    moves = setup.rules.legal_moves(state)
    if not moves:
        yield f"{mover} is to move, and has no legal move."
    if problem := clicks.unclickable(moves):
        yield problem
    drawn = set()
    for leaf in leaves(FrameDrawer(mover).layout(history, state)):
        if leaf["type"] != "note":
            drawn.add(leaf["key"])
        if leaf["type"] == "zone":
            drawn |= {card["key"] for card in leaf["cards"] if card}
    for move in moves:
        keys = clicks.clicks_for(move, mover)
        if not (keys or move.form.button):
            yield f'"{move}" has no button. Give its Form a `button`.'
        elif not drawn.issuperset(keys):
            yield f'"{move}" needs a click on something that `paint` does not draw for {mover}.'
        elif clicks.move_for(setup, state.veiled(mover), move.form, keys) != move:
            yield f'the clicks for "{move}" spell another move, or none.'


def _leaks(history: History, player: str, known: set[Card[Any]]) -> Iterator[str]:
    """`known` gathers the cards that this player has been shown."""
    state = history.state
    for position in (history.transition.before, *history.positions(), state):
        known |= {card for card, _ in position.veiled(player).cards() if card.id}
    told = {
        "view": state.veiled(player).snapshot(),
        "board": FrameDrawer(player).frame(history),
        "log": [moment.event.text for moment in moments(history.transition, player)],
    }
    printed = json.dumps([card.design.face() for card in known], ensure_ascii=False)
    hidden = {card.design.name for card, _ in state.cards() if card not in known}
    for place, shown in told.items():
        text = json.dumps(shown, ensure_ascii=False)
        for name in sorted(hidden):
            whole = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
            if name in text and whole.search(text) and not whole.search(printed):
                yield f"{player}'s {place} names {name}, which {player} has never been shown."
