"""The language of card text. What is printed on a card is also its definition."""

from __future__ import annotations

from typing import NamedTuple

from ...core.text.phrases import Phrases

QUADRANTS = ("north", "east", "south", "west")
FLIP, PAID, BEFORE_BATTLE, END, UNTIMED = TIMES = (
    "Flip",
    "After paying cost",
    "Before battle",
    "At the end of the round",
    "",
)
_ANYWHERE = "May be set in any quadrant"
_VERBS = (
    *("cancel", "protect", "give", "destroy", "return", "revive your"),
    *("draw", "toss", "opponent tosses", "discard this card"),
)
_KINDS = ("monster", "spell")


class Target(NamedTuple):
    """`side` is this, every, your or enemy. An empty kind or quadrant means any."""

    side: str
    kind: str = ""
    quadrant: str = ""


class Effect(NamedTuple):
    time: str
    verb: str
    target: Target = Target("this")
    amount: int = 0


class Text(NamedTuple):
    effects: tuple[Effect, ...]
    any_quadrant: bool


def _targets() -> dict[str, Target]:
    phrases = {"this card": Target("this")}
    for kind in _KINDS:
        phrases[f"every {kind}"] = Target("every", kind)
        for side, article in (("your", "your"), ("enemy", "the enemy")):
            phrases[f"{side} {kind}s"] = Target(side, kind)
            for quadrant in QUADRANTS:
                phrases[f"{article} {quadrant.title()} {kind}"] = Target(side, kind, quadrant)
    return phrases


_TARGETS = _targets()


def worded(effect: Effect) -> str:
    """One effect as a card would say it, without its time."""
    _, verb, target, amount = effect
    if verb in ("draw", "toss"):
        return f"opponent tosses {amount}" if target.side == "enemy" else f"{verb} {amount}"
    phrase = next(phrase for phrase in _TARGETS if _TARGETS[phrase] == target)
    ending = {"give": f" {amount:+} attack".replace("-", "−"), "return": " to hand"}
    return f"{verb} {phrase}{ending.get(verb, '')}"


def parse(text: str, place: str = "text") -> Text:
    """Raises SetupError, which points at the first word that does not fit."""
    words = Phrases(text, place)
    effects, any_quadrant = [], False
    while not words.ended():
        opening = words.take((_ANYWHERE, *TIMES[:-1], *_VERBS))
        if opening == _ANYWHERE:
            words.take(".")
            any_quadrant = True
            continue
        time, verb = UNTIMED, opening
        if opening in TIMES:
            words.take(":")
            time, verb = opening, words.take(_VERBS)
        effects.append(_action(words, time, verb))
        while words.take(("and", ".")) == "and":
            effects.append(_action(words, time, words.take(_VERBS)))
    return Text(tuple(effects), any_quadrant)


def _action(words: Phrases, time: str, verb: str) -> Effect:
    if verb == "discard this card":
        return Effect(time, "discard")
    if verb in ("draw", "toss"):
        return Effect(time, verb, Target("your"), words.number())
    if verb == "opponent tosses":
        return Effect(time, "toss", Target("enemy"), words.number())
    if verb == "revive your":
        quadrant = words.take(name.title() for name in QUADRANTS).lower()
        words.take(["monster"])
        return Effect(time, "revive", Target("your", "monster", quadrant))
    target, amount = _TARGETS[words.take(_TARGETS)], 0
    if verb == "give":
        amount = (1 if words.take("+-") == "+" else -1) * words.number()
        words.take(["attack"])
    elif verb == "return":
        words.take(["to hand"])
    return Effect(time, verb, target, amount)
