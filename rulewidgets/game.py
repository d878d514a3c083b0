"""The game object that users hold."""

from __future__ import annotations

import os
import threading
import warnings
import weakref
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Self, TypeVar

from .core import limits
from .core.cards import Json
from .core.declare.rulebook import Rulebook
from .core.declare.rules import Rules
from .core.errors import IllegalMove, SetupError
from .core.events import Event
from .core.fast_play import FastPlay
from .core.fields import as_choice, as_items
from .core.history import History
from .core.moves import Move
from .core.pictures import image_uri, names_image
from .core.result import Result, result_of
from .core.setup import DEFAULT_PLAYERS, new_seed, per_player, read_catalog, read_players, set_up
from .core.watchers import Watchers
from .drawing import stills
from .files.disk import StrPath, read_bytes, write_whole
from .files.game_file.narration import narrated
from .files.game_file.reader import parse_game_file
from .files.game_file.steps import Script
from .files.game_file.writer import encode, game_tables
from .files.tables.card_table import read_card_table
from .files.tables.deck_list import resolve_deck
from .files.tables.sheets import is_frame
from .search import bots

Deck = Sequence[str] | Mapping[str, int] | StrPath
G = TypeVar("G", bound="Game")


class Internals:
    """The changing part of a game. It is shared inside the package, and is not for users."""

    def __init__(self, history: History, script: Script) -> None:
        self.place: History | FastPlay = history
        """Read a run only under the lock."""
        self.script = script
        # Some kernels handle a click on another thread, in the middle of a running cell.
        self.lock = threading.RLock()
        self.watchers = Watchers()
        self.listed: Sequence[Move] = ()
        """The legal moves here, if they were asked for. `play` need not judge them again."""
        self.refusals: list[tuple[int, str, str]] = []
        """What a board has refused: how many moves had been made, the rule, and the reason."""

    @property
    def history(self) -> History:
        """Asking for it ends a run."""
        if isinstance(place := self.place, History):
            return place
        with self.lock:
            if isinstance(place := self.place, FastPlay):
                place = self.place = place.finished()
            return place

    def go(self, history: History) -> None:
        with self.lock:
            self.listed, self.place = (), history
        self.watchers.notify()

    def play_listed(self, move: Move) -> list[Event]:
        """Make one of `listed`, in a run if the rules allow it and there is no branch to follow."""
        run = self.place
        if not isinstance(run, FastPlay) or run.state is None:
            history = self.history
            rules = history.setup.rules
            if history.ahead or rules.apply is not rules.replayable:
                self.go(history := history.play_legal(move))
                return history.state.events
            run = FastPlay(history)
        self.listed = ()
        events = run.play(move)
        self.place = run
        self.watchers.notify()
        return events


CLASSES: weakref.WeakValueDictionary[str, type[Game]] = weakref.WeakValueDictionary()
"""The class that was last defined for each name of a game."""


class _RulebookOfClass:
    def __get__(self, game: object, kind: type[Game]) -> Rulebook:
        return kind.rules.rulebook


