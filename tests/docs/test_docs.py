import re
from pathlib import Path
from unittest.mock import patch

import pytest

import rulewidgets as rw
from rulewidgets.cli import main
from rulewidgets.games import GAMES

from .. import rulebook_pages
from ..support import KINDS, ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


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


@pytest.mark.parametrize("name", rw.__all__)
def test_every_export_has_help_of_its_own_and_is_in_the_manual(name):
    assert getattr(rw, name).__doc__
    assert any(name in page.read_text(encoding="utf-8") for page in PAGES)
