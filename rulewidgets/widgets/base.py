"""The base of every widget: a screen goes down as a trait, and clicks come up as messages."""

from __future__ import annotations

import inspect
import logging
import threading
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, get_args, get_origin

import anywidget
import ipywidgets  # type: ignore[import-untyped]
import traitlets

from ..board.controller import ToolWanted
from ..board.wire import Acknowledgement, BadRequest, Reply, Request, notice, read_request
from ..core.errors import FileError, IllegalMove, SetupError
from ..core.declare.rules import Rules
from ..core.text.words import suggestion
from ..drawing.assets import asset, assets_of
from . import reruns
from .publishers import publishing
from ..drawing.stills import framed

if TYPE_CHECKING:
    from ..publish.page import Part
from .tools import use_tool

S = TypeVar("S", bound=Mapping[str, object])
R = TypeVar("R", bound=Request)

_log = logging.getLogger("rulewidgets")
_IPYWIDGETS_OWN = ("model_id", "comm", "log")


class CloseGuest(Request, do="close-guest"):
    pass


class Bundle(anywidget.AnyWidget):
    """Holds the front end, and each game's rules and look, once for all widgets."""

    _esm = "export default {}"
    source = traitlets.Unicode().tag(sync=True)
    games = traitlets.Dict().tag(sync=True)
    _current: ClassVar[Bundle | None] = None

    def __init__(self) -> None:
        self._added: dict[str, Rules[Any]] = {}
        super().__init__(source=asset("bundle.js"))

    @classmethod
    def shared(cls) -> Bundle:
        if cls._current is None or cls._current.comm is None:
            cls._current = cls()
        return cls._current

    def add(self, games: tuple[Rules[Any], ...]) -> None:
        if new := {
            rules.name: rules for rules in games if self._added.get(rules.name) is not rules
        }:
            self._added |= new
            self.games = self.games | {name: assets_of(rules) for name, rules in new.items()}


