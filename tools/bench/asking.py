"""How well and how fast questions find their rules: python -m tools.bench.asking [FILE]"""

import json
import sys
import time
from pathlib import Path

from rulewidgets.games import known_games

UNSEEN = Path(__file__).with_name("unseen-questions.json")


def found_for(entry):
    return list(known_games()[entry["game"]].rulebook.search(entry["question"]))


def shares(questions):
    """A right rule first; one among the first three; nothing for a question off the subject."""
    on = [(found_for(entry), set(entry["rules"])) for entry in questions if entry["rules"]]
    off = [found_for(entry) for entry in questions if not entry["rules"]]
    first, three = (sum(bool(right & {*found[:n]}) for found, right in on) for n in (1, 3))
    return first / len(on), three / len(on), off.count([]) / len(off)


def milliseconds(entry):
    start = time.process_time()
    found_for(entry)
    return 1000 * (time.process_time() - start)


if __name__ == "__main__":
    questions = json.loads(Path(*sys.argv[1:] or [UNSEEN]).read_text("utf-8"))
    warm_up = [milliseconds({"game": game, "question": "win"}) for game in known_games()]
    times = sorted(map(milliseconds, questions))
    first, three, nothing = shares(questions)
    off = sum(not entry["rules"] for entry in questions)
    print(f"{len(questions) - off} answerable: first {first:.0%}, among three {three:.0%}.")
    print(f"{off} off the subject: nothing found for {nothing:.0%}.")
    print(f"Median {times[len(times) // 2]:.1f} ms, most {times[-1]:.1f} ms.")
    print(f"A game's first question, which builds its index: at most {max(warm_up):.0f} ms.")
