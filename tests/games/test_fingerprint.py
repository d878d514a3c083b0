"""Seeded games still deal and play just as they did in the first release."""

import json

import pytest

from ..support import ROOT
from .fingerprint import digest

FROZEN = json.loads((ROOT / "tests" / "frozen" / "fingerprint-1.json").read_text())


@pytest.mark.parametrize("name", FROZEN)
def test_play_is_unchanged(name):
    assert [digest(name, seed) for seed in range(len(FROZEN[name]))] == FROZEN[name]
