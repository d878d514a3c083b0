"""Who is learning, what they have done, and a class's results.

A learner is an id, a name is only a label, and where we cannot know who is learning, we ask.
"""

SWITCH_OFF = "RULEWIDGETS_PROGRESS"
"""Set to "off", a kernel has a blank learner, and keeps them in memory alone."""
SERVER_START = "RULEWIDGETS_SERVER_START"
"""Jupyter's server sets this to a new value each time that it starts, for all its kernels."""
