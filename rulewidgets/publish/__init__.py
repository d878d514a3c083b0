"""Pages that need no kernel: things to print, and published lessons."""

PUBLISH = "RULEWIDGETS_PUBLISH"
"""Set in a kernel's environment, its widgets show as HTML that stands alone."""
AS_PARTS = "parts"
"""With PUBLISH set to this, they show as data instead, for `rulewidgets export`."""
