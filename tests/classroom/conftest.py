import pytest

import rulewidgets as rw
from rulewidgets.classroom import GATEWAY, handlers


@pytest.fixture
def room(monkeypatch):
    monkeypatch.delenv(GATEWAY, raising=False)  # as when the tests run in Jupyter's terminal
    panel = rw.Classroom()
    panel.open(host="127.0.0.1")
    yield panel
    panel.close()


@pytest.fixture
def any_speed(monkeypatch):
    """These phones click faster than a thumb can."""
    monkeypatch.setattr(handlers, "MOST_MESSAGES_A_SECOND", 10**6)
