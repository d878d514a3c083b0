"""Widgets as plain HTML, for a notebook with no kernel.

JupyterLab's sanitizer keeps inline flex, colours, borders, tables, `<details>` and data images.
It strips `<svg>`, `<style>`, `gap`, `transform` and `var()`, so none of those is used.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from html import escape
from typing import Any
from urllib.parse import quote

from ..core.declare.faces import CardChanges, Face
from ..core.declare.scene import Node
from ..core.history import History
from ..core.text.words import count, number
from .assets import pictures
from .frames import FrameDrawer
from .screen import BoardScreen, Frame, LogLine

MOST_PICTURES = 12  # more would bloat a notebook
_LOG_LINES = 6
_FLEX = "display:flex;flex-wrap:wrap;align-items:center;justify-content:center"
_CARD = "border:2px solid #3d3450;border-radius:7px;margin:2px;text-align:center;font-size:11px"


def framed(body: str) -> str:
    style = "border:1px solid #999;border-radius:10px;padding:10px;max-width:900px"
    return f'<div class="rulewidgets-still" style="{style}">{body}</div>'


def line(text: str, *, bold: bool = False) -> str:
    weight = ";font-weight:bold" if bold else ""
    return f'<div style="margin:3px 0{weight}">{escape(text)}</div>'


def table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    def cells(tag: str, texts: Iterable[str]) -> str:
        return "".join(f'<{tag} style="text-align:left">{escape(text)}</{tag}>' for text in texts)

    body = "".join(f"<tr>{cells('td', texts)}</tr>" for texts in rows)
    return f"<table><thead><tr>{cells('th', header)}</tr></thead><tbody>{body}</tbody></table>"


def row(parts: Iterable[str]) -> str:
    return f'<div style="{_FLEX}">{"".join(parts)}</div>'


def card(
    face: Face, view: CardChanges | None = None, *, picture: bool = True, text: bool = False
) -> str:
    view = view or {}
    stats: list[Any] = [["cost", face["cost"]]] if "cost" in face else []
    stats += view.get("stats") or face["stats"]
    parts = [
        f"<b>{escape(face['name'])}</b>",
        _picture(face["picture"]) if picture else "",
        *(f"{label} <b>{'/'.join(map(number, values))}</b>" for label, *values in stats),
        escape(face.get("text", "")) if text else "",
        *(f"<i>{escape(mark)}</i>" for mark in view.get("marks", ())),
    ]
    style = f"{_CARD};width:{130 if text else 72}px;padding:3px;background-color:#fff8e7;color:#222"
    return f'<div style="{style};line-height:1.25">{"<br>".join(filter(None, parts))}</div>'


def _picture(name: str) -> str:
    if name not in pictures():
        return ""
    svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 512 512'>"
    svg += f"<path fill='#3d3450' d='{pictures()[name]}'/></svg>"
    source = "data:image/svg+xml," + quote(svg, safe=" /:=',.-")
    return f'<img alt="" width="36" height="36" src="{source}">'


def board(screen: BoardScreen, *, log_lines: int = _LOG_LINES) -> str:
    latest = screen["log"][-log_lines:] if log_lines else []
    stages = dict(screen["stages"])
    return _table_of(screen["title"], stages, screen["frame"], screen["faces"], latest)


def _table_of(
    title: str, stages: Mapping[str, str], frame: Frame, faces: dict[str, Face], log: list[LogLine]
) -> str:
    stage = stages.get(frame["stage"], "Game over")
    return (
        line(" · ".join(filter(None, (title, frame["clock"], stage))), bold=True)
        + _node(frame["layout"], faces, len(faces) <= MOST_PICTURES)
        + "".join(line(f"{entry['text']} [{entry['rule']}]") for entry in log)
        + line(frame["prompt"]["text"], bold=True)
    )


def transcript(summary: str, lines: Iterable[tuple[str, str]]) -> str:
    told = (line(f"{text} [{rule}]") if rule else line(text, bold=True) for text, rule in lines)
    return f"<details><summary>{escape(summary)}</summary>{''.join(told)}</details>"


def _node(node: Node, faces: dict[str, Face], with_pictures: bool) -> str:
    if node["type"] == "box":
        parts = [_node(child, faces, with_pictures) for child in node["children"]]
        return row(parts) if node["across"] else f"<div>{''.join(parts)}</div>"
    if node["type"] == "note":
        return _label("<br>".join(escape(text) for _, text in node["lines"]))
    if node["type"] == "plate":
        counters = (f"<br>{c['label']} {number(c['value'])}" for c in node["counters"])
        return _label(f"<b>{escape(node['name'])}</b> {escape(node['tag'])}{''.join(counters)}")
    open_cards = [view for view in node["cards"] if view] if node["look"] in ("row", "slot") else []
    cards = [card(faces[view["name"]], view, picture=with_pictures) for view in open_cards]
    if rest := node["count"] - len(cards):
        style = f"{_CARD};padding:14px 8px;background-color:#3d3450;color:#fff"
        cards.append(f'<div style="{style}">{count(rest, "card")}</div>')
    empty = f'<div style="{_CARD};border:2px dashed #999;padding:14px 12px">empty</div>'
    return _label(escape(node["label"]) + row(cards or [empty]))


def _label(html: str) -> str:
    return f'<div style="margin:3px 8px;text-align:center;font-size:12px">{html}</div>'


def position(history: History) -> str:
    """A bare game, as the player to move sees it."""
    rules, drawer = history.setup.rules, FrameDrawer(history.state.to_move or None)
    frame = drawer.frame(history)
    latest = drawer.log(history, history.depth)[-_LOG_LINES:]
    return framed(_table_of(rules.rulebook.title, rules.stages, frame, drawer.faces, latest))
