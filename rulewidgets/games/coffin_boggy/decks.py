"""Our own starter decks."""

# Stored files and each seed's deal rely on these and on their order, so they never change.
RELEASED = {
    # Big monsters, and spells that make them bigger.
    "Teeth": {
        "Mud Newt": 3,
        "Bog Toad": 5,
        "Peat Troll": 2,
        "Fen Hydra": 2,
        "Mire Hound": 2,
        "Coffin Crab": 2,
        "Grinning Gator": 1,
        "Moonlit Wolf": 2,
        "The Drowned King": 1,
        "Reed Rat": 2,
        "Swamp Bubble": 2,
        "Toadstool Tea": 2,
        "Full Moon": 2,
        "Hush": 1,
        "Quicksand": 1,
    },
    # Clear the way with spells, and make the other player toss.
    "Tricks": {
        "Marsh Wisp": 2,
        "Drifting Ghost": 1,
        "Grey Heron": 1,
        "Gossip Owl": 1,
        "Glutton Leech": 2,
        "Bog Witch": 1,
        "Lantern Angler": 3,
        "Peat Troll": 4,
        "Fen Hydra": 4,
        "Sulking Willow": 1,
        "Black Flood": 1,
        "Quicksand": 2,
        "Snapping Root": 2,
        "Creeping Fog": 1,
        "Fen Fever": 1,
        "Swamp Gas": 2,
        "Marsh Gale": 1,
    },
    # A longer game, in which nothing stays dead.
    "Graveyard": {
        "Mud Newt": 4,
        "Reed Rat": 4,
        "Belfry Bat": 4,
        "Bog Toad": 3,
        "Mayfly Knight": 3,
        "Stubborn Bones": 2,
        "Old Snapper": 2,
        "Peat Troll": 2,
        "Black Flood": 2,
        "Dredge": 1,
        "Grave Bell": 1,
        "Midnight Spade": 1,
        "Bitter Brew": 3,
        "Lullaby": 1,
        "Corpse Lantern": 1,
        "Booby-Trapped Coffin": 2,
        "The Drowned King": 2,
        "Glutton Leech": 1,
        "Swamp Gas": 1,
    },
}

# Unknown cards are dealt from these.
CLASSIC = tuple(name for deck in RELEASED.values() for name in deck for _ in range(deck[name]))

# Evenly matched, as tools/bench/strength.py measures, and so offered first.
STARTERS = {
    # Monsters that spells cannot shift.
    "Shells": {
        "Mud Newt": 4,
        "Bog Toad": 4,
        "Peat Troll": 3,
        "Fen Hydra": 2,
        "Coffin Crab": 4,
        "Old Snapper": 2,
        "Moonlit Wolf": 1,
        "Reed Rat": 2,
        "Bursting Puffball": 1,
        "Swamp Bubble": 1,
        "Toadstool Tea": 1,
        "Full Moon": 1,
        "Hush": 1,
        "Quicksand": 1,
        "The Drowned King": 1,
        "Dredge": 1,
    },
    # Destruction, some of it late in the round.
    "Floods": {
        "Marsh Wisp": 1,
        "Drifting Ghost": 1,
        "Grey Heron": 1,
        "Gossip Owl": 1,
        "Glutton Leech": 1,
        "Bog Witch": 1,
        "Lantern Angler": 3,
        "Peat Troll": 4,
        "Fen Hydra": 4,
        "Sulking Willow": 1,
        "Bursting Puffball": 1,
        "Black Flood": 1,
        "Undertow": 3,
        "Snapping Root": 1,
        "Creeping Fog": 2,
        "Fen Fever": 1,
        "Swamp Gas": 1,
        "Mire Hound": 1,
        "Toadstool Tea": 1,
    },
    **RELEASED,
}
