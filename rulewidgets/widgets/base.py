"""The base of every widget: a screen goes down as a trait, and clicks come up as messages."""

from __future__ import annotations

import inspect
import logging
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, ClassVar, Generic, TypeVar

import anywidget
import ipywidgets  # type: ignore[import-untyped]
import traitlets

from ..board.base import Controller, Response, reply_to
from ..board.controller import BoardController
from ..board.replay import ReplayBoard
from ..board.requests import UseTool
from ..board.wire import Acknowledgement, Reply, Request, notice, question, read_request
from ..core.declare.rules import Rules
from ..core.errors import SetupError
from ..core.text.words import count, suggestion
from ..drawing.assets import asset, assets_of
from ..drawing.stills import framed
from ..progress import SWITCH_OFF
from ..progress.log import log_in_use
from ..publish.mode import publishing
from . import reruns
from .board_tools import use_tool
from .progress_feed import ProgressFeed

C = TypeVar("C", bound=Controller[Any, Any])

_log = logging.getLogger("rulewidgets")
_IPYWIDGETS_OWN = ("model_id", "comm", "log")


class CloseGuest(Request, do="close-guest"):
    pass


class SendToClass(Request, do="send-to-class"):
    playing: int = 0  # unfinished tables. The page counts them: the class may be another kernel's
    sure: bool = False


class Bundle(ProgressFeed):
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

    def add(self, games: Iterable[Rules[Any]]) -> None:
        if new := {
            rules.name: rules for rules in games if self._added.get(rules.name) is not rules
        }:
            self._added |= new
            self.games = self.games | {name: assets_of(rules) for name, rules in new.items()}


class ScreenWidget(anywidget.AnyWidget, Generic[C]):
    """Shows a controller in a notebook.

    A click arrives at `_receive`, which gives it to the controller. That changes something and
    calls `_redraw`, which sends the new screen. `_receive` then acknowledges the click.
    """

    _esm = traitlets.Unicode().tag(sync=True)
    _bundle = anywidget.WidgetTrait().tag(sync=True)
    _guest = anywidget.WidgetTrait().tag(sync=True)
    _screen = traitlets.Dict().tag(sync=True)
    _games: traitlets.List[str] = traitlets.List().tag(sync=True)

    controller: C
    _is_retired = False

    def __init__(self, controller: C, **traits: Any) -> None:
        self.check_keywords(traits)
        self.controller, self._revision = controller, 0
        self._drawn: Mapping[str, object] = {}
        super().__init__(_esm=asset("loader.js"), _bundle=Bundle.shared(), **traits)
        # A Layout that the user gave may serve other widgets too.
        self._own_layout = (
            None if isinstance(traits.get("layout"), ipywidgets.Layout) else self.layout
        )
        self.on_msg(self._receive)
        reruns.on_rerun(self.retire)
        self._show(controller)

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

    def _show(self, controller: C) -> None:
        self.controller, controller.changed = controller, self._redraw
        controller.open()

    def _redraw(self) -> None:
        if self.comm is None:
            return
        with self.controller.lock:
            screen, games = self.controller.screen(), self.controller.games()
            with self.hold_sync():
                self._bundle.add(games)
                self._games = [rules.name for rules in games]
                # Only a visible change counts, or the revision would give away secret moves.
                if screen != self._drawn:
                    self._revision += 1
                    self._screen = {
                        **screen,
                        "kind": self.controller.KIND,
                        "revision": self._revision,
                    }
                    self._drawn = screen  # last, so that an interrupt leaves it to be sent again
                self._set_traits()

    def _set_traits(self) -> None:
        """Bring the widget's own traits into step with its controller."""

    def _show_guest(self, controller: Controller[Any, Any] | None) -> None:
        """Show another controller in this one's place, with a button that comes back."""
        old, self._guest = self._guest, controller and Guest(controller, give_way=self._show_guest)
        if old is not None:
            old.retire()

    def _receive(self, _widget: object, content: object, _buffers: object) -> None:
        message = dict(content) if isinstance(content, Mapping) else {}
        id, revision = message.pop("id", ""), message.pop("revision", None)
        reply: Reply = {}
        try:
            with self.controller.lock:
                reply = reply_to(lambda: self._answer(message, revision))
        except Exception as error:
            reply = {"fault": f"{type(error).__name__}: {error}"}
            raise
        finally:
            answer: Acknowledgement = {**reply, "ack": str(id), "revision": self._revision}
            self.send(answer)

    def _answer(self, message: Mapping[str, object], revision: object) -> Reply:
        controller = self.controller
        request = read_request(controller.REQUESTS | CloseGuest | SendToClass, message)
        if isinstance(request, CloseGuest):
            self._show_guest(None)
            return {}
        if revision != self._revision and not self._takes_old_click(request):
            _log.info("%s dropped a click on an old screen: %s", controller.KIND, request.do)
            return {}
        response = self._respond(request)
        if isinstance(response, Controller):
            self._show_guest(response)
            return {}
        return response or {}

    def _takes_old_click(self, request: Request) -> bool:
        # Each answer from a phone redraws a vote. Its own click names the round that it was made in.
        in_round = getattr(request, "round", None) is not None
        return self.controller.CHANGES_UNASKED or request.any_screen or in_round

    def _respond(self, request: Request) -> Response:
        if isinstance(request, SendToClass):
            if request.playing and not request.sure:
                games = count(request.playing, "unfinished game")
                return question(f"This ends the class's {games}. Send it anyway?", "Send")
            from ..classroom.room import send_to_class  # slow to import, and seldom needed

            return notice(send_to_class(self.controller))
        if isinstance(request, UseTool):
            return use_tool(request.tool, self.controller.board_for(request.tool))
        return self.controller.receive(request)

    def close(self) -> None:
        """Remove the widget from the page."""
        if hasattr(self, "_own_layout"):
            self.controller.close()
            super().close()  # not if its arguments were refused, and so it never opened

    def retire(self) -> None:
        """Let go of a widget whose cell has been run again. Showing it once more revives it."""
        self._show_guest(None)
        ScreenWidget.close(self)  # a Classroom's own would end its class
        if self._own_layout is not None:
            self._own_layout.close()
        self.__dict__.pop("_repr_mimebundle_", None)  # ipywidgets blanks this on closing
        self._is_retired = True

    @property
    def model_id(self) -> Any:
        """An HBox asks for this, and may be given a widget from an earlier run of its cell."""
        if self._is_retired:
            self._revive()
        return super().model_id

    def _revive(self) -> None:
        self._is_retired = False
        self.layout.open()
        self._bundle = Bundle.shared()
        anywidget.AnyWidget.open(self)
        self._show(self.controller)

    def send_state(self, key: str | Iterable[str] | None = None) -> None:
        """A screen holds no bytes, and ipywidgets' search for some would be a third of a click."""
        if key == {"_screen"}:
            self._send({"method": "update", "state": self.get_state(key), "buffer_paths": []})
        else:
            super().send_state(key)

    def set_state(self, sync_data: object) -> None:
        """State only ever goes down, so whatever the browser says of it is ignored."""

    def __repr__(self) -> str:
        return repr(self.controller)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        if publishing():
            return _published(self), {}
        if self._is_retired:
            self._revive()
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle is not None:
            with self.controller.lock:
                still = framed(self.controller.still())
                bundle[0].update({"text/plain": repr(self), "text/html": still})
        return bundle


