"""A draft to begin with: blank, or from a file, a game, a player's view or two cards."""

from __future__ import annotations

from typing import Any

from ..core import limits
from ..core.cards import HIDDEN, Design, Json
from ..core.declare.rules import Rules
from ..core.errors import IllegalMove, SetupError
from ..core.history import History
from ..core.own_cards import own_entries
from ..core.setup import Setup
from ..core.start import as_table
from ..exercises.kinds import assignment_of
from ..files.disk import StrPath, read_text
from ..files.game_file.steps import Script
from ..files.game_file.toml_text import read_toml
from ..files.game_file.writer import game_tables
from ..games import open_file, open_source
from .draft import EXAMPLE, Draft
from .position import UNKNOWN, Entry, Position

_DECK = 20


def blank(rules: Rules[Any]) -> Draft:
    return with_players(Draft(rules, players=[]), rules.seats[0])


def with_players(draft: Draft, amount: int) -> Draft:
    """A new seat gets a deck, since in some games a player with none has lost."""
    spare = [name for name in ("Red", "Blue", "Gold", "Teal") if name not in draft.players]
    numbered = [f"Player {n}" for n in range(len(draft.players) + len(spare) + 1, amount + 1)]
    players = [*draft.players, *spare, *numbered][:amount]
    zones = draft.rules.state.ZONES
    decks = {z.name: [UNKNOWN] * _DECK for z in zones if z.seen_by == "nobody" and not z.shared}
    seats = {name: draft.start.get("players", {}).get(name, dict(decks)) for name in players}
    gone = [name for name in draft.players if name not in players]
    start = {key: value for key, value in draft.start.items() if value not in gone}
    return draft.but(players=players, start={**start, "players": seats})


def from_file(path: StrPath) -> Draft:
    open_file(path)  # it knows what to say of a file that is not plain text
    draft = from_text(read_text(path, limits.FILE_BYTES), str(path))
    return draft.but(paths={draft.kind: str(path)})


def from_text(text: str, name: str, rules: Rules[Any] | None = None) -> Draft:
    file = open_source(text, name, rules)
    depth = file.played()[0].depth
    if file.exercise:
        assignment_of(file)  # a table that is wrong is refused here, with its place
    tables = read_toml(text, name)
    draft = _from_tables(tables, file.opening.setup).but(source=text)
    if "exercise" not in tables:
        return draft
    exercise = dict(tables["exercise"])
    kind = str(exercise.pop("kind", EXAMPLE))
    draft = draft.but(kind=kind, exercises={kind: exercise}, after=depth)
    if kind == "predict":
        for wrong in exercise.get("wrong", ()):
            if not isinstance(wrong["answer"], list):
                wrong["answer"] = [wrong["answer"]]
        return draft.but(steps=[*draft.steps, {"moves": exercise.pop("moves", [])}])
    return _with_legal_steps(draft, exercise.pop("line")) if "line" in exercise else draft


def _with_legal_steps(draft: Draft, line: list[Json]) -> Draft:
    """The steps before the illegal move join the draft's own line. The rest stay as they are."""
    history, moves, words = draft.line.end, list[str](), dict[str, str]()
    for number, step in enumerate(line):
        for made, move in enumerate(step.get("moves", ())):
            try:
                history = history.play(move)
            except IllegalMove:
                cheat = {"after": history.depth, "move": move, "say": step["say"]}
                cheat["rest"] = line[number + 1 :]
                draft = draft.with_exercise(cheat=cheat, words=words)
                return draft.but(steps=[*draft.steps, {"moves": moves}])
            moves.append(move)
            words[str(history.depth)] = step["say"] if made == len(step["moves"]) - 1 else ""
    return draft


def from_line(history: History, title: str = "", script: Script = ()) -> Draft:
    """A game with the moves that led to `history`, and what is said of them."""
    tables = game_tables(history, title, script)
    tables |= {"settings": _changed_settings(history.setup), "cards": _own_cards(history.setup)}
    return _from_tables({**tables, "branches": []}, history.setup)


