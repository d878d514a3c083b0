"""Measuring several things by turns."""

import statistics
from random import Random

ROUNDS = 5
random = Random(0)


def interleaved(measures, rounds=ROUNDS):
    """The median of each measure, in shuffled turns so that drift falls on all alike."""
    turns = [random.sample(list(measures), len(measures)) for _ in range(rounds)]
    samples = [{name: measures[name]() for name in turn} for turn in turns]
    return {name: statistics.median(sample[name] for sample in samples) for name in measures}


def report(label, measures, rounds=ROUNDS):
    results = interleaved(measures, rounds)
    print(
        f"{label}: " + "; ".join(f"{name} {value:.2f}" for name, value in results.items()),
        flush=True,
    )
