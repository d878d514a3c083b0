"""What the build put in `static/`: the front end, and the cards' pictures."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path

from ..core.rulebook import Rulebook


@cache
def asset(name: str) -> str:
    path = Path(__file__).parent.parent / "static" / name
    if not path.is_file():
        raise RuntimeError(f"{path} has not been built. Install the package: pip install -e .")
    return path.read_text(encoding="utf-8")


@cache
def pictures() -> dict[str, str]:
    """Each picture's SVG path, on a square of 512."""
    paths: dict[str, str] = json.loads(asset("pictures.json"))
    return paths


def credit(rulebook: Rulebook) -> str:
    return (
        f"{rulebook.title} belongs to its author, at {rulebook.source}. Rulings and invented cards "
        "are by rulewidgets. Pictures: Lorc, Delapouite and others at game-icons.net, CC BY 3.0."
    )
