"""Which rules a wrong answer calls for, and a sentence on each."""

from __future__ import annotations

from collections.abc import Iterator

from ....core.declare.teaching import Miss

REMINDERS = {
    "B4": "Each round you draw {draw_per_round}, however many you hold.",
    "B5": "From a short deck you draw what there is.",
    "B6": "A covered card goes toward paying for the new one.",
    "B9": "Flip effects come before paying, so even an unpaid card's happen.",
    "B10": "A cost is paid with other cards, into the Cost Pool.",
    "B10 unpaid": "A card that cannot be paid for in full is discarded.",
    "B11": "A covered card goes to the Cost Pool and counts 1, whatever its own cost.",
    "B11 unpaid": "Nothing is spent on a card that you cannot afford. What it covered stays.",
    "B12": "South and East are paid for only from hand, and with the covered card.",
    "B13": "Spells act first, then monsters' effects, and only then do monsters attack.",
    "B14": "Effects that stop others come first, and revives after the destroying.",
    "B15": "An effect happens in every round, and reaches only what is there at the time.",
    "B16": "North attacks only North. The weaker monster is destroyed, and nobody tosses.",
    "B16 empty": "A monster facing an empty quadrant makes that player toss its whole attack.",
    "B17": "Equal monsters destroy each other.",
    "B17 spell": "A quadrant with a spell counts as empty, and the spell stays.",
    "B17 protected": "Protection does not help in a fight.",
    "B18": "To toss, first draw that many, and then discard that many.",
    "B19": "Toss from hand, then from play, until nothing is left. The Cost Pool is safe.",
    "B20": "South fights as North did, and the winners stay.",
    "B20 pool": "When the round ends, the Cost Pool goes under the deck.",
    "B21": "Cards in play stay for the next round, spells too.",
    "B22": "You lose only when every card of yours is in your Discard Pool.",
    "B23": "Losing is checked only at the very end of a round. If both lose, it is a draw.",
    "B24": "Cancels come first. A cancelled card has no effects, but stays, and still fights.",
    "B25": "Protection stops only effects. It and changes to attack last for this round.",
    "B26": "A destroyed card is discarded, and a returned one goes to its player's hand.",
    "B27": "A revive brings back the monster last destroyed there this round, if that quadrant is empty.",
    "B28": "An effect draws that many, or what the deck holds.",
    "B29": "A player's tosses in one wave are added up, and tossed as one.",
    "B30": "A card that discards itself goes last, protected or not.",
}
_EFFECTS = ("B24", "B14", "B25", "B27", "B26")


def at_stake(miss: Miss) -> Iterator[str]:
    kinds = {event.kind: event for event in miss.events}
    lane, fight = kinds.get("open lane"), kinds.get("fight")
    effects = [rule for rule in _EFFECTS if any(e.rule == rule and e.cards for e in miss.events)]
    unpaid = kinds.get("unpaid")
    paying = ["B12"] if miss.start.stage.endswith("east") and (unpaid or "pay" in kinds) else []
    if unpaid:
        paying += ["B9"] if miss.saw("B9") else []
        paying += ["B11 unpaid", "B10 unpaid"]
    elif "pay" in kinds:
        paying += ["B11", "B10"] if miss.saw("B11") else ["B10", "B11 unpaid" * miss.saw("B6")]
    if miss.sort == "winner":
        yield from ("B22", "B23")
    elif lane and lane.rule == "B17" and miss.sort in ("place", "discard", "hand", "deck"):
        yield "B17 spell"
    if miss.saw("B9") and miss.rule in (*_EFFECTS, "B28", "B29", "B18"):
        yield "B9"
    if miss.saw("B19") and miss.sort != "attack":
        yield "B19"
    if miss.rule in ("B10", "B11") or (not miss.rule and miss.sort != "attack"):
        yield from paying if miss.rule or not (fight or lane) else paying[: 2 * bool(unpaid)]
    if miss.rule in ("B16", "B17") or not miss.rule:
        shielded = {e.target for e in miss.events if e.note == "protected"}
        if fight and shielded & {fight.source, fight.target}:
            yield "B17 protected"
        yield from effects[:1]
        if miss.sort != "place" and lane:
            yield from ("B16 empty", "B18")
        elif fight:
            yield from (fight.rule, "B20")
    if miss.rule == "B20" or (miss.sort in ("pool", "deck") and miss.saw("B20")):
        yield "B20 pool"
    if miss.rule in (*_EFFECTS, "B29", "B28", "B30", "B15"):
        yield from (*(rule for rule in effects if rule != "B26"), miss.rule, "B13", "B15")
    yield miss.rule
    if miss.sort in ("hand", "deck", "discard"):
        yield from (rule for rule in ("B18", "B28", "B5", "B4") if miss.saw(rule))
        yield from ("B20 pool" if any(e.rule == "B20" and e.moved for e in miss.events) else "",)
    if miss.sort in ("attack", "boost", "protected"):
        yield "B25"
    yield from (*effects, *paying)
    if miss.sort == "place" and miss.end.round > miss.start.round:
        yield "B21"
