"""A run of frames that the page steps through by itself, packed to save bytes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NotRequired, TypedDict

from ..core.declare.scene import Arrow, Leaf, Node, SequenceView, leaves
from .screen import Cited, Frame


class PackedFrame(TypedDict):
    """It has a layout, or else the leaves that have changed since the frame before."""

    layout: NotRequired[Node]
    changed: NotRequired[list[tuple[int, Leaf]]]
    arrows: list[Arrow]
    notes: dict[str, str]
    marked: list[str]
    stage: str
    clock: str
    moves: int
    sequence: SequenceView | None
    event: Cited | None


def packed(frames: Iterable[Frame]) -> Iterator[PackedFrame]:
    before: Node | None = None
    for frame in frames:
        layout = frame["layout"]
        step: PackedFrame = {
            "arrows": frame["arrows"],
            "notes": frame["notes"],
            "marked": frame["marked"],
            "stage": frame["stage"],
            "clock": frame["clock"],
            "moves": frame["moves"],
            "sequence": frame["sequence"],
            "event": frame["prompt"],
        }
        if before and _shape(before) == _shape(layout):
            pairs = enumerate(zip(leaves(before), leaves(layout), strict=True))
            step["changed"] = [(index, new) for index, (old, new) in pairs if old != new]
        else:
            step["layout"] = layout
        yield step
        before = layout


def _shape(node: Node) -> object:
    if node["type"] != "box":
        return None
    return node["role"], node["across"], [_shape(child) for child in node["children"]]
