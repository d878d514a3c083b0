"""Playing one game of many. It depends only on the plan and its own number."""

from __future__ import annotations

import random as shared_random
import threading
from collections import Counter
from collections.abc import Generator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from ..core.cards import Card
from ..core.declare.rules import Rules
from ..core.moves import Move
from ..core.state import State
from ..game import Game
from ..search import bots
from ..search.bots import Bot
from ..search.budget import CLICK, Budget

_SHARED_RANDOM = threading.RLock()


class SeatSummary(NamedTuple):
    cards: tuple[str, ...]
    """Those that the player began with."""
    played: tuple[str, ...]
    score: int | None


class GameSummary(NamedTuple):
    game: int
    first: str
    outcome: str
    winners: tuple[str, ...]
    moves: int
    turns: int
    seats: dict[str, SeatSummary]
    line: str | None
    """Its moves, one a line, if a user's bot played, since that may not play the same twice."""
    forfeit: str
    """What a bot did, if it lost the game by that."""


@dataclass(frozen=True)
class Plan:
    """All that another process needs to play any of a run's games."""

    kind: type[Game]
    players: tuple[str, ...]
    bots: Mapping[str, Bot]
    bot_names: Mapping[str, str]
    options: Mapping[str, Any]
    seed: int | str
    swap_seats: bool
    deck_names: Mapping[str, str]
    forfeits: bool = False
    """Whether a bot that fails loses its game. If not, playing it raises BotError."""

    def deal(self, number: int) -> tuple[Game, Random]:
        random = Random(f"{self.seed} {number}")
        shift = number % len(self.players) if self.swap_seats else 0
        seats = self.players[shift:] + self.players[:shift]
        return self.kind(seats, seed=random.getrandbits(48), **self.options), random

    def steps(self, number: int, noted: bool = False) -> Generator[float, None, GameSummary]:
        """Play a game without keeping its history, and yield what each move cost."""
        game, random = self.deal(number)
        setup = game.internal.history.setup
        state: State[Any] = game.internal.history.state
        noted = noted or any(map(callable, self.bots.values()))
        seated = {player: self._bot(player, number) for player in self.players}
        played: dict[str, list[str]] = {player: [] for player in self.players}
        first, moves, line, forfeit = state.to_move, 0, [], ""
        stage, began = (state.stage, state.clock()), 0
        while player := state.to_move:
            budget = Budget()
            if (state.stage, state.clock()) != stage:
                stage, began = (state.stage, state.clock()), moves
            overdue = moves - began >= bots.LONGEST_STAGE and bots.passing_move(setup.rules, state)
            try:
                move = overdue or bots.choose(seated[player], setup, state, random, budget)
            except bots.BotError as failure:
                if not self.forfeits:
                    raise
                forfeit = str(failure)
                break
            if noted:
                line.append(str(move))
            before, state, moves = state, setup.rules.after(state, move), moves + 1
            if card := _card_played(before, move, state):
                played[player].append(card.design.name)
            yield CLICK - budget.left
        seats = {
            name: SeatSummary(
                cards_of(setup.arranged, name), tuple(cards), _score(setup.rules, state, name)
            )
            for name, cards in played.items()
        }
        outcome = "forfeit" if forfeit else str(state.outcome)
        winners = state.seats_after(player) if forfeit else state.winners
        kept = "\n".join(line) if noted else None
        return GameSummary(
            number, first, outcome, winners, moves, state.clock(), seats, kept, forfeit
        )

    def _bot(self, player: str, number: int) -> Bot:
        bot = self.bots[player]
        if isinstance(bot, str):
            return bot
        return _repeatable(bot, self.bot_names[player], f"{self.seed} {number} {player}")

    def play(self, number: int, noted: bool = False) -> GameSummary:
        steps = self.steps(number, noted)
        try:
            while True:
                next(steps)
        except StopIteration as end:
            summary: GameSummary = end.value
            return summary

    def game(self, summary: GameSummary) -> Game:
        game, _ = self.deal(summary.game)
        line = self.play(summary.game, noted=True).line if summary.line is None else summary.line
        for move in (line or "").splitlines():
            game.play(move)
        return game

    def row(self, summary: GameSummary) -> dict[str, object]:
        row: dict[str, object] = {
            "game": summary.game,
            "first": summary.first,
            "outcome": summary.outcome,
            "winners": ", ".join(summary.winners),
            "moves": summary.moves,
            "turns": summary.turns or None,
        }
        for player, seat in summary.seats.items():
            deck = self.deck_names.get(player) or starter_name(self.kind.rules, seat.cards)
            row |= {
                f"{player}_bot": self.bot_names[player],
                f"{player}_deck": deck or "default",
                f"{player}_score": seat.score,
                f"{player}_cards": list(seat.cards),
                f"{player}_played": list(seat.played),
            }
        return row


def _repeatable(bot: bots.OwnBot, name: str, seed: str) -> bots.OwnBot:
    """The bot, with the `random` module seeded at each call and then put back as it was."""
    seeds = Random(seed)

    def ask(view: dict[str, Any], moves: list[Move]) -> Move | str:
        with _SHARED_RANDOM:
            before = shared_random.getstate()
            shared_random.seed(seeds.getrandbits(64))
            try:
                return bot(view, moves)
            except SystemExit as leaving:
                raise RuntimeError("it tried to exit Python") from leaving
            finally:
                shared_random.setstate(before)

    ask.__name__ = name
    return ask


def _card_played(before: State[Any], move: Move, after: State[Any]) -> Card[Any] | None:
    """The card that a move took from its player's hand, unless any other would have done."""
    hand = "hand", before.to_move
    for card in () if move.form.blind else move.args:
        if card in before.zones.get(hand, ()) and card not in after.zones[hand]:
            assert isinstance(card, Card)
            return card
    return None


def _score(rules: Rules[Any], state: State[Any], player: str) -> int | None:
    """A player's points or, in a game with none, the first thing that is at stake in it."""
    points: int | None = state.player_details(player).get("points")
    if points is None and rules.tactics and rules.tactics.stakes:
        return rules.tactics.stakes[0].of(state, player)
    return points


def cards_of(state: State[Any], player: str) -> tuple[str, ...]:
    held = (cards for (_, owner), cards in state.zones.items() if owner == player)
    return tuple(sorted([card.design.name for cards in held for card in cards]))


def starter_name(rules: Rules[Any], cards: tuple[str, ...]) -> str:
    held = Counter(cards)
    return next((name for name, deck in rules.starter_decks.items() if deck == held), "")
