"""What import-linter's layers cannot see: circles inside a folder, and undeclared packages."""

import re
import sys
import tomllib
from graphlib import TopologicalSorter
from importlib.metadata import packages_distributions

import grimp
import pytest

from .support import ROOT


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph("rulewidgets", include_external_packages=True, cache_dir=None)


def test_no_module_imports_itself_by_way_of_others(graph):
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 200  # a circle raises


def test_every_package_that_is_imported_is_declared(graph):
    def plain(name):
        return re.match(r"[\w.-]+", name)[0].lower().replace("_", "-")

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    declared = set(map(plain, project["dependencies"]))
    outside = {
        m for m in graph.modules if not m.startswith("rulewidgets")
    } - sys.stdlib_module_names
    found = packages_distributions()
    assert "anywidget" in outside
    assert [name for name in outside if declared.isdisjoint(map(plain, found[name]))] == []
