"""Everything that the rest of the package needs from one game."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from ..cards import Card, Catalog, Design, Json
from ..fields import Fields
from ..moves import Form, Move, Objection, no
from ..start import Deal, Start
from ..state import State
from .extras import Column, Page
from .rulebook import Rulebook
from .scene import Node, Painter
from .settings import Setting
from .start_form import Key, StartForm
from .tactics import Tactics as Tactics
from .teaching import Teaching

S = TypeVar("S", bound=State[Any])


def _as_written(state: object, move: Move) -> Move:
    return move


def _label(key: str) -> str:
    return key.replace("_", " ").capitalize()


def _no_odds(state: object) -> None:
    return None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Rules(Generic[S]):
    """Everything that the package needs to know of one game: its `Game` class holds one."""

    name: str
    """As in a game file."""
    folder: Path
    """Holds `rulebook.toml`, and perhaps `style.css` and a folder of `pictures`."""
    look: str = ""
    """The name that its style sheet answers to, if that is not `name`."""
    state: type[S]
    seats: range
    settings: tuple[Setting, ...]
    short_game: Mapping[str, object] = field(default_factory=dict)
    """Settings for a game that fits in a lesson, if the defaults do not."""
    stages: Mapping[str, str]
    """The stage track: each stage's label, in order."""
    ending_rule: str
    """Cited when a move comes after the end."""

    designs: Callable[[], Catalog[Any]]
    design_keys: tuple[str, ...]
    other_design_keys: tuple[str, ...] = ()
    """Those that `read_design` also takes, but that no table or form offers."""
    read_design: Callable[[Fields], Design]
    with_tokens: Callable[[Catalog[Any]], Catalog[Any]] = lambda catalog: catalog
    """Adds to a catalog with custom cards whatever those create in play."""
    upgrade_cards: Callable[[Collection[str], object], object] = lambda settings, cards: cards
    """Given the names of a file's settings and its `[[cards]]`, adds what an old save left out."""
    columns: Mapping[str, Column] = field(default_factory=dict)
    """For a table of cards. A key that is not here is read as the built-in cards have it."""
    pages: Mapping[str, Page] = field(default_factory=dict)
    """To print, besides the cards and the rules."""
    starter_decks: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    deck_problem: Callable[[int], str | None] = lambda size: None
    """Why no game could be played with a deck of this many cards."""

    deal_keys: tuple[str, ...] = ()
    """Options of a new game that are not settings."""
    deal: Callable[[Deal], Json]
    """Shuffles, and returns a `[start]` table. This is a game's only use of chance."""
    guess_from: Sequence[str] = ()
    """The names from which unknown cards are dealt, if not those of all the cards."""
    start_keys: tuple[str, ...] = ()
    seat_keys: tuple[str, ...] = ()
    """The keys of a start table and of its seats, where the state declares no `START`."""
    arrange: Callable[[Start], S]
    begin: Callable[[S], None]
    """Runs an arranged position up to its first decision."""
    meet: Callable[[Any, Any, tuple[str, str]], tuple[Json, list[str]]] | None = None
    """Given two designs and their players, a start table and the moves by which they meet."""

    forms: tuple[Form, ...]
    candidates: Callable[[S], Iterable[Move]]
    """Every legal move once, in a stable order, and perhaps some illegal ones."""
    objection: Callable[[S, Move], Objection | None]
    """The one judge of legality. It must cope with any card in any slot, and a veiled state."""
    exact: tuple[object, object] | None = None
    """A `candidates` and an `objection` that accepts all it lists, so that listing need not judge.
    Rules that replace either one judge every move again."""
    apply: Callable[[S, Move], None]
    """Plays a legal move on a forked state, and runs on to the next decision."""
    replayable: object = None
    """An `apply` that, run again, gives the very same `Card` objects, and does nothing else.
    While it is `apply`, a game keeps only its moves until its positions are wanted."""
    complete: Callable[[S, Move], Move] = _as_written
    """Turns a move as a person may write it into the one that `candidates` lists."""
    odds: Callable[[S], Mapping[Move, float] | None] = _no_odds
    """If this move reports luck or skill at the table, the chances that a computer must roll."""

    prompt: Callable[[S], tuple[str, str]]
    """Who must do what now, and the rule that says so."""
    attempt: Callable[[S, Card[Any]], Move]
    """What a click on a card that cannot be played most likely meant."""
    paint: Callable[[S, Painter], Node]
    """Lays out a veiled state."""

    tactics: Tactics[S] | None = None
    """Without them, every computer player is random."""
    teaching: Teaching = field(default_factory=Teaching)

    def __post_init__(self) -> None:
        object.__setattr__(self, "look", self.look or self.name)

    @property
    def is_house_rule(self) -> bool:
        """Whether a subclass has changed another game's rules in code, and shares its folder."""
        return "/" in self.name

    @cached_property
    def rulebook(self) -> Rulebook:
        return Rulebook.read(self.folder / "rulebook.toml", self.designs)

    @cached_property
    def start_form(self) -> StartForm:
        """The state's `START`, or else as much of one as the names of the keys tell."""
        if self.state.START:
            return self.state.START
        card = (
            Key(name, "number" if name in self.state.CARD_NUMBERS else "flag", _label(name))
            for name in self.state.CARD_KEYS
        )
        return StartForm(
            stages=self.stages if "stage" in self.start_keys else {},
            seat=tuple(Key(name, "number", _label(name)) for name in self.seat_keys),
            card=tuple(card),
            carried=dict.fromkeys(self.start_keys),
        )

    @cached_property
    def start_table_keys(self) -> tuple[Collection[str], tuple[str, ...]]:
        """Every key that a start table may have, and every key of a seat but its zones."""
        form, shared = self.start_form, (zone.name for zone in self.state.ZONES if zone.shared)
        own = (*self.start_keys, *(key.name for key in form.game), *form.carried, *shared)
        seat = dict.fromkeys((*self.seat_keys, *(key.name for key in form.seat)))
        return dict.fromkeys(("stage", *own, "to_move", "result", "seats", "players")), tuple(seat)

    def legal_moves(self, state: S) -> list[Move]:
        if not state.to_move:
            return []
        candidates, objection = self.candidates, self.objection
        if (candidates, objection) == self.exact:
            return [*candidates(state)]
        legal = []
        for move in candidates(state):
            if objection(state, move) is None:
                legal.append(move)
        return legal

    def judge(self, state: S, move: Move) -> Objection | None:
        if not state.to_move:
            return no(self.ending_rule, "The game is over, so there are no more moves to make.")
        return self.objection(state, move)

    def after(self, state: S, move: Move) -> S:
        following = state.fork()
        self.apply(following, move)
        return following
