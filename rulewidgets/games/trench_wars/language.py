"""The language of card text. What is printed on a card is also its definition.

docs/games.md lists the phrases. Each turns into the aims and effects of actions.py.
"""

from __future__ import annotations

import copyreg
import dataclasses
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from ...core.cards import Json
from ...core.text.phrases import Phrases
from . import actions as do
from .state import FAMILIES, Action, Aim, Effect, TrenchDesign

_LONGEST_NAME = 40
_COUNTS = ("one", "two", "three", "four", "five")
_AND = ("and", ",", ", and", "then", ", then", "and then")

_STANDING: dict[str, tuple[str, object]] = {
    "When it dies, it goes to the foe's hand": ("dies_to", "foe"),
    "When it would die, it returns to hand": ("dies_to", "hand"),
    "When it dies, it returns to hand": ("dies_to", "hand"),
    "Vanishes when it leaves play": ("dies_to", "nothing"),
    "A tapped ship that it attacks does not untap next turn": ("freezes_tapped", True),
    **{f"Damage from a {name} destroys it": ("destroyed_by", name) for name in FAMILIES},
    **{f"Costs half if you control a {name}": ("half_price_with", name) for name in FAMILIES},
}
_FOR_SHIPS = ("freezes_tapped", "destroyed_by")


class Whom(NamedTuple):
    """The cards that an effect reaches, and what the player must aim at for that."""

    reach: do.Reach
    aim: Aim | None = None
    yours: bool = False


_ITSELF = Whom(do.itself, yours=True)
_WHOM = {
    "any ship": Whom(do.targets, do.ANY_SHIP),
    "each of any two ships": Whom(do.targets, do.TWO_SHIPS),
    "an enemy ship": Whom(do.targets, do.ENEMY_SHIP),
    "a ship of yours": Whom(do.targets, do.OWN_SHIP, yours=True),
    "an untapped ship of yours": Whom(do.targets, do.OWN_UNTAPPED_SHIP, yours=True),
    "a tapped, unfrozen ship": Whom(do.targets, do.TAPPED_SHIP),
    **{f"a {name}": Whom(do.targets, do.of_family(name)) for name in FAMILIES},
    "each of your ships": Whom(do.your_ships, yours=True),
    "each of your other ships": Whom(do.your_other_ships, yours=True),
    "each of the foe's ships": Whom(do.foes_ships, do.FOE),
    "this card": _ITSELF,
}
_ALSO = {
    "any one ship": "any ship",
    "any two ships": "each of any two ships",
    "any enemy ship": "an enemy ship",
    "each of the foe's": "each of the foe's ships",
    "itself": "this card",
}
_WHOM |= {phrase: _WHOM[usual] for phrase, usual in _ALSO.items()}
_PRONOUNS = ("it", "that ship", "those ships")
_CLOAKED = "safe from attack until your next turn"
_STATES = {"protected this turn": do.protect, "frozen": do.freeze, _CLOAKED: None}


@lru_cache(maxsize=1024)
def meaning(text: str, is_ship: bool) -> dict[str, Any]:
    """The fields of a `TrenchDesign` that its text decides.

    Raises SetupError, which points at the first word that does not fit.
    """
    return _Reader(text, is_ship).card()


