"""Print and play: cards, a one-page rules summary and a game's own pages, in black and white."""

from __future__ import annotations

import re
from collections.abc import Sequence
from html import escape
from typing import Any

from ..core.cards import Design
from ..core.rules import Rules
from .assets import credit, pictures

PAPERS = {"A4": (210.0, 297.0), "Letter": (215.9, 279.4)}
CARD_WIDTH, CARD_HEIGHT = 63.5, 88.9  # poker size, in millimetres
_ACROSS = _DOWN = 3

_STYLE = """
@page { size: %(width)smm %(height)smm; margin: 0 }
* { box-sizing: border-box }
body { margin: 0; color: #000; background: #fff; font: 10pt/1.25 Arial, Helvetica, sans-serif }
.page { position: relative; width: %(width)smm; height: %(height)smm; overflow: hidden; break-after: page }
.page:last-child { break-after: auto }
.page > * { position: absolute }
.cut { background: #000; print-color-adjust: exact }
.card { width: 63.5mm; height: 88.9mm; padding: 3mm }
.card > div { display: flex; flex-direction: column; gap: 1.5mm; height: 100%%; padding: 2mm;
  border: 0.6mm solid; border-radius: 3mm; text-align: center; overflow-wrap: anywhere }
.card .plain { border: 1.4mm double }
.card h2 { margin: 0; font-size: 12pt; line-height: 1.1 }
.card svg { flex: 1 1 0; min-height: 0; width: 100%% }
.card p { margin: 0 } .card .long { font-size: 6.5pt; line-height: 1.1 }
.card small { font-size: 5.5pt; line-height: 1.1 }
.numbers { display: flex; justify-content: space-around; border-top: 0.3mm solid; font-size: 8pt }
.numbers b { display: block; font-size: 19pt; line-height: 1.1 }
.card .back { justify-content: center; border: 2mm double; padding: 8mm 5mm }
.rules { inset: 11mm 12mm } .rules h1 { margin: 0 0 2mm; font-size: 16pt }
.rules div { columns: 2; column-gap: 6mm; font-size: 8pt; line-height: 1.2 }
.rules p { margin: 0 0 1.3mm; break-inside: avoid; white-space: pre-line }
.extra { inset: 0; display: grid; place-content: center }
"""

# Fonts differ from one computer to the next, so the page finds the largest type that fits.
_FIT_RULES = """<script>
const sheet = document.querySelector(".rules");
for (let size = 12; size >= 6; size -= 0.1) {
  sheet.querySelector("div").style.fontSize = size + "pt";
  if (sheet.lastChild.offsetTop + sheet.lastChild.offsetHeight < sheet.clientHeight - 16) break;
}
</script>"""


def _document(title: str, paper: str, pages: Sequence[str]) -> str:
    width, height = PAPERS[paper]
    style = _STYLE % {"width": width, "height": height}
    body = "".join(f'<section class="page">{page}</section>' for page in pages)
    head = f'<meta charset="utf-8"><title>{escape(title)}</title><link rel="icon" href="data:,">'
    return f'<!doctype html><html lang="en"><head>{head}<style>{style}</style></head><body>{body}</body></html>'


def _corner(paper: str, column: float, row: float) -> tuple[float, float]:
    """The grid is centred, so that backs line up with fronts when printed on both sides."""
    width, height = PAPERS[paper]
    left = width / 2 + (column - _ACROSS / 2) * CARD_WIDTH
    return left, height / 2 + (row - _DOWN / 2) * CARD_HEIGHT


def _placed(paper: str, column: int, row: int, kind: str, html: str) -> str:
    left, top = _corner(paper, column, row)
    return f'<div class="{kind}" style="left:{left:.2f}mm;top:{top:.2f}mm">{html}</div>'


def _cut_marks(paper: str) -> str:
    """A cross at every corner, since a printer may not reach the margins."""
    corners = [
        _corner(paper, column, row) for column in range(_ACROSS + 1) for row in range(_DOWN + 1)
    ]
    return "".join(
        f'<i class="cut" style="left:{x - w / 2:.2f}mm;top:{y - h / 2:.2f}mm;width:{w}mm;height:{h}mm"></i>'
        for x, y in corners
        for w, h in ((5, 0.2), (0.2, 5))
    )


