"""The changes that false rules make to an encounter."""

from __future__ import annotations

from collections.abc import Callable

from ....core.declare.teaching import send
from ....core.moves import Move
from ....core.state import SHARED
from ..cards import RidiculousDesign
from ..encounter import Verdict
from ..state import LastEncounter, RidiculousState
from ..steps import challenge

Hook = Callable[[RidiculousState, Move, RidiculousState], None]
Change = Callable[[RidiculousState, LastEncounter, RidiculousState], None]
Pair = Callable[[RidiculousDesign, RidiculousDesign], tuple[int, int]]
POT = ("pot", SHARED)


def on_encounter(change: Change) -> Hook:
    def hook(before: RidiculousState, move: Move, after: RidiculousState) -> None:
        if after.last and after.last is not before.last and before.stage == "encounter":
            change(before, after.last, after)
            if after.outcome:
                piles = {player: len(after.zones["pile", player]) for player in after.players}
                leaders = [player for player in piles if piles[player] == max(piles.values())]
                after.finish("win" if len(leaders) == 1 else "draw", leaders)

    return hook


def judged(
    rejudge: Callable[[RidiculousDesign, RidiculousDesign, Verdict, RidiculousState], Verdict],
) -> Hook:
    def change(before: RidiculousState, last: LastEncounter, after: RidiculousState) -> None:
        first, second = last.cards
        verdict = rejudge(first.design, second.design, last.verdict, before)
        after.last = last._replace(verdict=verdict)
        if verdict.winner != last.verdict.winner:
            for player, played in zip(last.players, last.cards, strict=True):
                taker = player if verdict.winner is None else last.players[verdict.winner]
                send(after, played, ("pile", taker))

    return on_encounter(change)


def higher(ours: int, theirs: int) -> int | None:
    return None if ours == theirs else int(theirs > ours)


def _by_numbers(true: Verdict) -> bool:
    return true.rule not in ("R7", "R8")


def scored(values: Pair) -> Hook:
    """Other sums, from which the winner follows."""

    def rejudge(a: RidiculousDesign, b: RidiculousDesign, true: Verdict, _: object) -> Verdict:
        ours, theirs = values(a, b)
        scores = true.scores[0]._replace(value=ours), true.scores[1]._replace(value=theirs)
        winner = higher(ours, theirs) if _by_numbers(true) else true.winner
        return true._replace(scores=scores, winner=winner)

    return judged(rejudge)


def concluded(
    winner: Callable[[int, int, RidiculousDesign, RidiculousDesign], int | None],
) -> Hook:
    """The same sums, and another winner."""

    def rejudge(a: RidiculousDesign, b: RidiculousDesign, true: Verdict, _: object) -> Verdict:
        ours, theirs = (score.value for score in true.scores)
        return true._replace(winner=winner(ours, theirs, a, b)) if _by_numbers(true) else true

    return judged(rejudge)


def called_off(zone: str) -> Hook:
    def change(before: RidiculousState, last: LastEncounter, after: RidiculousState) -> None:
        if not _by_numbers(last.verdict):
            after.last = last._replace(verdict=last.verdict._replace(winner=None))
            _send_both(last, after, zone, last.players)

    return on_encounter(change)


def _send_both(
    last: LastEncounter, after: RidiculousState, zone: str, takers: tuple[str, ...]
) -> None:
    for taker, played in zip(takers, last.cards, strict=True):
        send(after, played, POT if zone == "pot" else (zone, taker))


def cards_go(zone: str, *, tied: bool, crossed: bool = False) -> Hook:
    """After a tie, or else after a win, each card goes to its own player's `zone`."""

    def change(before: RidiculousState, last: LastEncounter, after: RidiculousState) -> None:
        if (last.verdict.winner is None) == tied:
            _send_both(last, after, zone, last.players[:: -1 if crossed else 1])

    return on_encounter(change)


def piled(amount: Callable[[int, int, RidiculousDesign], int]) -> Hook:
    """`amount` gets the winner's score, the loser's, and the winning card."""

    def change(before: RidiculousState, last: LastEncounter, after: RidiculousState) -> None:
        if (side := last.verdict.winner) is not None:
            pile, scores = ("pile", last.players[side]), last.verdict.scores
            cards = amount(scores[side].value, scores[1 - side].value, last.cards[side].design)
            after.zones[pile] = before.zones[pile] + last.cards[:1] * cards

    return on_encounter(change)


def own_card_returns(before: RidiculousState, last: LastEncounter, after: RidiculousState) -> None:
    if (side := last.verdict.winner) is not None:
        send(after, last.cards[side], ("hand", last.players[side]))


def winnings_go_to_hand(
    before: RidiculousState, last: LastEncounter, after: RidiculousState
) -> None:
    if (side := last.verdict.winner) is not None:
        for played in last.cards:
            send(after, played, ("hand", last.players[side]))


def tied_cards_leave(before: RidiculousState, last: LastEncounter, after: RidiculousState) -> None:
    for played in last.cards if last.verdict.winner is None else ():
        if place := after.place_of(played):
            after.take(played, place)


def replaced(sides: slice) -> Hook:
    """These of the two players end the encounter with as many cards in hand as before it."""

    def change(before: RidiculousState, last: LastEncounter, after: RidiculousState) -> None:
        for player, played in zip(last.players[sides], last.cards[sides], strict=True):
            after.zones["hand", player] += (played,)

    return on_encounter(change)


def everyone_plays(before: RidiculousState, last: LastEncounter, after: RidiculousState) -> None:
    for player in after.players:
        if player not in last.players and (hand := after.zones["hand", player]):
            send(after, hand[-1], POT)


def led_by(leader: Callable[[LastEncounter, RidiculousState], str]) -> Hook:
    def change(before: RidiculousState, last: LastEncounter, after: RidiculousState) -> None:
        if after.stage == "encounter" and (player := leader(last, after)):
            challenge(after, (player, *after.seats_after(player)))

    return on_encounter(change)


def first_bystander(last: LastEncounter, state: RidiculousState) -> str:
    return next((p for p in state.seats_after(last.players[1]) if p not in last.players), "")


def winner_of(last: LastEncounter) -> str:
    return "" if last.verdict.winner is None else last.players[last.verdict.winner]


def tie_break_by(strength: Callable[[RidiculousDesign], int], *, stunts_count: bool) -> Hook:
    def hook(before: RidiculousState, move: Move, after: RidiculousState) -> None:
        if before.stage == "tie-break" and after.outcome:
            able = [player for player, done in after.stunts if done or not stunts_count]
            totals = {player: strength(before.played(player).design) for player in able}
            best = [player for player in able if totals[player] == max(totals.values())]
            after.finish("win" if len(best) == 1 else "draw", best)

    return hook


def left_over(zone: str, *, to_winner: bool = False, ending: str = "counted") -> Hook:
    """A lone holder's cards go to `zone`. The game is then counted, open or won by the holder."""

    def hook(before: RidiculousState, move: Move, after: RidiculousState) -> None:
        for player in before.players:
            for held in before.zones["hand", player]:
                if held in after.zones[POT] and after.last:
                    taker = (to_winner and winner_of(after.last)) or player
                    send(after, held, POT if zone == "pot" else (zone, taker))
                    if ending == "open":
                        after.finish("unfinished")
                    elif ending == "holder":
                        after.finish("win", [player])

    return hook
