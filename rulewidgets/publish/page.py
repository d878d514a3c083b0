"""HTML that needs no kernel and no network: stills, which a script brings to life where it can."""

from __future__ import annotations

import base64
import json
import secrets
import zlib
from collections.abc import Iterable, Sequence
from html import escape
from typing import Literal, NamedTuple, NotRequired, TypedDict

from ..core.text.words import listing
from ..drawing.assets import GameAssets, asset, script_hash
from .answer_table import AnswerTable

PARTS_TYPE = "application/vnd.rulewidgets.parts+json"

Secret = Literal["answers", "hidden cards"]


class EncounterTable(TypedDict):
    """Every sum and verdict that the calculator can be asked for, under one setting."""

    sums: list[list[tuple[str, int]]]  # by attack, then the other's defense: its text and its kind
    verdicts: list[list[int]]  # by the kinds of the two sums: one of `outcomes`
    outcomes: list[tuple[int | None, str]]  # who wins, and by which rule


class EncounterTables(TypedDict):
    numbers: list[int]
    bySetting: dict[str, EncounterTable]


class Standalone(TypedDict):
    """A widget that works with no Python: its screen, and any table of what Python would say."""

    screen: dict[str, object]
    games: list[str]
    step: NotRequired[int]
    encounters: NotRequired[EncounterTables]
    answers: NotRequired[AnswerTable]


class PageData(TypedDict):
    games: dict[str, GameAssets]
    widgets: dict[str, Standalone]  # by the id of the element that holds its still
    elsewhere: str
    guest: bool  # whether the page is another tool's, whose style sheets must be kept out


class Part(TypedDict):
    """One widget, as it goes into a page."""

    still: str
    standalone: Standalone | None
    needsPython: bool  # whether the page can only show it, and must say where to play it
    games: dict[str, GameAssets]
    credits: list[str]
    secrets: list[Secret]


class Elsewhere(NamedTuple):
    """Where to play what a page cannot: in words, and perhaps at an address."""

    words: str = "open this lesson in JupyterLab"
    address: str = ""

    def html(self) -> str:
        where = escape(self.words)
        where = f'<a href="{escape(self.address)}">{where}</a>' if self.address else where
        return f'<p class="rw-elsewhere"><i>This is a still. To play it, {where}.</i></p>'


class HtmlPage(NamedTuple):
    html: str
    secrets: list[Secret]

    def warning(self, name: str) -> str:
        if not self.secrets:
            return ""
        return f"{name} holds {listing(self.secrets)}, which anyone who has it can read."


# The data is in base64, so that no text of a user's can close the script element. The front
# end runs as an inline script, since a school's platform may forbid one from a blob: address.
_SCRIPT = """(async () => {
const unpack = (packed) => new Response(new Blob([Uint8Array.from(atob(packed), (c) => c.charCodeAt(0))])
  .stream().pipeThrough(new DecompressionStream("deflate")));
async function load(packed) {
  const script = document.createElement("script");
  script.text = await unpack(packed).text();
  document.head.append(script);
  return rulewidgetsPage;
}
const bundle = (globalThis.rulewidgets%(version)s ??= load("%(bundle)s"));
(await bundle).publish(await unpack("%(data)s").json());
})();"""

# Nothing loads from anywhere, and no script runs but ours.
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; script-src %s"

