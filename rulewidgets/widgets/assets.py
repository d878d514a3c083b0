"""What the build put in `static/`: the front end, and the cards' pictures."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path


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
