"""Random games under random settings, and random cards from the whole of each grammar."""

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


AIMS = [
    *("any ship", "any one ship", "each of any two ships", "an enemy ship", "a ship of yours"),
    *("an untapped ship of yours", "a tapped, unfrozen ship", "a Terrier", "a Javelin"),
]
STANDING = [
    ["When it dies, it goes to the foe's hand.", "When it would die, it returns to hand."],
    ["Costs half if you control a Terrier.", "Attach: costs half if you control a Javelin."],
    ["A tapped ship that it attacks does not untap next turn."],
    ["Damage from a Javelin destroys it.", "Damage from a Terrier destroys it."],
]


def trench_text(random, is_ship):
    """An action has one aim: a ship, the foe, a ship in hand, or nothing."""
    aim = random.choice([*AIMS, "foe", "foe", "hand", None, None])
    named = aim not in AIMS
    clauses = ["a ship from your hand enters play, not dizzy"] if aim == "hand" else []

    def whom():
        nonlocal named
        if not named:
            named = True
            return aim
        others = ["each of your ships", "each of your other ships", *["this card"] * is_ship]
        aimed = "each of the foe's ships" if aim == "foe" else "that ship"
        return random.choice([*others, *[aimed] * 3 * bool(aim)])

    for _ in range(random.randint(1, 3)):
        n = random.randint(0, 3)
        forms = [
            *(f"{n} damage to @", f"deal {n} damage to @", "destroy @", "freeze @", "tap @"),
            *("protect @", "@ is protected this turn, and frozen", "restore the energy of @"),
            *(f"give @ +{n} attack", f"give @ +{n} attack, but never past its energy"),
            *("return @ to hand", f"gain {n} bounty", f"create a {n}/2 Decoy", "destroy this card"),
            *("bury your top card", "put a buried ship second in your deck"),
            *["this card is safe from attack until your next turn"] * is_ship,
            *[f"the foe chooses {n + 1} of their ships to take 2 damage each"] * 8 * (aim == "foe"),
            *["untap @"] * 8 * (aim == "a tapped, unfrozen ship" and not named),
        ]
        form = random.choice(forms)
        clauses.append(form.replace("@", whom()) if "@" in form else form)
    joined = clauses[0] + "".join(
        random.choice([" and ", ", then ", ". "]) + c for c in clauses[1:]
    )
    action = f"Zap{random.choice(['', '', ' (1 bounty)'])}: {joined}."
    standing = [random.choice(s) for s in STANDING[: 4 if is_ship else 2] if random.random() < 0.2]
    return " ".join(random.sample([action, *standing], len(standing) + 1))


def trench_cards(random):
    ships = [
        {
            "attack": random.randint(0, 3),
            "energy": random.randint(1, 4),
            "family": random.choice(["", "Terrier", "Javelin"]),
        }
        for _ in range(7)
    ]
    return [
        {"name": f"Card {n}", "cost": random.randint(0, 1), "text": trench_text(random, bool(ship))}
        | ship
        for n, ship in enumerate([*ships, {}, {}])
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
        if random.random() < 0.5:
            options["cards"] = trench_cards(random)
            deck = [card["name"] for card in options["cards"]] * 3
        options["decks"] = [deck] * len(players)
    if kind is rw.CoffinBoggy and random.random() < 0.7:
        options["cards"] = boggy_cards(random)
        options["decks"] = [{card["name"]: 3 for card in options["cards"]}] * 2
    return kind(players, seed=seed, **options)


seeds = st.integers(0, 2**32)
lengths = st.integers(0, 120)
kinds = st.sampled_from(KINDS)