class Game:
    """What every game can do. Make one through its own class, such as ``Ridiculous``."""

    rules: ClassVar[Rules[Any]]
    rulebook = _RulebookOfClass()
    internal: Internals
    title: str

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        rules = vars(cls).get("rules")
        if rules is None:
            return
        inherited = [vars(base)["rules"] for base in cls.__mro__[1:] if "rules" in vars(base)]
        if rules in inherited:
            return
        if any(rules.name == other.name for other in inherited):
            # A house rule: under its parent's name, its files would load by the parent's rules.
            rules = replace(rules, name=f"{rules.name}/{cls.__name__}")
        cls.rules = rules
        CLASSES[rules.name] = cls

    def __init__(
        self,
        players: Sequence[str] | None = None,
        *,
        decks: Sequence[Deck | None] | Mapping[str, Deck] | None = None,
        seed: int | None = None,
        cards: Sequence[Mapping[str, object]] | StrPath = (),
        start: Mapping[str, object] | None = None,
        **settings: object,
    ) -> None:
        """Deal a new game, or set one up at a position.

        players: names, in seat order. By default Red and Blue, or those of ``start``.
        decks: one a player, in seat order or by name. A deck is a list of card names, a dict of
            counts (or a pandas Series), a starter deck's name,
            or a deck list: its text, or the path of its file.
        seed: the same number gives the same deal.
        cards: cards of your own: the path of a table of them, a DataFrame, or a dict for each. A
            card's ``picture`` is the name of one that we ship, or the path of an image.
        start: a game file's ``[start]`` table as a dict, or a ``snapshot()`` or ``view()``.
            Unknown cards, as in ``"deck": 20``, are dealt from the seed and marked as guesses.
        """
        if not hasattr(self, "rules"):
            raise SetupError(
                "", "this class has no rules. Use a game's own, such as rw.Ridiculous."
            )
        names = read_players(self.rules, _seated(start) if players is None else players)
        if start is not None and seed is None:
            seed = new_seed()
        options = resolved_options(self.rules, {"decks": decks, "cards": cards}, names)
        given = {name: value for name, value in settings.items() if value is not None}
        setup = set_up(self.rules, players=names, settings=given, seed=seed, start=start, **options)
        self.internal, self.title = Internals(History.begin(setup), ()), ""

    @classmethod
    def designs(cls) -> list[Json]:
        """The built-in cards as plain data. ``cards=`` takes each back, as it is or changed."""
        keys = cls.rules.design_keys
        return [
            design.data()
            if design.definition()
            else {key: getattr(design, key) for key in keys if hasattr(design, key)} | design.data()
            for design in cls.rules.designs()
        ]

    @property
    def players(self) -> list[str]:
        """The players' names, in seat order."""
        return list(self.internal.history.state.players)

    @property
    def settings(self) -> Json:
        """Every setting of this game, with its value."""
        return dict(self.internal.history.state.settings)

    @property
    def to_move(self) -> str | None:
        """Who must decide now, or None when the game is over."""
        internal = self.internal
        with internal.lock:
            return (internal.place.state or internal.history.state).to_move or None

    @property
    def legal_moves(self) -> list[Move]:
        """The moves that ``play`` accepts now, in a stable order."""
        internal = self.internal
        with internal.lock:
            place = internal.place
            moves = place.setup.rules.legal_moves(place.state or internal.history.state)
            internal.listed = moves
        return moves.copy()

    @property
    def history(self) -> list[Move]:
        """The moves that led here."""
        return self.internal.history.moves()

    @property
    def events(self) -> list[Event]:
        """All that has happened on the way here, from the deal on. Secrets are included."""
        places = list(self.internal.history.past())
        return [event for place in reversed(places) for event in place.transition.events()]

    @property
    def result(self) -> Result | None:
        """How the game ended, or None while it goes on."""
        internal = self.internal
        with internal.lock:
            return result_of(internal.place.state or internal.history.state)

    def play(self, move: Move | str) -> list[Event]:
        """Make a move, given as one of ``legal_moves`` or as text, and return what it caused.

        Raises IllegalMove, which says why, and leaves the game unchanged.
        """
        internal = self.internal
        with internal.lock:
            for listed in internal.listed:
                if listed is move:
                    return internal.play_listed(listed).copy()
            history = internal.history.play(move)
            internal.go(history)
        return history.state.events.copy()

    def undo(self) -> Move:
        """Take back the last move and return it. Its line stays in the game, as a branch."""
        with self.internal.lock:
            move = self.internal.history.transition.move
            if move is None:
                raise IllegalMove("There is no move to take back.")
            self.internal.go(self.internal.history.back())
        return move

    def redo(self) -> Move:
        """Make the move that ``undo`` took back, and return it."""
        with self.internal.lock:
            if not self.internal.history.ahead:
                raise IllegalMove("No move has been taken back here, so there is none to redo.")
            history = self.internal.history.forward()
            self.internal.go(history)
        assert history.transition.move is not None
        return history.transition.move

    def hint(self) -> Move:
        """A good move, chosen from what the player to move can see. It is not played."""
        if self.to_move is None:
            raise IllegalMove("The game is over, so there is no move.", self.rules.ending_rule)
        history = self.internal.history
        return bots.hint(history.setup, history.state)[0]

    def say(
        self, text: str, *, at: str = "", mark: str | Sequence[str] = (), stop: bool = False
    ) -> None:
        """Narrate the moves made since the last sentence, for a ``Replay`` and in the saved file.

        at: one of their events, named by its rule and perhaps a card: "T18 on Spider".
        mark: the names or ids of the cards that the sentence is about.
        stop: whether a replay stops here, and asks ``text`` before it shows the next move.
        """
        internal = self.internal
        with internal.lock:
            internal.script = narrated(internal.history, internal.script, text, at, mark, stop)

    def snapshot(self) -> Json:
        """The whole position, as plain data."""
        return self.internal.history.state.snapshot()

    def view(self, player: str) -> Json:
        """The position as ``player`` knows it. A hidden card is None."""
        state = self.internal.history.state
        return state.veiled(as_choice(player, "player", state.players)).snapshot()

    def copy(self) -> Self:
        """An independent game with the same history and branches."""
        return resumed(type(self), self.internal.history, self.title, self.internal.script)

    def save(self, path: StrPath) -> None:
        """Write a game file, branches and all, which ``rulewidgets.load`` reads."""
        write_whole(path, encode(tables_of(self), path))

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        # Its tables are plain data, and flat where its history is a chain as long as the game.
        tables = game_tables(self.internal.history, "", self.internal.script)
        attributes = {name: value for name, value in vars(self).items() if name != "internal"}
        return _unpickled, (type(self), tables), attributes

    def __repr__(self) -> str:
        status = self.result or self.rules.prompt(self.internal.history.state)[0]
        return f"<{type(self).__name__}, move {self.internal.history.depth}. {status}>"

    def _repr_html_(self) -> str:
        return stills.position(self.internal.history)


