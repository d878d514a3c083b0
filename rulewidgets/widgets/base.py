"""The base of every widget: a screen goes down as a trait, and clicks come up as messages."""

from __future__ import annotations

import threading
from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import asdict
from typing import Any, ClassVar

import anywidget
import traitlets

from ..board.requests import BadRequest, Request
from ..core.cards import Json
from ..core.errors import FileError, IllegalMove, SetupError
from ..core.rulebook import Rulebook
from ..paper.assets import asset
from . import reruns
from .stills import framed


class _Bundle(anywidget.AnyWidget):
    """Holds the front end once for all widgets. Each of those carries only a tiny loader."""

    _esm = "export default {}"
    source = traitlets.Unicode().tag(sync=True)
    _current: ClassVar[_Bundle | None] = None

    @classmethod
    def shared(cls) -> _Bundle:
        if cls._current is None or cls._current.comm is None:
            cls._current = cls(source=asset("bundle.js"))
        return cls._current


class ScreenWidget(anywidget.AnyWidget):
    _KIND: ClassVar[str]
    """The component that draws it: see js/src/index.tsx."""

    _esm = traitlets.Unicode().tag(sync=True)
    _bundle = anywidget.WidgetTrait().tag(sync=True)
    _screen = traitlets.Dict().tag(sync=True)
    _book = traitlets.Dict().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        self._own_lock = threading.RLock()
        self._drawn: Json = {}
        self._revision = 0
        self._rulebook: Rulebook | None = None
        super().__init__(_esm=asset("loader.js"), _bundle=_Bundle.shared(), **traits)
        self.on_msg(self._receive)
        reruns.on_rerun(self._retire)

    def _lock(self) -> AbstractContextManager[object]:
        return self._own_lock

    def _handle(self, request: Request) -> Json | None:
        """Carry out a click, and perhaps reply. An IllegalMove is shown as the reason why not."""
        raise BadRequest("do")

    def _still(self) -> str:
        """The widget as HTML that survives JupyterLab's sanitizer, for when there is no kernel."""
        raise NotImplementedError

    def _draw(self, screen: Json, rulebook: Rulebook | None = None) -> None:
        with self.hold_sync():
            if rulebook is not None and rulebook != self._rulebook:
                self._rulebook = rulebook
                self._book = {rule.id: asdict(rule) for rule in rulebook.rules}
            # Only a visible change counts, or the revision would give away secret moves.
            if screen != self._drawn:
                self._drawn = screen
                self._revision += 1
                self._screen = {**screen, "kind": self._KIND, "revision": self._revision}

    def _receive(self, _widget: object, content: object, _buffers: object) -> None:
        if not isinstance(content, Mapping):
            return
        reply: Json = {}
        try:
            with self._lock():
                request = Request(content)
                if request.get("revision", int) == self._revision:
                    reply = self._handle(request) or {}
        except BadRequest:
            pass
        except IllegalMove as refusal:
            reply = {"notice": {"text": str(refusal), "rule": refusal.rule}}
        except (FileError, SetupError) as problem:
            reply = {"notice": {"text": str(problem), "rule": None}}
        except Exception as error:
            reply = {"fault": f"{type(error).__name__}: {error}"}
            raise
        finally:
            self.send({**reply, "ack": content.get("id"), "revision": self._revision})

    def _retire(self) -> None:
        """Let go of a widget whose cell has been run again. Showing it once more revives it."""
        self.close()
        self.layout.close()
        self.__dict__.pop("_repr_mimebundle_", None)  # ipywidgets blanks this on closing

    def _revive(self) -> None:
        self.layout.open()
        self._bundle = _Bundle.shared()
        self.open()

    def set_state(self, sync_data: object) -> None:
        """State only ever goes down, so whatever the browser says of it is ignored."""

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json] | None:
        if self.comm is None:
            self._revive()
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle is not None:
            with self._lock():
                bundle[0].update({"text/plain": repr(self), "text/html": framed(self._still())})
        return bundle
