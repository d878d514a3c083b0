"""False rules about effects and their order. A believer reads other words on the cards."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace

from ....core.teaching import FalseRule
from ..cards import BoggyDesign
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


_SPARING = _reworded(r"destroy every (\w+)", r"destroy enemy \1s")
_CANCEL = "A cancelled card stays where it is. Its effects do nothing for the rest of the round."
_FIRST = "Effects that stop others come first"

# fmt: off
FALSE_RULES = (
    FalseRule("unpaid-never-acts", "An unpaid card never acts", "B9",
              "Flip effects come before paying, so they happen even if the card goes unpaid.",
              redesign=_reworded(r"\bflip\b", "After paying cost")),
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
    FalseRule("cancelled-cannot-fight", "A cancelled monster does not fight", "B24",
              "A cancel stops a card's effects. A monster still fights with its attack.",
              redesign=_cancel_also(r"give \1 -99 attack")),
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
    .also(one_card=True, redesign=_reworded("opponent tosses", "toss")),
    FalseRule("card-text-missed", "Some of a card's text is left out", "B14",
              "Wherever possible, every effect gets to act.",
              redesign=_reworded(r"(?!.*any quadrant)^.+", ""), one_card=True, rare=True)
    .also(redesign=_reworded(r" and discard this card", ""), one_card=True),
)
# fmt: on
