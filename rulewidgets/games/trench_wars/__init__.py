"""SSCU Trench Wars, the card game."""

from __future__ import annotations

from itertools import cycle, islice
from pathlib import Path
from typing import Any, Self

from ...core.declare.rules import Rules
from ...core.declare.settings import Setting
from ...core.setup import DEFAULT_PLAYERS
from ...game import Game
from . import cards, decks, false_rules, legality, migration, moves, scene, start, steps, tactics
from .state import TrenchState


class TrenchWars(Game):
    """SSCU Trench Wars: deploy ships, tap them for actions, and take flags for points.

    Settings, with the default first:
        target: 20000, or any positive number
        opening_hand: 0, or any number
        max_turns: 1000, or any positive number
        dies_at: "below-zero" or "zero"
        flag_points: "each" or "flat"
        new_ships: "dizzy" or "ready"
        tapped_block: False or True
        damage: "lasts" or "heals"
        points_per_flag: 200, or any number
        bounty_per_turn: 1, or any number

    The starter decks are "Raiders" and "Gunners", which are evenly matched, and "Swarm",
    "Snipers" and "Fortress". The default deck is two of each card.
    """

    rules = Rules(
        name="trench-wars",
        folder=Path(__file__).parent,
        state=TrenchState,
        seats=range(2, 5),
        settings=(
            Setting("target", 20000, "T6", label="Points to win"),
            Setting("opening_hand", 0, "T2", low=0, label="Opening hand"),
            Setting("max_turns", 1000, "T7", label="Turn limit"),
            Setting(
                "dies_at",
                "below-zero",
                "T20",
                ("zero",),
                label="Ships die",
                words=("below 0 energy", "at 0 energy"),
            ),
            Setting(
                "flag_points",
                "each",
                "T5",
                ("flat",),
                label="Several flags score",
                words=("for each flag", "only once"),
            ),
            Setting("new_ships", "dizzy", "T9", ("ready",), label="New ships are"),
            Setting("tapped_block", False, "T15", label="Tapped ships block"),
            Setting("damage", "lasts", "T19", ("heals",), label="Damage"),
            Setting("points_per_flag", 200, "T4", low=0, high=10**6, label="Points for a flag"),
            Setting("bounty_per_turn", 1, "T4", low=0, high=999, label="Bounty a turn"),
        ),
        short_game={"target": 2000, "opening_hand": 5},
        stages={"draw": "Draw", "play": "Play", "attack": "Attack", "defend": "Defend"},
        ending_rule="T7",
        designs=cards.designs,
        design_keys=cards.KEYS,
        read_design=cards.read_design,
        with_tokens=cards.with_tokens,
        upgrade_cards=migration.upgrade_cards,
        columns=cards.COLUMNS,
        starter_decks=decks.STARTERS,
        deal=start.deal,
        guess_from=migration.CLASSIC,
        arrange=start.arrange,
        begin=steps.begin,
        meet=start.meet,
        forms=moves.FORMS,
        candidates=legality.candidates,
        objection=legality.objection,
        apply=steps.apply,
        replayable=steps.apply,
        complete=legality.complete,
        prompt=legality.prompt,
        attempt=legality.attempt,
        paint=scene.paint,
        tactics=tactics.TACTICS,
        teaching=false_rules.TEACHING,
    )

    @classmethod
    def short(cls, **options: Any) -> Self:
        """A game for a class: to 2,000 points, with five cards in hand and the starter decks."""
        seats = len(options.get("players", DEFAULT_PLAYERS))
        starters = list(islice(cycle(decks.RELEASED), seats))
        return cls(**{**cls.rules.short_game, "decks": starters, **options})
