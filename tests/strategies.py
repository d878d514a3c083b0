"""Random games under random settings, and random Boggy cards from the whole grammar."""

from random import Random

from hypothesis import strategies as st

import rulewidgets as rw

from .support import COLOURS, KINDS

QUADRANTS = ["North", "East", "South", "West"]
NUMBERS = {
    "target": [400, 2000],
    "opening_hand": [0, 7],
    "max_turns": [8, 60],
    "max_rounds": [2, 12],
    "points_per_flag": [200, 150],
    "bounty_per_turn": [1, 3],
    "draw_per_round": [6, 4],
    "duel_cards": [10, 3],
}


def card_text(random):
    def target():
        kind, quadrant = random.choice(["monster", "spell"]), random.choice(QUADRANTS)
        sides = [f"your {kind}s", f"enemy {kind}s", f"your {quadrant} {kind}"]
        return random.choice(["this card", f"every {kind}", f"the enemy {quadrant} {kind}", *sides])

    def action():
        amount = random.randint(0, 3)
        return random.choice([
            f"cancel {target()}", f"protect {target()}", f"destroy {target()}",
            f"give {target()} {random.choice('+-')}{amount} attack", f"return {target()} to hand",
            f"revive your {random.choice(QUADRANTS)} monster", "discard this card",
            f"draw {amount}", f"toss {amount}", f"opponent tosses {amount}",
        ])  # fmt: skip

    def sentence():
        if random.random() < 0.15:
            return "May be set in any quadrant."
        times = [
            "",
            "",
            "Flip: ",
            "After paying cost: ",
            "Before battle: ",
            "At the end of the round: ",
        ]
        return (
            random.choice(times) + " and ".join(action() for _ in range(random.randint(1, 3))) + "."
        )

    return " ".join(sentence() for _ in range(random.randint(0, 2)))


def boggy_cards(random):
    kinds = [{"kind": "monster", "attack": random.randint(0, 4)} for _ in range(6)] + [
        {"kind": "spell"}
    ] * 4
    return [
        {"name": f"Card {n}", "cost": random.randint(0, 2), "text": card_text(random), **kind}
        for n, kind in enumerate(kinds)
    ]


def random_game(kind, seed):
    random, rules = Random(seed), kind.rules
    options = {
        setting.name: random.choice(
            NUMBERS.get(setting.name)
            or ([setting.default, *setting.others] if setting.others else [True, False])
        )
        for setting in rules.settings
    }
    players = COLOURS[: random.choice([seats for seats in rules.seats if seats <= 4])]
    if kind is rw.Ridiculous and (len(players) > 2 or random.random() < 0.5):
        options |= {
            "party": True,
            "cards_each": random.randint(1, 4),
            "first": random.choice(players),
        }
    if kind is rw.TrenchWars:
        # Extra prizes let random players afford ships, and so reach the rules for fighting.
        deck = [design["name"] for design in kind.designs() if design["cost"]] + ["Multiprize"] * 12
        options["decks"] = [deck] * len(players)
    if kind is rw.CoffinBoggy and random.random() < 0.7:
        options["cards"] = boggy_cards(random)
        options["decks"] = [{card["name"]: 3 for card in options["cards"]}] * 2
    return kind(players, seed=seed, **options)


seeds = st.integers(0, 2**32)
lengths = st.integers(0, 120)
kinds = st.sampled_from(KINDS)
