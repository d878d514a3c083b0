"""A game file laid out as a person would write it, with one line for each list that fits."""

from __future__ import annotations

from collections.abc import Iterator

import tomli_w

from ..core.cards import Json

_WIDTH = 100
_HEADED_LISTS = ("cards", "steps", "branches")


def toml_text(tables: Json) -> str:
    top = {k: v for k, v in tables.items() if not isinstance(v, dict) and k not in _HEADED_LISTS}
    blocks = [list(_lines(top))]
    for name, value in tables.items():
        if name in _HEADED_LISTS:
            blocks += ([f"[[{name}]]", *_lines(entry)] for entry in value)
        elif name == "start":
            rest = {key: item for key, item in value.items() if key != "players"}
            seats = {player: seat for player, seat in value.get("players", {}).items() if seat}
            blocks += [["[start]", *_lines(rest)]] if rest or not seats else []
            blocks += ([f"[start.players.{_key(p)}]", *_lines(seat)] for p, seat in seats.items())
        elif isinstance(value, dict):
            blocks.append([f"[{name}]", *_lines(value)])
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _lines(table: Json, prefix: str = "") -> Iterator[str]:
    for key, value in table.items():
        line = f"{prefix}{_key(key)} = {_value(value)}"
        if isinstance(value, dict) and value and not prefix:
            yield from _lines(value, f"{_key(key)}.")
        elif isinstance(value, list) and len(line) > _WIDTH:
            yield from (f"{prefix}{_key(key)} = [", *(f"  {_value(item)}," for item in value), "]")
        else:
            yield line


def _key(key: str) -> str:
    return tomli_w.dumps({key: 0}).removesuffix(" = 0\n")


def _value(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{_key(k)} = {_value(v)}' for k, v in value.items())} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_value, value))}]"
    return tomli_w.dumps({"k": value}).removeprefix("k = ").removesuffix("\n")
