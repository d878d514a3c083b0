"""The errors that users meet."""

from __future__ import annotations

from .text.words import printable


class IllegalMove(ValueError):
    """A move was refused, and the game is unchanged.

    The message says why. ``rule`` is the id of the rule broken, or None if the text is no move.
    """

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(printable(message))
        self.rule = rule

    def _render_traceback_(self) -> list[str]:
        # IPython shows this instead of a stack trace, which would only frighten a learner.
        return [f"IllegalMove: {self}" + (f" (rule {self.rule})" if self.rule else "")]


class SetupError(ValueError):
    """A player, deck, card or setting is wrong. The message names the place and the cause.

    ``rule`` is the id of the rule that makes a position impossible, if one does.
    """

    def __init__(self, place: str, cause: str, rule: str | None = None) -> None:
        super().__init__(place, cause)
        self.place, self.cause, self.rule = place, cause, rule

    def __str__(self) -> str:
        return printable(f"{self.place}: {self.cause}" if self.place else self.cause)

    def _render_traceback_(self) -> list[str]:
        return [f"SetupError: {self}"]


class FileError(ValueError):
    """A file could not be read or written. The message names the file, the place and the cause."""

    def __init__(self, path: object, place: str, cause: str) -> None:
        super().__init__(str(path), place, cause)
        self.path, self.place, self.cause = str(path), place, cause

    def __str__(self) -> str:
        path = self.path if len(self.path) <= 300 else f"{self.path[:100]}…{self.path[-100:]}"
        return printable(": ".join(part for part in (path, self.place, self.cause) if part))

    def _render_traceback_(self) -> list[str]:
        return [f"FileError: {self}"]


class FileWarning(UserWarning):
    """A file was read, but part of it was left out. The message names the file and the part."""
