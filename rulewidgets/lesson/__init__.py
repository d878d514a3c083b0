"""A teacher's lesson: its data, and the notebook that holds it.

Jupyter's server imports this module as it starts, so it imports nothing itself.
"""

FIXED_CELL = (
    r'^(?:import rulewidgets as rw\nlesson = rw\.Lesson\("[A-Za-z0-9+/=]*"\)\nlesson\.opening\(\)'
    r"|lesson\.part\([1-9][0-9]{0,2}\)|lesson\.summary\(\))(?![\s\S])"
)
"""Matches the whole source of each code cell of a lesson's notebook, in Python and in JavaScript.

Such a cell holds only data, so it may run unasked. Notebooks that teachers have handed out hold
these cells, so what it matches must go on working.
"""
