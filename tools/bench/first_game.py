"""How long a first game takes someone who reads all that the coach says, and does as it suggests.

python -m tools.bench.first_game [--words] [--strays]
"""

from __future__ import annotations

import sys
from collections import Counter
from dataclasses import dataclass, field
from random import Random

import rulewidgets as rw
from rulewidgets.board.requests import MakeMove, ReadTip
from rulewidgets.play.first_game import FirstGameController
from rulewidgets.progress.log import ProgressLog

WORDS_A_SECOND = 180 / 60
SECONDS_A_CLICK = 3


@dataclass
class Followed:
    said: list[str] = field(default_factory=list)
    clicks: int = 0
    first_move: float = 0
    """In seconds."""

    @property
    def words(self) -> int:
        return sum(len(text.split()) for text in self.said)

    @property
    def seconds(self) -> float:
        return self.words / WORDS_A_SECOND + self.clicks * SECONDS_A_CLICK


def follow(first: FirstGameController) -> Followed:
    """Click what the page marks as suggested, to the end. The ending's summary is read too."""
    followed, asked_in = Followed(), None
    while not (screen := first.screen())["ending"]:
        board = screen["board"]
        coach, turn = board["coach"], board["frame"]["clock"] or board["frame"]["moves"]
        assert coach and coach["line"] and coach["suggests"]
        move, pages = coach["suggests"], [tip["text"] for tip in coach["tips"]]
        if coach["unasked"] and asked_in != turn:
            pages, asked_in = [*pages, coach["unasked"]], turn
        followed.said += [*pages, coach["line"]["text"].replace("\n", " ")]
        options = board["offers"]["cards"][move["keys"][0]] if move["keys"] else []
        followed.clicks += len(pages) + max(len(move["keys"]), 1) + (len(options) > 1)
        followed.first_move = followed.first_move or followed.seconds
        for _ in coach["tips"]:
            first.handle(ReadTip())
        first.handle(MakeMove(**move))
    ending, coach = screen["ending"], screen["board"]["coach"]
    assert ending and coach and coach["line"]
    followed.said += [coach["line"]["text"], ending["heading"], *ending["learnt"]]
    return followed


def wander(first: FirstGameController, moves: int, random: Random) -> None:
    """Ignore the coach, and make up to this many moves at random."""
    board = first.board
    for _ in range(moves):
        if board.game.to_move:
            with board.acting():
                board.play(random.choice(board.game.legal_moves))


def opened(
    kind: type[rw.Game], log: ProgressLog | None = None, *, ways_on: bool = True
) -> FirstGameController:
    first = FirstGameController(kind, log or ProgressLog(None), ways_on=ways_on)
    first.open()
    return first


def outcomes(kind: type[rw.Game], strays: int, games: int = 30) -> Counter[str]:
    """How games end when the first moves are random, and the coach is followed after them."""
    ends = Counter[str]()
    for seed in range(games):
        wander(first := opened(kind), strays, Random(seed))
        follow(first)
        ends[str(first.board.game.result)] += 1
    return ends


def main() -> None:
    for kind in (rw.Ridiculous, rw.TrenchWars, rw.CoffinBoggy):
        followed = follow(opened(kind))
        print(
            f"{kind.__name__}: {followed.words} words, {followed.clicks} clicks, "
            f"{followed.seconds:.0f} s. The first move is made at {followed.first_move:.0f} s."
        )
        if "--words" in sys.argv:
            print(*followed.said, "", sep="\n")
        if "--strays" in sys.argv:
            for strays in (1, 4):
                print(f"  After {strays} at random:", dict(outcomes(kind, strays)))


if __name__ == "__main__":
    main()
