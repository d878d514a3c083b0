"""False rules about effects and their order. A believer reads other words on the cards."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace

from ....core.cards import Card
from ....core.declare.teaching import FalseRule, send
from ....core.moves import Move
from ..cards import BoggyDesign
from ..state import BoggyState
from .battles import fights_are_left_out

Redesign = Callable[[BoggyDesign], BoggyDesign]
_OTHER_SIDE = {"your": "the enemy", "the enemy": "your"}


def _reworded(pattern: str, replacement: str | Callable[[re.Match[str]], str]) -> Redesign:
    def redesign(design: BoggyDesign) -> BoggyDesign:
        text = re.sub(pattern, replacement, design.text, flags=re.I)
        return design if text == design.text else replace(design, text=text)

    return redesign


def _without(verbs: str) -> Redesign:
    return _reworded(rf"[^.]*\b({verbs})\b[^.]*\.", "")


def _cancel_also(then: str) -> Redesign:
    return _reworded(r"cancel (.*?)(?=\.| and )", rf"cancel \1 and {then}")


def _monsters_are_protected(state: BoggyState, move: Move) -> None:
    state.protected += tuple(
        card for card, _ in state.uncovered() if "Protect this card" in card.design.text
    )


def _best_is_revived(before: BoggyState, move: Move, after: BoggyState) -> None:
    for event in after.events:
        revived = event.target if event.rule == "B27" else None
        if isinstance(revived, Card) and (place := before.place_of(revived)):
            buried = ("discard", place[1])
            best = max((revived, *before.zones[buried]), key=lambda card: card.design.attack)
            if best is not revived:
                send(after, revived, buried)
                send(after, best, place)


def _returned_is_taken(before: BoggyState, move: Move, after: BoggyState) -> None:
    for event in after.events:
        spell, card = event.source, event.target
        if event.rule == "B26" and isinstance(spell, Card) and isinstance(card, Card):
            by, at = before.place_of(spell), after.place_of(card)
            if by and at and at[0] == "hand":
                send(after, card, ("hand", by[1]))


_SPARING = _reworded(r"destroy every (\w+)", r"destroy enemy \1s")
_CANCEL = "A cancelled card stays where it is. Its effects do nothing for the rest of the round."
_FIRST = "Effects that stop others come first"

# fmt: off
FALSE_RULES = (
    FalseRule("unpaid-never-acts", "An unpaid card never acts", "B9",
              "Flip effects come before paying, so they happen even if the card goes unpaid.",
              redesign=_reworded(r"\bflip\b", "After paying cost")),
    FalseRule("monsters-act-with-spells", "A monster's protection is in time for the spells", "B13",
              "The spells' wave comes first. Monsters' effects come in the next one.",
              before=_monsters_are_protected),
    FalseRule("fighting-first", "The fighting comes before the spells", "B13",
              "Effects that name no time happen in stage 1, before any monster attacks.",
              redesign=_reworded(r"^(?=destroy|protect|give|cancel|revive)",
                                 "At the end of the round: ")),
    FalseRule("destroy-beats-protect", "Destroying beats protecting", "B14",
              f"{_FIRST}, so a protected card survives.", redesign=_without("protect")),
    FalseRule("revive-too-early", "A revive comes too early to help", "B14",
              "A revive comes after the destroying, in the same wave.", redesign=_without("revive")),
    FalseRule("cancel-too-late", "A cancel cannot stop its own wave", "B24",
              "Cancels come first, so a cancelled card does nothing in that wave.",
              redesign=_without("cancel")),
    FalseRule("destroy-beats-all", "Nothing stands up to a destroy", "B14",
              f"Wherever possible, every effect gets to act. {_FIRST}, and revives come last.",
              redesign=_without("protect|revive|cancel"), rare=True),
    FalseRule("cancel-removes", "A cancelled card leaves play", "B24", _CANCEL,
              redesign=_cancel_also(r"destroy \1"))
    .also(redesign=_cancel_also(r"return \1 to hand")),
    FalseRule("revive-waits", "A revive waits for something to bring back", "B27",
              "A revive happens in its own wave. With no time named, that is before the fights.",
              redesign=_reworded(r"^(?=revive)", "At the end of the round: ")),
    FalseRule("revive-picks-any", "A revive brings back the best monster", "B27",
              "A revive brings back only the monster that was last destroyed there, this round.",
              after=_best_is_revived),
    FalseRule("returns-to-the-spells-hand", "A returned card goes to the spell's player", "B26",
              "A returned card goes to its own player's hand.", after=_returned_is_taken),
    FalseRule("spells-spare-their-side", "A spell never harms its own side", "B26",
              "“Every” means every one in play, on both sides.",
              redesign=_SPARING)
    # What is spared would go on to fight, which a question about the spells leaves out.
    .also(redesign=_SPARING, after=fights_are_left_out),
    FalseRule("spells-are-used-up", "A spell is used up when it acts", "B21",
              "By our ruling, a spell stays and acts every round, unless it discards itself.",
              settings={"spells": "discard"}),
    FalseRule("quadrant-ignored", "An effect reaches any quadrant", "B15",
              "An effect that names a quadrant reaches only that one.", one_card=True, rare=True,
              redesign=_reworded(r"(?<!revive )(your|the (enemy)) (?:north|south|east|west) (\w+)",
                                 lambda m: f"{m[2] or m[1]} {m[3]}s"))
    .also(one_card=True, redesign=_reworded(
        r"revive your \w+ monster", "revive your North monster and revive your South monster")),
    FalseRule("wrong-side", "A card's text is read for the wrong side", "B15",
              "“Your” is the side of the card's own player. “Enemy” and “opponent” are the other.",
              one_card=True, rare=True, redesign=_reworded(
                  r"(?<!revive )(your|the enemy)(?= (north|south|east|west))",
                  lambda m: _OTHER_SIDE[m[1].lower()]))
    .also(one_card=True, redesign=_reworded(r"\b(your|enemy)(?= \w+s\b)",
                                            lambda m: "enemy" if m[1].lower() == "your" else "your"))
    .also(one_card=True, redesign=_reworded(r"\b(your|enemy) (monster|spell)s", r"every \2"))
    .also(one_card=True, redesign=_reworded("opponent tosses", "toss")),
    FalseRule("card-text-missed", "Some of a card's text is left out", "B14",
              "Wherever possible, every effect gets to act.",
              redesign=_reworded(r"(?!.*any quadrant)^.+", ""), one_card=True, rare=True)
    .also(redesign=_reworded(r" and discard this card", ""), one_card=True),
)
# fmt: on
