"""A game as one HTML file, which steps through it with no kernel and no network."""

from __future__ import annotations

import base64
import json
import zlib
from collections.abc import Iterator
from html import escape

from ..board.replay import ReplayController
from ..board.seating import Seating
from ..game import Game
from .assets import asset, assets_of, credit

# Script and data are in base64, so that no text of a user's can close the script element.
_PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{title}</title><link rel="icon" href="data:,">
<style>body{{margin:0 auto;padding:8px;max-width:1100px;font:13px system-ui,sans-serif}}</style>
</head><body><main><h1 style="font-size:18px">{title}</h1><div id="board"></div>
<noscript>This page needs JavaScript to show its board.</noscript>
<p>{credit}</p></main>
<script type="module">
import {{ mountRecording }} from "data:text/javascript;base64,{bundle}";
await mountRecording("{recording}", document.getElementById("board"));
</script></body></html>
"""


def _lines(game: Game, seat: str | None) -> Iterator[object]:
    """The game's assets, then every screen of the tour."""
    yield assets_of(game.rules)
    screen = ReplayController(game, Seating(seat)).recorded()
    yield {**screen, "tools": [], "kind": "board", "revision": 0}


def exported_page(game: Game, seat: str | None) -> str:
    packer = zlib.compressobj()
    chunks = [packer.compress(json.dumps(line).encode() + b"\n") for line in _lines(game, seat)]
    return _PAGE.format(
        title=escape(game.title or game.rulebook.title),
        credit=escape(credit(game.rulebook)),
        bundle=base64.b64encode(asset("bundle.js").encode()).decode(),
        recording=base64.b64encode(b"".join([*chunks, packer.flush()])).decode(),
    )
