"""From a user's arguments to a run of games."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

from ..core.fields import as_number
from ..core.setup import per_player
from ..core.text.words import count
from ..files.disk import is_file
from ..game import Game, resolved_options
from ..games.arguments import checked_class
from ..search.bots import USUAL_LEVEL, Bot, name_of, read_bot
from .plans import Plan, cards_of, starter_name
from .runs import Run

Bots = Bot | Sequence[Bot] | Mapping[str, Bot]


def planned_run(
    game: type[Game],
    games: int,
    bots: Bots,
    players: Sequence[str],
    swap_seats: bool,
    seed: int,
    options: Mapping[str, Any],
) -> Run:
    """Check a user's arguments. No game is played yet."""
    checked_class(game)
    games = as_number(games, "games", 1)
    sample = game(players, **options)
    names = tuple(sample.players)
    one_for_all = isinstance(bots, str) or callable(bots)
    given = dict.fromkeys(names, bots) if one_for_all else per_player(bots, "bots", names).data
    seated = {name: read_bot(given.get(name, USUAL_LEVEL), f"bots.{name}") for name in names}
    plan = Plan(
        game,
        names,
        seated,
        {name: name_of(bot, game.rules) for name, bot in seated.items()},
        deepcopy(resolved_options(game.rules, options, names)),  # for replays, after any edits
        as_number(seed, "seed", -(2**63), 2**63),
        swap_seats,
        _deck_names(sample, options.get("decks"), swap_seats),
    )
    return Run(plan, games)


def _deck_names(sample: Game, decks: object, swap_seats: bool) -> dict[str, str]:
    state = sample.internal.history.setup.arranged
    given = {} if decks is None else per_player(decks, "decks", state.players).data
    names = {}
    for player in state.players:
        deck = given.get(player)
        held = cards_of(state, player)
        starter = starter_name(sample.rules, held)
        # A deck that nobody chose goes with its seat, and not with its player.
        if starter and (deck is not None or not swap_seats):
            names[player] = starter
        elif isinstance(deck, os.PathLike) or (isinstance(deck, str) and is_file(deck)):
            names[player] = Path(deck).name
        elif deck is not None:
            names[player] = f"{player}'s deck" + (f" of {count(len(held), 'card')}" if held else "")
    return names