def _picture(name: str) -> str:
    path = pictures().get(name) or pictures()["card-random"]
    return f'<svg viewBox="0 0 512 512" aria-hidden="true"><path d="{path}"/></svg>'


def _front(design: Design) -> str:
    face = design.face()
    numbers = [*([("cost", face["cost"])] if "cost" in face else []), *face["stats"]]
    kind = face.get("kind", "") if "cost" in face else ""
    texts = [face.get("text", ""), face.get("more", "")]
    size = ' class="long"' if sum(map(len, texts)) > 190 else ""
    origin = {"original": "", "invented": "Invented by rulewidgets. ", "custom": "A custom card. "}
    frame = "" if face["stats"] else "plain"  # a spell or an item, told apart without colour
    return (
        f'<div class="{frame}"><h2>{escape(design.name)}</h2>{_picture(design.picture)}'
        + (f"<b>{kind.upper()}</b>" if kind else "")
        + "".join(f"<p{size}>{escape(text)}</p>" for text in texts if text)
        + f'<div class="numbers">{"".join(f"<span><b>{n}</b>{label}</span>" for label, n, *_ in numbers)}</div>'
        + f"<small>{origin[design.origin]}Picture: game-icons.net, CC BY 3.0</small></div>"
    )


def cards_page(rules: Rules[Any], designs: Sequence[Design], paper: str) -> str:
    """Nine cards a page, each page followed by its backs, mirrored for a flip on the long edge."""
    book = rules.rulebook
    back = f'<div class="back"><h2>{escape(book.title)}</h2>{_picture("")}<small>{escape(book.source)}</small></div>'
    pages = []
    for start in range(0, len(designs), _ACROSS * _DOWN):
        sheet = [
            (*divmod(n, _ACROSS), d) for n, d in enumerate(designs[start : start + _ACROSS * _DOWN])
        ]
        fronts = (
            _placed(paper, column, row, "card", _front(design)) for row, column, design in sheet
        )
        backs = (
            _placed(paper, _ACROSS - 1 - column, row, "card", back) for row, column, _ in sheet
        )
        pages += ["".join(side) + _cut_marks(paper) for side in (fronts, backs)]
    return _document(f"{book.title}: cards", paper, pages)


def rules_page(rules: Rules[Any], paper: str) -> str:
    """Every rule but those of single cards, with the notes on settings left out."""
    book = rules.rulebook
    of_cards = {design.face().get("rule") for design in rules.designs()}
    entries = [
        (rule, _for_the_table(rule.written), _for_the_table(rule.ruling))
        for rule in book.rules
        if rule.id not in of_cards
    ]
    body = "".join(
        f"<p><b>{rule.id} {escape(rule.title)}.</b> {escape(written)}<i>{escape(ruling)}</i></p>"
        for rule, written, ruling in entries
    )
    page = (
        f'<div class="rules"><h1>{escape(book.title)}</h1><p>Upright type restates the original. '
        f"<i>Italics are our rulings.</i></p><div>{body}</div><small>{escape(credit(book))}</small></div>"
    )
    return _document(f"{book.title}: rules", paper, [page + _FIT_RULES])


def _for_the_table(text: str) -> str:
    """A rule without its asides on settings, such as (with `dies_at = "zero"` it dies)."""
    text = re.sub(r"\n(?![0-9]\.).*", "", text)  # fine print, in paragraphs of its own
    text = re.sub(r" \([^()]*\w+ = [^()]*\)", "", text)
    return re.sub(r"(?:With \w+ = |That option is )[^.]*\. ?", "", text)


def extra_page(rules: Rules[Any], name: str, paper: str) -> str:
    page = f'<div class="extra">{rules.pages[name].html}</div>'
    return _document(f"{rules.rulebook.title}: {name}", paper, [page])
