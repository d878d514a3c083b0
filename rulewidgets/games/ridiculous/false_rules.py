"""How people get The Ridiculous Trading Card Game wrong."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from ...core.cards import Json
from ...core.moves import Move
from ...core.teaching import FalseRule, Teaching, card, prediction
from .cards import RidiculousDesign, designs
from .encounter import Verdict, judge
from .state import LastEncounter, RidiculousState
from .steps import challenge

Hook = Callable[[RidiculousState, Move, RidiculousState], None]


def _on_encounter(
    change: Callable[[RidiculousState, LastEncounter, RidiculousState], None],
) -> Hook:
    def hook(before: RidiculousState, move: Move, after: RidiculousState) -> None:
        if after.last and after.last is not before.last and before.stage == "encounter":
            change(before, after.last, after)

    return hook


def _judged(
    rejudge: Callable[[RidiculousDesign, RidiculousDesign, Verdict, RidiculousState], Verdict],
) -> Hook:
    def change(before: RidiculousState, last: LastEncounter, after: RidiculousState) -> None:
        first, second = last.cards
        verdict = rejudge(first.design, second.design, last.verdict, before)
        after.last = last._replace(verdict=verdict)
        for player, played in zip(last.players, last.cards, strict=True):
            taker = player if verdict.winner is None else last.players[verdict.winner]
            if place := after.place_of(played):
                after.shift(played, place, ("pile", taker))

    return _on_encounter(change)


def _scored(
    values: Callable[[RidiculousDesign, RidiculousDesign], tuple[int, int]],
    rank: Callable[[int], int] = int,
) -> Hook:
    def rejudge(
        first: RidiculousDesign, second: RidiculousDesign, true: Verdict, before: RidiculousState
    ) -> Verdict:
        ours, theirs = values(first, second)
        scores = true.scores[0]._replace(value=ours), true.scores[1]._replace(value=theirs)
        winner = None if rank(ours) == rank(theirs) else int(rank(theirs) > rank(ours))
        return Verdict(scores, true.winner if true.rule in ("R7", "R8") else winner, true.rule)

    return _judged(rejudge)


def _first_to_fail(
    first: RidiculousDesign, second: RidiculousDesign, true: Verdict, before: RidiculousState
) -> Verdict:
    return true._replace(winner=1) if true.rule == "R8" else true


def _margin(before: RidiculousState, last: LastEncounter, after: RidiculousState) -> None:
    if last.verdict.winner is not None:
        pile = ("pile", last.players[last.verdict.winner])
        ours, theirs = last.verdict.scores
        after.zones[pile] = before.zones[pile] + last.cards[:1] * abs(ours.value - theirs.value)


def _own_card_returns(before: RidiculousState, last: LastEncounter, after: RidiculousState) -> None:
    if (side := last.verdict.winner) is not None:
        winner = last.players[side]
        after.shift(last.cards[side], ("pile", winner), ("hand", winner))


def _winner_stays_on(before: RidiculousState, last: LastEncounter, after: RidiculousState) -> None:
    if last.verdict.winner is not None:
        _lead_instead(after, last.players[last.verdict.winner])


def _pair_off(before: RidiculousState, last: LastEncounter, after: RidiculousState) -> None:
    _lead_instead(after, after.seats_after(last.players[1])[0])


def _lead_instead(state: RidiculousState, player: str) -> None:
    if state.stage == "encounter":
        challenge(state, (player, *state.seats_after(player)))


_SCORE = "A score is the card's own attack minus the other card's defense."
_NEXT = "The player who was challenged is the next challenger, win or lose."

FALSE_RULES = (
    FalseRule(
        "bigger-attack",
        "The bigger attack wins",
        "R5",
        _SCORE,
        after=_scored(lambda a, b: (a.attack, b.attack)),
    ),
    FalseRule(
        "own-defense",
        "A card subtracts its own defense",
        "R5",
        _SCORE,
        after=_scored(lambda a, b: (a.attack - a.defense, b.attack - b.defense)),
    ),
    FalseRule(
        "printed-slip",
        "Both cards subtract the second card's defense",
        "R5",
        f"{_SCORE} The original's own example makes this slip.",
        after=_scored(lambda a, b: (a.attack - b.defense, b.attack - b.defense)),
    ),
    FalseRule(
        "stop-at-zero",
        "Scores stop at zero",
        "R6",
        "By our ruling, a score below zero counts as it is.",
        settings={"negatives": "zero"},
    ),
    FalseRule(
        "minus-ignored",
        "−15 is more than −10",
        "R6",
        "Of two scores below zero, the one nearer to zero is the higher.",
        after=_scored(lambda a, b: (a.attack - b.defense, b.attack - a.defense), abs),
    ),
    FalseRule(
        "stunt-is-decoration",
        "The numbers decide, stunt or no stunt",
        "R7",
        "A card whose stunt fails cannot win, whatever its numbers.",
        after=_judged(lambda a, b, true, state: judge(a, b, state.settings["negatives"])),
    ),
    FalseRule(
        "first-to-fail",
        "The first to fail loses",
        "R8",
        "The second player must still do their stunt. If both fail, it is a tie.",
        after=_judged(_first_to_fail),
    ),
    FalseRule(
        "challenger-wins-ties",
        "The challenger wins a tie",
        "R10",
        "Nobody wins a tie: each card goes on its own player's pile.",
        after=_judged(lambda a, b, true, state: true._replace(winner=true.winner or 0)),
    ),
    FalseRule(
        "tied-cards-carry",
        "Tied cards are set aside",
        "R10",
        "By our ruling, each tied card goes on its own player's pile.",
        settings={"ties": "carry"},
    ),
    FalseRule(
        "margin-scores",
        "You score the margin",
        "R9",
        "The winner takes the two cards, however big the win.",
        after=_on_encounter(_margin),
    ),
    FalseRule(
        "only-losers-card",
        "The winner takes only the loser's card",
        "R9",
        "Both cards go on the winner's pile.",
        after=_on_encounter(_own_card_returns),
    ),
    FalseRule(
        "winner-stays-on",
        "The winner stays on",
        "R14",
        _NEXT,
        after=_on_encounter(_winner_stays_on),
    ),
    FalseRule("pair-off", "Players pair off", "R14", _NEXT, after=_on_encounter(_pair_off)),
)


def _hands(random: Random, players: tuple[str, ...]) -> tuple[Json, list[RidiculousDesign]]:
    acts = random.sample(list(designs()), 2 * len(players))
    seats = {
        player: {"hand": [card(f"{player}1", acts[seat]), card(f"{player}2", acts[-1 - seat])]}
        for seat, player in enumerate(players)
    }
    return seats, acts


def numbers(random: Random) -> Json:
    seats, (first, second, *_) = _hands(random, ("Red", "Blue"))
    ask = f"{first.name} meets {second.name}, and both stunts succeed. Work out the encounter."
    questions = ["Red.score", "Blue.score", "encounter"]
    return prediction(
        ask, seats, ["succeed"], questions, first=["play Red1", "succeed", "play Blue1"]
    )


def stunts(random: Random) -> Json:
    seats, _ = _hands(random, ("Red", "Blue"))
    red, blue = (random.choice(("succeed", "succeed", "fail")) for _ in range(2))
    did = {"succeed": "does", "fail": "fails"}
    ask = f"Red {did[red]} the stunt, and Blue {did[blue]} the stunt. What happens?"
    questions = ["encounter", "Red.pile", "Blue.pile"]
    return prediction(ask, seats, [blue], questions, first=["play Red1", red, "play Blue1"])


def round_the_table(random: Random) -> Json:
    seats, _ = _hands(random, ("Red", "Blue", "Gold", "Teal"))
    ask = "Seats run Red, Blue, Gold, Teal. Both stunts succeed. Who lays the next card?"
    return prediction(
        ask, seats, ["succeed"], ["to_move"], first=["play Red1", "succeed", "play Blue1"]
    )


def _score(state: RidiculousState, player: str) -> int | None:
    last = state.last
    return (
        last.verdict.scores[last.players.index(player)].value
        if last and player in last.players
        else None
    )


def _encounter_winner(state: RidiculousState) -> str:
    last = state.last
    return last.players[last.verdict.winner] if last and last.verdict.winner is not None else ""


TEACHING = Teaching(
    false_rules=FALSE_RULES,
    situations=(numbers, stunts, round_the_table),
    drills={"encounters": (numbers, numbers, stunts)},
    numbers={"score": _score},
    winners={"encounter": ("Who wins the encounter?", _encounter_winner)},
    puzzle_terms=("Every stunt succeeds.",),
    in_play=("table",),
)