class SteppedWidget(ScreenWidget[C]):
    """A widget that may show a worked example, which the page steps through by itself."""

    step = traitlets.Int(0).tag(sync=True)
    _example_name = ""
    """What its lesson knows it by, so that Continue can lead back to it."""

    def _replay(self) -> ReplayBoard | None:
        return self.controller.replay if isinstance(self.controller, BoardController) else None

    @traitlets.validate("step")
    def _validate_step(self, proposal: Any) -> int:
        last = len(replay.example.pages) - 1 if (replay := self._replay()) else 0
        return max(0, min(int(proposal.value), last))  # as a slider does

    @traitlets.observe("step")
    def _show_step(self, change: Any) -> None:
        if (replay := self._replay()) and change.new != replay.step:
            replay.show_step(change.new)

    def _set_traits(self) -> None:
        super()._set_traits()
        if replay := self._replay():
            self.step = replay.step

    def set_state(self, sync_data: object) -> None:
        """The page tells us its step, and nothing else."""
        if isinstance(sync_data, dict) and type(step := sync_data.get("step")) is int:
            before = self.step
            anywidget.AnyWidget.set_state(self, {"step": step})
            if self._example_name and self.step != before:
                self._note_place()

    def _join_lesson(self, name: str) -> None:
        """A notebook that keeps no progress is not made to."""
        if name and (log := log_in_use()):
            from ..course.resume import step_left_at  # a first board needs none of the course

            self._example_name, self.step = name, self.step or step_left_at(log, name)

    def _note_place(self) -> None:
        if (log := log_in_use()) and (replay := self._replay()):
            from ..course.resume import note_example

            note_example(log, self._example_name, replay.game.title or "Example", self.step)


class Guest(SteppedWidget[Controller[Any, Any]]):
    """Any controller, opened from another widget and shown in its place."""

    def __init__(
        self,
        controller: Controller[Any, Any],
        example_name: str = "",
        give_way: Callable[[Controller[Any, Any]], None] | None = None,
    ) -> None:
        self._give_way = give_way
        super().__init__(controller)
        self._join_lesson(example_name)

    def _show_guest(self, controller: Controller[Any, Any] | None) -> None:
        if self._give_way and controller and not controller.IS_DETOUR:
            self._give_way(controller)
        else:
            super()._show_guest(controller)


class UnknownKeyword(SetupError, TypeError):
    """One of our errors, and what Python itself raises for an unknown keyword."""


def _controllers_in(widget: object) -> Iterator[Controller[Any, Any]]:
    """Ours, out of an HBox or the like, whose other widgets could do nothing in a page."""
    if isinstance(widget, ScreenWidget):
        yield widget.controller
    for child in getattr(widget, "children", ()):
        yield from _controllers_in(child)


def _published(widget: Any, **options: object) -> Any:
    from ..publish.parts import outputs  # slow to import, and a live board needs none of it

    ours = list(_controllers_in(widget))
    return outputs(ours, repr(widget)) if ours else widget._repr_mimebundle_(**options)


if publishing():
    os.environ.setdefault(SWITCH_OFF, "off")  # no page shows a teacher's tries, or adds to them
    if shell := "IPython" in sys.modules and sys.modules["IPython"].get_ipython():
        shell.display_formatter.mimebundle_formatter.for_type(ipywidgets.Box, _published)
