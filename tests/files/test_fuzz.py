"""Whatever a reader or a widget is given, it raises only our own errors."""

import json
import os
import tomllib
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Literal, get_args, get_origin, is_typeddict

import pytest

import rulewidgets as rw
from rulewidgets.board.wire import field_types, members
from rulewidgets.exercises.kinds import assignment_of
from rulewidgets.files.game_file.checker import failures
from rulewidgets.files.tables.card_table import read_card_table
from rulewidgets.files.tables.deck_list import read_deck_file
from rulewidgets.games import game_of, open_source
from rulewidgets.progress.results import ClassResults

from ..support import COURSE, KINDS, ROOT, payload, play_randomly

pytestmark = pytest.mark.slow
ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "1500"))
ODD = [
    None,
    True,
    -1,
    0,
    2,
    10**30,
    1.5,
    float("nan"),
    "",
    "Red",
    "x",
    "\0",
    "\ud800",
    "{a}",
    "done",
    [],
    [[]],
    [1],
    ["x"],
    {},
    {"x": 1},
    [{}],
]
WORDS = [
    '"',
    ",",
    ";",
    "\t",
    "\n",
    "\0",
    "x",
    "4",
    "-",
    "#",
    ":",
    "(",
    "[",
    "²",
    "é",
    " on ",
    " with ",
    "'s ",
    "Card",
    "Count",
]


def mutated(value, random):
    """A copy with one part replaced, dropped or misspelt."""
    if not value or not isinstance(value, dict | list) or random.random() < 0.08:
        return (
            garbled(value, random)
            if isinstance(value, str) and random.random() < 0.5
            else random.choice(ODD)
        )
    copy = value.copy()
    key = random.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if random.random() < 0.1:
        part = copy.pop(key)
        return (
            {**copy, f"{key}s": part} if isinstance(copy, dict) and random.random() < 0.5 else copy
        )
    copy[key] = mutated(copy[key], random)
    return copy


def garbled(text, random):
    for _ in range(random.randint(1, 3)):
        at = random.randint(0, len(text))
        text = text[:at] + random.choice(WORDS) + text[at + random.choice([0, 0, 1, 5, 999]) :]
    return text


def test_game_files():
    paths = [*ROOT.glob("tests/*/**/*.toml"), *COURSE.glob("games/*/*.toml")]
    samples, random, refused = (
        [tomllib.loads(path.read_text()) for path in sorted(paths)],
        Random(0),
        0,
    )
    for _ in range(ROUNDS):
        tables = mutated(random.choice(samples), random)
        try:
            file = open_source(tables, "fuzz")
            list(failures(file))
            game_of(file).save("again.toml")
            if file.exercise:
                assignment_of(file)
        except rw.FileError:
            refused += 1
    assert ROUNDS / 2 < refused < ROUNDS


@pytest.mark.parametrize("kind", KINDS)
def test_moves(kind):
    game, random = kind(seed=1), Random(0)
    for _ in range(ROUNDS):
        game = play_randomly(game, 1, random.random()) if game.to_move else kind(seed=2)
        before = game.internal.history
        try:
            game.play(garbled(str(random.choice(game.legal_moves or ["done"])), random))
        except rw.IllegalMove:
            assert game.internal.history is before


def test_decks_and_cards():
    random, rules, read = Random(0), rw.TrenchWars.rules, 0
    samples = [
        "4 Warbird\nSpider x2\n- Greens",
        'Card,Count\nWarbird,4\n"Spider",2',
        "Ships (7)\n4 Warbird\n3 Spider\n//Sideboard\n2 Weasel\nTotal: 9",
        "Mine\nNo.,Board,Card,In deck\n#1,main,Warbird,4\n2,side,Spider,3",
        "name;cost;attack;energy;like\nYak;1;2;3;Weasel",
    ]
    for _ in range(ROUNDS):
        Path("file").write_bytes(
            garbled(random.choice(samples), random).encode(random.choice(["utf-8", "utf-16"]))[
                : random.choice([999, 999, 21])
            ]
        )
        for reader in (
            lambda: read_deck_file("file", rules, rules.designs(), str),
            lambda: read_card_table("file", rules, str),
        ):
            with suppress(rw.FileError):
                read += bool(reader())
    assert 0 < read < ROUNDS


def test_progress_files():
    sample, random, read = (
        json.loads((ROOT / "tests/frozen/progress-1.json").read_text()),
        Random(0),
        0,
    )
    for _ in range(ROUNDS):
        Path("a.json").write_text(json.dumps(mutated(sample, random)))
        results = ClassResults.read(".")
        assert len(results.learners) + len(results.problems) == 1
        read += len(results.learners)
        (results.report() + results.csv()).encode()
    assert 0 < read < ROUNDS


def widgets():
    yield rw.Board(play_randomly(rw.TrenchWars.short(seed=1), 30))
    yield rw.Replay(COURSE / "games/09/an-open-door.toml")
    yield from (
        rw.Exercise(COURSE / f"games/07/{name}.toml")
        for name in ("take-a-flag", "too-late", "mirror-match")
    )
    yield from (rw.Encounter(), rw.FreePlay(), rw.Progress(), rw.Drill("combat"), rw.Results("."))
    yield from (
        rw.DeckBuilder(rw.CoffinBoggy),
        rw.Printout(rw.Ridiculous),
        rw.Gallery(rw.Ridiculous),
    )
    yield rw.WhatIf(COURSE / "games/11/two-warbirds.toml", dies_at="zero")


def fitting(hint, random):
    """A value of the right type, which may still make no sense."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return random.choice(parts)
    if origin is list:
        return [fitting(parts[0], random) for _ in range(random.randint(0, 3))]
    if origin is dict:
        return {random.choice(["target", "x"]): fitting(parts[1], random)}
    if parts:
        return fitting(random.choice(parts), random)
    if is_typeddict(hint):
        return {key: fitting(kind, random) for key, kind in field_types(hint).items()}
    values = [*ODD, False, 0, 1, 1, "c:r1", "p:Blue", "1"]
    return random.choice([value for value in values if type(value) is hint] or values)


def test_messages_from_the_browser():
    random = Random(0)
    for widget in widgets():
        widget.send = lambda reply: None
        requests = members(widget.controller.REQUESTS)
        before = payload(widget)
        stale = ({"do": request.do, "revision": 0} for request in requests)
        for message in [*ODD, *stale, {"do": "dance", "revision": 1}]:
            widget._receive(widget, message, [])
        assert payload(widget) == before
        for _ in range(ROUNDS // 15 if requests else 0):
            request = random.choice(requests)
            message = {key: fitting(hint, random) for key, hint in field_types(request).items()}
            widget._receive(widget, {**message, "do": request.do, "revision": widget._revision}, [])
