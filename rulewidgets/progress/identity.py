"""What makes an exercise the same one tomorrow, and on a classmate's computer."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from ..core import limits
from ..core.errors import IllegalMove
from ..core.history import History
from ..core.own_cards import own_entries
from ..core.setup import Setup
from ..files.disk import StrPath, as_path
from ..files.game_file.reader import GameFile

UNTITLED = ("", "An exercise")
_MOST_CHOSEN_SEED = 2**32
_WORDING = ("ask", "hint", "rulings", "wrong", "about", "missed")


@dataclass(frozen=True)
class Identity:
    """An exercise as progress files name it: by its `id`, its `place` and its question."""

    id: str
    place: str = ""
    """Its folder, seen from the notebook's. Empty if its author gave it an id, which holds in any
    folder. For one that has neither file nor id, "#" and a digest."""
    title: str = ""
    digest: str = ""
    """Changes with the position or the question, but not with how they are written."""
    home: str = ""
    """The name of the notebook's folder, which tells one week's `q1` from the next week's."""
    old_digests: tuple[str, ...] = ()
    """What format 2 would have given it."""
    deal: str = ""
    """For a question that is dealt anew at each run: a digest of this run's position."""

    @property
    def key(self) -> str:
        return f"{self.place}/{self.id}"

    def has_digest(self, digest: str) -> bool:
        """Whether a try with this digest was at the question as it stands now."""
        if not (digest and self.digest) or self.place.startswith("#"):
            return True
        return digest in (self.digest, *self.old_digests)


def identity_of(file: GameFile, *, on_disk: bool = True) -> Identity:
    """`on_disk` is false for an exercise made in Python, whose `path` is only a name."""
    assert file.exercise is not None
    setup, table, path = file.opening.setup, file.exercise.data, Path(file.path)
    position, question = _meaning(file)
    is_random = not on_disk and (setup.seed or 0) > _MOST_CHOSEN_SEED
    digest = digest_of([None if is_random else position, question])
    written_position, written_question = _as_written(file)
    if on_disk or "id" in table:
        identity = identity_at(path, table.get("id"), file.title, digest)
    else:
        # A game that was given no seed is dealt anew at each run, so its title has to do.
        by_title = file.title not in UNTITLED and is_random
        ask = table.get("ask") if file.title in UNTITLED else ""
        place = f"#{digest_of([written_question, ask, [] if by_title else written_position])}"
        identity = Identity(short_id(path.stem), place, file.title, digest)
    # It may have been given its id since, so that it could be moved.
    without_id = {key: value for key, value in written_question.items() if key != "id"}
    old = {digest_of([written_position, setup.seed, q]) for q in (written_question, without_id)}
    deal = digest_of(position) if is_random else ""
    return replace(identity, old_digests=tuple(sorted(old)), deal=deal)


def _meaning(file: GameFile) -> tuple[object, object]:
    """The position and the question, without their wording, and with numbers for cards' ids."""
    assert file.exercise is not None
    history = replace(file, sidelines=()).played()[0]
    setup, state = history.setup, history.state
    numbers = {card.id: f"#{n}" for n, (card, _) in enumerate(setup.arranged.cards())}

    def plain(value: object) -> object:
        if isinstance(value, Mapping):
            kept = (key for key in value if key not in ("id", "say", "label", "picture"))
            found = {numbers.get(key, key): plain(value[key]) for key in kept if value[key]}
            return found["read"] if found.keys() == {"read"} else found
        if isinstance(value, list | tuple):
            return [plain(item) for item in value]
        if isinstance(value, str):
            return [numbers.get(word, word) for word in re.findall(r"[\w-]+|\S", value)]
        return value

    question = {key: value for key, value in file.exercise.data.items() if key not in _WORDING}
    if isinstance(line := question.get("line"), list):
        question["line"] = [len(line), *_as_far_as_played(line, history)]
    cards = own_entries(setup.rules, setup.catalog)
    return plain([setup.rules.name, _settings(setup), cards, state.snapshot()]), plain(question)


def _as_far_as_played(line: list[object], history: History) -> Iterator[object]:
    """In a spot-the-illegal-move, the moves after that one are never made."""
    for number, step in enumerate(line):
        moves = step.get("moves") if isinstance(step, Mapping) else None
        for move in moves if isinstance(moves, list) else ():
            yield [number, move]
            try:
                history = history.play(str(move))
            except IllegalMove:
                return


def _as_written(file: GameFile) -> tuple[list[object], dict[str, object]]:
    """The position and the question as format 2 took them. Stored digests depend on this."""
    assert file.exercise is not None
    setup, moves = file.opening.setup, [move for step in file.steps for move in step.moves]
    question = {key: value for key, value in file.exercise.data.items() if key not in _WORDING}
    return [setup.rules.name, setup.start, _settings(setup), moves], question


def _settings(setup: Setup) -> dict[str, object]:
    chosen = setup.arranged.settings
    return {s.name: chosen[s.name] for s in setup.rules.settings if chosen[s.name] != s.default}


def identity_at(path: StrPath, id: object, title: str, digest: str = "") -> Identity:
    """That of the exercise in a file. An `id` that its author gave it holds wherever it is."""
    if id is not None:
        return Identity(short_id(str(id)), "", title, digest)
    file = as_path(path)
    return Identity(
        short_id(file.stem), _place(file.parent, digest), title, digest, Path.cwd().name
    )


def short_id(name: str) -> str:
    """The name itself, unless it is too long or too odd to head a column."""
    plain = " ".join("".join(c if c.isprintable() else " " for c in name).split())
    if plain and len(plain) <= limits.NAME_LENGTH:
        return plain
    return f"{plain[: limits.NAME_LENGTH - 20]}~{digest_of(name)}"


def _place(folder: Path, digest: str) -> str:
    for whole in (folder.absolute(), folder.resolve()):
        if ".." not in whole.parts and whole.is_relative_to(Path.cwd()):
            return whole.relative_to(Path.cwd()).as_posix()
    if not folder.is_absolute():
        return folder.as_posix()
    # A whole path would differ from one computer to the next.
    return f"{folder.name}#{digest}"


def digest_of(value: object) -> str:
    text = json.dumps(value, sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:10]
