"""Coffin Boggy."""

from __future__ import annotations

from pathlib import Path

from ...core.declare.rules import Rules
from ...core.declare.settings import Setting
from ...game import Game
from . import cards, decks, false_rules, legality, mat, moves, scene, start, steps, tactics
from .state import BoggyState


class CoffinBoggy(Game):
    """Coffin Boggy: set cards in secret, pay for them in cards, and watch the battle.

    Settings, with the default first:
        equal_attack: "both-die" or "both-stay"
        toss: "choose" or "top"
        spells: "stay" or "discard"
        max_rounds: 200, or any positive number
        draw_per_round: 6, or any positive number

    The starter decks are "Shells" and "Floods", which are evenly matched, "Teeth" and "Tricks" (the
    default), all of 30 cards, and "Graveyard" (40).
    """

    rules = Rules(
        name="coffin-boggy",
        folder=Path(__file__).parent,
        state=BoggyState,
        seats=range(2, 3),
        settings=(
            Setting("equal_attack", "both-die", "B17", ("both-stay",), label="Equal monsters"),
            Setting(
                "toss",
                "choose",
                "B19",
                ("top",),
                label="Cards are tossed",
                words=("by choice, after a draw", "off the top of the deck"),
            ),
            Setting(
                "spells",
                "stay",
                "B21",
                ("discard",),
                label="After a round, spells",
                words=("stay", "are discarded"),
            ),
            Setting("max_rounds", 200, "B23", label="Round limit"),
            Setting("draw_per_round", 6, "B4", high=999, label="Cards drawn a round"),
        ),
        stages={
            "set-north-west": "Set N/W",
            "pay-north-west": "Pay",
            "set-south-east": "Set S/E",
            "pay-south-east": "Pay",
            "battle-1": "1 Effects",
            "battle-2": "2 North",
            "battle-3": "3 South",
        },
        ending_rule="B23",
        designs=cards.designs,
        design_keys=cards.KEYS,
        read_design=cards.read_design,
        columns=cards.COLUMNS,
        pages={"mat": mat.MAT},
        starter_decks=decks.STARTERS,
        deck_problem=start.deck_problem,
        deal=start.deal,
        guess_from=decks.CLASSIC,
        arrange=start.arrange,
        begin=steps.run,
        meet=start.meet,
        forms=moves.FORMS,
        candidates=legality.candidates,
        objection=legality.objection,
        exact=(legality.candidates, legality.objection),
        apply=steps.apply,
        replayable=steps.apply,
        prompt=legality.prompt,
        attempt=legality.attempt,
        paint=scene.paint,
        tactics=tactics.TACTICS,
        teaching=false_rules.TEACHING,
    )
