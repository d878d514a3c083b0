"""Made-up questions about The Ridiculous Trading Card Game."""

from __future__ import annotations

from ...core.cards import Json
from ...core.declare.teaching import Dealer, card, prediction
from .cards import RidiculousDesign, designs
from .encounter import judge

_SEATS = ("Red", "Blue", "Gold", "Teal")
_BOTH_PLAYED = ("play Red1", "succeed", "play Blue1")


def _acts(dealer: Dealer, amount: int) -> list[RidiculousDesign]:
    return dealer.designs(list(designs()), amount)


def _seats(dealer: Dealer, meeting: list[RidiculousDesign], players: int = 2) -> Json:
    """Two cards in each hand. Red1 and Blue1 are those that meet."""
    acts = meeting + _acts(dealer, 2 * players - 2)
    return {
        player: {"hand": [card(f"{player}1", acts[seat]), card(f"{player}2", acts[-1 - seat])]}
        for seat, player in enumerate(_SEATS[:players])
    }


def _pile(dealer: Dealer, size: int) -> list[str]:
    return [act.name for act in dealer.sample(list(designs()), size)]


def numbers(dealer: Dealer) -> Json:
    first, second = meeting = _acts(dealer, 2)
    below_zero = any(score.value < 0 for score in judge(first, second, "count").scores)
    return prediction(
        f"{first.name} meets {second.name}, and both stunts succeed. Work out the encounter.",
        _seats(dealer, meeting),
        ["succeed"],
        ["Red.score", "Blue.score", "encounter"],
        first=_BOTH_PLAYED,
        about=["R1", "R5", *["R6"] * below_zero],
    )


def stunts(dealer: Dealer) -> Json:
    red, blue = (dealer.choice(("succeed", "succeed", "fail")) for _ in range(2))
    did = {"succeed": "does", "fail": "fails"}
    return prediction(
        f"Red {did[red]} the stunt, and Blue {did[blue]} the stunt. What happens?",
        _seats(dealer, _acts(dealer, 2)),
        [blue],
        ["encounter", "Red.pile", "Blue.pile"],
        first=["play Red1", red, "play Blue1"],
        about=(["R5", "R9"], ["R7", "R9"], ["R8"])[[red, blue].count("fail")],
    )


def tie(dealer: Dealer) -> Json:
    acts = list(designs())
    level = [[a, b] for a in acts for b in acts if a != b and judge(a, b, "count").winner is None]
    first, second = meeting = dealer.choice(level)
    return prediction(
        f"{first.name} meets {second.name}, and both stunts succeed. Where does each card go?",
        _seats(dealer, meeting),
        ["succeed"],
        dealer.choice((["Red1.place", "Blue1.place"], ["Red.pile", "Blue.pile"])),
        first=_BOTH_PLAYED,
        about=["R10"],
    )


def second_to_play(dealer: Dealer) -> Json:
    stunt, meeting = dealer.choice(("succeed", "fail")), _acts(dealer, 2)
    did = "fails" if stunt == "fail" else "does"
    return prediction(
        f"Red plays {meeting[0].name}, and {did} its stunt. What then?",
        _seats(dealer, meeting),
        ["play Red1", stunt],
        ["to_move", "Red1.place"],
        about=["R3", *["R7"] * (stunt == "fail")],
    )


def next_challenger(dealer: Dealer) -> Json:
    players = dealer.choice((2, 4, 4))
    return prediction(
        f"Seats run {', '.join(_SEATS[:players])}. Both stunts succeed. Who lays the next card?",
        _seats(dealer, _acts(dealer, 2), players),
        ["succeed"],
        ["to_move"],
        first=_BOTH_PLAYED,
        about=["R4" if players == 2 else "R14"],
    )


def hands_afterwards(dealer: Dealer) -> Json:
    return prediction(
        "Everyone holds two cards. Red challenges, and the encounter is played out. What is left?",
        _seats(dealer, _acts(dealer, 2), 3),
        [*_BOTH_PLAYED, "succeed"],
        ["Red.hand", "Blue.hand", "Gold.hand"],
        about=["R14"],
    )


def last_encounter(dealer: Dealer) -> Json:
    acts, players = _acts(dealer, 3), _SEATS[: dealer.randint(2, 3)]
    sizes = [dealer.randint(1, 4) for _ in players]
    seats = {
        player: {"hand": [card(f"{player}1", act)], "pile": _pile(dealer, size)}
        for player, act, size in zip(players, acts, sizes, strict=False)
    }
    winner = judge(acts[0], acts[1], "count").winner
    for side in (0, 1) if winner is None else (winner, winner):
        sizes[side] += 1
    level, odd_one = sizes.count(max(sizes)) > 1, len(players) == 3
    gold = f" Gold still holds {acts[2].name}." * odd_one
    return prediction(
        f"These are Red's and Blue's last cards, and both stunts succeed.{gold} What then?",
        seats,
        ["succeed"],
        ["Gold1.place" if odd_one else "stage", "winner"],
        first=_BOTH_PLAYED,
        about=["R15" if odd_one else "R16" if level else "R11"],
    )


def draft(dealer: Dealer) -> Json:
    redraw = dealer.random() < 0.5
    then = "puts it under the stack and takes another" if redraw else "so does the next player"
    return prediction(
        f"Seats run Red, Blue, Gold. Red draws a card from the stack, and {then}.",
        {player: {} for player in _SEATS[:3]},
        ["draw", "redraw" if redraw else "draw"],
        ["to_move", "Red.hand", "stack"],
        about=["R13" if redraw else "R12"],
        settings={"redraw": redraw},
        stage="draft",
        stack=_pile(dealer, 3 * dealer.randint(2, 3)),
    )


def three_way_tie_break(dealer: Dealer) -> Json:
    players = _SEATS[:3]
    acts = zip(players, _acts(dealer, 3), strict=True)
    stunts = [dealer.choice(("succeed", "succeed", "succeed", "fail")) for _ in players]
    did = [
        f"{p} {'fails' if s == 'fail' else 'succeeds'}"
        for p, s in zip(players, stunts, strict=True)
    ]
    return prediction(
        f"Three players are in a tie-break, with one card each. At the stunts {', '.join(did)}.",
        {player: {"pile": [card(f"{player}1", act)]} for player, act in acts},
        stunts,
        ["winner"],
        first=[f"{verb} {player}1" for verb in ("pick", "play") for player in players],
        about=["R17"],
    )


SITUATIONS = (
    *(numbers, stunts, tie, second_to_play, next_challenger),
    *(hands_afterwards, last_encounter, draft, three_way_tie_break),
)
DRILLS = {"encounters": (numbers, numbers, numbers, numbers, stunts, stunts, tie)}
