"""Learn a card game's rules on live boards.

>>> import rulewidgets as rw
>>> game = rw.Ridiculous(seed=7)
>>> board = rw.Board(game)  # as the last line of a cell, `board` shows it
"""

import lazy_loader  # type: ignore[import-untyped]

# The names in __init__.pyi load on first use, so that a first board need not wait for the rest.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