def from_view(history: History, viewer: str) -> Draft:
    """The latest position that a game can start from, as `viewer` knows it."""
    place = next((place for place in history.past() if not place.state.unsettled()), None)
    seen = (place.state if place else history.setup.arranged).veiled(viewer)
    known = {card.design.name for card, _ in seen.cards() if card is not HIDDEN}
    cards = [card for card in _own_cards(history.setup) if card["name"] in known]
    settings, players = _changed_settings(history.setup), list(seen.players)
    draft = Draft(history.setup.rules, players, settings=settings, cards=cards)
    return draft.but(start=_spelt_out(draft, as_table(seen)))


def meeting(draft: Draft, first: Design, second: Design) -> Draft:
    """Two cards on an empty table, and the moves by which they meet."""
    if draft.rules.meet is None:
        raise SetupError("", "This game has no short way for two cards to meet. Set them up.")
    red, blue, *_ = draft.players
    start, moves = draft.rules.meet(first, second, (red, blue))
    met = Draft(draft.rules, [red, blue], settings=draft.settings, cards=draft.cards)
    title = f"{first.name} meets {second.name}"
    return met.but(start=_spelt_out(met, start), steps=[{"moves": moves}], title=title)


def wound_back(draft: Draft) -> Draft:
    """The same game from an earlier stage and some passes, if this one starts by playing itself.

    What happens before any move can be neither stepped through nor predicted.
    """
    stages, goal = list(draft.rules.start_form.stages), draft.line.transitions[0].after.snapshot()
    for stage in reversed(stages[: stages.index(draft.position.stage())]):
        earlier = draft.but(start=draft.position.at_stage(stage).table, steps=[])
        if earlier.impossible or earlier.plays_itself():
            continue
        history = earlier.line.end
        for _ in draft.players:
            legal = draft.rules.legal_moves(history.state)
            if not (passing := next((move for move in legal if move.form.passes), None)):
                break
            history = history.play(str(passing))
        moves = list(map(str, history.moves()))
        if history.state.snapshot() == goal and draft.line.moves() in ([], moves):
            more = [] if draft.line.moves() else [{"moves": moves}]
            return earlier.but(steps=[*draft.steps, *more])
    return draft


def _from_tables(tables: Json, setup: Setup) -> Draft:
    kept = ("settings", "cards", "steps", "branches", "title")
    given = {key: tables[key] for key in kept if key in tables}
    draft = Draft(setup.rules, list(setup.arranged.players), setup.seed or 0, **given)
    # Options of the deal, such as who is first, have done their work.
    settings = {k: v for k, v in draft.settings.items() if k in setup.arranged.settings}
    start = _spelt_out(draft, tables.get("start", setup.start), setup)
    if len(draft.rules.start_form.stages) > 1:
        start = {"stage": setup.arranged.stage, **start}  # its attacks may have implied it
    return draft.but(settings=settings, start=start)


def _spelt_out(draft: Draft, start: Json, setup: Setup | None = None) -> Json:
    """`start` with each zone as a list, and an id for each named card: those of `setup`, if any."""
    given = position = Position(draft.rules, tuple(draft.players), start)
    taken = Position(draft.rules, given.players, {})
    for place in given.places():
        zone = given.keys_of(place[1]).get(place[0], [])
        entries: list[Entry] = []
        for card in [zone] if isinstance(zone, int) else zone:
            if card is None or isinstance(card, int):
                entries += [UNKNOWN] * (1 if card is None else card)
                continue
            entry = {"card": card} if isinstance(card, str) else card
            name = draft.catalog.find(entry["card"], "start").name
            id = setup.arranged.zones[place][len(entries)].id if setup else taken.fresh_id(name)
            entries.append({"id": id, **entry, "card": name})
            taken = taken if setup else taken.with_card(place, {"id": id, **entry})
        position = position.with_key(place[1], place[0], entries)
    return position.table


def _changed_settings(setup: Setup) -> Json:
    chosen = setup.arranged.settings
    return {s.name: chosen[s.name] for s in setup.rules.settings if chosen[s.name] != s.default}


def _own_cards(setup: Setup) -> list[Json]:
    return own_entries(setup.rules, setup.catalog)