class _Reader:
    """Reads one card's text. Each verb has a method, which adds its effect."""

    def __init__(self, text: str, is_ship: bool) -> None:
        self.words, self.is_ship = Phrases(text, ""), is_ship
        self.standing: dict[str, Any] = {}
        self.name, self.price = "", 0
        self.aim: Aim | None = None
        self.effects: list[Effect] = []
        self.tokens: list[tuple[int, int]] = []
        self.aimed: Whom | None = None  # "that ship"
        self.it = _ITSELF
        self.start = 0  # of the effect that is being read
        self.subject: Whom | None = None  # of "is protected this turn, and frozen"

    def card(self) -> dict[str, Any]:
        while not self.words.ended():
            self._sentence()
            if not self.words.ended():
                self.words.take(".")
        action = None
        if self.name:
            aim, effects = self.aim or do.NOTHING, self.effects
            action = Action(self.name, aim, *effects, bounty=self.price)
            if effects == [do.turn_over_top_card, do.respawn]:
                action.unusable = do.nothing_to_respawn
        plain = {"dies_to": "graveyard", "half_price_with": "", "destroyed_by": ""}
        made = {"action": action, "tokens": tuple(self.tokens), "freezes_tapped": False}
        return plain | made | self.standing

    def _sentence(self) -> None:
        words, start = self.words, self.words.index
        name, price = self._heading()
        at = words.index
        if not (name or self.name):
            words.expect("an action's name and a colon")
        if phrase := "" if price else words.maybe(*_STANDING):
            key, value = _STANDING[phrase]
            if key in self.standing:
                words.refuse(at, "An earlier sentence settles that already.")
            if key in _FOR_SHIPS and not self.is_ship:
                words.refuse(at, "This card is an item, and items never fight.")
            self.standing[key] = value
            return
        if name or self.name:
            words.forget()  # an effect is far likelier here
        if name and self.name:
            words.refuse(start, f"A card has one action at most, and this has {self.name}.")
        if name:
            self.name, self.price = name, price
        self.it, self.subject = _ITSELF, None
        self._clause()
        if not self.name:
            words.refuse(
                start, 'An action begins with its name, as in "Snipe: 3 damage to any ship."'
            )
        while words.maybe(*_AND):
            self._clause()

    def _heading(self) -> tuple[str, int]:
        """Read "Snipe:" or "Snipe (2 bounty):", if this sentence begins so."""
        words, start = self.words, self.words.index
        stops = (n for n in range(start, len(words.words)) if words.words[n] in (":", ".", ""))
        end = next(stops)
        if words.words[end] != ":":
            return "", 0
        if "(" in words.words[start:end]:
            end = words.words.index("(", start)
        name = " ".join(words.text[words.tokens[start].start() : words.tokens[end].start()].split())
        if not (0 < len(name) <= _LONGEST_NAME and name.isprintable()):
            words.refuse(start, f"An action needs a name, of {_LONGEST_NAME} letters at most.")
        words.index, price = end, 0
        if words.maybe("("):
            price = words.number()
            words.take(["bounty)"])
        words.take(":")
        return name, price

    def _clause(self) -> None:
        words = self.words
        if self.subject and (state := words.maybe(*_STATES)):
            self._becomes(self.subject, state)
            return
        self.subject = None
        if words.words[words.index] == "also":
            words.index += 1
        self.start = words.index
        if (amount := words.maybe_number()) is not None:
            self._damage(amount)
        elif verb := words.maybe(*_VERBS):
            _VERBS[verb](self)
        else:
            self.subject = self._whom()
            words.take(("is", "are"))
            self._becomes(self.subject, words.take(_STATES))

    def _whom(self, *, items_too: bool = False, narrow: dict[Aim, Aim] | None = None) -> Whom:
        """`narrow` swaps an aim for one without the ships that this verb would do nothing to."""
        words, at = self.words, self.words.index
        phrase = words.take((*_WHOM, *_PRONOUNS))
        whom = _WHOM.get(phrase) or (self.it if phrase == "it" else self.aimed)
        if whom is None:
            words.refuse(at, 'No ship has been named yet. Name one first, such as "any ship".')
        if whom is _ITSELF and not (self.is_ship or items_too):
            words.refuse(at, "This card is an item, and that can happen only to a ship.")
        if phrase in _WHOM and whom.aim:
            whom = whom._replace(aim=(narrow or {}).get(whom.aim, whom.aim))
            self._aim_at(whom, at)
        return whom

    def _aim_at(self, whom: Whom, at: int) -> None:
        assert whom.aim is not None
        if self.aim and not (self.aim.at_player and whom.aim.at_player):
            again = 'To mean the same ship again, write "that ship".' if self.aimed else ""
            why = f"An action aims at one thing, and this aims at {self.aim.wanted}. {again}"
            self.words.refuse(at, why.strip())
        if self.aim is not do.FOE_WITH_SHIPS:
            self.aim = whom.aim
        if not whom.aim.at_player:
            self.aimed = self.it = whom

    def _becomes(self, whom: Whom, state: str) -> None:
        if effect := _STATES[state]:
            self.effects.append(effect(whom.reach))
        elif whom is _ITSELF:
            self.effects.append(do.cloak)
        else:
            at = self.words.index - len(_CLOAKED.split())
            self.words.refuse(at, "Only this card itself can be made safe from attack.")

    def _damage(self, amount: int) -> None:
        self.words.take(("damage to", "to"))
        self.effects.append(do.damage(amount, self._whom().reach))

    def deal(self) -> None:
        self._damage(self.words.number())

    def foe_chooses(self) -> None:
        words = self.words
        self._aim_at(Whom(do.targets, do.FOE_WITH_SHIPS), self.start)
        word = words.maybe(*_COUNTS)
        most = _COUNTS.index(word) + 1 if word else words.number(low=1)
        words.take(["of their ships to take"])
        amount = words.number()
        words.take(("damage", "damage each"))
        self.effects.append(do.foe_chooses(most, do.damage(amount, do.targets)))

    def create(self) -> None:
        words, attack = self.words, self.words.number()
        words.take("/")
        energy = words.number()
        words.take(["Decoy"])
        words.maybe("on your side")
        words.maybe(", not dizzy")
        self.tokens.append((attack, energy))
        self.effects.append(do.create(attack, energy))

    def bring_in(self) -> None:
        self._aim_at(Whom(do.targets, do.SHIP_IN_HAND, yours=True), self.start)
        self.words.maybe(", not dizzy")
        self.effects.append(do.bring_in)

    def destroy(self) -> None:
        whom = self._whom(items_too=True)
        self.effects.append(do.destroy_itself if whom is _ITSELF else do.destroy(whom.reach))

    def protect(self) -> None:
        self.effects.append(do.protect(self._whom().reach))
        self.words.maybe("this turn")

    def freeze(self) -> None:
        self.effects.append(do.freeze(self._whom().reach))

    def tap(self) -> None:
        self.effects.append(do.tap(self._whom(narrow={do.OWN_SHIP: do.OWN_UNTAPPED_SHIP}).reach))

    def untap(self) -> None:
        at, whom = self.words.index, self._whom(narrow={do.ANY_SHIP: do.TAPPED_SHIP})
        if whom.aim is not do.TAPPED_SHIP:  # or it could untap itself, and act for ever
            self.words.refuse(at, 'An action can untap only "a tapped, unfrozen ship".')
        self.effects.append(do.untap(whom.reach))

    def restore(self) -> None:
        if self.words.take(("its energy", "the energy of")) != "its energy":
            whom = self._whom()
        elif (whom := self.it) is _ITSELF and not self.is_ship:
            self.words.refuse(self.words.index - 2, "This card is an item, and has no energy.")
        self.effects.append(do.recharge(whom.reach))

    def give(self) -> None:
        words, cap = self.words, ", but never past its energy"
        whom = self._whom()
        words.take("+")
        amount = words.number()
        words.take(["attack"])
        capped = bool(words.maybe(cap))
        if capped and whom.aim and whom.aim.family:
            self.aim = do.of_family(whom.aim.family, with_room=True)
        self.effects.append(do.raise_attack(amount, whom.reach, capped=capped))

    def send_back(self) -> None:
        words, whom = self.words, self._whom(items_too=True)
        words.take(("to hand", "to its player's hand", *(["to your hand"] * whom.yours)))
        self.effects.append(do.return_to_hand(whom.reach))

    def gain(self) -> None:
        self.effects.append(do.gain_bounty(self.words.number()))
        self.words.take(["bounty"])

    def bury(self) -> None:
        self.effects.append(do.turn_over_top_card)

    def respawn(self) -> None:
        self.effects.append(do.respawn)


