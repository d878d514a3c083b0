"""Our own starter decks, of 30 cards each."""

# Stored files and each seed's deal rely on these and on their order, so they never change.
RELEASED = {
    # Many cheap ships: attack with more than the foe can block.
    "Swarm": {
        "Spider": 5,
        "Zombie Spider": 6,
        "Warbird": 5,
        "Where's Waldo Javelin": 2,
        "Terrier (Portal)": 3,
        "Multiprize": 6,
        "Greens": 1,
        "Golden Gun Warbird": 1,
        "Lancaster": 1,
    },
    # Shoot the blockers with actions, then fly through.
    "Snipers": {
        "Lancaster": 2,
        "Golden Gun Warbird": 4,
        "Javelin (Learn Shot)": 4,
        "Javelin (Shrapnel)": 4,
        "Weasel": 3,
        "Zombie Spider": 4,
        "Full Charge Green": 3,
        "Multiprize": 4,
        "Greens": 2,
    },
    # Take a flag, and hold it behind ships that are hard to shift.
    "Fortress": {
        "Terrier (Portal)": 4,
        "Terrier (Burst)": 3,
        "Terrier (Kamikaze Anchor)": 1,
        "Leviathan": 2,
        "Shark (Repel)": 2,
        "Shark (EMP)": 1,
        "Superbeast Shark": 1,
        "Spider": 2,
        "Warbird": 5,
        "Multiprize": 4,
        "Turret": 1,
        "Spawn": 1,
        "Warp Green": 1,
        "Golden Gun Warbird": 1,
        "Lancaster": 1,
    },
}

# Evenly matched, as tools/bench/strength.py measures, and so offered first.
STARTERS = {
    # Many cheap ships, and Decoys.
    "Raiders": {
        "Spider": 5,
        "Zombie Spider": 6,
        "Warbird": 4,
        "Where's Waldo Javelin": 3,
        "Terrier (Portal)": 4,
        "Multiprize": 5,
        "Greens": 1,
        "Shark (EMP)": 1,
        "Lancaster": 1,
    },
    # Ships that shoot.
    "Gunners": {
        "Lancaster": 3,
        "Golden Gun Warbird": 4,
        "Javelin (Learn Shot)": 4,
        "Javelin (Shrapnel)": 4,
        "Weasel": 2,
        "Zombie Spider": 4,
        "Full Charge Green": 2,
        "Multiprize": 4,
        "Greens": 2,
        "Spider": 1,
    },
    **RELEASED,
}