_STYLE = """
:root { color-scheme: light dark; --jp-layout-color1: #fff; --jp-ui-font-color0: #1b1b1f; --wash: #f3f1f8; --link: #4a3d8f }
@media (prefers-color-scheme: dark) {
  :root { --jp-layout-color1: #1c1b20; --jp-ui-font-color0: #ecebf1; --wash: #2a2931; --link: #bdb2ff }
}
body { margin: 0 auto; padding: 8px 12px 24px; max-width: 1240px; background: var(--jp-layout-color1);
  color: var(--jp-ui-font-color0); font: 17px/1.55 system-ui, sans-serif; overflow-wrap: break-word }
h1 { margin: .4em 0; font-size: 1.7em; line-height: 1.2 } h2 { margin: 1.6em 0 .4em; line-height: 1.2 }
h1.brief { font-size: 1.15em } a:not(.rulewidgets *) { color: var(--link) }
.prose > :not(table) { max-width: 46em }
.prose img, .output img { max-width: 100% }
.prose table, .output table, .rw-still table { border-collapse: collapse }
.prose :is(th, td), .output :is(th, td), .rw-still :is(th, td) { padding: .25em .7em; border-bottom: 1px solid #8886; text-align: left }
.prose blockquote { margin-inline: 0; padding-left: 1em; border-left: 4px solid #8886 }
.prose code { padding: .1em .25em; border-radius: 4px; background: var(--wash); font-size: .88em }
.prose pre, .code, .output pre { padding: .7em 1em; border-radius: 8px; font-size: .85em; white-space: pre-wrap }
.prose pre, .code { background: var(--wash) } .prose pre code { padding: 0 }
.rw-published, .output { margin: 1em 0 } .output, .rw-still { font-size: .88em; overflow-wrap: anywhere }
math[display=block] { margin: .7em 0; overflow-x: auto }
.rw-elsewhere { margin: .3em 0 }
footer { margin-top: 3em; font-size: .75em }
"""


class Parts:
    """Places widgets in a page, and gathers what they need: each game's rules and look once."""

    def __init__(self, elsewhere: Elsewhere, *, guest: bool = False) -> None:
        self._elsewhere = elsewhere
        self._prefix = f"rw-{secrets.token_hex(4)}" if guest else "rw"
        self._data = PageData(games={}, widgets={}, elsewhere=elsewhere.words, guest=guest)
        self._credits: dict[str, None] = {}
        self._secrets: set[Secret] = set()

    def place(self, part: Part) -> str:
        self._credits |= dict.fromkeys(part["credits"])
        self._secrets.update(part["secrets"])
        note = self._elsewhere.html() if part["needsPython"] else ""
        still = f'<div class="rw-still">{part["still"]}</div>'
        if part["standalone"] is None:
            return f'<div class="rw-published">{note}{still}</div>'
        id = f"{self._prefix}-{len(self._data['widgets'])}"
        self._data["widgets"][id] = part["standalone"]
        self._data["games"] |= part["games"]
        return f'<div class="rw-published">{note}<div id="{id}">{still}</div></div>'

    def holds(self, secret: Secret) -> None:
        self._secrets.add(secret)

    def script(self) -> str:
        if not self._data["widgets"]:
            return ""
        bundle = asset("page.js")
        version = f"{zlib.crc32(bundle.encode()):08x}"
        data = json.dumps(self._data, separators=(",", ":"))
        return _SCRIPT % {"version": version, "bundle": _packed(bundle), "data": _packed(data)}

    def page(self, title: str, body: Iterable[str]) -> HtmlPage:
        main = "\n".join(body)
        script = self.script()
        allowed = " ".join(map(script_hash, (script, asset("page.js"))))
        credits = "".join(f"<p>{escape(credit)}</p>" for credit in self._credits)
        html = (
            '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">\n'
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY % allowed}">\n'
            '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">\n'
            f"<title>{escape(title)}</title><style>{_STYLE}</style></head>\n"
            f"<body><main>{main}</main>\n<footer>{credits}</footer>\n"
            f"<script>{script}</script></body></html>\n"
        )
        return HtmlPage(html, sorted(self._secrets))


def fragment(widgets: Sequence[Part]) -> str:
    """For a page that another tool builds. It stands alone, since that tool may drop any other."""
    parts = Parts(Elsewhere(), guest=True)
    stills = "".join(map(parts.place, widgets))
    return stills + (f"<script>{script}</script>" if (script := parts.script()) else "")


def _packed(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode())).decode()
