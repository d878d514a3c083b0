"""What makes an exercise the same one tomorrow, and on a classmate's computer."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

from ..core import limits
from ..files.disk import StrPath, as_path
from ..files.game_file.reader import GameFile

UNTITLED = ("", "An exercise")
_MOST_CHOSEN_SEED = 2**32
_WORDING = ("ask", "hint", "rulings", "wrong", "about", "missed")


@dataclass(frozen=True)
class Identity:
    """An exercise as progress files name it. Its `id` and `place` together tell it from others."""

    id: str
    place: str = ""
    """Its folder, seen from the notebook's, or a digest for one that has no file."""
    title: str = ""
    digest: str = ""
    """Changes with the position or the question, but not with their wording."""
    home: str = ""
    """The name of the notebook's folder, which tells one week's `q1` from the next week's."""

    @property
    def key(self) -> str:
        return f"{self.place}/{self.id}"


def identity_of(file: GameFile, *, on_disk: bool = True) -> Identity:
    """`on_disk` is false for an exercise made in Python, whose `path` is only a name."""
    assert file.exercise is not None
    setup, table, path = file.opening.setup, file.exercise.data, Path(file.path)
    settings = setup.arranged.settings
    position = [
        setup.rules.name,
        setup.start,
        {s.name: settings[s.name] for s in setup.rules.settings if settings[s.name] != s.default},
        [move for step in file.steps for move in step.moves],
    ]
    question = {key: value for key, value in table.items() if key not in _WORDING}
    digest = _digest([position, setup.seed, question])
    if on_disk or "id" in table:
        return identity_at(path, table.get("id"), file.title, digest)
    # A game that was given no seed is dealt anew at each run, so its title has to do.
    by_title = file.title not in UNTITLED and (setup.seed or 0) > _MOST_CHOSEN_SEED
    ask = table.get("ask") if file.title in UNTITLED else ""
    place = f"#{_digest([question, ask, [] if by_title else position])}"
    return Identity(short_id(path.stem), place, file.title, digest)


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
    return f"{plain[: limits.NAME_LENGTH - 20]}~{_digest(name)}"


def _place(folder: Path, digest: str) -> str:
    for whole in (folder.absolute(), folder.resolve()):
        if ".." not in whole.parts and whole.is_relative_to(Path.cwd()):
            return whole.relative_to(Path.cwd()).as_posix()
    if not folder.is_absolute():
        return folder.as_posix()
    # A whole path would differ from one computer to the next.
    return f"{folder.name}#{digest}"


def _digest(value: object) -> str:
    text = json.dumps(value, sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:10]
