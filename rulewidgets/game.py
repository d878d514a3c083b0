"""The game object that users hold."""

from __future__ import annotations

import os
import threading
import weakref
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from .core.cards import Json
from .core.errors import IllegalMove
from .core.events import Event
from .core.fields import as_choice
from .core.history import History
from .core.moves import Move
from .core.rulebook import Rulebook
from .core.rules import Rules
from .core.setup import DEFAULT_PLAYERS, per_player, read_catalog, read_players, set_up
from .core.state import Outcome, State
from .core.words import listing
from .files.card_table import read_card_table
from .files.deck_list import resolve_deck
from .files.disk import StrPath, write_whole
from .files.steps import Script
from .files.writer import encode, game_tables

Deck = Sequence[str] | Mapping[str, int] | StrPath


@dataclass(frozen=True)
class Result:
    """How a game ended. ``winners`` holds the winner, or those who share a draw."""

    outcome: Outcome
    winners: list[str]

    def __str__(self) -> str:
        if self.outcome == "unfinished":
            return "The game ends unfinished."
        return f"{listing(self.winners)} {'wins' if self.outcome == 'win' else 'share a draw'}."


def result_of(state: State[Any]) -> Result | None:
    return state.outcome and Result(state.outcome, list(state.winners))


class _RulebookOfClass:
    def __get__(self, game: object, kind: type[Game]) -> Rulebook:
        return kind._rules.rulebook


class Game:
    """What every game can do. Make one through its own class, such as ``Ridiculous``."""

    _rules: ClassVar[Rules[Any]]
    rulebook = _RulebookOfClass()

    def __init__(
        self,
        players: Sequence[str] = DEFAULT_PLAYERS,
        *,
        decks: Sequence[Deck | None] | Mapping[str, Deck] | None = None,
        seed: int | None = None,
        cards: Sequence[Mapping[str, object]] | StrPath = (),
        **settings: object,
    ) -> None:
        """Deal a new game.

        players: names, in seat order.
        decks: one a player, in seat order or by name. A deck is a list of card names, a dict of
            counts, a starter deck's name, or a deck list: its text, or the path of its file.
        seed: the same number gives the same deal.
        cards: cards of your own: the path of a table of them, or a dict for each.
        """
        names = read_players(self._rules, players)
        options = self._resolved({"decks": decks, "cards": cards}, names)
        given = {name: value for name, value in settings.items() if value is not None}
        setup = set_up(self._rules, players=names, settings=given, seed=seed, **options)
        self._adopt(History.begin(setup), "", ())

    @classmethod
    def _resolved(cls, options: Mapping[str, Any], players: tuple[str, ...]) -> Json:
        """The options with their files read, and the decks by name."""
        resolved = dict(options)
        if isinstance(options.get("cards"), str | os.PathLike):
            resolved["cards"] = read_card_table(options["cards"], cls._rules)
        if options.get("decks") is not None:
            catalog = read_catalog(cls._rules, resolved.get("cards", ()))
            decks = per_player(options["decks"], "decks", players).data
            resolved["decks"] = {p: resolve_deck(d, cls._rules, catalog) for p, d in decks.items()}
        return resolved

    def _adopt(self, history: History, title: str, script: Script) -> None:
        self._history = history
        self._script = script
        self.title = title
        # Some kernels handle a click on another thread, in the middle of a running cell.
        self._lock = threading.RLock()
        self._watchers: list[weakref.WeakMethod[Callable[[], None]]] = []

    @classmethod
    def _resume(cls, history: History, title: str = "", script: Script = ()) -> Self:
        game = cls.__new__(cls)
        game._adopt(history, title, script)
        return game

    @classmethod
    def designs(cls) -> list[Json]:
        """The game's built-in cards as plain data: each one's name, numbers and text."""
        faces = (design.face() for design in cls._rules.designs())
        kept = ("name", "cost", "text")
        return [
            {key: face[key] for key in kept if key in face} | dict(face["stats"]) for face in faces
        ]

    @property
    def players(self) -> list[str]:
        """The players' names, in seat order."""
        return list(self._history.state.players)

    @property
    def settings(self) -> Json:
        """Every setting of this game, with its value."""
        return dict(self._history.state.settings)

    @property
    def to_move(self) -> str | None:
        """Who must decide now, or None when the game is over."""
        return self._history.turn.after.to_move or None

    @property
    def legal_moves(self) -> list[Move]:
        """The moves that ``play`` accepts now, in a stable order."""
        return self._rules.legal_moves(self._history.turn.after)

    @property
    def history(self) -> list[Move]:
        """The moves that led here."""
        return self._history.moves()

    @property
    def result(self) -> Result | None:
        """How the game ended, or None while it goes on."""
        return result_of(self._history.turn.after)

    def play(self, move: Move | str) -> list[Event]:
        """Make a move, given as one of ``legal_moves`` or as text, and return what it caused.

        Raises IllegalMove, which says why, and leaves the game unchanged.
        """
        with self._lock:
            history = self._history.play(move)
            self._go(history)
        return history.turn.after.events.copy()

    def undo(self) -> Move:
        """Take back the last move and return it. Its line stays in the game, as a branch."""
        with self._lock:
            move = self._history.turn.move
            if move is None:
                raise IllegalMove("There is no move to take back.")
            self._go(self._history.back())
        return move

    def snapshot(self) -> Json:
        """The whole position, as plain data."""
        return self._history.state.snapshot()

    def view(self, player: str) -> Json:
        """The position as ``player`` knows it. A hidden card is None."""
        state = self._history.state
        return state.veiled(as_choice(player, "player", state.players)).snapshot()

    def copy(self) -> Self:
        """An independent game with the same history and branches."""
        return self._resume(self._history, self.title, self._script)

    def save(self, path: StrPath) -> None:
        """Write a game file, branches and all, which ``rulewidgets.load`` reads."""
        write_whole(path, encode(self._tables(), path))

    def _tables(self) -> Json:
        return game_tables(self._history, self.title, self._script)

    def _go(self, history: History) -> None:
        self._history = history
        for reference in tuple(self._watchers):
            if watcher := reference():
                watcher()

    def _watch(self, method: Callable[[], None]) -> None:
        self._unwatch(method)
        self._watchers.append(weakref.WeakMethod(method))

    def _unwatch(self, method: Callable[[], None]) -> None:
        self._watchers = [ref for ref in self._watchers if ref() not in (None, method)]

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __repr__(self) -> str:
        status = self.result or self._rules.prompt(self._history.state)[0]
        return f"<{type(self).__name__}, move {self._history.depth}. {status}>"
