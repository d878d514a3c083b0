"""A digest of seeded random games: their deals, legal moves in order, and snapshots.

It uses only what the first release had. `python -m tests.games.fingerprint 12` prints the table.
"""

import hashlib
import json
import sys
from random import Random

import rulewidgets as rw

PLAYERS = ["Red", "Blue", "Gold", "Teal"]
KEYS = {
    *("stage", "to_move", "result", "outcome", "winners", "players", "id", "card", *PLAYERS),
    *("stack", "pot", "hand", "table", "pile", "deck", "field", "graveyard", "pool", "discard"),
    *("north", "east", "south", "west", "attack"),
}
KEYS_OF = {
    "Ridiculous": KEYS,
    "TrenchWars": KEYS
    | {"active", "turn", "attacks", "attacker", "target", "blocker", "choice", "needed", "chosen"}
    | {"bounty", "points", "flags", "tapped", "frozen", "dizzy", "protected", "cloaked", "energy"},
    "CoffinBoggy": KEYS | {"round", "face_down"},
}
CHOICES = {
    "Ridiculous": {
        "players": [PLAYERS[:2], PLAYERS[:2], PLAYERS[:3], PLAYERS],
        "reveal": ["in-turn", "together"],
        "negatives": ["count", "zero"],
        "ties": ["keep", "carry"],
        "redraw": [False, True],
    },
    "TrenchWars": {
        "players": [PLAYERS[:2], PLAYERS[:2], PLAYERS[:3]],
        "decks": [None, None, {"Red": "Fortress", "Blue": "Snipers"}],
        "target": [2000, 6000],
        "opening_hand": [0, 12],
        "dies_at": ["below-zero", "zero"],
        "flag_points": ["each", "flat"],
        "new_ships": ["dizzy", "ready"],
        "tapped_block": [False, True],
        "damage": ["lasts", "heals"],
    },
    "CoffinBoggy": {
        "decks": [None, ["Graveyard", "Tricks"], ["Teeth", "Graveyard"]],
        "equal_attack": ["both-die", "both-stay"],
        "toss": ["choose", "top"],
        "spells": ["stay", "discard"],
    },
}


def released(data, keys):
    """A snapshot without the keys that later releases added."""
    if isinstance(data, dict):
        return {key: released(value, keys) for key, value in data.items() if key in keys}
    return [released(item, keys) for item in data] if isinstance(data, list) else data


def digest(name, seed):
    random, total = Random(seed), hashlib.sha256()
    options = {key: random.choice(values) for key, values in CHOICES[name].items()}
    game = getattr(rw, name)(seed=seed, **options)
    for number in range(400):
        moves = game.legal_moves
        total.update(repr([str(move) for move in moves]).encode())
        if number % 5 == 0 or not moves:
            seen = released([game.snapshot(), game.view("Blue")], KEYS_OF[name])
            total.update(json.dumps(seen, sort_keys=True).encode())
        if not moves:
            break
        game.play(random.choice(moves))
    return total.hexdigest()[:12]


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]))
    print(json.dumps({name: [digest(name, seed) for seed in seeds] for name in CHOICES}, indent=1))
