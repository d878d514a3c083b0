"""The form for a card of one's own, made from the keys that the game's cards take."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

from ..board.wire import Reply, notice
from ..core.cards import Catalog, Design, Json
from ..core.declare.faces import Face
from ..core.declare.rules import Rules
from ..core.errors import FileError, IllegalMove, SetupError
from ..core.fields import Fields
from ..core.own_cards import read_catalog
from ..core.text.words import fold, quoted, typed_number
from ..files.own_cards import keep_card, saved_cards
from ..play.form_controls import (
    Controls,
    FormControl,
    FormGroup,
    Holds,
    group,
    primary,
    remark,
    short,
)
from .draft import Draft
from .wordings import nearest_wordings, unexpected_word
from .workspace import Workspace

_EXPLAINED = {
    "kind": "Only a {} has an attack, and fights.",
    "family": "Some cards' texts name a family, and so affect only its cards.",
    "quiet": "A stunt to do instead, where noise is not wanted.",
    "difficulty": "How often a computer player fails the stunt, such as 20%.",
}


def _saved_only(draft: Draft) -> list[Json]:
    """The cards in `my-cards` that the draft has no card of the same name for."""
    with suppress(FileError):  # making a card says what is wrong with that file
        return [card for card in saved_cards(draft.rules) if not draft.catalog.get(card["name"])]
    return []


def every_design(draft: Draft) -> Catalog[Any]:
    saved = _saved_only(draft)
    return read_catalog(draft.rules, [*draft.cards, *saved]) if saved else draft.catalog


def with_saved_cards(draft: Draft, *names: str) -> Draft:
    """The draft with its own copy of each of these cards, so that its file holds them."""
    wanted = [card for card in _saved_only(draft) if fold(card["name"]) in map(fold, names)]
    return draft.but(cards=[*draft.cards, *wanted]) if wanted else draft


@lru_cache(maxsize=16)  # every screen asks
def _wordings(rules: Rules[Any], card_json: str) -> list[str]:
    card = json.loads(card_json)

    def read(text: str) -> object:
        return rules.read_design(Fields({**card, "text": text}, "", card))

    return nearest_wordings(card["text"], card["name"][:40], read)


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
            design = every_design(draft).find(name, "card")
            data = {**design.data(), **(design.definition() or {})}
            kept = (*draft.rules.design_keys, "picture")
            self.card = {key: data[key] for key in kept if data.get(key, "") != ""}
            self.card["name"] = f"My {name}" if draft.rules.designs().get(name) else name

    def _control(self, ui: Controls, key: str) -> FormControl:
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

    def _error(self) -> SetupError | None:
        try:
            read_catalog(self.workspace.draft.rules, [self.card] if self.card else [])
        except SetupError as error:
            return error
        return None

    def _offers(self) -> list[str]:
        error = self._error()
        if not (error and ".text" in error.place and "text" in self.card):
            return []
        return _wordings(self.workspace.draft.rules, json.dumps({**self.card, "picture": ""}))

    def problem(self) -> str:
        """Why the card cannot be made as it stands, once it has been begun."""
        if not (error := self._error()):
            return ""
        if self._offers():
            return "The game cannot read this text. Click a wording that works, if it is what you mean."
        if stop := unexpected_word(error):
            said = f"cannot read {quoted(stop.word)} here" if stop.word else "needs more words"
            return (
                f"The game {said}. Begin with a card that is like yours, to see how it is worded."
            )
        return f"{error.place.partition('.')[2].capitalize() or 'Not yet'}: {error.cause}"

    def make(self) -> Reply | None:
        if problem := self.problem() or ("" if self.card else "Give the card a name first."):
            raise IllegalMove(problem)
        rules = self.workspace.draft.rules
        self.card["name"] = self._face()["name"]
        self.workspace.edit(cards=self._cards())
        card, self.card, self.model = self.card, {}, ""
        keep_card(rules, card)
        if rules.designs().get(card["name"]):
            return notice(f"{card['name']} is changed in this position only.")
        return notice(
            f"{card['name']} is in the list, and in the deck builder, free play and print."
        )

    def buttons(self, ui: Controls, make: Callable[[], Reply | None]) -> list[FormControl]:
        exists = every_design(self.workspace.draft).get(self.card.get("name", ""))
        label = f"Replace {exists.name}" if exists else "Make the card"
        offers = [
            ui.button(f"own:offer{number}", text, partial(self._set, "text", text))
            for number, text in enumerate(self._offers())
        ]
        return [*offers, primary(ui.button("own:make", label, make))]

    def _rows(self, ui: Controls, keys: list[str]) -> Iterator[FormControl]:
        faces = (design.face() for design in self.workspace.draft.rules.designs())
        fighter = next((face.get("kind") for face in faces if face["stats"]), "")
        for key in keys:
            yield self._control(ui, key)
            if key in _EXPLAINED:
                yield remark(_EXPLAINED[key].format(fighter))

    def form(self, ui: Controls) -> FormGroup:
        rules, designs = self.workspace.draft.rules, every_design(self.workspace.draft)
        names = {"": "a blank card", **{design.name: design.name for design in designs}}
        # "Begin with" does what a file's `like` does.
        keys = [key for key in rules.design_keys if key not in ("picture", "like")]
        numbers = [key for key in keys if self._holds_number(key)]
        words = sorted((key for key in keys if key not in numbers), key=lambda key: key != "text")
        pictures = {design.picture: f"{design.name}'s" for design in designs}
        picture, paint = self.card.get("picture", ""), partial(self._set, "picture")
        pictures = {picture: "your own", **pictures, "": "none"}
        upload = ui.text("own:upload", "Upload a picture", "", paint, "picture")
        return group(
            "",
            ui.choice("own:model", "Begin with", self.model, names, self._copy),
            self._control(ui, "name"),
            [self._control(ui, key) for key in numbers],
            *self._rows(ui, words),
            [
                ui.choice("own:picture", "Picture", picture, pictures, paint),
                short(upload, "Upload"),
            ],
        )
