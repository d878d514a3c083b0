"""The teacher's panel for a class that joins by phone."""

from __future__ import annotations

from typing import Any

from ...classroom.panel import ClassroomPanel
from ...classroom.room import room_here
from ...core.errors import SetupError
from ...core.fields import as_text
from ...core.text.words import quoted
from ...progress.results import Row
from ..base import ScreenWidget


class Classroom(ScreenWidget[ClassroomPanel]):
    """Lets a class join this notebook by phone, from a QR code, and shows how it is getting on.

    While it is open, every board has a button **Send to the class**. Answers are kept in
    ``hand-ins/class``. After a restart of the kernel, making it again carries the class on.
    """

    def __init__(self, **traits: Any) -> None:
        self.check_keywords(traits)
        super().__init__(ClassroomPanel(room_here()), **traits)

    def open(self, host: str | None = None) -> None:
        """Let phones in. ``host`` is the address to listen on, if not the local network's."""
        if not hasattr(self, "_own_layout"):  # ipywidgets' constructor calls a method of this name
            super().open()
            return
        self.controller.room.open(None if host is None else as_text(host, "host"))
        self._redraw()

    @property
    def link(self) -> str | None:
        """What the QR code holds, while the class is open."""
        return self.controller.room.ways_in.get("link")

    def send(self, widget: object, buffers: object = None) -> None:
        """Put an exercise, a quiz, a first game, an example or a board before the class."""
        if isinstance(widget, dict):  # ipywidgets sends its messages by a method of this name
            super().send(widget, buffers)
            return
        if not isinstance(widget, ScreenWidget):
            raise SetupError("widget", f"expected one such as rw.Quiz(...), not {quoted(widget)}.")
        self.controller.room.send(widget.controller)
        self._redraw()

    def rows(self) -> list[Row]:
        """The class's results, as ``Results.rows`` gives them."""
        with self.controller.lock:
            return self.controller.results().rows()

    def close(self) -> None:
        """End the class: its link stops working. The panel stays, with the results."""
        self.controller.room.close()

    def __del__(self) -> None:
        """A class outlives any one panel."""
