"""How many planted blunders a review finds, and how often it blames a sound move.

    python -m tools.bench.review [FIRST_SEED [GAME]]
    python -m tools.bench.review speed      the wait for the first finding in games of 300 moves
    python -m tools.bench.review beginners  twenty reviews with their moves, to be checked by reading

The judge is a long search: both moves are played out to the end of the game, in many worlds that
fit the player's view. Its verdicts use neither the review's worlds nor its estimate of a position.
"""

import sys
import time
from collections import Counter
from itertools import count, islice
from math import inf
from random import Random

import rulewidgets as rw
from rulewidgets.experiments.runs import Rate
from rulewidgets.play.review.analysis import Analysis
from rulewidgets.play.review.controller import ReviewController, ReviewOn
from rulewidgets.play.review.estimates import chance
from rulewidgets.search import bots
from rulewidgets.search.budget import Budget, Meter
from rulewidgets.search.playouts import imagine, play_out

GAMES = {
    "Ridiculous": (lambda seed: rw.Ridiculous(seed=seed), 30),
    "Trench Wars": (lambda seed: rw.TrenchWars.short(seed=seed, target=1000), 12),
    "Coffin Boggy": (lambda seed: rw.CoffinBoggy(seed=seed, max_rounds=30), 12),
}
PLAYER = "Red"
BLUNDER, AGREES = 0.20, 0.05  # how much better the long search finds another move
LONG = 80  # worlds
LOOKS_WORSE = {"ridiculous": 1, "trench-wars": 5, "coffin-boggy": 3}  # in each game's own value
FARTHEST = 24  # turns or rounds. A game that is still going then counts half
MOST_PLANTED, APART = 2, 12


def wins(history, moves, worlds, random):
    """Each move's share of wins."""
    setup, seen, totals = history.setup, history.state.veiled(PLAYER), [0] * len(moves)
    meter = Meter(setup.rules, seen, Budget(inf))
    for _ in range(worlds):
        world, luck = imagine(setup, seen, random), random.random()
        for index, move in enumerate(moves):
            end, _ = play_out(meter, world, [move], Random(luck), seen.clock() + FARTHEST)
            totals[index] += (PLAYER in end.winners) / len(end.winners) if end.winners else 0.5
    return [total / worlds for total in totals]


def gap(history, better, worse, worlds, random):
    one, other = wins(history, [better, worse], worlds, random)
    return one - other


def rivals(history, move):
    meter = Meter(history.setup.rules, history.state, Budget())
    return meter.distinct(history.state, [move, *meter.legal_moves(history.state)])[1:]


def is_decision(history):
    return history.state.to_move == PLAYER and not history.setup.rules.odds(history.state)


def worst_looking(history, usual, moves, random):
    """The move that a searching computer likes least, if it looks a good deal worse than usual."""
    setup, seen, tactics = history.setup, history.state.veiled(PLAYER), history.setup.rules.tactics
    meter, totals = Meter(setup.rules, seen, Budget(inf)), [0] * (1 + len(moves))
    for _ in range(3):
        world, luck = imagine(setup, seen, random), random.random()
        for index, move in enumerate([usual, *moves]):
            end, _ = play_out(meter, world, [move], Random(luck), seen.clock() + tactics.lookahead)
            totals[index] += tactics.value(end, PLAYER) / 3
    worst = min(totals[1:])
    return (
        moves[totals.index(worst, 1) - 1]
        if totals[0] - worst >= LOOKS_WORSE[setup.rules.name]
        else None
    )


def blunder(history, usual, random):
    """A move that looks bad, if three searches, each longer and in fresh worlds, condemn it."""
    others = rivals(history, usual)
    if not others or not 0.2 < chance(history.setup.rules, history.state, PLAYER) < 0.95:
        return None
    move = worst_looking(
        history, usual, [*random.sample(others[:-1], min(len(others) - 1, 2)), others[-1]], random
    )
    condemned = move and all(
        gap(history, usual, move, n, random) >= BLUNDER for n in (10, 20, LONG)
    )
    return move if condemned else None


def planted_game(deal, seed):
    """A game between sensible players, and the depths at which one of them was made to blunder."""
    history, random, planted = deal(seed).internal.history, Random(seed), []
    while history.state.to_move:
        move = bots.choose("sensible", history.setup, history.state, random)
        due = len(planted) < MOST_PLANTED and history.depth > max(planted, default=-APART) + APART
        if due and is_decision(history) and (worse := blunder(history, move, random)):
            planted.append(history.depth)
            move = worse
        history = history.play(move)
    return history, planted


