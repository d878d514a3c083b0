"""Moves, the forms that their text takes, and objections to them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from .cards import Card
from .errors import IllegalMove
from .text.words import sentence

_NEEDS_QUOTES = re.compile(r",|\b(on|with)\b", re.IGNORECASE)


class Form:
    """One shape of move, such as ``attack {target} with {card}``. Call it to make a move.

    A `{card}` slot takes a card, `{target}` a card or a player, and `{zone}` one of `zones`.
    """

    def __init__(
        self,
        pattern: str,
        *,
        button: str = "",
        ask: str = "",
        ask_for: Callable[[Card[Any]], str] | None = None,
        zones: tuple[str, ...] = (),
        last_first: bool = False,
        any_order: bool = False,
        traceless: bool = False,
        passes: bool = False,
        blind: bool = False,
        routine: Callable[[Any, Move, bool], bool] | None = None,
    ) -> None:
        self.pattern = pattern
        self.verb = pattern.split()[0]
        self.slots: list[str] = re.findall(r"{(\w+)}", pattern)
        self.literals: list[str] = re.split(r"{\w+}", pattern)
        self.button = button  # its label, where a board needs a button for it
        self.ask = ask  # what a board says once its first card is clicked
        self.ask_for = ask_for  # gives another such template, where the card makes a difference
        self.zones = zones
        self.last_first = last_first  # on a board, its last slot is clicked first
        self.any_order = any_order  # its targets may come in any order
        self.traceless = traceless  # other players do not even learn that it was made
        self.passes = passes  # it only ends a stage
        self.blind = blind  # what is printed on its card makes no difference
        self.routine = routine
        """Given the state, a legal move and whether it is the only one: may a board make it
        unasked? It must go by what every player can see."""

    def __call__(self, *args: Any) -> Move:
        return Move(self, args)

    def each(self, cards: Iterable[Card[Any]]) -> list[Move]:
        return [Move(self, (card,)) for card in cards]

    def question(self, card: Card[Any]) -> str:
        """What to click next, once this card has begun the move."""
        return sentence((self.ask_for and self.ask_for(card)) or self.ask, {"card": card})

    def spelt(self, words: Iterable[str]) -> str:
        """A move's text, given the words for each slot."""
        return "".join(a + b for a, b in zip(self.literals, [*words, ""], strict=True))

    @property
    def usage(self) -> str:
        return re.sub(r"{(\w+)}", lambda slot: slot[1].upper(), self.pattern)

    def splits(self, text: str) -> Iterator[tuple[str, ...]]:
        """Every way to cut folded `text` into this form's slots: a name may hold a separator."""
        opening, *separators = self.literals
        if not self.slots:
            if text == opening:
                yield ()
        elif text.startswith(opening):
            yield from _cuts(text[len(opening) :], [s.replace(", ", ",") for s in separators[:-1]])


def _cuts(text: str, separators: list[str]) -> Iterator[tuple[str, ...]]:
    if not separators:
        yield (text.strip(),)
        return
    for found in re.finditer(f"(?={re.escape(separators[0])})", text):
        for rest in _cuts(text[found.start() + len(separators[0]) :], separators[1:]):
            yield (text[: found.start()].strip(), *rest)


class Move:
    """One decision. ``str(move)`` is text that ``game.play`` accepts."""

    __slots__ = ("args", "form")

    def __init__(self, form: Form, args: tuple[Any, ...]) -> None:
        self.form = form
        self.args = args

    @property
    def verb(self) -> str:
        """Its first word, such as "deploy" or "done"."""
        return self.form.verb

    @property
    def card(self) -> Any:
        """The card that makes it, such as the attacker or the blocker, or None."""
        return next(iter(self._parts()), None)

    @property
    def targets(self) -> list[Any]:
        """All else that it names: cards, a player's name or a zone's."""
        return self._parts()[1:]

    def _parts(self) -> list[Any]:
        args = self.args[::-1] if self.form.last_first else self.args
        return [arg.printed() if isinstance(arg, Card) else arg for arg in args]

    def __str__(self) -> str:
        return self.form.spelt(map(_written, self.args))

    def __repr__(self) -> str:
        return f"<{self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))


def name_in_move(arg: Card[Any] | str) -> str:
    return f'"{arg}"' if _NEEDS_QUOTES.search(str(arg)) else str(arg)


def _written(arg: Card[Any] | str) -> str:
    return f"{name_in_move(arg)} [{arg.id}]" if isinstance(arg, Card) else name_in_move(arg)


class Objection(NamedTuple):
    """Why a move is illegal."""

    rule: str
    template: str
    values: dict[str, Any]
    wrong_card: bool

    def error(self) -> IllegalMove:
        return IllegalMove(sentence(self.template, self.values), self.rule)


def no(rule: str, template: str, **values: Any) -> Objection:
    """An objection: the rule that a move breaks, and a template for the sentence that says why."""
    return Objection(rule, template, values, False)


def not_that(rule: str, template: str, **values: Any) -> Objection:
    """An objection to a card in the wrong place: another of its name was more likely meant."""
    return Objection(rule, template, values, True)
