"""What a board shows of a game, and what its clicks do."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import Any

from ..core.cards import Json
from ..core.errors import IllegalMove
from ..core.history import History
from ..core.moves import Move
from ..core.state import SPECTATOR, State
from ..drawing import playback
from ..drawing.frames import FrameDrawer, moments, veil
from ..drawing.screen import BoardScreen, CoachView, Offers, TableScreen, Tool
from ..drawing.staging import is_spread, zones
from ..game import Game
from ..search import bots
from ..search.budget import Budget
from . import clicks
from . import requests as asked
from .answers import RuleAnswer, answer_to
from .auto_moves import ends_stages, routine_move
from .coach import Coach
from .config import BoardConfig
from .requests import BoardRequest
from .seating import Seating
from .timeline import Timeline
from .wire import BadRequest, Reply, picked

NO_OFFERS: Offers = {"buttons": [], "cards": {}}


class Answered(Reply):
    answer: RuleAnswer


class LiveBoard:
    """Follows `game`, and calls `changed` whenever there may be something new to show."""

    def __init__(
        self, game: Game, config: BoardConfig, changed: Callable[[], None] = lambda: None
    ) -> None:
        self.game, self.config, self.changed = game, config, changed
        self.seating = Seating(config)
        self.coach = Coach()
        self.watching = config.watching
        """Why no move can be made now, if none can."""
        self.inside = 0
        """How many events of the last move are shown, or 0 for all."""
        self.played_from: History | None = None
        """Where the latest run of moves began, for playing it back."""
        self.stopping = False
        """Whether the person has asked to end every stage themselves."""
        self._clicked = False
        self._problem: str | None = None
        self._thinking = False
        self._followed = game.internal.history
        self._acting = False
        self.budget = Budget()
        """How much more the computer may search before a click is answered."""
        self._random = Random(f"computer {game.internal.history.setup.seed}")

    def start(self) -> None:
        self.game.internal.watchers.add(self._follow)
        with self.acting():
            if not self.history.ahead:
                self._play_on()

    def stop(self) -> None:
        self.game.internal.watchers.remove(self._follow)

    @property
    def history(self) -> History:
        return self.game.internal.history

    @property
    def viewer(self) -> str | None:
        return self.seating.viewer(self.history.state)

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Make any number of changes, and show them as one."""
        with self.game.internal.lock:
            if self._acting:
                yield
                return
            self._acting, self._problem, self._thinking = True, None, False
            try:
                yield
            finally:
                self._acting = self._clicked = False
                self._followed = self.history
                self.seating.drop_curtain(self.history.state)
                self.changed()

    def _follow(self) -> None:
        """The game was changed from Python, or by another board."""
        if self._acting:
            return
        if self.history is self._followed:  # told twice, after an interrupt
            self.changed()
            return
        with self.acting():
            moved_on = self.history.depth > self._followed.depth
            self.inside, self.played_from = 0, self._followed if moved_on else None
            if not self.history.ahead or self.history.parent is self._followed:
                self._play_on()

    def _play_on(self, *, in_a_click: bool = False) -> None:
        """Make the moves that are due. A click is answered once its budget is gone, done or not."""
        self.budget, self._clicked = Budget(), in_a_click
        try:
            while (move := self.automatic_move()) is not None:
                self.game.play(move)
                if in_a_click and self.budget.overdrawn:
                    self._thinking = self.history.state.to_move in self.config.computer
                    if self._thinking:
                        return
        except bots.BotError as error:
            self._problem = str(error)

    def automatic_move(self) -> Move | None:
        """The move that is due without a click: a computer's, or a person's routine one."""
        history, state = self.history, self.history.state
        if state.to_move in self.config.computer:
            if history.ahead:
                return history.ahead[history.chosen].transition.move
            bot = self.config.computer[state.to_move]
            overdue = bots.overdue_pass(history)
            return overdue or bots.choose(bot, history.setup, state, self._random, self.budget)
        config = self.config
        # A program that plays the game in Python does not expect moves to be made for it.
        wanted = self._clicked if config.auto_pass is None else config.auto_pass
        if not wanted or config.seat not in (None, state.to_move):
            return None
        open_table = self.viewer is None and not config.hot_seat and bool(config.auto_pass)
        alone = open_table or len(self.seating.people(state)) == 1
        rules, moves = history.setup.rules, self.game.legal_moves
        return routine_move(rules, state, moves, alone=alone, stopping=self.stopping)

    # Showing

    def shown(self) -> State[Any]:
        """The position on show, not yet veiled."""
        if not self.inside:
            return self.history.state
        moment = moments(self.history.transition, self.viewer)[self.inside - 1]
        return self.history.positions()[moment.number]

    def snapshot(self) -> Json:
        return veil(self.shown(), self.viewer).snapshot()

    def may_move(self) -> bool:
        return not (self.inside or self.watching) and self.seating.may_move(self.history.state)

    def tools(self) -> list[Tool]:
        if not self.config.tools:
            return []
        finished = (
            self.config.hints
            and not self.watching
            and self.history.depth
            and not self.history.state.to_move
        )
        return ["edit", "review"] if finished else ["edit"]

    def table(self, drawer: FrameDrawer) -> TableScreen:
        rules, viewer = self.history.setup.rules, self.viewer
        return {
            "look": rules.look,
            "title": rules.rulebook.title,
            "players": list(self.history.state.players),
            "stages": list(rules.stages.items()),
            "viewer": "" if viewer == SPECTATOR else viewer,
            "computer": {
                seat: "" if self.config.decisions_only else bots.name_of(bot, rules)
                for seat, bot in self.config.computer.items()
            },
            "faces": drawer.faces,
            "tools": self.tools(),
        }

    def screen(self, *, played_back: bool = True) -> BoardScreen:
        history, viewer, state = self.history, self.viewer, self.history.state
        legal = self.game.legal_moves if self.may_move() else []
        offers = clicks.offers(history.setup, state, legal) if legal else NO_OFFERS
        staging = self.config.staging and replace(
            self.config.staging, offered=clicks.offered(offers)
        )
        drawer = FrameDrawer(viewer, previews=not self.watching, staging=staging)
        timeline = Timeline(history, viewer)
        seen = moments(history.transition, viewer)
        recap = not (self.inside or self.watching or (staging and staging.pinned))
        frame = drawer.frame(history, seen[self.inside - 1] if self.inside else None, recap=recap)
        start = self.played_from if played_back else None
        to_play = playback.frames_to_play(drawer, start, history) if start else []
        passes = self.config.auto_pass is not False and ends_stages(history.setup.rules)
        unshown = len(seen) - self.inside if self.inside else 0
        log = drawer.log(history, timeline.at, unshown, to_play[0]["later"] if to_play else 0)
        waiting = not (self.inside or self.watching) and state.to_move in self.config.computer
        return {
            **self.table(drawer),
            "frame": frame,
            "playback": to_play,
            "log": log,
            "timeline": timeline.described(self.config.floor),
            "inside": bool(self.inside),
            "offers": offers,
            "curtain": None if self.inside else self.seating.curtain(state),
            "canHint": self.config.hints
            and not self.config.coach
            and len(legal) > 1
            and not history.setup.rules.odds(state),
            "canAsk": self.config.ask,
            "stopping": self.stopping if passes else None,
            "rematch": "",
            "waitingComputer": state.to_move if waiting else None,
            "thinking": self._thinking,
            "problem": self._problem or clicks.unclickable(legal),
            "coach": self.coaching() if self.config.coach else None,
            "takenOver": None,
        }

    def coaching(self) -> CoachView | None:
        """What the coach says of the position on show."""
        return self.coach.screen(self.history, self.viewer, self.may_move())

    # Answering

    def handle(self, request: BoardRequest) -> Reply | None:
        """Carry out a click. Raises IllegalMove to explain why it did nothing."""
        if isinstance(request, asked.AskWhy):
            raise self._why(request)
        if isinstance(request, asked.AskStory):
            history, viewer = self.history, self.viewer
            unshown = len(moments(history.transition, viewer)) - self.inside if self.inside else 0
            stop = Timeline(history, viewer).at
            return {"story": FrameDrawer(viewer).story(history, stop, unshown, request.key)}
        if isinstance(request, asked.AskHint) and self.config.hints and self.may_move():
            move, text = bots.hint(self.history.setup, self.history.state)
            return self.advice(f"Hint: {text}", move)
        if isinstance(request, asked.AskRules) and self.config.ask:
            rules = self.history.setup.rules
            answered: Answered = {"answer": answer_to(request.question, rules, self._in_sight())}
            return answered
        if isinstance(request, asked.ReadTip):
            self.coach.read_tips()
            return None  # a redraw would end the playback that the tip has paused
        with self.acting():
            self.perform(request)
        return None

    def _in_sight(self) -> list[str]:
        """The names of the cards that lie open, and the rules of this stage and the last move."""
        history, state = self.history, self.shown()
        spread = filter(is_spread, zones(FrameDrawer(self.viewer).layout(history, state)))
        near = [card["name"] for zone in spread for card in zone["cards"] if card]
        near += (moment.event.rule for moment in moments(history.transition, self.viewer))
        if state.to_move and not self.inside:
            near.append(history.setup.rules.prompt(veil(state, self.viewer))[1])
        return near

    def advice(self, text: str, move: Move | None = None, clicks_shown: int = 3) -> Reply:
        keys = clicks.clicks_for(move, self.history.state.to_move)[:clicks_shown] if move else []
        return {"notice": {"text": text, "rule": None, "marked": keys}}

    def perform(self, request: BoardRequest) -> None:
        history = self.history
        match request:
            case asked.MakeMove():
                self._move(request)
            case asked.LetComputerPlay() if history.state.to_move in self.config.computer:
                self.inside, self.played_from = 0, history
                self._play_on(in_a_click=True)
            case asked.LiftCurtain() if player := self.seating.curtain(history.state):
                self.seating.holder, self.played_from = player, None
            case asked.StopInEveryStage(on):
                self.stopping, self.played_from = on, None
            case _:
                self._browse(request, Timeline(history, self.viewer))

    def _move(self, request: asked.MakeMove) -> None:
        history = self.history
        form = picked(history.setup.rules.forms, request.form)
        move = clicks.move_for(history.setup, veil(history.state, self.viewer), form, request.keys)
        if move is None or not self.may_move():
            raise BadRequest("no such move can be made here")
        self.play(move)

    def play(self, move: Move) -> None:
        before = self.history
        self.game.play(move)
        self.played_from = before
        self._play_on(in_a_click=True)

    def _why(self, request: asked.AskWhy) -> IllegalMove:
        keys, history = request.keys, self.history
        if not keys:
            raise BadRequest("nothing was clicked")
        if self.watching:
            return IllegalMove(self.watching)
        if self.inside:
            return IllegalMove("This is the middle of a move. Step forward to its end to play on.")
        seen = veil(history.state, self.viewer)
        if not self.may_move():
            return clicks.about(history.setup, seen, keys[-1])
        form = None if request.form is None else picked(history.setup.rules.forms, request.form)
        state = history.state if self.viewer else history.state.with_open_hands()
        refusal = clicks.why_not(history.setup, state, seen, form, keys)
        if refusal and refusal.rule:
            self.game.internal.refusals.append((history.depth, refusal.rule, str(refusal)))
        return refusal or clicks.about(history.setup, seen, keys[-1])

    def _browse(self, request: BoardRequest, timeline: Timeline) -> None:
        match request:
            case asked.Jump(stop, events) if events > 0:
                self.go(self.history.at(picked(timeline.stops, stop)), events)
            case asked.Jump(stop):
                self.go(
                    self._nearest_stop(timeline.go(picked(range(len(timeline.stops)), stop)), -1)
                )
            case asked.MoveBack():
                self.go(
                    self._nearest_stop(timeline.go(timeline.at - 1), -1)
                    if timeline.at
                    else self.history
                )
            case asked.MoveForward():
                self.go(
                    self._nearest_stop(
                        self.history if self.inside else timeline.go(timeline.at + 1), 1
                    )
                )
            case asked.NextEvent():
                self.next_event(timeline)
            case asked.PreviousEvent():
                self.previous_event(timeline)
            case asked.TakeBranch(stop, option) if branch := timeline.take_branch(stop, option):
                self.go(branch)
            case _:
                raise BadRequest("it cannot be done here")

    def _nearest_stop(self, history: History, way: int) -> History:
        """The nearest place in that direction at which browsing may stop."""
        while (
            self.config.decisions_only and history.state.to_move and not self._is_decision(history)
        ):
            if not (history.ahead if way > 0 else history.depth > self.config.floor):
                break
            history = history.at(history.depth + way)
        return history

    def _is_decision(self, history: History) -> bool:
        state = history.state
        automatic = history.setup.rules.odds(state)  # in a puzzle, luck is settled for the player
        return self.seating.may_move(state) and not automatic

    def go(self, history: History, events: int = 0) -> None:
        """Show `history`, or only the first `events` of its last move."""
        if history.depth < self.config.floor or (events and history.depth == self.config.floor):
            history, events = self.history.at(self.config.floor), 0
        self.game.internal.go(history)
        self.seating.drop_curtain(history.state)
        whole = history.parent is None or events >= len(moments(history.transition, self.viewer))
        self.inside, self.played_from = 0 if whole else events, None

    def next_event(self, timeline: Timeline) -> None:
        if self.inside:
            self.go(self.history, self.inside + 1)
        elif timeline.at + 1 < len(timeline.stops):
            self.go(self.history.at(timeline.stops[timeline.at + 1]), 1)

    def previous_event(self, timeline: Timeline) -> None:
        if timeline.at:
            history = timeline.settled()
            showing = self.inside or len(moments(history.transition, self.viewer))
            if showing > 1:
                self.go(history, showing - 1)
            else:
                self.go(timeline.go(timeline.at - 1))