_VERBS: dict[str, Callable[[_Reader], None]] = {
    "deal": _Reader.deal,
    "destroy": _Reader.destroy,
    "protect": _Reader.protect,
    "freeze": _Reader.freeze,
    "tap": _Reader.tap,
    "untap": _Reader.untap,
    "restore": _Reader.restore,
    "give": _Reader.give,
    "return": _Reader.send_back,
    "gain": _Reader.gain,
    "create a": _Reader.create,
    "create an": _Reader.create,
    "the foe chooses": _Reader.foe_chooses,
    "the foe chooses up to": _Reader.foe_chooses,
    "a ship from your hand enters play": _Reader.bring_in,
    "bury your top card": _Reader.bury,
    "put a buried ship second in your deck": _Reader.respawn,
}


def _unpickled(fields: Json) -> TrenchDesign:
    return TrenchDesign(**fields | {"action": meaning(fields["text"], fields["is_ship"])["action"]})


def _pickled(design: TrenchDesign) -> tuple[Callable[..., TrenchDesign], tuple[Json]]:
    """An action is made of functions, so it is read from the text again."""
    kept = {field.name: getattr(design, field.name) for field in dataclasses.fields(design)}
    return _unpickled, (kept | {"action": None},)


copyreg.pickle(TrenchDesign, _pickled)
