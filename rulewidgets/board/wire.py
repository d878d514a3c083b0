"""The line to the page: typed requests come up it, and replies go down.

js/wire_types.py turns these types, and each widget's screen, into TypeScript.
"""

from __future__ import annotations

import base64
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from types import UnionType
from typing import (
    Any,
    ClassVar,
    Literal,
    Never,
    NotRequired,
    Required,
    TypedDict,
    TypeVar,
    Union,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from ..core import limits
from ..core.text.words import quoted
from ..drawing.screen import Cited, StoryLine
from ..files.saving import Saver

__all__ = [
    "Acknowledgement",
    "BadRequest",
    "Cited",
    "Download",
    "Notice",
    "Reply",
    "Request",
    "SaveAs",
    "field_types",
    "is_required",
    "members",
    "notice",
    "picked",
    "question",
    "read_request",
    "save_by_name",
]

T = TypeVar("T")


class BadRequest(Exception):
    """The message makes no sense here. It is logged, and changes nothing."""


@dataclass_transform()
class Request:
    """Something that the page asks for. A subclass names its tag and declares its fields:

    class Jump(Request, do="jump"):
        stop: int

    A field of type `bytes` holds a file from the page's FileButton. It travels as base64.
    """

    do: ClassVar[str]
    any_screen: ClassVar[bool]
    """It means the same whatever was on show, so a click on an older screen counts."""

    def __init_subclass__(cls, do: str, any_screen: bool = False) -> None:
        cls.do, cls.any_screen = do, any_screen
        dataclass(cls)


class SaveAs(Request, do="save"):
    name: str
    sure: bool = False


class Notice(Cited):
    marked: NotRequired[list[str]]  # the keys of what it speaks of


class Download(TypedDict):
    name: str
    text: str


class Confirmation(TypedDict):
    text: str
    yes: str  # the label of the button that goes ahead


class Reply(TypedDict, total=False):
    """What one request gets back, besides any new screen."""

    notice: Notice
    question: Confirmation
    file: Download
    fault: str
    story: list[StoryLine]


class Acknowledgement(Reply):
    ack: str
    revision: int


def notice(text: str, rule: str | None = None) -> Reply:
    return {"notice": {"text": text, "rule": rule}}


def question(text: str, yes: str) -> Reply:
    """Ask before a loss. On yes, the page sends the same request again with `sure` set."""
    return {"question": {"text": text, "yes": yes}}


def save_by_name(saver: Saver, request: SaveAs, data: bytes) -> Reply:
    """Save a file and say where, or ask whether to replace the one that has its name."""
    path = saver.path(request.name)
    if saver.save(request.name, data, replace=request.sure):
        return notice(f"Saved as {path.as_posix()}.")
    return question(f"Replace “{path.stem}”?", "Replace")


def picked(items: Sequence[T], index: int) -> T:
    """The item that a request names by its number."""
    if not 0 <= index < len(items):
        raise BadRequest(f"there is no item {index} of {len(items)}")
    return items[index]


def members(union: Any) -> tuple[Any, ...]:
    every = get_args(union) if get_origin(union) in (Union, UnionType) else (union,)
    return tuple(member for member in every if member is not Never)


@cache
def field_types(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {name: hint for name, hint in hints.items() if get_origin(hint) is not ClassVar}


def is_required(table: Any, key: str) -> bool:
    """Whether a TypedDict needs this key. Its own record misses postponed annotations."""
    wrapper = get_origin(field_types(table)[key])
    return wrapper is Required or (wrapper is not NotRequired and key in table.__required_keys__)


def read_request(union: Any, message: Mapping[str, object]) -> Any:
    """The member of `union` that a message spells out. It is trusted no more than a file."""
    given = dict(message)
    tag = given.pop("do", None)
    kind = next((kind for kind in members(union) if kind.do == tag), None)
    if kind is None:
        raise BadRequest(f"there is no request called {quoted(tag)}")
    types = field_types(kind)
    for name, value in given.items():
        if types.get(name) is bytes:
            given[name] = _uploaded(value)
        elif name not in types or not _fits(value, types[name]):
            raise BadRequest(f"{tag} cannot have {quoted(name)} = {quoted(value)}")
    try:
        return kind(**given)
    except TypeError as error:
        raise BadRequest(str(error)) from None


def _uploaded(value: Any) -> bytes:
    try:
        data = base64.b64decode(value, validate=True)
    except (TypeError, ValueError):
        raise BadRequest("a file must be sent as base64") from None
    if len(data) > limits.UPLOAD_BYTES:
        raise BadRequest("the file is too large")
    return data


def _fits(value: object, hint: Any) -> bool:
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType, Required, NotRequired):
        return any(_fits(value, part) for part in parts)
    if origin is Literal:
        return any(type(value) is type(part) and value == part for part in parts)
    if origin is list:
        return isinstance(value, list) and all(_fits(item, parts[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(_fits(item, parts[1]) for item in value.values())
    if is_typeddict(hint):
        types = field_types(hint)
        return (
            isinstance(value, dict)
            and all(key in types and _fits(item, types[key]) for key, item in value.items())
            and all(key in value for key in types if is_required(hint, key))
        )
    return hint is object or type(value) is hint or (hint is float and type(value) is int)
