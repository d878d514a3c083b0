"""A notebook as one page, by nbconvert and the template notebook.html.j2."""

from __future__ import annotations

import base64
import re
import warnings
from collections.abc import Callable, Mapping
from html import escape, unescape
from pathlib import Path
from typing import Any

from nbconvert.exporters.templateexporter import TemplateExporter
from nbconvert.filters.ansi import strip_ansi
from nbconvert.filters.datatypefilter import DataTypeFilter
from nbconvert.preprocessors.tagremove import TagRemovePreprocessor

from ..core.text.words import printable
from ..lesson import FIXED_CELL
from .notebook import run_notebook
from .page import PARTS_TYPE, Elsewhere, HtmlPage, Parts
from .prose import IMAGE_TYPES, Prose

_WIDGET_TYPE = "application/vnd.jupyter.widget-view+json"
_PRIORITY = [
    *(PARTS_TYPE, _WIDGET_TYPE, "text/html", "text/markdown", "text/latex"),
    *(*dict.fromkeys(IMAGE_TYPES.values()), "text/plain"),
]


def run_for_page(
    notebook: Any, path: Path, play_at: str, say: Callable[[str], object]
) -> tuple[HtmlPage, list[str]]:
    """Run a notebook, and give its page, and a line for each cell that failed."""
    failures = run_notebook(notebook, path, say)
    elsewhere = Elsewhere(f"open {path.name} in JupyterLab", play_at)
    parts = Parts(elsewhere)
    asks = r"answer_key\(|\.check\(\)"
    if any(cell.get("outputs") and re.search(asks, cell.source) for cell in notebook.cells):
        parts.holds("answers")
    body = _body(notebook, _filters(parts, Prose(path.parent, say), elsewhere))
    if heading := re.search("<h1[^>]*>(.*?)</h1>", body):
        return parts.page(unescape(re.sub("<[^>]*>", "", heading[1])), [body]), failures
    return parts.page(path.stem, [f"<h1>{escape(path.stem)}</h1>", body]), failures


def _body(notebook: Any, filters: dict[str, Any]) -> str:
    exporter = TemplateExporter(  # type: ignore[no-untyped-call]
        template_name="base",
        raw_template=Path(__file__).with_name("notebook.html.j2").read_text(encoding="utf-8"),
        filters=filters,
        default_preprocessors=[],
    )
    remover = TagRemovePreprocessor(  # type: ignore[no-untyped-call]
        remove_cell_tags={"remove-cell", "no-extension"},
        remove_input_tags={"remove-input", "fold"},
        remove_all_outputs_tags={"remove-output"},
    )
    exporter.register_preprocessor(remover, enabled=True)  # type: ignore[no-untyped-call]
    with warnings.catch_warnings(action="ignore"):  # of outputs that no page can show
        return exporter.from_notebook_node(notebook)[0]


def _filters(parts: Parts, prose: Prose, elsewhere: Elsewhere) -> dict[str, Any]:
    def foreign_widget(data: Mapping[str, str]) -> str:
        still = prose.html(data["text/html"], {}) if "text/html" in data else ""
        return f'<div class="output">{still}{elsewhere.html()}</div>'

    def other(data: Mapping[str, Any], kind: str) -> str:
        if kind == PARTS_TYPE:
            return "".join(map(parts.place, data[kind]["parts"]))
        return _picture(data, kind)

    return {
        "filter_data_type": DataTypeFilter(display_data_priority=_PRIORITY),
        "markdown": prose.markdown,
        "clean": lambda html: prose.html(html, {}),
        "plain": _plain,
        "picture": _picture,
        "shows_code": _shows_code,
        "foreign_widget": foreign_widget,
        "other": other,
    }


def _shows_code(cell: Any) -> bool:
    """As in a lesson, the one line that makes a board is not on show."""
    source, tags = cell.source.strip(), set(cell.metadata.get("tags", ()))
    return bool("\n" in source or tags & {"show", "run-me"}) and not re.fullmatch(
        FIXED_CELL, source
    )


def _picture(data: Mapping[str, str], kind: str) -> str:
    encoded = base64.b64encode(data[kind].encode()).decode() if "svg" in kind else data[kind]
    source, words = f"data:{kind};base64,{encoded}", data.get("text/plain", "")
    return f'<div class="output"><img alt="{escape(words)}" src="{escape(source)}"></div>'


def _plain(text: str) -> str:
    shown = escape(printable(strip_ansi(text).replace("\r\n", "\n").rstrip()))  # type: ignore[no-untyped-call]
    return shown and f'<div class="output"><pre>{shown}</pre></div>'
