"""Setting up: a table of every zone, and the controls for all else that a start can say."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import islice, product
from typing import Any, Literal, TypedDict

from ..board.wire import BadRequest, Cited, Reply
from ..core.cards import Json
from ..core.declare.faces import CardView, Face, Stat
from ..core.declare.rules import Rules
from ..core.declare.scene import zone_key
from ..core.declare.settings import Setting
from ..core.declare.start_form import Key
from ..core.errors import IllegalMove
from ..core.state import SHARED, Place
from ..games import known_games
from ..play.form_controls import Controls, FormControl, FormGroup, group, setting_control, short
from . import sources
from .own_card import OwnCard, every_design, with_saved_cards
from .position import UNKNOWN, Position
from .workspace import Workspace

Side = Literal["cards", "settings", "own-card"]
_MOST_SEATS = 4
_ROWS_TRIED = 300


class LaidZone(TypedDict):
    key: str
    label: str
    spoken: str
    heap: bool  # it is neither in play nor a hand, and so gets little room
    cards: list[CardView]
    unknown: FormControl | None


class LaidSeat(TypedDict):
    player: str  # empty for the zones that all share
    counters: list[FormControl]
    zones: list[LaidZone]


class SetUpScreen(TypedDict):
    games: list[FormControl]
    game: str  # the id of the one in use
    general: list[FormControl]
    seats: list[LaidSeat]
    rows: list[FormGroup]
    faces: list[Face]
    zone: str  # where the next card goes
    card: str  # the one whose controls are on show
    details: list[FormControl]
    side: Side
    form: list[FormGroup]
    preview: Face | None
    canMeet: bool
    problem: Cited | None


@cache
def _first_zone(rules: Rules[Any]) -> str:
    """Where cards go at first: into play if one can lie there alone, or else into a hand."""
    draft, card = sources.blank(rules), {"id": "a", "card": next(iter(rules.designs())).name}
    for zone in rules.teaching.in_play[:1]:
        laid = draft.position.with_card((zone, draft.players[0]), card)
        if not draft.but(start=laid.table).impossible:
            return zone
    return "hand"


class SetUpTab:
    """What is selected on the table, and what a click there does to the draft's position."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.zone = self.card = ""
        self.side: Side = "cards"
        self._own_cards: dict[str, OwnCard] = {}

    @property
    def own_card(self) -> OwnCard:
        """Each game has its own, so that a half-made card outlasts a switch of game."""
        return self._own_cards.setdefault(self.workspace.draft.rules.name, OwnCard(self.workspace))

    @property
    def position(self) -> Position:
        return self.workspace.draft.position

    def _places(self) -> dict[str, Place]:
        return {zone_key(*place): place for place in self.position.places()}

    def _chosen_place(self) -> Place:
        places = self._places()
        first = (_first_zone(self.workspace.draft.rules), self.position.players[0])
        return places.get(self.zone) or places.get(zone_key(*first)) or next(iter(places.values()))

    def _place_name(self, place: Place) -> str:
        zone, owner = place
        name = self.workspace.draft.rules.teaching.zone_names.get(zone, zone)
        return f"{owner}'s {name}" if owner else f"the {name}"

    # Clicks

    def point(self, key: str) -> None:
        if key in self._places():
            self.zone, self.card, self.side = key, "", "cards"
        elif self.position.find(key.removeprefix("c:")):
            self.card, self.side = key.removeprefix("c:"), "cards"
        else:
            raise BadRequest("key")

    def put(self, name: str, zone: str | None) -> None:
        if zone is not None:
            self.point(zone)
        draft = with_saved_cards(self.workspace.draft, name)
        design = draft.catalog.find(name, "card")
        self.card = self.position.fresh_id(design.name)
        entry = {"id": self.card, "card": design.name}
        laid = self.position.with_card(self._chosen_place(), entry)
        self.workspace.change(draft.but(start=laid.plain().table))

    def move(self, id: str, zone: str) -> None:
        found, place = self.position.find(id), self._places().get(zone)
        if not (found and place):
            raise BadRequest("card")
        entry, old = found
        kept = entry if old[0] == place[0] else {"id": id, "card": entry["card"]}
        self.card = id
        self.workspace.arrange(self.position.without(id).with_card(place, kept))

    def meet(self, first: str, second: str) -> None:
        draft = with_saved_cards(self.workspace.draft, first, second)
        designs = (draft.catalog.find(name, "card") for name in (first, second))
        self.workspace.begin(sources.meeting(draft, *designs))
        for depth, made in enumerate(self.workspace.draft.line.transitions):
            for number, event in enumerate(made.after.events, 1):
                if {first, second} == {str(event.source), str(event.target)}:
                    self.workspace.go(depth, number)  # it stays at the last event between the two

    # Showing

    def screen(self, ui: Controls) -> SetUpScreen:
        draft, error = self.workspace.draft, self.workspace.draft.impossible
        owners = dict.fromkeys(owner for _, owner in self.position.places())
        own_card = self.side == "own-card"
        problem = self._misplaced()
        if error:
            cause = error.cause.replace(f" ({error.rule})", "")
            problem = {"text": f"This cannot be: {cause}", "rule": error.rule}
        if own_card and (unfinished := self.own_card.problem()):
            problem = {"text": unfinished, "rule": None}
        designs = sorted(every_design(draft), key=lambda design: design.origin != "custom")
        return {
            "games": list(self._games(ui)),
            "game": f"game:{draft.rules.name}",
            "general": list(self._general(ui)),
            "seats": [self._seat(ui, owner) for owner in owners],
            "rows": [self._rows(ui, key) for key in self._game_keys() if key.holds == "rows"],
            "faces": [design.face() for design in designs],
            "zone": zone_key(*self._chosen_place()),
            "card": f"c:{self.card}",
            "details": self.own_card.buttons(ui, self._make_card)
            if own_card
            else list(self._details(ui)),
            "side": self.side,
            "form": [self.own_card.form(ui) if own_card else self._settings(ui)],
            "preview": self.own_card.preview() if own_card else None,
            "canMeet": draft.rules.meet is not None,
            "problem": problem,
        }

    def _misplaced(self) -> Cited | None:
        """A position may hold what play could not lead to, but its author should know."""
        draft = self.workspace.draft
        zones = {zone.name: zone for zone in draft.rules.state.ZONES}
        for entry, place in self.position.cards():
            if not (zone := zones[place[0]]).fits(draft.catalog.find(entry["card"], "card")):
                text = f"{zone.about} In a real game, {entry['card']} could not be set there."
                return {"text": text, "rule": zone.rule}
        return None

    def _make_card(self) -> Reply | None:
        reply = self.own_card.make()
        self.side = "cards"
        return reply

    def _games(self, ui: Controls) -> Iterator[FormControl]:
        def pick(rules: Any) -> None:
            if rules is not self.workspace.draft.rules:
                self.workspace.switch_game(rules)
                self.side, self.zone = "cards", ""

        games = [kind.rules for kind in known_games().values()]
        in_use = (self.workspace.origin.rules, self.workspace.draft.rules)
        for name, rules in {rules.name: rules for rules in (*games, *in_use)}.items():
            label = name.replace("-", " ").title() if name.islower() else name
            yield ui.button(f"game:{name}", label, partial(pick, rules))

    def _applies(self, key: Key) -> bool:
        return not key.stages or self.position.stage() in key.stages

    def _game_keys(self) -> list[Key]:
        return list(filter(self._applies, self.workspace.draft.rules.start_form.game))

    def _general(self, ui: Controls) -> Iterator[FormControl]:
        workspace, position = self.workspace, self.position
        if stages := workspace.draft.rules.start_form.stages:
            yield ui.choice(
                "stage",
                "Stage",
                position.stage(),
                stages,
                lambda s: workspace.arrange(position.at_stage(s)),
            )

        def change(key: str, value: object) -> None:
            moved = position.with_key(SHARED, "to_move", None) if key == "active" else position
            workspace.arrange(moved.with_key(SHARED, key, value))

        # Whose turn it is may follow from the rest, and so be in no table.
        implied = (
            {}
            if workspace.draft.impossible
            else workspace.draft.line.transitions[0].after.snapshot()
        )
        for key in self._game_keys():
            if key.holds != "rows":
                who = implied.get(key.name) if key.holds == "player" else None
                put = partial(change, key.name)
                yield from self._control(ui, "", key, position.table, put, who)

    def _settings(self, ui: Controls) -> FormGroup:
        workspace, draft = self.workspace, self.workspace.draft

        def control(setting: Setting) -> FormControl:
            def change(value: object) -> None:
                changed = {**draft.settings, setting.name: value}
                if value == setting.default:
                    del changed[setting.name]
                workspace.edit(settings=changed)

            value = draft.settings.get(setting.name, setting.default)
            return setting_control(ui, setting, value, change)

        seats = [str(n) for n in draft.rules.seats if n <= max(_MOST_SEATS, draft.rules.seats[0])]
        players = ui.choice(
            "players",
            "Players",
            str(len(draft.players)),
            seats,
            lambda amount: workspace.change(sources.with_players(draft, int(amount))),
        )
        seed = ui.number(
            "seed", "Deal unknown cards by seed", draft.seed, lambda n: workspace.edit(seed=n)
        )
        settings: list[FormControl] = list(map(control, draft.rules.settings))
        return group("", [players] * (len(seats) > 1), *settings, seed)

    def _control(
        self,
        ui: Controls,
        of: str,
        key: Key,
        table: Json,
        change: Callable[[object], None],
        default: object = None,
    ) -> Iterator[FormControl]:
        """The control for one key of `table`. A value that goes without saying is taken out."""
        id, players = f"{of}.{key.name}", self.position.players
        usual = key.default if default is None else default
        if key.holds == "flag":
            on = bool(table.get(key.name, usual))
            yield ui.flag(id, key.label, on, lambda on: change(None if on == bool(usual) else on))
        elif key.holds == "number":
            usual = key.low if usual is None else usual
            amount = table.get(key.name, usual)
            yield ui.number(id, key.label, amount, lambda n: change(None if n == usual else n))
        elif key.holds == "players":
            named = set(table.get(key.name, ()))

            def toggle(player: str, _: bool) -> None:
                change([name for name in players if name in named ^ {player}])

            for name in players:
                label = f"{key.label}: {name}"
                yield ui.flag(f"{id}.{name}", label, name in named, partial(toggle, name))
        else:
            value = str(table.get(key.name) or usual or "")
            options = ({} if value and key.holds == "player" else {"": "none"}) | self._things(key)
            yield ui.choice(id, key.label, value, options, lambda chosen: change(chosen or None))

    def _things(self, key: Key) -> dict[str, str]:
        """The players and the cards in sight that `key` could name."""
        things = {} if key.holds == "card" else {name: name for name in self.position.players}
        zones = key.zones or self.workspace.draft.rules.teaching.in_play
        for entry, (zone, owner) in () if key.holds == "player" else self.position.cards():
            if zone in zones or not zones:
                name = f"{owner}'s {entry['card']}" if owner else entry["card"]
                twins = sum(other.partition(" #")[0] == name for other in things.values())
                things[entry["id"]] = f"{name} #{twins + 1}" if twins else name
        return things

    def _rows(self, ui: Controls, key: Key) -> FormGroup:
        rows: list[Json] = self.position.table.get(key.name, [])

        def put(changed: list[Json]) -> None:
            self.workspace.arrange(self.position.with_key(SHARED, key.name, changed))

        def change(index: int, part: str, value: object) -> None:
            row = {k: v for k, v in {**rows[index], part: value}.items() if v is not None}
            put([*rows[:index], row, *rows[index + 1 :]])

        def controls(n: int) -> Iterator[FormControl]:
            for part in filter(self._applies, key.parts):
                yield from self._control(
                    ui, f"{key.name}{n}", part, rows[n], partial(change, n, part.name)
                )
            remove = partial(put, rows[:n] + rows[n + 1 :])
            yield short(
                ui.button(f"{key.name}{n}", f"Remove row {n + 1} of {key.label}", remove), "×"
            )

        add = ui.button(f"add:{key.name}", f"Add to {key.label}", lambda: put(self._one_more(key)))
        return group(key.label, *(list(controls(n)) for n in range(len(rows))), short(add, "+ Add"))

    def _one_more(self, key: Key) -> list[Json]:
        """Its rows with another, which is one that the rules allow if there is any."""
        rows, parts = self.position.table.get(key.name, []), [p for p in key.parts if not p.stages]
        longer = [
            [*rows, {part.name: value for part, value in zip(parts, values, strict=True)}]
            for values in islice(product(*map(self._things, parts)), _ROWS_TRIED)
        ]
        if not longer:
            raise IllegalMove("Put some cards in play first.")
        starts = (self.position.with_key(SHARED, key.name, more).table for more in longer)
        possible = (s for s in starts if not self.workspace.draft.but(start=s).impossible)
        return next((list(start[key.name]) for start in possible), longer[0])

    def _seat(self, ui: Controls, owner: str) -> LaidSeat:
        workspace, position = self.workspace, self.position

        def change(key: str, value: object) -> None:
            workspace.arrange(position.with_key(owner, key, value))

        counters = [
            short({**control, "label": f"{owner}'s {key.label.lower()}"}, key.label)
            for key in filter(self._applies, workspace.draft.rules.start_form.seat if owner else ())
            for control in self._control(
                ui, f"p:{owner}", key, position.keys_of(owner), partial(change, key.name)
            )
        ]
        zones = [self._zone(ui, place) for place in position.places() if place[1] == owner]
        return {"player": owner, "counters": counters, "zones": zones}

    def _zone(self, ui: Controls, place: Place) -> LaidZone:
        workspace, position, key = self.workspace, self.position, zone_key(*place)
        entries, name = position.zone(place), self._place_name(place)
        kind = next(zone for zone in workspace.draft.rules.state.ZONES if zone.name == place[0])
        unknown = ui.number(
            key,
            f"Unknown cards in {name}",
            entries.count(UNKNOWN),
            lambda amount: workspace.arrange(position.with_unknown(place, amount)),
        )
        in_play = workspace.draft.rules.teaching.in_play
        hidden = kind.seen_by != "all" or UNKNOWN in entries
        return {
            "key": key,
            "label": workspace.draft.rules.teaching.zone_names.get(place[0], place[0]),
            "spoken": name,
            "heap": place[0] not in (*in_play, "hand")
            and bool(in_play or kind.seen_by == "nobody"),
            "cards": [self._card(entry) for entry in entries if isinstance(entry, dict)],
            "unknown": short(unknown, "unknown") if hidden else None,
        }

    def _card(self, entry: Json) -> CardView:
        face = self.workspace.draft.catalog.find(entry["card"], "card").face()
        stats: list[Stat] = [(stat[0], entry.get(stat[0], stat[1])) for stat in face["stats"]]
        marks = [key.replace("_", " ") for key, value in entry.items() if value is True]
        return {"key": f"c:{entry['id']}", "name": face["name"], "stats": stats, "marks": marks}

    def _details(self, ui: Controls) -> Iterator[FormControl]:
        workspace, position, id = self.workspace, self.position, self.card
        if not (found := position.find(id)):
            return
        entry, place = found
        design = workspace.draft.catalog.find(entry["card"], "card")
        places = {key: self._place_name(other) for key, other in self._places().items()}
        yield ui.choice(
            "lies", f"{design.name} lies in", zone_key(*place), places, partial(self.move, id)
        )

        def change(key: str, value: object) -> None:
            workspace.arrange(position.with_card_key(id, key, value))

        for key in filter(self._applies, workspace.draft.rules.start_form.card):
            if key.fits(design) and (not key.zones or place[0] in key.zones):
                printed = getattr(design, key.name, None) if key.holds == "number" else None
                yield from self._control(
                    ui, f"c:{id}", key, entry, partial(change, key.name), printed
                )
        remove = ui.button(
            f"remove:{id}", f"Remove {design.name}", lambda: workspace.arrange(position.without(id))
        )
        yield short(remove, "Remove")
