"""The games of one plan, and what they show."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from statistics import median

from ..core.text.words import count
from .plans import GameSummary, Plan
from .rates import Rate
from .terms import description

_BINS = 12


@dataclass
class Run:
    """A plan's games so far, and what they show."""

    plan: Plan
    asked: int
    records: list[GameSummary] = field(default_factory=list)
    failure: str = ""
    """What a user's bot did, if that ended the run."""

    @property
    def unfinished(self) -> int:
        return sum(record.outcome == "unfinished" for record in self.records)

    def win_rate(self, player: str | None) -> Rate:
        won = (r.outcome == "win" and (player or r.first) in r.winners for r in self.records)
        return Rate.of(sum(won), len(self.records) - self.unfinished)

    def rates(self) -> dict[str, Rate]:
        rates = {f"{player} wins": self.win_rate(player) for player in self.plan.players}
        if self.plan.swap_seats:
            rates["The first to move wins"] = self.win_rate(None)
        draws = sum(record.outcome == "draw" for record in self.records)
        return {**rates, "Draws": Rate.of(draws, len(self.records) - self.unfinished)}

    def median_moves(self) -> str:
        return f"{median(record.moves for record in self.records):,.0f}" if self.records else "–"

    def heading(self) -> str:
        done = len(self.records)
        early = f" (stopped early, of {self.asked:,})" if done < self.asked else ""
        return f"{count(done, 'game')}{early} of {self.plan.kind.rulebook.title}: {description(self.plan)}"

    def lines(self) -> list[list[str]]:
        decks = {f"{p} wins": f"{p} wins, with {deck}" for p, deck in self.plan.deck_names.items()}
        return [
            *([decks.get(label, label), repr(rate)] for label, rate in self.rates().items()),
            ["Unfinished, counted apart", f"{self.unfinished:,}"],
            ["Median moves", self.median_moves()],
        ]

    def lengths(self) -> list[tuple[str, int]]:
        """Ranges of moves, each with how many games lasted that long."""
        lengths = [record.moves for record in self.records]
        if not lengths:
            return []
        low, high = min(lengths), max(lengths)
        width = (high - low) // _BINS + 1
        games = Counter((length - low) // width for length in lengths)
        return [
            (f"{first:,}" + (f"–{first + width - 1:,}" if width > 1 else ""), games[index])
            for index, first in enumerate(range(low, high + 1, width))
        ]
