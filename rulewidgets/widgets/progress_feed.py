"""The line on which a learner's progress reaches the page, whichever widgets are on show."""

from __future__ import annotations

from typing import Any

import anywidget
import traitlets

from ..progress.entries import new_id
from ..progress.feed import Feed
from ..progress.log import log_in_use


class ProgressFeed(anywidget.AnyWidget):
    """Progress travels as messages, and in no trait, so that no saved notebook holds any of it."""

    feed_id = traitlets.Unicode().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        super().__init__(feed_id=new_id(), **traits)
        self._feed: Feed | None = None
        self.on_msg(self._receive)

    def _receive(self, _widget: object, content: object, _buffers: object) -> None:
        try:
            if (log := log_in_use()) and isinstance(content, dict):
                if self._feed is None or self._feed.log is not log:
                    self._feed = Feed(log, lambda news: self.send({"news": news}))
                self._feed.greet(content.get("cursor"))
        finally:
            self.send({"greeted": True})
