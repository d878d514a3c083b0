"""How to mend what people really type in a game file."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection
from typing import Any

from ...core.declare.rules import Rules
from ...core.text.words import listing, quoted, suggestion

_STRING = re.compile(r""""(?:[^"\\]|\\.)*"|'[^']*'""")
# Each is tried on a line whose strings have been emptied and whose comment has been cut off.
_SLIPS = (
    ("[“”„‘’«»]", 'Type straight quotes, ", for the curly ones that a word processor puts in.'),
    (r"[=\[,] *(True|False|TRUE|FALSE)\b", "Write true and false in lower case."),
    (r"(?i)= *(yes|no|on|off) *($|[,}])", "Write true or false."),
    (r"[=\[,] *(None|null|nil)\b", "For no value, leave the key out."),
    (r"[=\[,] *[−–—][0-9]", "Type a plain hyphen for a minus sign."),
    (r"^[^\[{]*= *[0-9]{1,3}([, ][0-9]{3})+ *$", "Write the number with no comma or space: 2000."),
    ("^ *```", "Delete the lines of backticks that were copied with it."),
    (r"^ *(//|;|--)", "A comment starts with #."),
    (r'^ *[\w."-]+ *:|\{ *[\w"]+ *:', "Put = between a key and its value, not a colon."),
    (
        r"^ *[\w.-]+ [\w. -]*\w *=|^ *\[+[\w.-]+ [\w. -]*\w\]",
        "Put quotes round a key with a space.",
    ),
    (r'"" +(""|\{)|\} *(""|\{)', "Put a comma between the items."),
    (r'""[^ ,\]}=.]', 'For a quote inside quotes, type \\".'),
    ('(?<!")"(?!")', 'Close the quotes on this line. Text of several lines goes in """.'),
    (r"= *$", "Give the key a value on the same line."),
    (r"\{[^}]*$", "Keep what is in braces on one line."),
    (r"=(.*[\[,])? *(?!true|false)[^\W\d]", 'Put text in quotes, as in title = "My game".'),
)


def toml_cure(text: str, cause: str, place: str) -> str:
    """What to do about the parser's complaint, if it is a slip that we know."""
    lines = text.split("\n")
    number = re.match("line ([0-9]+)", place)
    line = lines[int(number[1]) - 1] if number else text.rstrip().rpartition("\n")[2]
    line = line[:2000]
    if cause.startswith("Cannot declare") and (name := re.match(r" *\[([\w.]+)\]", line)):
        return f"If there are several, head each [[{name[1]}]], with two pairs of brackets."
    if cause.startswith("Cannot overwrite"):
        return "This key or heading is there already. Is a [[steps]] line missing above it?"
    if "Unescaped" in cause or "hex value" in cause:
        return "Inside double quotes, type a backslash twice."
    code = _STRING.sub('""', line).partition("#")[0].rstrip(" \t")
    for letter in code:
        if unicodedata.category(letter) in ("Zs", "Cf") and letter != " ":
            kind = unicodedata.name(letter, "hidden character").lower()
            return f"It holds a {kind}, which cannot be seen. Type the line again."
    cures = (cure for slip, cure in _SLIPS if re.search(slip, code))
    unclosed = "A comma or a closing bracket is missing here or just above."
    return next(cures, unclosed if cause.startswith("Unclosed") else "")


def home_of(key: str, place: str, top_keys: Collection[str], rules: Rules[Any] | None) -> str:
    """Where a key belongs that is unknown at `place`, or nothing if it belongs nowhere."""
    if ".expect" in place:
        return ""
    if key in top_keys and not (key == "players" and place.startswith("start")):
        return "It belongs at the top of the file, above the first heading in brackets."
    homes: dict[str, Collection[str]] = {"[[steps]]": ("say", "moves", "expect", "refused")}
    if rules:
        zones, form = rules.state.ZONES, rules.start_form
        homes["[settings]"] = (*(setting.name for setting in rules.settings), *rules.deal_keys)
        shared = (zone.name for zone in zones if zone.shared)
        homes["[start]"] = ("stage", *(key.name for key in form.game), *form.carried, *shared)
        own = (zone.name for zone in zones if not zone.shared)
        homes["a player's heading, such as [start.players.Red]"] = (
            *(k.name for k in form.seat),
            *own,
        )
        if key in rules.deal_keys and place == "settings":
            return "It says how to deal, so it cannot go with a [start]."
    home = next((heading for heading, keys in homes.items() if key in keys), None)
    return f"It belongs under {home}." if home else ""


def unknown_game(name: str, games: Collection[str]) -> str:
    found = f"expected {listing(map(quoted, games), 'or')}, but found {quoted(name)}."
    return found + (
        suggestion(name, games)
        or " If that is a game of your own, call rw.register(YourGame) first. The command line "
        'finds one whose package has an entry point in the group "rulewidgets.games".'
    )