class ScreenWidget(anywidget.AnyWidget, Generic[S, R]):
    """A widget that shows a screen of type S, and answers requests of the union R.

    A click arrives at `_receive`, which gives it to `_handle`. That changes something and calls
    `_draw`, which sends the new screen. `_receive` then acknowledges the click.
    """

    KIND: ClassVar[str]
    """It is drawn by js/src/widgets/KIND.tsx."""
    SCREEN: ClassVar[Any]
    REQUESTS: ClassVar[Any]

    _esm = traitlets.Unicode().tag(sync=True)
    _bundle = anywidget.WidgetTrait().tag(sync=True)
    _guest = anywidget.WidgetTrait().tag(sync=True)
    _screen = traitlets.Dict().tag(sync=True)
    _games: traitlets.List[str] = traitlets.List().tag(sync=True)

    _drawn: S

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        for base in vars(cls).get("__orig_bases__", ()):
            if get_origin(base) and issubclass(get_origin(base), ScreenWidget):
                cls.SCREEN, cls.REQUESTS = get_args(base)

    def __init__(self, **traits: Any) -> None:
        self.check_keywords(traits)
        self._own_lock = threading.RLock()
        self._revision = 0
        self._shown_games: tuple[Rules[Any], ...] = ()
        super().__init__(_esm=asset("loader.js"), _bundle=Bundle.shared(), **traits)
        # A Layout that the user gave may serve other widgets too.
        self._own_layout = (
            None if isinstance(traits.get("layout"), ipywidgets.Layout) else self.layout
        )
        self.on_msg(self._receive)
        reruns.on_rerun(self.retire)

    @classmethod
    def widget_keywords(cls, keywords: dict[str, Any]) -> dict[str, Any]:
        """Take ipywidgets' own keywords, such as `layout`, out of a mixed set."""
        own = ("layout", "tooltip", "tabbable", *_IPYWIDGETS_OWN)
        return {name: keywords.pop(name) for name in own if name in keywords}

    @classmethod
    def check_keywords(cls, keywords: Mapping[str, object]) -> None:
        """Refuse an unknown keyword, which traitlets would let pass without a word."""
        traits = {name for name, trait in cls.class_traits().items() if not trait.read_only}
        for name in keywords.keys() - traits - set(_IPYWIDGETS_OWN):
            named = inspect.signature(cls).parameters.values()
            known = [p.name for p in named if p.kind is not p.VAR_KEYWORD]
            hint = suggestion(name, (*known, *(trait for trait in traits if trait[0] != "_")))
            raise UnknownKeyword(cls.__name__, f'there is no keyword "{name}".{hint}')

    def _lock(self) -> AbstractContextManager[object]:
        return self._own_lock

    def _handle(self, request: R) -> Reply | None:
        """Carry out a click, and perhaps reply. An IllegalMove is shown as the reason why not."""
        raise NotImplementedError

    def _still(self) -> str:
        """The widget as HTML that survives JupyterLab's sanitizer, for when there is no kernel."""
        raise NotImplementedError

    def _draw(self, screen: S, *games: Rules[Any]) -> None:
        """Show `screen`, with the rules and looks of `games`, or of those that were last given."""
        with self.hold_sync():
            if games:
                self._bundle.add(games)
                self._shown_games, self._games = games, [rules.name for rules in games]
            # Only a visible change counts, or the revision would give away secret moves.
            if not self._revision or screen != self._drawn:
                self._revision += 1
                self._screen = {**screen, "kind": self.KIND, "revision": self._revision}
                self._drawn = screen  # last, so that an interrupt leaves it to be sent again

    def show_guest(self, guest: ScreenWidget[Any, Any] | None) -> None:
        """Show another widget in this one's place, with a button that comes back."""
        old, self._guest = self._guest, guest
        if old is not None:
            old.retire()

    def _receive(self, _widget: object, content: object, _buffers: object) -> None:
        message = dict(content) if isinstance(content, Mapping) else {}
        id, revision = message.pop("id", ""), message.pop("revision", None)
        reply: Reply = {}
        try:
            with self._lock():
                request = read_request(self.REQUESTS | CloseGuest, message)
                if isinstance(request, CloseGuest):
                    self.show_guest(None)
                elif revision == self._revision:
                    reply = self._answer(request)
                else:
                    _log.info("%s dropped a click on an old screen: %s", self.KIND, request.do)
        except BadRequest as error:
            _log.warning("%s refused a bad request: %r", self.KIND, str(error))
        except IllegalMove as refusal:
            reply = notice(str(refusal), refusal.rule)
        except (FileError, SetupError) as problem:
            reply = notice(str(problem))
        except Exception as error:
            reply = {"fault": f"{type(error).__name__}: {error}"}
            raise
        finally:
            answer: Acknowledgement = {**reply, "ack": str(id), "revision": self._revision}
            self.send(answer)

    def _answer(self, request: R) -> Reply:
        try:
            return self._handle(request) or {}
        except ToolWanted as wanted:
            return use_tool(self, wanted)

    def close(self) -> None:
        """Remove the widget from the page."""
        if hasattr(self, "_own_layout"):
            super().close()  # not if its arguments were refused, and so it never opened

    def retire(self) -> None:
        """Let go of a widget whose cell has been run again. Showing it once more revives it."""
        self.show_guest(None)
        self.close()
        if self._own_layout is not None:
            self._own_layout.close()
        self.__dict__.pop("_repr_mimebundle_", None)  # ipywidgets blanks this on closing

    def _revive(self) -> None:
        self.layout.open()
        self._bundle = Bundle.shared()
        self._bundle.add(self._shown_games)
        self.open()

    def send_state(self, key: str | Iterable[str] | None = None) -> None:
        """A screen holds no bytes, and ipywidgets' search for some would be a third of a click."""
        if key == {"_screen"}:
            self._send({"method": "update", "state": self.get_state(key), "buffer_paths": []})
        else:
            super().send_state(key)

    def set_state(self, sync_data: object) -> None:
        """State only ever goes down, so whatever the browser says of it is ignored."""

    def as_part(self) -> Part:
        """The widget as it goes into a page with no Python."""
        from ..publish.parts import part_of  # it imports every widget

        with self._lock():
            return part_of(self, self._drawn, framed(self._still()), self._shown_games)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        if publishing():
            from ..publish.parts import outputs  # it imports every widget

            return outputs([self], repr(self)), {}
        if self.comm is None:
            self._revive()
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle is not None:
            with self._lock():
                bundle[0].update({"text/plain": repr(self), "text/html": framed(self._still())})
        return bundle


class UnknownKeyword(SetupError, TypeError):
    """One of our errors, and what Python itself raises for an unknown keyword."""
