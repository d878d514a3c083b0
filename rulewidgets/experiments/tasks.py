"""The checks of the course's Python notebooks. Each marks a learner's work, and says what to try."""

from __future__ import annotations

import os
import re
import sysconfig
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import wraps
from html import escape
from importlib.util import find_spec
from itertools import product
from numbers import Real
from pathlib import Path
from traceback import extract_tb, format_exception_only
from typing import Any, ParamSpec

from ..core.errors import SetupError
from ..core.fields import plain
from ..core.setup import DEFAULT_PLAYERS
from ..core.text.words import for_terminal, listing, number, quoted
from ..course.lessons import TASKS
from ..game import Game
from ..games.ridiculous import Ridiculous
from ..games.ridiculous.encounter import RidiculousRules, judge
from ..progress.log import log_here
from ..search.bots import Bot, BotError
from .planning import Bots, planned_run
from .rates import Rate

TEAM_MATES = ["Dusty Moth", "Banana of Doom", "Knitting Octopus", "Grumpy Cactus", "Sir Teapot"]
RIVALS = TEAM_MATES * 2

_NO_RETURN = "A function gives None when it ends without a `return`."
_NOT_THEIRS = (
    f"{Path(__file__).parents[1]}{os.sep}",
    *map(sysconfig.get_path, ("stdlib", "purelib")),
)
P = ParamSpec("P")


@dataclass(frozen=True)
class Mark:
    right: bool
    text: str

    def __repr__(self) -> str:
        return for_terminal(f"{'Done!' if self.right else 'Not yet.'} {self.text}")

    def _repr_html_(self) -> str:
        colour, word = ("#1c9c47", "Done!") if self.right else ("#e08a00", "Not yet.")
        style = f"border-left:5px solid {colour};padding:6px 12px"
        return f'<div style="{style}"><b>{word}</b> {escape(self.text)}</div>'


def _task(check: Callable[P, Mark]) -> Callable[P, Mark]:
    """Puts an error of the learner's code in few words, and keeps each try until one is right."""

    @wraps(check)
    def marked(*args: P.args, **kwargs: P.kwargs) -> Mark:
        try:
            mark = check(*args, **kwargs)
        except Exception as error:
            mark = Mark(False, _explained(error))
        if re.search("(gave|found) None", mark.text):
            mark = Mark(False, f"{mark.text} {_NO_RETURN}")
        log, task = log_here(), TASKS[check.__name__]
        if not log.read().is_solved(task):
            log.record(task, mark.right)
        return mark

    return marked


def _explained(error: BaseException) -> str:
    if isinstance(error, BotError) and error.__cause__:
        error = error.__cause__
    told = format_exception_only(error)[-1].strip()
    frames = extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(_NOT_THEIRS)]
    if theirs:
        line = f" at `{theirs[-1].line}`" if theirs[-1].line else ""
        told = f"{theirs[-1].name} stopped{line}. {told}"
    elif isinstance(error, BotError | SetupError):
        told = str(error).replace("cards[1].", "").replace("cards[1]: ", "")
    if isinstance(error, NameError):
        told = f"{told.rstrip('.')}. Check the spelling, or first run the box above that makes it."
    return told


def installed(*packages: str) -> bool:
    """Whether all of these can be imported. If not, it says where they can."""
    missing = [name for name in packages if not find_spec(name)]
    if missing:
        print(
            f"This cell needs {listing(missing)}, which this Python does not have. It works on "
            "Binder, and on your own computer after `make lab`. Go on: no task needs it."
        )
    return not missing


@_task
def check_beats(beats: Callable[[str, str], object]) -> Mark:
    """Does `beats` know, from two names, whether the first card wins?"""
    designs = list(Ridiculous.rules.designs())
    for own, other in product(designs, designs):
        verdict = judge(own, other, "count")
        call = f'beats("{own.name}", "{other.name}")'
        given = plain(beats(own.name, other.name))
        if not isinstance(given, bool):
            return Mark(False, f"{call} gave {quoted(given)}. It should return True or False.")
        if given != (verdict.winner == 0):
            ours, theirs = verdict.scores
            tie = " A tie is not a win." if verdict.winner is None else ""
            sums = f"{own.name} scores {ours}, and {other.name} scores {theirs}."
            return Mark(False, f"{call} gave {given}. But {sums}{tie}")
    return Mark(True, f"It is right for all {len(designs) ** 2} pairs of cards.")


