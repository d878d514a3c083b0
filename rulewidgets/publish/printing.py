"""Print and play: cards, the rules in small print and a game's own pages, in black and white."""

from __future__ import annotations

import re
from collections.abc import Sequence
from html import escape
from typing import Any

from ..core.cards import Design
from ..core.declare.rules import Rules
from ..drawing.assets import credit, own_pictures, pictures

PAPERS = {"A4": (210.0, 297.0), "Letter": (215.9, 279.4)}
CARD_WIDTH, CARD_HEIGHT = 63.5, 88.9  # poker size, in millimetres
_ACROSS = _DOWN = 3

_STYLE = """
@page { size: %(width)smm %(height)smm; margin: 0 }
* { box-sizing: border-box }
body { margin: 0; color: #000; background: #fff; font: 10pt/1.25 Arial, Helvetica, sans-serif }
.page { position: relative; width: %(width)smm; height: %(height)smm; overflow: hidden; break-after: page }
.page:last-of-type { break-after: auto }
.page > * { position: absolute }
.cut { background: #000; print-color-adjust: exact }
.card { width: 63.5mm; height: 88.9mm; padding: 3mm }
.card > div { display: flex; flex-direction: column; gap: 1.5mm; height: 100%%; padding: 2mm;
  border: 0.6mm solid; border-radius: 3mm; text-align: center; overflow-wrap: anywhere }
.card .plain { border: 1.4mm double }
.card h2 { margin: 0; font-size: 1.2em; line-height: 1.1 }
.card svg { flex: 1 1 0; min-height: 14mm; width: 100%% }
.card p { margin: 0 } .pictures { position: absolute; top: 0; width: 0; height: 0 }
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
_FIT_CARDS = """<script>
let cards = [...document.querySelectorAll(".card > div")];
for (let size = 9.5; size >= 4 && cards.length; size -= 0.5) {
  cards = cards.filter((card) => card.scrollHeight > card.clientHeight);
  for (const card of cards) card.style.fontSize = size + "pt";
}
</script>"""
_FIT_RULES = """<script>
const sheet = document.querySelector(".rules");
for (let size = 12; size >= 6; size -= 0.1) {
  sheet.querySelector("div").style.fontSize = size + "pt";
  if (sheet.lastChild.offsetTop + sheet.lastChild.offsetHeight < sheet.clientHeight - 16) break;
}
</script>"""


def _document(title: str, paper: str, pages: Sequence[str], after: str = "") -> str:
    width, height = PAPERS[paper]
    style = _STYLE % {"width": width, "height": height}
    body = "".join(f'<section class="page">{page}</section>' for page in pages)
    head = f'<meta charset="utf-8"><title>{escape(title)}</title><link rel="icon" href="data:,">'
    return f'<!doctype html><html lang="en"><head>{head}<style>{style}</style></head><body>{body}{after}</body></html>'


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


class _Pictures:
    """Each picture is in the document once, however many cards show it."""

    def __init__(self, rules: Rules[Any]) -> None:
        self._own = own_pictures(rules)
        self._ids: dict[str, str] = {}

    def image(self, name: str) -> str | None:
        """A game's or a card's own picture, as against one of the icons that we ship."""
        return name if name.startswith("data:image/") else self._own.get(name)

    def shown(self, name: str) -> str:
        id = self._ids.setdefault(name, f"picture-{len(self._ids)}")
        return f'<svg viewBox="0 0 512 512" aria-hidden="true"><use href="#{id}"/></svg>'

    def definitions(self) -> str:
        drawn = (
            f'<image id="{id}" width="512" height="512" href="{escape(image)}"/>'
            if (image := self.image(name))
            else f'<path id="{id}" d="{pictures().get(name) or pictures()["card-random"]}"/>'
            for name, id in self._ids.items()
        )
        return f'<svg class="pictures" aria-hidden="true"><defs>{"".join(drawn)}</defs></svg>'


def _front(design: Design, drawn: _Pictures) -> str:
    face = design.face()
    numbers = [*([("cost", face["cost"])] if "cost" in face else []), *face["stats"]]
    values = (f"<span><b>{escape(str(n))}</b>{escape(label)}</span>" for label, n, *_ in numbers)
    kind = face.get("kind", "") if "cost" in face else ""
    texts = [face.get("text", ""), face.get("more", "")]
    origin = {"original": "", "invented": "Invented by rulewidgets. ", "custom": "A custom card. "}
    artist = "" if drawn.image(design.picture) else "Picture: game-icons.net, CC BY 3.0"
    frame = "" if face["stats"] else "plain"  # a card with no numbers, told apart without colour
    return (
        f'<div class="{frame}"><h2>{escape(design.name)}</h2>{drawn.shown(design.picture)}'
        + (f"<b>{escape(kind.upper())}</b>" if kind else "")
        + "".join(f"<p>{escape(text)}</p>" for text in texts if text)
        + f'<div class="numbers">{"".join(values)}</div>'
        + f"<small>{origin[design.origin]}{artist}</small></div>"
    )


def cards_page(rules: Rules[Any], designs: Sequence[Design], paper: str) -> str:
    """Nine cards a page, each page followed by its backs, mirrored for a flip on the long edge."""
    book, drawn = rules.rulebook, _Pictures(rules)
    back = f'<div class="back"><h2>{escape(book.title)}</h2>{drawn.shown("")}<small>{escape(book.source)}</small></div>'
    pages = []
    for start in range(0, len(designs), _ACROSS * _DOWN):
        sheet = [
            (*divmod(n, _ACROSS), d) for n, d in enumerate(designs[start : start + _ACROSS * _DOWN])
        ]
        fronts = (
            _placed(paper, column, row, "card", _front(design, drawn))
            for row, column, design in sheet
        )
        backs = (
            _placed(paper, _ACROSS - 1 - column, row, "card", back) for row, column, _ in sheet
        )
        pages += ["".join(side) + _cut_marks(paper) for side in (fronts, backs)]
    return _document(f"{book.title}: cards", paper, pages, drawn.definitions() + _FIT_CARDS)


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
    return _document(f"{book.title}: rules", paper, [page], _FIT_RULES)


def _for_the_table(text: str) -> str:
    """A rule without its asides on house rules."""
    text = re.sub(r"\n(?![0-9]\.).*", "", text)  # fine print, in paragraphs of its own
    text = re.sub(r" \(house rule: [^()]*\)", "", text)
    return re.sub(r" ?(?:House rule: |A house rule can |House rules can )[^.]*\.", "", text)


def extra_page(rules: Rules[Any], name: str, paper: str) -> str:
    page = f'<div class="extra">{rules.pages[name].html}</div>'
    return _document(f"{rules.rulebook.title}: {name}", paper, [page])
