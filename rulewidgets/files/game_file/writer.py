"""Writing a game file."""

from __future__ import annotations

from collections.abc import Iterator

from ...core import limits
from ...core.cards import Json
from ...core.errors import FileError
from ...core.history import Branch, History
from ..disk import StrPath
from .reader import FORMAT
from .steps import Script, Step
from .toml_text import toml_text


def game_tables(history: History, title: str, script: Script) -> Json:
    setup, state = history.setup, history.setup.arranged
    data: Json = {
        "format": FORMAT,
        "game": setup.rules.name,
        "title": title,
        "players": list(state.players),
        "seed": setup.seed,
        "settings": dict(state.settings),
        "cards": setup.definitions(),
        "start": setup.start,
        "steps": list(_steps(history, script)),
        "branches": list(_branches(history)),
    }
    return _filled(data)


def encode(tables: Json, path: StrPath) -> bytes:
    encoded = toml_text(tables).encode(errors="replace")
    lines = (*tables.get("steps", ()), *tables.get("branches", ()))
    moves = sum(len(line.get("moves", ())) for line in lines)
    if moves > limits.MOVES or len(encoded) > limits.FILE_BYTES:
        most = f"{limits.MOVES:,} moves and {limits.FILE_BYTES // 10**6} MB"
        raise FileError(path, "", f"the game is too big to save: a file holds {most} at most.")
    return encoded


def _filled(table: Json) -> Json:
    return {key: value for key, value in table.items() if value not in (None, "", [], {})}


def _steps(history: History, script: Script) -> Iterator[Json]:
    """The current line. As far as it follows the loaded steps, it keeps their words and claims."""
    depth_of = {place.transition: place.depth for place in history.past()}
    moves = [str(move) for move in history.moves()]
    written = 0
    for step, last_transition in script:
        if last_transition not in depth_of:
            break
        yield step_table(step, moves[written : depth_of[last_transition]])
        written = depth_of[last_transition]
    if moves[written:]:
        yield {"moves": moves[written:]}


def step_table(step: Step, moves: list[str]) -> Json:
    refused = [{"move": r.move, **_filled({"rule": list(r.rules)})} for r in step.refused]
    at = {str(r.cue): {"say": r.say, "mark": list(r.mark)} if r.mark else r.say for r in step.at}
    said = {"ask": step.ask, "say": step.say, "mark": list(step.mark)}
    return _filled({**said, "moves": moves, "at": at, "refused": refused, "expect": step.expect})


def _branches(history: History) -> Iterator[Json]:
    """Every other line, each soon after the one that it leaves, so that loading seldom travels."""
    places = list(history.past())
    taken = {place.transition for place in places}
    waiting = [
        (0, place.depth, branch)
        for place in reversed(places)
        for branch in _chosen_first(place)
        if branch.transition not in taken
    ]
    number = 0
    while waiting:
        parent, after, branch = waiting.pop()
        number += 1
        moves = [str(branch.transition.move)]
        while branch.ahead:
            branch, *others = _chosen_first(branch)
            waiting += ((number, after + len(moves), other) for other in others)
            moves.append(str(branch.transition.move))
        yield {"from": parent, "after": after, "moves": moves}


def _chosen_first(place: History | Branch) -> list[Branch]:
    return sorted(place.ahead, key=lambda branch: branch is not place.ahead[place.chosen])
