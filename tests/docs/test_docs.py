import re
from pathlib import Path
from unittest.mock import patch

import pytest

import rulewidgets as rw
from rulewidgets import authoring
from rulewidgets.cli import main
from rulewidgets.games import GAMES
from tools import reference, rulebook_pages

from ..support import KINDS, ROOT

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_pages_examples_run_and_its_links_lead_somewhere(page):
    with patch.dict(GAMES):
        exec("\n".join(examples(page, "python")), {"__name__": __name__})
    for text in examples(page, "toml"):
        Path("example.toml").write_text(text)
        assert main(["check", "example.toml"]) == 0
    links = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("kind", KINDS)
def test_the_rulebook_pages_are_current(kind):
    assert rulebook_pages.path_of(kind).read_text(encoding="utf-8") == rulebook_pages.page(kind)


def names_used(text):
    """The names that a page gives as code: `rw.Board` anywhere in it, or a span such as `Board`."""
    blocks = re.findall(r"```.*?```", text, re.DOTALL)
    spans = re.findall(r"`([^`]+)`", re.sub(r"```.*?```", "", text, flags=re.DOTALL))
    qualified = {name for code in (*blocks, *spans) for name in re.findall(r"\brw\.(\w+)", code)}
    return qualified, {re.match(r"\w*", span)[0] for span in spans}


def test_only_code_counts_as_the_use_of_a_name():
    page = "A Board, `rw.Results` and `Move.form`.\n```python\nrw.load(Game)\n```"
    assert names_used(page) == ({"Results", "load"}, {"rw", "Move"})


def test_the_manual_shows_every_export_and_nothing_else():
    used = [names_used(p.read_text(encoding="utf-8")) for p in PAGES if p != reference.PATH]
    qualified, bare = (set().union(*sets) for sets in zip(*used, strict=True))
    assert set(rw.__all__) - qualified - bare == set()
    assert qualified - {*rw.__all__, "__all__"} == set()


def test_every_export_has_help_of_its_own():
    things = {name: getattr(m, name) for m in (rw, authoring) for name in m.__all__}
    # A dataclass or a named tuple with no docstring is given its signature as one.
    helps = {name: thing.__doc__ or f"{name}(" for name, thing in things.items() if callable(thing)}
    assert [name for name, text in helps.items() if text.startswith(f"{name}(")] == []


def test_the_reference_is_current():
    fresh = reference.page()
    assert reference.PATH.read_text(encoding="utf-8") == fresh, "python -m tools.reference"
