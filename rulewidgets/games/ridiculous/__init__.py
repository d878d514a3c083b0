"""The Ridiculous Trading Card Game."""

from __future__ import annotations

from pathlib import Path

from ...core.declare.settings import Setting
from ...game import Game
from . import cards, decks, false_rules, legality, moves, scene, start, steps, tactics
from .encounter import RidiculousRules
from .state import RidiculousState


class Ridiculous(Game):
    """The Ridiculous Trading Card Game: play a card, do its stunt, and compare the numbers.

    Settings, with the default first:
        reveal: "in-turn" or "together"
        negatives: "count" or "zero"
        ties: "keep" or "carry"
        redraw: False or True
        duel_cards: 10, or any positive number

    A new game also takes ``party`` (by default a duel for two, a party for more), ``cards_each``
    (in a party; 6) and ``first`` (who starts).
    """

    rules = RidiculousRules(
        name="ridiculous",
        folder=Path(__file__).parent,
        state=RidiculousState,
        seats=range(2, 13),
        settings=(
            Setting(
                "reveal",
                "in-turn",
                "R4",
                ("together",),
                label="Cards are laid",
                words=("in turn", "together"),
            ),
            Setting(
                "negatives",
                "count",
                "R6",
                ("zero",),
                label="Scores below zero",
                words=("count", "stop at 0"),
            ),
            Setting(
                "ties",
                "keep",
                "R10",
                ("carry",),
                label="Tied cards go",
                words=("to their own piles", "into the pot"),
            ),
            Setting("redraw", False, "R13", label="Redraws at a party"),
            Setting("duel_cards", 10, "R2", high=999, label="Cards in a duel"),
        ),
        stages={"draft": "Draft", "encounter": "Encounters", "tie-break": "Tie-break"},
        ending_rule="R11",
        designs=cards.designs,
        design_keys=cards.KEYS,
        other_design_keys=("text",),
        read_design=cards.read_design,
        columns=cards.COLUMNS,
        deal_keys=("party", "cards_each", "first"),
        deal=start.deal,
        guess_from=decks.CLASSIC,
        arrange=start.arrange,
        begin=steps.go_on,
        meet=start.meet,
        forms=moves.FORMS,
        candidates=legality.candidates,
        objection=legality.objection,
        apply=steps.apply,
        replayable=steps.apply,
        prompt=legality.prompt,
        attempt=legality.attempt,
        paint=scene.paint,
        tactics=tactics.TACTICS,
        teaching=false_rules.TEACHING,
        odds=legality.odds,
    )
