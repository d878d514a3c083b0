"""Who is learning, what they have done, and a class's results."""

SWITCH_OFF = "RULEWIDGETS_PROGRESS"
"""Set to "off", a kernel has a blank learner, and keeps them in memory alone."""
