"""The course as the map shows it: a path for each game."""

from __future__ import annotations

from typing import Any, NamedTuple, TypedDict

from ..core.declare.faces import Face
from ..core.declare.rules import Rules
from ..games import known_games
from ..progress.records import LearnerRecord
from .lessons import ADDED, MORE, PYTHON, Lesson, on_track
from .overview import LessonItem, LessonLink, RuleStanding, Work, link_to, rule_standings, work_in


class Pitch(NamedTuple):
    line: str
    cards: tuple[str, ...]
    minutes: int = 0
    """For its first game, by the estimate in docs/first-game.md."""


PITCHES = {
    "ridiculous": Pitch(
        "Lay a silly card, do its stunt, and win on one quick sum. The easiest to begin with.",
        ("Ninja Penguin", "Disco Yeti", "Cosmic Sheep"),
        3,
    ),
    "trench-wars": Pitch(
        "Save up for spaceships, slip one past their guard, and hold on to your flags.",
        ("Warbird", "Leviathan", "Multiprize"),
        6,
    ),
    "coffin-boggy": Pitch(
        "Set monsters and spells in secret, then flip. Your cards are your money and your life.",
        ("Fen Hydra", "Peat Troll", "Full Moon"),
        6,
    ),
}
_SHELVES = {ADDED: "Lessons added to this course", MORE: "Across the games", PYTHON: "In Python"}


class LessonTile(LessonLink):
    blurb: str
    picture: str
    optional: bool
    items: list[LessonItem]
    done: int


class GamePath(TypedDict):
    game: str
    title: str
    look: str
    line: str
    players: str
    minutes: int
    cards: list[Face]
    firstGame: LessonItem | None
    lessons: list[LessonTile]
    rules: list[RuleStanding]


class OtherPath(TypedDict):
    id: str
    title: str
    lessons: list[LessonTile]


class GamePaths:
    """One learner's way through the lessons. `first_games` is their work on each, by game."""

    def __init__(
        self, record: LearnerRecord, lessons: list[Lesson], first_games: dict[str, Work]
    ) -> None:
        self._record, self._lessons, self._first_games = record, lessons, first_games
        self._work = {lesson: work_in(record, lesson) for lesson in lessons}
        self._pictures: set[str] = set()

    def of_games(self) -> list[GamePath]:
        return [self._of_game(kind.rules) for kind in known_games().values()]

    def _of_game(self, rules: Rules[Any]) -> GamePath:
        designs, seats = rules.designs(), rules.seats
        pitch = PITCHES.get(rules.name) or Pitch("", tuple(d.name for d in designs)[:3])
        cards = [designs.find(name, "cards") for name in pitch.cards]
        self._pictures.update(card.picture for card in cards[:1])  # the first game's tile has it
        tiles, first_game = self._tiles(rules.name), self._first_games.get(rules.name)
        standings = rule_standings(self._record, rules, self._lessons)
        finished = {tile["file"] for tile in tiles if 0 < tile["done"] == len(tile["items"])}
        # Not every try says which rules it tested, but each rule is asked about in its lesson.
        for rule in standings:
            if rule["grasp"] == "not met" and rule["lesson"] and rule["lesson"]["file"] in finished:
                rule["grasp"] = "known"
        return {
            "game": rules.name,
            "title": rules.rulebook.title,
            "look": rules.look,
            "line": pitch.line,
            "players": f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else str(seats[0]),
            "minutes": pitch.minutes,
            "cards": [card.face() for card in cards],
            "firstGame": first_game.item if first_game else None,
            "lessons": tiles,
            "rules": standings,
        }

    def others(self) -> list[OtherPath]:
        return [
            {"id": track, "title": title, "lessons": tiles}
            for track, title in _SHELVES.items()
            if (tiles := self._tiles(track))
        ]

    def _tiles(self, track: str) -> list[LessonTile]:
        return [
            {
                **link_to(lesson),
                "blurb": lesson.blurb,
                "picture": self._picture(lesson),
                "optional": lesson.optional,
                "items": [work.item for work in self._work[lesson]],
                "done": sum(work.is_done for work in self._work[lesson]),
            }
            for lesson in on_track(self._lessons, track)
        ]

    def _picture(self, lesson: Lesson) -> str:
        """That of the card which its exercises name most, of those that no other tile has."""
        files, games = lesson.files.values(), known_games()
        text = "".join(file.text for file in files)
        named = dict.fromkeys(file.game for file in files if file.game in games) or games
        designs = (design for game in named for design in games[game].rules.designs())
        free = [design for design in designs if design.picture not in self._pictures]
        picture = max(free, key=lambda design: text.count(design.name)).picture if free else ""
        self._pictures.add(picture)
        return picture