@_task
def check_bot(bot: Bot) -> Mark:
    """Does it beat the random player in three games of five?"""
    rate = _red_wins(200, bots=[bot, "random"], swap_seats=True)
    told = f"In 200 games against the random player, it won {rate!r}."
    if rate >= 0.6:
        return Mark(True, told)
    advice = "When the other card is on the table, play your weakest card that beats it."
    return Mark(False, f"{told} Aim for 60%. {advice}")


@_task
def check_share(share: Callable[[list[dict[str, Any]], str], object]) -> Mark:
    """Does `share` give the part of some rows that a player won?"""
    plan = planned_run(Ridiculous, 1, "sensible", DEFAULT_PLAYERS, False, 0, {}).plan
    row = plan.row(plan.play(0))
    for winners, player in product(
        (["Red", "Blue", "Red", "Red"], ["Blue", "Red, Blue", "Red", "Blue", "Blue"]), plan.players
    ):
        rows = [row | {"winners": w, "outcome": "draw" if "," in w else "win"} for w in winners]
        given, wins = share(rows, player), winners.count(player)
        if isinstance(given, Real) and abs(float(given) - wins / len(rows)) < 0.001:
            continue
        draw = ' A draw has "Red, Blue" as its winners, and is no win.' if len(rows) > 4 else ""
        told = f"{player} won {wins} of {len(rows)} games, so the share is {wins / len(rows)}."
        return Mark(False, f"{told} Yours gave {quoted(given)}.{draw}")
    return Mark(True, "That is how win_rate() counts, too.")


@_task
def check_games(games: object) -> Mark:
    """Are these about as many games as bring an interval within a point of its middle?"""
    games = plain(games)
    if type(games) is not int or not 0 < games < 10**12:
        return Mark(False, f"Give a whole number with no comma, such as 2000, not {quoted(games)}.")
    margin = 100 * (Rate.of(games / 2, games).high - 0.5)
    told = f"With {games:,} games, the interval reaches {margin:.2f} points each side of 50%."
    if round(margin, 1) > 1:  # 9,000 is right by the notebook's round figures
        return Mark(False, f"{told} To halve that takes four times the games.")
    if margin < 0.75:
        return Mark(False, f"{told} Far fewer would do.")
    return Mark(True, told)


@_task
def check_card(card: Mapping[str, Any]) -> Mark:
    """Is it the biggest card in the game, and yet fair?"""
    Ridiculous(cards=[card])  # refuses what is no card
    if Ridiculous.rules.designs().get(card["name"]):
        return Mark(False, "The game already has a card of that name. Give yours its own.")
    if (total := card.get("attack", 0) + card.get("defense", 0)) < 100:
        return Mark(False, f"Its attack and defense add up to {total}. Make that 100 or more.")
    decks = [[card["name"]] * 5 + TEAM_MATES, RIVALS]
    rate = _red_wins(200, cards=[card], decks=decks, swap_seats=True)
    told = f"With five of it, Red won {rate!r} of 200 games."
    if rate.low > 0.5:
        return Mark(False, f"{told} It is too strong: raise its difficulty.")
    if rate.high < 0.5:
        return Mark(False, f"{told} It is too weak: lower its difficulty.")
    return Mark(True, f"{told} These games cannot tell it from a fair card.")


@_task
def check_circle(kind: type[Game]) -> Mark:
    """Under this house rule, do three cards beat each other in a circle?"""
    rules = getattr(kind, "rules", None)
    if not isinstance(rules, RidiculousRules):
        return Mark(False, f"Give the house rule's class, not {quoted(kind)}.")
    circle = [rules.designs().find(n, "") for n in ("Cosmic Sheep", "Dusty Moth", "Lost Sock")]
    for own, other in zip(circle, [*circle[1:], circle[0]], strict=True):
        verdict = judge(own, other, "count", scoring=rules.score)
        if verdict.winner != 0:
            ours, theirs = (number(score.value) for score in verdict.scores)
            told = f"{own.name} should beat {other.name}, but scores {ours} against its {theirs}."
            return Mark(False, told)
    return Mark(True, "Sheep beats Moth, Moth beats Sock, and Sock beats Sheep.")


def _red_wins(games: int, bots: Bots = "sensible", swap_seats: bool = False, **more: Any) -> Rate:
    run = planned_run(Ridiculous, games, bots, DEFAULT_PLAYERS, swap_seats, 0, more)
    run.records += map(run.plan.play, range(games))
    return run.win_rate("Red")
