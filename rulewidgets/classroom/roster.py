"""The class's list. A pupil is an id, and their phone proves it by a secret that lasts one class."""

from __future__ import annotations

import hashlib
import secrets
import time
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ..progress.log import PinnedLog


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@dataclass(eq=False)
class Pupil:
    folder: Path
    """Where their work is kept."""
    id: str
    name: str
    key: str = ""
    """The digest of their secret, if they have joined today's class."""
    is_here: bool = False
    stirred: float = field(default_factory=time.monotonic)
    """When they last came, clicked or went."""

    @cached_property
    def log(self) -> PinnedLog:
        return PinnedLog(self.folder, self.id, self.name)

    @property
    def idle_seconds(self) -> float:
        return time.monotonic() - self.stirred

    def stir(self) -> None:
        self.stirred = time.monotonic()


class Roster:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.pupils: dict[str, Pupil] = {}
        """By id, in the order of joining."""

    def add(self, name: str, id: str = "", key: str = "") -> Pupil:
        pupil = Pupil(self._folder, id or secrets.token_hex(8), name, key)
        self.pupils[pupil.id] = pupil
        return pupil

    def joined(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils.values() if pupil.key]

    def let_in(self, pupil: Pupil, secret: str) -> None:
        """Any secret that they had before stops working."""
        if not pupil.key:
            self.pupils[pupil.id] = self.pupils.pop(pupil.id)
        pupil.key = _digest(secret)

    def with_secret(self, secret: str) -> Pupil | None:
        key = _digest(secret)
        return next((pupil for pupil in self.pupils.values() if pupil.key == key), None)

    def forget_secrets(self) -> None:
        for pupil in self.pupils.values():
            pupil.key, pupil.is_here = "", False
