"""What several test files share."""

import json
from pathlib import Path
from random import Random

import pytest

import rulewidgets as rw
from rulewidgets.games import game_of, open_source

ROOT = Path(__file__).parent.parent
COURSE = ROOT / "notebooks"
KINDS = [rw.Ridiculous, rw.TrenchWars, rw.CoffinBoggy]
COLOURS = ["Red", "Blue", "Gold", "Teal"]
MARKUP = '<img src=x onerror="window.hacked=1"></script>{0}&amp;'


def position(kind, red=None, blue=None, *, more=None, settings=None, cards=(), **start):
    seats = {"Red": red or {}, "Blue": blue or {}, **(more or {})}
    tables = {"format": 1, "game": kind.rules.name, "players": list(seats), "cards": list(cards)}
    tables |= {"settings": settings or {}, "start": {**start, "players": seats}}
    return game_of(open_source(tables, "a test"))


def card(id, name, **state):
    return {"id": id, "card": name, **state}


def play(game, moves):
    return [event for move in moves.split(";") for event in game.play(move)]


def refusal(game, move):
    before = game.snapshot()
    with pytest.raises(rw.IllegalMove) as caught:
        game.play(move)
    assert game.snapshot() == before
    return caught.value


def zone(game, player, name):
    return game.snapshot()["players"][player][name]


def names(game, player, name):
    return [entry["card"] for entry in zone(game, player, name)]


def find(game, id):
    """A card's entry in the snapshot, with its owner and zone."""
    for player, seat in game.snapshot()["players"].items():
        for name, cards in seat.items():
            for entry in cards if isinstance(cards, list) else ():
                if entry["id"] == id:
                    return {**entry, "owner": player, "zone": name}
    return None


def play_randomly(game, moves, seed=0):
    random = Random(seed)
    for _ in range(moves):
        if game.to_move is None:
            break
        game.play(random.choice(game.legal_moves))
    return game


def ask(widget, action, **fields):
    """Send a widget what its front end would, and return the reply."""
    replies = []
    widget.send = replies.append
    # Not through ipywidgets' dispatcher, which would swallow an exception.
    widget._receive(widget, {"do": action, "id": "t", "revision": widget._revision, **fields}, [])
    del widget.send
    return json.loads(json.dumps(replies[0]))


def payload(widget):
    """All that a widget has put within the browser's reach."""
    state = {key: value for key, value in widget.get_state().items() if key != "layout"}
    shown = widget._repr_mimebundle_()[0]
    return json.dumps([state, shown["text/plain"], shown["text/html"]], ensure_ascii=False)


def click(widget, *keys, screen=None):
    """Make the move that clicking these keys would, or press the button with this verb."""
    offers = (screen or widget._screen)["offers"]
    buttons = {button["verb"]: button for button in offers["buttons"]}
    if keys[0] in buttons:
        return ask(widget, "move", form=buttons[keys[0]]["form"], keys=[])
    return ask(widget, "move", form=offers["cards"][keys[0]][0]["form"], keys=list(keys))
