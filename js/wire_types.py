"""Writes js/src/wire.ts: Python's screens and requests as TypeScript, so that tsc sees any drift."""

from __future__ import annotations

import dataclasses
import json
import pkgutil
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    Never,
    NotRequired,
    Required,
    Union,
    get_args,
    get_origin,
    is_typeddict,
)

import rulewidgets
from rulewidgets.board.base import Controller
from rulewidgets.board.requests import BoardRequest
from rulewidgets.board.wire import Acknowledgement, Request, field_types, is_required, members
from rulewidgets.classroom.activity import PupilState
from rulewidgets.classroom.phone import JoinRequest, ToPhone
from rulewidgets.core.declare import scene
from rulewidgets.drawing.assets import GameAssets
from rulewidgets.drawing.screen import TableScreen
from rulewidgets.publish.page import PageData
from rulewidgets.widgets.base import CloseGuest, SendToClass

PLAIN = {
    str: "string",
    bytes: "string",  # base64
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    None: "null",
    object: "unknown",
    Never: "never",
}
ALIASES = {
    "JoinRequest": JoinRequest,
    "PupilState": PupilState,
    "BoardRequest": BoardRequest,
    "LayoutNode": scene.Node,
    "Size": scene.Size,
}


class Writer:
    def __init__(self) -> None:
        self.named: dict[str, Any] = {}
        self.lines: list[str] = []

    def type(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if origin in (Required, NotRequired):
            return self.type(parts[0])
        if origin in (Union, UnionType):
            return " | ".join(map(self.type, parts))
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin is list or (origin is tuple and parts[-1] is ...):
            return f"Array<{self.type(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.type, parts))}]"
        if origin is dict:
            return f"Record<string, {self.type(parts[1])}>"
        if hint in PLAIN:
            return PLAIN[hint]
        if is_typeddict(hint) or (isinstance(hint, type) and issubclass(hint, Request)):
            return self.interface(hint)
        raise TypeError(f"{hint} cannot go over the line to the page.")

    def interface(self, kind: Any) -> str:
        name = str(kind.__name__)
        if name not in self.named:
            self.named[name] = kind
            fields = [] if is_typeddict(kind) else [f"do: {json.dumps(kind.do)}"]
            for key, hint in field_types(kind).items():
                fields.append(f"{key}{'' if _needs(kind, key) else '?'}: {self.type(hint)}")
            self.lines.append(f"export interface {name} {{ {'; '.join(fields)} }}")
        if self.named[name] is not kind:
            raise TypeError(f"{kind} and {self.named[name]} need names of their own.")
        return name


def _needs(kind: Any, key: str) -> bool:
    if is_typeddict(kind):
        return is_required(kind, key)
    (field,) = (field for field in dataclasses.fields(kind) if field.name == key)
    return field.default is field.default_factory  # both are missing


def _controllers(base: Any) -> dict[str, Any]:
    found = {base.KIND: base} if "KIND" in vars(base) else {}
    for subclass in base.__subclasses__():
        found |= _controllers(subclass)
    return found


def wire_types() -> str:
    for module in pkgutil.walk_packages(rulewidgets.__path__, "rulewidgets."):
        if not module.name.endswith("__main__"):
            import_module(module.name)
    writer = Writer()
    for shared in (
        Acknowledgement,
        CloseGuest,
        SendToClass,
        ToPhone,
        GameAssets,
        PageData,
        TableScreen,
    ):
        writer.type(shared)
    lines = [f"export type {name} = {writer.type(hint)};" for name, hint in ALIASES.items()]
    entries, checks = [], []
    for kind, controller in sorted(_controllers(Controller).items()):
        tags = [request.do for request in members(controller.REQUESTS)]
        if len(set(tags)) < len(tags):
            raise TypeError(f"Two requests of {kind} share a tag: {sorted(tags)}")
        screen, request = writer.type(controller.SCREEN), writer.type(controller.REQUESTS)
        entries.append(f'  "{kind}": {{ screen: {screen}; request: {request} }};')
        checks.append(f'  Draws<"{kind}", typeof import("./widgets/{kind}").default>,')
    return "\n".join(
        [
            "// Made by js/wire_types.py. Change the Python types, never this file.",
            'import type { Draws } from "./widget";',
            *writer.lines,
            *lines,
            "export interface Widgets {",
            *entries,
            "}",
            "export type EveryKindIsDrawn = [",
            *checks,
            "];",
            "",
        ]
    )


if __name__ == "__main__":
    (Path(__file__).parent / "src" / "wire.ts").write_text(wire_types(), encoding="utf-8")
