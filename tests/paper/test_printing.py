import re

import pytest

from rulewidgets.paper.printing import rules_page

from ..support import KINDS


@pytest.mark.parametrize("kind", KINDS)
def test_the_rules_sheet_leaves_house_rules_out(kind):
    assert any("ouse rule" in rule.ruling for rule in kind.rulebook.rules)
    assert not re.search("ouse rule", rules_page(kind.rules, "A4"))
