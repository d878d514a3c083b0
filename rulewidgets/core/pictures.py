"""The picture on a card of one's own: a shipped icon's name, or an image as a `data:` URI."""

from __future__ import annotations

import base64
import json
import os
import re
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import TypeGuard

from . import limits
from .errors import SetupError
from .fields import as_text
from .text.words import quoted, suggestion

_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
_URI = re.compile(r"data:image/[a-z+]+;base64,([A-Za-z0-9+/]*={0,2})")
_OPENINGS = {
    "png": rb"\x89PNG\r\n",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "webp": rb"(?s)RIFF....WEBP",
    "svg+xml": rb"(?s)(\xef\xbb\xbf)?\s*(<[?!].{0,2000}?)?<svg[\s>]",
}


def names_image(picture: object) -> TypeGuard[str | os.PathLike[str]]:
    """Whether this is the path of an image, and not a picture's name or the image itself."""
    return isinstance(picture, os.PathLike) or (
        isinstance(picture, str) and picture.lower().endswith(_ENDINGS)
    )


def image_uri(image: bytes, place: str) -> str:
    """The kind of image is told from its first bytes, whatever it is called."""
    if len(image) > limits.PICTURE_BYTES:
        cause = f"a picture may take {limits.PICTURE_BYTES // 1000} kB at most."
        raise SetupError(place, f"{cause} Shrink it: 400 pixels across is plenty.")
    for kind, opening in _OPENINGS.items():
        if re.match(opening, image):
            return f"data:image/{kind};base64,{base64.b64encode(image).decode()}"
    raise SetupError(place, "this is not a PNG, JPEG, GIF, WebP or SVG image.")


def as_picture(value: object, place: str, also: Collection[str]) -> str:
    """A checked picture. `also` holds the names of a game's own."""
    picture = as_text(value, place)
    if picture.startswith("data:"):
        uri = _URI.fullmatch(picture)
        if not uri or len(uri[1]) % 4:
            raise SetupError(place, 'expected "data:image/png;base64," and then the image.')
        return image_uri(base64.b64decode(uri[1]), place)
    if not picture or picture in also or picture in _icons():
        return picture
    if names_image(picture):
        cause = "a game file holds its pictures, and names no other file. Give the path in Python"
        raise SetupError(place, f"{cause}, as cards=[...], and save the game.")
    hint = suggestion(picture, {*also, *_icons()})
    cause = f"no picture is called {quoted(picture)}.{hint} Give one that `designs()` lists"
    raise SetupError(place, f"{cause}, or the path of an image.")


@cache
def _icons() -> frozenset[str]:
    built = Path(__file__).parent.parent / "static" / "pictures.json"
    return frozenset(json.loads(built.read_bytes()) if built.is_file() else ())
