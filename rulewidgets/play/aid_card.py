"""A game's player aid, from its `aid.toml`: one card, the same on a screen and on paper."""

from __future__ import annotations

import re
import textwrap
import tomllib
from dataclasses import dataclass
from functools import cache
from html import escape
from typing import Any

from ..core.declare.rules import Rules
from ..drawing.assets import credit, pictures

_ACROSS, _DOWN, _WIDTH, _HEIGHT = 66, 76, 60, 70  # a step of the table's grid, and a card on it
_MARGIN = 22
_STYLE = """
.rw-aid { box-sizing: border-box; max-width: 66em; margin: auto; padding: 1em 1.3em; border: 2px solid;
  border-radius: 1em; background: #fff; color: #111; font: 14px/1.3 Arial, Helvetica, sans-serif }
.rw-aid h2, .rw-aid h3, .rw-aid p, .rw-aid ol { margin: 0; color: inherit }
.rw-aid h2 { font-size: 1.45em } .rw-aid h3 { margin-top: 0.6em; font-size: 1em }
.rw-aid h2 + p { padding-bottom: 0.4em; border-bottom: 1px solid; font-size: 1.15em }
.rw-aid ol { padding-left: 1.5em; list-style: decimal } .rw-aid li { margin: 0.15em 0 }
.rw-aid > div { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0 1.5em }
.rw-aid > div > div { flex: 1 1 22em }
.rw-aid svg { flex: none; width: 21em; max-width: 100%; max-height: 32em; margin-top: 0.6em }
.rw-aid text { font-size: 11.5px; text-anchor: middle }
.rw-aid small { display: block; margin-top: 0.7em; font-size: 0.78em }
@media print { .rw-aid { font-size: 10.5pt; break-inside: avoid } }
"""


@dataclass(frozen=True)
class _Space:
    """A place on one player's side, counted in cards from its far left corner."""

    label: str
    x: float
    y: float
    picture: str = ""
    """It holds a face-up card with this picture."""
    cards: int = 0
    """It holds this many cards that the other player cannot see."""
    turned: bool = False


@cache
def aid_card(rules: Rules[Any]) -> str:
    """HTML with its own style, or nothing for a game that has no aid."""
    path = rules.folder / "aid.toml"
    if not path.is_file():
        return ""
    aid = tomllib.loads(path.read_text(encoding="utf-8"))
    table = _table([_Space(**space) for space in aid["table"]])
    return (
        f'<div class="rw-aid"><style>{_STYLE}</style><h2>{escape(rules.rulebook.title)}</h2>'
        f"<p>{_marked(aid['goal'])}</p>"
        f"<div>{table}<div>{''.join(map(_section, aid['sections']))}</div></div>"
        f"<small><i>Italics are our rulings.</i> {escape(credit(rules.rulebook))}</small></div>"
    )


def aid_page(rules: Rules[Any], paper: str = "auto") -> str:
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        f"<title>{escape(rules.rulebook.title)}: player aid</title>"
        '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">'
        f"<style>@page {{ size: {paper}; margin: 12mm }}</style></head>"
        f"<body>{aid_card(rules)}</body></html>"
    )


def _marked(text: str) -> str:
    return re.sub(r"\*(.+?)\*", r"<i>\1</i>", escape(text))


def _section(section: dict[str, Any]) -> str:
    lines = [_marked(line) for line in section["lines"]]
    if section.get("numbered"):
        body = f"<ol>{''.join(f'<li>{line}</li>' for line in lines)}</ol>"
    else:
        body = f"<p>{' '.join(lines)}</p>"
    return f"<h3>{escape(section['title'])}</h3>{body}"


def _table(spaces: list[_Space]) -> str:
    """Both sides, as they face each other across the table."""
    middle = (min(s.x for s in spaces) + max(s.x for s in spaces)) / 2
    # The first space lies opposite its twin, as a card does with the card that it meets.
    axis = spaces[0].x if spaces[0].x else middle
    reach = max(abs(s.x - axis) for s in spaces) * _ACROSS + _WIDTH / 2 + _MARGIN / 2
    depth = (max(s.y for s in spaces) + 1) * _DOWN + _MARGIN
    drawn = "".join(
        _space(space, side * (space.x - axis) * _ACROSS, side * ((space.y + 0.5) * _DOWN + 2))
        for side in (-1, 1)
        for space in spaces
    )
    named = escape(", ".join(space.label for space in spaces))
    return (
        f'<svg viewBox="{-reach:g} {-depth:g} {2 * reach:g} {2 * depth:g}" role="img" '
        f'aria-label="The table. Each side has: {named}">'
        f'<rect x="{-reach:g}" y="{-depth:g}" width="100%" height="100%" rx="14" fill="#eee"/>'
        f'<path d="M{-reach:g} 0H{reach:g}" stroke="#999"/>{drawn}<g font-weight="bold">'
        f'<text y="{15 - depth:g}">Your opponent</text><text y="{depth - 7:g}">You</text></g></svg>'
    )


def _space(space: _Space, x: float, y: float) -> str:
    card = f'x="{-_WIDTH / 2}" y="{-_HEIGHT / 2}" width="{_WIDTH}" height="{_HEIGHT}" rx="5"'
    lines = textwrap.wrap(space.label, 7, break_long_words=False)
    top = 28 if space.picture else 4 - 6 * (len(lines) - 1)
    if space.picture:
        shape = f'<rect {card} fill="#fff" stroke="#111"/><path fill="#333" '
        shape += (
            f'transform="translate(-20 -28) scale(.08)" d="{pictures().get(space.picture, "")}"/>'
        )
    elif space.cards:
        shape = "".join(
            f'<rect {card} fill="#ccc" stroke="#111" '
            f'transform="translate({(n - (space.cards - 1) / 2) * 12:g})"/>'
            for n in range(space.cards)
        )
    else:
        shape = f'<rect {card} fill="none" stroke="#111" stroke-dasharray="4 3"/>'
    across = (space.cards - 1) * 6 if space.cards else 0
    label = "".join(
        f'<text x="{across}" y="{top + 12 * n}">{escape(line)}</text>'
        for n, line in enumerate(lines)
    )
    turn = " rotate(90)" if space.turned else ""
    return f'<g transform="translate({x:g} {y:g}){turn}">{shape}{label}</g>'
