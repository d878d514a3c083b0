"""The forms of the lobby and the editor: controls that the page draws, each with what a change to it does."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, NotRequired, TypedDict

from ..board.wire import BadRequest, Reply, Request
from ..core.declare.settings import Setting
from ..core.errors import SetupError
from ..core.text.words import quoted, typed_number

Holds = Literal["number", "flag", "choice", "text", "lines", "picture", "button", "note"]
Options = Mapping[str, str] | Iterable[str]


class FormControl(TypedDict):
    id: str
    holds: Holds
    label: str
    value: str | bool
    options: NotRequired[list[tuple[str, str]]]  # each value with its label
    short: NotRequired[str]  # shown in place of the label, which is then only spoken
    rule: NotRequired[str]
    primary: NotRequired[bool]  # the button that a form leads to


class FormGroup(TypedDict):
    title: str
    rows: list[list[FormControl]]


class ChangeControl(Request, do="control"):
    control: str
    value: str | bool
    sure: bool = False


def group(title: str, *rows: FormControl | list[FormControl]) -> FormGroup:
    return {"title": title, "rows": [r if isinstance(r, list) else [r] for r in rows if r]}


def short(control: FormControl, shown: str = "") -> FormControl:
    return {**control, "short": shown}


def primary(button: FormControl) -> FormControl:
    return {**button, "primary": True}


def remark(text: str, rule: str | None = None) -> FormControl:
    return {"id": text, "holds": "note", "label": text, "value": "", "rule": rule or ""}


class Controls:
    """Makes the controls of one screen, and remembers their actions until the next."""

    def __init__(self) -> None:
        self._actions: dict[str, Callable[[str | bool], Reply | None]] = {}

    def perform(self, id: str, value: str | bool) -> Reply | None:
        if id not in self._actions:
            raise BadRequest(f"there is no control {quoted(id)}")
        return self._actions[id](value)

    def button(self, id: str, label: str, press: Callable[[], Reply | None]) -> FormControl:
        self._actions[id] = lambda _: press()
        return {"id": id, "holds": "button", "label": label, "value": ""}

    def flag(
        self, id: str, label: str, value: bool, change: Callable[[bool], Reply | None]
    ) -> FormControl:
        self._actions[id] = lambda given: change(bool(given))
        return {"id": id, "holds": "flag", "label": label, "value": value}

    def text(
        self,
        id: str,
        label: str,
        value: str,
        change: Callable[[str], Reply | None],
        holds: Holds = "text",
    ) -> FormControl:
        # A lone surrogate, which a page can send, could not be saved.
        self._actions[id] = lambda given: change(
            str(given).strip().encode(errors="replace").decode()
        )
        return {"id": id, "holds": holds, "label": label, "value": value}

    def number(
        self, id: str, label: str, value: object, change: Callable[[int], Reply | None]
    ) -> FormControl:
        def read(typed: str) -> None:
            if (number := typed_number(typed)) is None:
                raise SetupError(label, f"expected a whole number, but found {quoted(typed)}.")
            change(number)

        return self.text(id, label, str(value), read, "number")

    def choice(
        self,
        id: str,
        label: str,
        value: str,
        options: Options,
        change: Callable[[str], Reply | None],
    ) -> FormControl:
        labels = dict(options) if isinstance(options, Mapping) else {o: o for o in options}
        labels.setdefault(value, value)

        def read(chosen: str | bool) -> None:
            if chosen not in labels:
                raise BadRequest(f"{id} has no option {quoted(chosen)}")
            change(str(chosen))

        self._actions[id] = read
        listed = list(labels.items())
        return {"id": id, "holds": "choice", "label": label, "value": value, "options": listed}


def setting_control(
    ui: Controls,
    setting: Setting,
    value: Any,
    change: Callable[[Any], Reply | None],
    *,
    checked: bool = True,
) -> FormControl:
    """The control for a game's setting. Unless `checked`, a number is passed on as it was typed."""
    id, label = f"setting:{setting.name}", setting.title
    if isinstance(setting.default, bool):
        control = ui.flag(id, label, value, change)
    elif isinstance(setting.default, str):
        control = ui.choice(id, label, value, setting.choices, change)
    elif checked:
        control = ui.number(id, label, value, change)
    else:
        control = ui.text(id, label, str(value), change, "number")
    return {**control, "rule": setting.rule}
