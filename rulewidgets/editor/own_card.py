"""The form for a card of one's own, made from the keys that the game's cards take."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from ..core.cards import Design, Json
from ..core.declare.faces import Face
from ..core.errors import IllegalMove, SetupError
from ..core.own_cards import read_catalog
from ..core.text.words import fold, typed_number
from .controls import Control, ControlGroup, Controls, Holds, group, short
from .workspace import Workspace


class OwnCard:
    """The card that is being made. It joins the draft only once it is a whole one."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.card: Json = {}
        self.model = ""

    def _cards(self) -> list[Json]:
        """The draft's own cards with this one, in place of any of its name."""
        name = fold(self.card.get("name", ""))
        return [
            *(card for card in self.workspace.draft.cards if fold(card["name"]) != name),
            self.card,
        ]

    def _face(self) -> Face:
        catalog = read_catalog(self.workspace.draft.rules, [self.card])
        design: Design = catalog.find(self.card["name"], "name")
        return design.face()

    def preview(self) -> Face | None:
        with suppress(SetupError):
            return self._face()
        return None

    def _set(self, key: str, typed: str) -> None:
        column = self.workspace.draft.rules.columns.get(key)
        value: object = typed
        if column and column.holds == "chance":
            with suppress(ValueError):
                value = float(typed.removesuffix("%")) / (100 if "%" in typed else 1)
        elif self._holds_number(key) and (number := typed_number(typed)) is not None:
            value = number
        self.card = {k: v for k, v in {**self.card, key: value}.items() if v != ""}

    def _holds_number(self, key: str) -> bool:
        rules = self.workspace.draft.rules
        if key in rules.columns:
            return rules.columns[key].holds == "number"
        return any(type(getattr(design, key, None)) is int for design in rules.designs())

    def _copy(self, name: str) -> None:
        self.model, draft = name, self.workspace.draft
        if name:
            data = draft.catalog.find(name, "card").data()
            kept = (*draft.rules.design_keys, "picture")
            self.card = {key: data[key] for key in kept if data.get(key, "") != ""}
            own = any(card["name"] == name for card in draft.cards)
            self.card["name"] = name if own else f"My {name}"

    def _control(self, ui: Controls, key: str) -> Control:
        rules, value = self.workspace.draft.rules, str(self.card.get(key, ""))
        id, label, change = (
            f"own:{key}",
            key.replace("_", " ").capitalize(),
            partial(self._set, key),
        )
        column = rules.columns.get(key)
        if column and column.holds == "word":
            words = (str(getattr(design, key, "")) for design in rules.designs())
            return ui.choice(id, label, value, ["", *words], change)
        holds: Holds = "number" if self._holds_number(key) else "lines" if key == "text" else "text"
        return ui.text(id, label, value, change, holds)

    def problem(self) -> str:
        """Why the card cannot be made as it stands, once it has been begun."""
        try:
            read_catalog(self.workspace.draft.rules, [self.card] if self.card else [])
        except SetupError as error:
            return f"{error.place.partition('.')[2].capitalize() or 'Not yet'}: {error.cause}"
        return ""

    def make(self) -> None:
        if problem := self.problem() or ("" if self.card else "Give the card a name first."):
            raise IllegalMove(problem)
        self.card["name"] = self._face()["name"]
        self.workspace.edit(cards=self._cards())
        self.card, self.model = {}, ""

    def form(self, ui: Controls) -> ControlGroup:
        draft = self.workspace.draft
        names = {"": "a blank card", **{design.name: design.name for design in draft.catalog}}
        keys = [key for key in draft.rules.design_keys if key != "picture"]
        numbers = [key for key in keys if self._holds_number(key)]
        pictures = {design.picture: f"{design.name}'s" for design in draft.catalog}
        picture, paint = self.card.get("picture", ""), partial(self._set, "picture")
        pictures = {picture: "your own", **pictures, "": "none"}
        upload = ui.text("own:upload", "Upload a picture", "", paint, "picture")
        return group(
            "",
            ui.choice("own:model", "Begin with", self.model, names, self._copy),
            self._control(ui, "name"),
            [self._control(ui, key) for key in numbers],
            *(
                self._control(ui, key)
                for key in sorted(keys, key=lambda key: key != "text")
                if key not in numbers
            ),
            [
                ui.choice("own:picture", "Picture", picture, pictures, paint),
                short(upload, "Upload"),
            ],
        )