def long_search_agrees(history, played, random):
    others = rivals(history, played)
    others = random.sample(others, min(len(others), 6))
    shares = wins(history, others, 12, random)
    return gap(history, others[shares.index(max(shares))], played, LONG // 2, random) < AGREES


def measure(name, first_seed):
    deal, games = GAMES[name]
    dealt = ((seed, *planted_game(deal, seed)) for seed in count(first_seed))
    tally, seconds, slices = Counter(), [], []
    for seed, end, planted in islice((game for game in dealt if game[2]), games):
        analysis, random, began = Analysis(end, PLAYER), Random(f"judge {seed}"), len(slices)
        while not analysis.done:
            start = time.process_time()
            analysis.advance()
            slices.append(time.process_time() - start)
        seconds.append(sum(slices[began:]))
        blamed = {mistake.after: mistake for mistake in analysis.mistakes}
        tally.update(planted=len(planted), found=len(blamed.keys() & planted))
        line, moves = analysis.line, end.moves()
        others = [
            depth
            for depth, move in enumerate(moves)
            if depth not in planted and is_decision(line[depth]) and rivals(line[depth], move)
        ]
        for depth in sorted(blamed.keys() - planted):
            cost = gap(line[depth], blamed[depth].better, moves[depth], LONG, random)
            tally.update(blamed=1, falsely=cost < AGREES)
        sample = random.choice(others)
        tally.update(
            others=len(others), agreed=long_search_agrees(line[sample], moves[sample], random)
        )
    sound = round(tally["others"] * tally["agreed"] / games)
    print(
        f"{name}, {games} games",
        f"found {tally['found']} of {tally['planted']}: {Rate.of(tally['found'], tally['planted'])}",
        f"of {tally['others']} other decisions, about {sound} are sound",
        f"{tally['blamed']} were blamed, {tally['falsely']} falsely: {Rate.of(tally['falsely'], sound)}",
        f"a review takes {sum(seconds) / len(seconds):.1f} s, and at most {max(seconds):.1f} s",
        f"a slice at most {max(slices):.2f} s",
        sep=" | ",
        flush=True,
    )


def beginners_game(game, seed, most_moves=inf):
    """Gentle Red against sensible Blue."""
    random = Random(seed)
    while (now := game.internal.history).state.to_move and now.depth < most_moves:
        level = "gentle" if now.state.to_move == PLAYER else "sensible"
        game.play(bots.choose(level, now.setup, now.state, random))
    return game


def speed(games=10, moves=300):
    """From opening the review to the first screen that lists a mistake, and to the last screen."""
    played = (beginners_game(rw.TrenchWars(seed=seed), seed, moves) for seed in count(1000))
    for game in islice((game for game in played if game.internal.history.depth == moves), games):
        start, first = time.process_time(), "none"
        review = ReviewController(game, PLAYER)
        while not review.analysis.done:
            review.handle(ReviewOn())
            if review.screen()["mistakes"] and first == "none":
                first = f"{time.process_time() - start:.1f} s"
        print(f"first finding: {first} | all: {time.process_time() - start:.1f} s", flush=True)


def beginners(first_seed=1000):
    def show(title, start, end):
        print(f"    {title}:")
        for place in map(end.at, range(start + 1, end.depth + 1)):
            print(f"      {place.transition.before.to_move}> {place.transition.move}:", end=" ")
            print(*(event.text for event in place.state.events))

    for (name, (deal, _)), games in zip(GAMES.items(), (6, 7, 7), strict=True):
        for seed in range(first_seed, first_seed + games):
            review = ReviewController(beginners_game(deal(seed), seed), PLAYER)
            review.finish()
            print(name, seed, review.summary(), review.analysis.luck)
            for finding in review.analysis.findings:
                m, place = finding.mistake, finding.decision.place
                judged = gap(place, m.better, m.played, LONG, Random(seed))
                print(f"  {m.after}: {m.text} Cost {m.cost}, and by the long search {judged:.2f}")
                show("Played", m.after, finding.contrast.played)
                show("Better", m.after, finding.contrast.better)


if __name__ == "__main__":
    first, *names = sys.argv[1:] or ["1000"]
    if first.isdigit():
        for name in names or GAMES:
            measure(name, int(first))
    else:
        {"speed": speed, "beginners": beginners}[first](*map(int, names))
    print(f"{time.process_time():.0f} s of CPU in all")