def _seated(start: object) -> object:
    """The players of a start table. As in a file, they are Red and Blue if it names no others."""
    if not isinstance(start, Mapping) or not isinstance(named := start.get("players"), Mapping):
        return DEFAULT_PLAYERS
    return start.get("seats", DEFAULT_PLAYERS if set(named) <= {*DEFAULT_PLAYERS} else [*named])


def resumed(kind: type[G], history: History, title: str = "", script: Script = ()) -> G:
    """A game that stands at `history`."""
    game = kind.__new__(kind)
    game.internal, game.title = Internals(history, script), title
    return game


def _unpickled(kind: type[G], tables: Json) -> G:
    history, script = parse_game_file(tables, "a pickle", {kind.rules.name: kind.rules}).played()
    return resumed(kind, history, "", script)


def tables_of(game: Game) -> Json:
    """The tables of the game's file."""
    kind = type(game)
    if kind.play is not Game.play or kind.legal_moves is not Game.legal_moves:
        warnings.warn(
            f"{kind.__name__} changes how moves are played, but files and exercises go by its "
            "`rules` alone. Put a house rule there: rules = dataclasses.replace(Parent.rules, ...)",
            stacklevel=3,
        )
    return game_tables(game.internal.history, game.title, game.internal.script)


def resolved_cards(rules: Rules[Any], cards: object) -> object:
    """What `cards=` was given, with a table of cards and each picture's file read."""
    if isinstance(cards, str | os.PathLike) or is_frame(cards):
        return read_card_table(cards, rules)
    return [_with_image(*item) for item in as_items(cards, "cards")]


def _with_image(card: object, place: str) -> object:
    if not isinstance(card, Mapping) or not names_image(path := card.get("picture")):
        return card
    image = read_bytes(path, limits.FILE_BYTES)
    return {**card, "picture": image_uri(image, f"{place}.picture")}


def resolved_options(
    rules: Rules[Any], options: Mapping[str, Any], players: tuple[str, ...]
) -> Json:
    """A new game's options with their files read, and the decks by name."""
    resolved = dict(options)
    if "cards" in options:
        resolved["cards"] = resolved_cards(rules, options["cards"])
    if options.get("decks") is not None:
        catalog = read_catalog(rules, resolved.get("cards", ()))
        decks = per_player(options["decks"], "decks", players).data
        resolved["decks"] = {p: resolve_deck(d, rules, catalog) for p, d in decks.items()}
    return resolved
