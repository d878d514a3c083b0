"""TOML in and out: read within a limit on nesting, and laid out as a person would write it."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator
from functools import lru_cache

import tomli_w

from ...core import limits
from ...core.cards import Json
from ...core.errors import FileError
from ..disk import StrPath
from .syntax_hints import toml_cure

_WIDTH = 100
_STRING_OR_COMMENT = re.compile(
    r'''"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"*|"(?:[^"\\\n]|\\.)*+"?|'''
    r"""'''(?:[^']|'(?!''))*+'*|'[^'\n]*+'?|#.*"""
)
_LONG_DOTTED_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{limits.NESTING}}}")


def read_toml(text: str, path: StrPath) -> Json:
    """The tables of a user's text. Raises FileError."""
    too_deep = FileError(
        path, "", f"it is nested deeper than the limit of {limits.NESTING} levels."
    )
    # The parser's time and memory grow with the square of a dotted key's length.
    if _LONG_DOTTED_KEY.search(_STRING_OR_COMMENT.sub("s", text)):
        raise too_deep
    try:
        tables = tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        located = re.fullmatch(r"(.*) \(at (.*)\)", str(error), re.DOTALL)
        cause, place = located.groups() if located else (str(error), "")
        cure = toml_cure(text, cause, place)
        raise FileError(path, place, f"this is not valid TOML ({cause}). {cure}".strip()) from None
    level: list[Json | list[object]] = [tables]
    for _ in range(limits.NESTING):
        items = (item for v in level for item in (v.values() if isinstance(v, dict) else v))
        level = [item for item in items if isinstance(item, dict | list)]
    if level:
        raise too_deep
    return tables


def toml_text(tables: Json) -> str:
    """Each table and each list of tables gets headings, and a list that fits gets one line."""
    top = {k: v for k, v in tables.items() if not isinstance(v, dict) and not _is_table_list(v)}
    blocks = [list(_lines(top))]
    for name, value in tables.items():
        if _is_table_list(value):
            blocks += ([f"[[{_key(name)}]]", *_lines(entry)] for entry in value)
        elif name == "start" and isinstance(value, dict):
            rest = {key: item for key, item in value.items() if key != "players"}
            seats = {player: seat for player, seat in value.get("players", {}).items() if seat}
            blocks += [["[start]", *_lines(rest)]] if rest or not seats else []
            blocks += ([f"[start.players.{_key(p)}]", *_lines(seat)] for p, seat in seats.items())
        elif isinstance(value, dict):
            blocks.append([f"[{_key(name)}]", *_lines(value)])
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _is_table_list(value: object) -> bool:
    return isinstance(value, list | tuple) and {type(item) for item in value} == {dict}


def _lines(table: Json, prefix: str = "") -> Iterator[str]:
    for key, value in table.items():
        if isinstance(value, dict) and value and not prefix:
            yield from _lines(value, f"{_key(key)}.")
        elif len(line := f"{prefix}{_key(key)} = {_value(value)}") > _WIDTH and type(value) is list:
            yield from (f"{prefix}{_key(key)} = [", *(f"  {_value(item)}," for item in value), "]")
        else:
            yield line


@lru_cache(maxsize=1024)
def _key(key: str) -> str:
    return tomli_w.dumps({key: 0}).removesuffix(" = 0\n")


def _value(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{_key(k)} = {_value(v)}' for k, v in value.items())} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_value, value))}]"
    return _scalar(value)


@lru_cache(maxsize=4096, typed=True)  # free play writes the same moves again after each new one
def _scalar(value: object) -> str:
    return tomli_w.dumps({"k": value}).removeprefix("k = ").removesuffix("\n")


def has_comments(text: str) -> bool:
    return any(found[0].startswith("#") for found in _STRING_OR_COMMENT.finditer(text))
