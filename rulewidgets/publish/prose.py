"""A notebook's Markdown and HTML, with nothing left in them that could run or load."""

from __future__ import annotations

import base64
import re
from collections.abc import Callable, Mapping
from html import escape, unescape
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import mistune
import nh3
from latex2mathml.converter import convert
from nbconvert.filters.markdown_mistune import MarkdownWithMath

from ..core import limits
from ..core.errors import FileError
from ..core.text.words import quoted
from ..files.disk import read_bytes

IMAGE_TYPES = {
    **{f".{kind}": f"image/{kind}" for kind in ("png", "jpeg", "gif", "webp")},
    ".jpg": "image/jpeg",
    ".svg": "image/svg+xml",
}
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_ANCHOR = "to-"  # keeps a user's ids apart from the page's own
_MATHML = {
    *("math", "mrow", "mi", "mn", "mo", "mtext", "mspace", "mstyle", "mpadded", "mphantom"),
    *("mfrac", "msqrt", "mroot", "msub", "msup", "msubsup", "munder", "mover", "munderover"),
    *("mtable", "mtr", "mtd", "menclose"),
}
_MATH_ATTRIBUTES = {
    *("display", "displaystyle", "scriptlevel", "mathvariant", "stretchy", "fence", "form"),
    *("accent", "width", "linethickness", "columnalign", "notation", "minsize", "maxsize"),
}
_ATTRIBUTES = {
    **nh3.ALLOWED_ATTRIBUTES,
    **dict.fromkeys(_MATHML, _MATH_ATTRIBUTES),
    **{heading: {"id"} for heading in _HEADINGS},
    "a": {"href", "id", "name"},
    "*": {"style", "title", "lang"},
    "details": {"open"},
}
# What a still or a table uses. Nothing here can lift an element out of its place.
_STYLES = {
    *("color", "background-color", "opacity", "display", "width", "height", "max-width"),
    *("font-size", "font-style", "font-weight", "line-height", "text-align", "vertical-align"),
    *("border", "border-radius", "border-bottom", "border-top", "border-left", "border-collapse"),
    *("padding", "white-space", "flex-wrap", "align-items", "justify-content"),
}


class _Renderer(mistune.HTMLRenderer):
    """It lets everything through, since nh3 is the one judge of what stays."""

    def heading(self, text: str, level: int, **attrs: Any) -> str:
        words = unescape(re.sub("<[^>]*>", "", text))
        return super().heading(text, level, id=escape(words.replace(" ", "-")))  # as Jupyter does

    def inline_math(self, body: str, display: str = "inline") -> str:
        try:
            return convert(body, display=display)
        except Exception:  # latex2mathml's errors have no common base
            return f"<code>{escape(body)}</code>"

    def block_math(self, body: str) -> str:
        return self.inline_math(body, "block")

    def multiline_math(self, text: str) -> str:
        return text

    def latex_environment(self, name: str, body: str) -> str:
        return self.block_math(f"\\begin{{{name}}}{body}\\end{{{name}}}")


_MARKDOWN = MarkdownWithMath(_Renderer(escape=False, allow_harmful_protocols=True))


class Prose:
    """Turns one notebook's text into HTML. Its pictures go inside, or `left_out` hears of them."""

    def __init__(self, folder: Path, left_out: Callable[[str], object]) -> None:
        self._folder, self._left_out = folder, left_out

    def markdown(self, text: str, attachments: Mapping[str, Mapping[str, str]]) -> str:
        return self.html(_MARKDOWN.render(text), attachments)

    def html(self, text: str, attachments: Mapping[str, Mapping[str, str]]) -> str:
        def kept(tag: str, attribute: str, value: str) -> str | None:
            if attribute == "src":
                return self._picture(value, attachments)
            if attribute in ("id", "name"):
                return _ANCHOR + value
            if attribute == "href" and value.startswith("#"):
                return f"#{_ANCHOR}{value[1:]}"
            if attribute == "href":  # a neighbouring notebook does not travel with this one
                return value if re.match("https?://|mailto:", value, re.IGNORECASE) else None
            return value

        return nh3.clean(
            text,
            tags=nh3.ALLOWED_TAGS | _MATHML,
            attributes=_ATTRIBUTES,
            attribute_filter=kept,
            url_schemes={"http", "https", "mailto", "data", "attachment"},
            filter_style_properties=_STYLES,
        )

    def _picture(self, source: str, attachments: Mapping[str, Mapping[str, str]]) -> str | None:
        if source.startswith("data:image/"):
            return source
        name = unquote(source)
        for kind, data in attachments.get(name.removeprefix("attachment:"), {}).items():
            if kind in IMAGE_TYPES.values():
                return f"data:{kind};base64,{''.join(data.split())}"
        kind_of_file = IMAGE_TYPES.get(Path(name).suffix.lower())
        if kind_of_file is None or re.match(r"\w\w+:|//", name):
            self._left_out(
                f"Left out the picture {quoted(source)}: it is not in a picture file here."
            )
            return None
        try:
            picture = read_bytes(self._folder / name, limits.FILE_BYTES)
        except FileError as error:
            self._left_out(f"Left out the picture {quoted(source)}: {error.cause}")
            return None
        return f"data:{kind_of_file};base64,{base64.b64encode(picture).decode()}"
