"""Which rules a wrong answer calls for, and a sentence on each."""

from __future__ import annotations

from collections.abc import Iterator

from ....core.declare.teaching import Miss

_FIRST_CARD_RULE = 24
REMINDERS = {
    "T3": "A turn goes draw, play, attack, defend. Then the next player's begins.",
    "T4": "Each draw stage gives its player {bounty_per_turn} bounty, a card, and points for flags.",
    "T4 untap": "Cards untap in their player's draw stage. A frozen one only thaws.",
    "T4 flags": "Flags are kept when they score, and score again in your next draw stage.",
    "T5": "Unspent bounty is kept.",
    "T5 empty": "An empty deck means no card and no penalty.",
    "T5 points": "Each flag scores {points_per_flag} in every draw stage of its holder.",
    "T5 untap": "Only the cards of the player whose turn it is untap.",
    "T6": "The game ends when somebody reaches the agreed score.",
    "T7": "You win only in your own draw stage. After the last turn, nobody wins.",
    "T8": "Deploying a card takes its cost from your bounty for good.",
    "T9": "A new ship is dizzy until its player's next draw stage. Items never are.",
    "T9 block": "A dizzy ship can still block.",
    "T10 defend": "The others get a defend stage, and may use actions, even if nobody attacked.",
    "T10": "An action taps its card, costs any bounty shown, and does only what it says.",
    "T11": "An action takes effect at once. A defender's comes before the blocks and the damage.",
    "T13": "Attacking taps a ship.",
    "T15": "Blocking does not tap a ship.",
    "T15 gone": "An attack ends if its attacker or target leaves play. With its blocker gone, it is unblocked.",
    "T15 order": "Every opponent defends, attacked or not, in seat order.",
    "T16": "Getting through gains one flag a turn at most. The defender loses all of theirs.",
    "T17": "Only an unblocked attack on a player gets through, whatever the damage.",
    "T18": "Each of the two ships takes the other's attack from its energy.",
    "T19": "All combat damage is dealt at once, even by a tapped or dying ship.",
    "T19 lasts": "Damage lasts from turn to turn.",
    "T20": "Energy can go below 0, and only then does a ship die.",
    "T21": "Deaths come after the whole action. A card that leaves play sheds every change.",
    "T22": "A card does what its text says.",
    "T22 protected": "A protected ship takes no damage until this turn ends. It still deals its own.",
    "T24": "Super deals 4. When a Golden Gun dies, it goes to the foe's hand.",
    "T25": "Shrapnel deals 1 each to two different ships, or to a lone one.",
    "T27": "A Decoy is a 0/2 ship that is ready at once.",
    "T28": "A Spider costs half only if a Terrier is already in your field.",
    "T29": "A Zombie Spider that would die returns to hand.",
    "T30": "Bomb deals 1 to your own ships, 2 to the foe's, and freezes the Leviathan.",
    "T32": "Portal protects the Terrier this turn, and freezes it.",
    "T33": "The Terrier is destroyed, and a ship from hand arrives free and ready.",
    "T34": "Cloak deals 4, freezes the Weasel, and stops attacks on it, but not actions.",
    "T37": "EMP freezes the ship that it attacks only if that ship is tapped.",
    "T38": "Any damage from a Javelin destroys a Superbeast Shark.",
    "T41": "It untaps a ship, restores its energy, and is destroyed.",
    "T42": "The ship returns to hand, healed. By our ruling, the Warp Green stays.",
    "T43": "For 1 bounty, your top card is buried, and a buried ship goes second in your deck.",
    "T44": "For 1 bounty, the Turret adds 1 to a Terrier's attack, up to its energy.",
}


def at_stake(miss: Miss) -> Iterator[str]:
    near = miss.rules_about_it()
    cards = [rule for rule in near if int(rule[1:]) >= _FIRST_CARD_RULE]
    tapped = (event.marked[0] for event in miss.events if event.kind == "tap")
    used = [card.design.rule for card in tapped][::-1]
    turns = miss.end.turn - miss.start.turn
    attacked = miss.saw("T12") or miss.start.stage in ("attack", "defend")
    ended = any(e.rule == "T15" and e.target for e in miss.events)
    if miss.sort == "energy" and miss.too_high and turns > 1:
        yield "T19 lasts"
    if miss.rule in cards:
        yield miss.rule
    if "T22" in near and miss.sort in ("energy", "place", "protected"):
        # An invented card's action cites T22 too, whatever it does.
        shields = any(e.rule == "T22" and not e.amount for e in miss.events)
        yield "T22 protected" if shields else "T22"
    if ended and miss.sort in ("energy", "place", "flags"):
        yield "T15 gone"
    blockers = (event.source for event in miss.events if event.kind == "block")
    if any(miss.start.status[ship].dizzy for ship in blockers if ship in miss.start.status):
        yield "T9 block"
    match miss.sort:
        case "energy":
            if miss.too_high and miss.yours == 0:
                yield "T20"
            if "T18" in near:
                yield from ("T19", "T18") if miss.too_high else ("T18", "T19")
            yield from cards
            yield from ("T19 lasts",) if turns and miss.too_high else used
        case "place":
            yield from (miss.rule, *cards)
            if "T18" in near or any(e.kind == "hit" for e in miss.events):
                yield from ("T20", "T19" if "T18" in near else "")
            yield from (*used, "T10" if used else "T21")
        case "flags" if not attacked and miss.saw("T5"):
            yield "T4 flags"
        case "flags":
            yield from ("T16", "T17") if miss.saw("T16") else ("T17", "T16", "T14", "T12")
        case "bounty":
            deployed = [e.moved[0].design for e in miss.events if e.kind == "deploy"]
            if any("Spider" in design.name for design in deployed) and miss.rule in ("T8", "T28"):
                yield "T28"
            yield from (miss.rule, *used, "T5" if turns else "", "T4" if turns else "T8")
        case "points":
            yield from ("T5 points", "T4", "T16" if miss.saw("T16") else "")
        case "tapped" | "frozen":
            yield from ("T4 untap",) if miss.rule == "T4" else cards
            yield from ("T15" if "T14" in near else "", "T13" if "T12" in near else "")
            yield from ("T37",) if any(c.design.freezes_tapped for c in miss.start.status) else ()
            yield from ("T4 untap", "T5 untap") if turns else (*used, "T10")
        case "dizzy":
            yield from (*cards, "T9")
        case "winner":
            yield from ("T7", "T6", "T5 points")
        case "to_move" | "stage" | "turn":
            yield from ("T3", "T15 order" if miss.end.players[2:] else "T10 defend")
        case "hand" | "deck":
            empty = turns and not all(miss.end.zones["deck", p] for p in miss.end.players)
            yield from (miss.rule, *used, "T4" if turns else "", "T5 empty" if empty else "")
        case _:
            yield from (miss.rule, *cards, *used)
    yield "T5 points" if miss.rule == "T5" and miss.sort == "points" else miss.rule
