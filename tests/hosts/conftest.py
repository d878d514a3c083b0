import subprocess
import sys

import pytest

from rulewidgets.course import copy_course

from ..browser.conftest import browser  # noqa: F401
from ..support import ROOT


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """Built from the source distribution, so that both are tested."""
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "build", "-o", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture
def course(tmp_path):
    copy_course(tmp_path / "course")
    return tmp_path / "course"
