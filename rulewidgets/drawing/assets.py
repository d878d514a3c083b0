"""What a page is made of: the built front end and icons, and each game's rules and look."""

from __future__ import annotations

import base64
import hashlib
import json
from functools import cache
from pathlib import Path
from typing import Any, TypedDict

from ..core.declare.rulebook import Rulebook
from ..core.declare.rules import Rules

_IMAGE_TYPES = {".svg": "svg+xml", ".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp"}


class RuleView(TypedDict):
    id: str
    title: str
    written: str
    ruling: str


class GameAssets(TypedDict):
    """What a page needs of one game, however many boards show it."""

    look: str
    rules: dict[str, RuleView]
    style: str
    pictures: dict[str, str]


@cache
def asset(name: str) -> str:
    path = Path(__file__).parent.parent / "static" / name
    if not path.is_file():
        raise RuntimeError(f"{path} has not been built. Install the package: pip install -e .")
    return path.read_text(encoding="utf-8")


@cache
def script_hash(script: str) -> str:
    """How a content policy names the one inline script that it lets run."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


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


def own_pictures(rules: Rules[Any]) -> dict[str, str]:
    """The images in a game's `pictures` folder, by name, as data URIs."""
    return {
        file.stem: f"data:image/{kind};base64,{base64.b64encode(file.read_bytes()).decode()}"
        for file in sorted(rules.folder.glob("pictures/*"))
        if (kind := _IMAGE_TYPES.get(file.suffix.lower()))
    }


def assets_of(rules: Rules[Any]) -> GameAssets:
    sheet = rules.folder / "style.css"
    return {
        "look": rules.look,
        "rules": {
            rule.id: {
                "id": rule.id,
                "title": rule.title,
                "written": rule.written,
                "ruling": rule.ruling,
            }
            for rule in rules.rulebook.rules
        },
        "style": sheet.read_text(encoding="utf-8") if sheet.is_file() else "",
        "pictures": own_pictures(rules),
    }
