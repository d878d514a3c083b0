"""The little markup that narration may hold: **bold**, *italics* and rule ids."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from typing import Literal, TypedDict

Style = Literal["plain", "bold", "italic", "rule"]

# Stars count only where they hug whole words, so that 2 * 3 * 4 and 2*3*4 stay sums.
_STARRED = re.compile(r"(?<![\w*])(\*{1,2})([^\s*](?:[^*\n]*[^\s*])?)\1(?![\w*])")
_WORD = re.compile(r"\w+")


class Span(TypedDict):
    style: Style
    text: str


def spans(text: str, rule_ids: Container[str]) -> list[Span]:
    """`text` in pieces. A word in `rule_ids` is a piece of its own. All else stays as typed."""
    pieces = (piece for run in _runs(text) for piece in _with_rules(*run, rule_ids))
    return [piece for piece in pieces if piece["text"]]


def plain(text: str) -> str:
    """`text` without its stars, for where nothing can be styled."""
    return _STARRED.sub(r"\2", text)


def _runs(text: str) -> Iterator[tuple[Style, str]]:
    done = 0
    for starred in _STARRED.finditer(text):
        yield "plain", text[done : starred.start()]
        yield "bold" if starred[1] == "**" else "italic", starred[2]
        done = starred.end()
    yield "plain", text[done:]


def _with_rules(style: Style, text: str, rule_ids: Container[str]) -> Iterator[Span]:
    done = 0
    for word in _WORD.finditer(text):
        if word[0] in rule_ids:
            yield Span(style=style, text=text[done : word.start()])
            yield Span(style="rule", text=word[0])
            done = word.end()
    yield Span(style=style, text=text[done:])
