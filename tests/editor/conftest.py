import pytest

import rulewidgets as rw

from .hands import Author


@pytest.fixture
def author():
    author = Author(rw.Editor())
    author.put("Warbird", "field:Red")
    author.put("Spider", "field:Blue")
    return author
