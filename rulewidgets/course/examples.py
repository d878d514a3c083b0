"""For each rule, a moment of a worked example at which it can be seen."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..core import limits
from ..core.declare.rules import Rules
from ..core.errors import FileError
from ..core.text.markup import spans
from ..files.disk import read_text
from ..files.game_file.narration import followed, narration
from ..files.game_file.reader import GameFile
from ..games import open_source
from . import course_files


class Example(NamedTuple):
    file: GameFile
    depth: int
    event: int | None
    """An index into that move's events, or None for what is said once it has ended."""


@cache
def examples(rules: Rules[Any]) -> dict[str, Example]:
    """By rule. They come from the installed course, or from a game's own `examples` folder."""
    course = course_files()
    lessons = {name.stem: path for name, path in course.items() if name.suffix == ".ipynb"}
    texts = {stem: path.read_text(encoding="utf-8") for stem, path in lessons.items()}
    found: dict[str, list[tuple[tuple[int, bool], Example]]] = {}
    for path in (*sorted(rules.folder.glob("examples/*.toml")), *course.values()):
        for rule, weakness, example in _moments(path, rules):
            shown = f"{path.parent.name}/{path.name}" in texts.get(rules.rulebook[rule].lesson, "")
            found.setdefault(rule, []).append(((weakness, not shown), example))
    return {rule: min(ranked, key=lambda pair: pair[0])[1] for rule, ranked in found.items()}


def _moments(path: Path, rules: Rules[Any]) -> Iterator[tuple[str, int, Example]]:
    """Best is an event with a sentence. Then come any event, a refusal and a mention."""
    with suppress(FileError):
        text = read_text(path, limits.FILE_BYTES) if path.suffix == ".toml" else ""
        if f'"{rules.name}"' not in text or (file := open_source(text, str(path), rules)).exercise:
            return
        history, script = file.played()
        said = narration(history, script)
        depths = {place.transition: place.depth for place in list(history.past())[::-1]}
        for transition, depth in depths.items():
            sentences = said.get(transition, [])
            for index, event in enumerate(transition.after.events):
                told = any(sentence.event == index for sentence in sentences)
                if event.rule in rules.rulebook:
                    yield event.rule, 0 if told else 1, Example(file, depth, index)
            for sentence in sentences:
                for span in spans(sentence.text, rules.rulebook):
                    if span["style"] == "rule":
                        yield span["text"], 3, Example(file, depth, sentence.event)
        for step, origin, made in followed(history, script):
            for rule in (rule for refusal in step.refused for rule in refusal.rules):
                yield rule, 2, Example(file, depths[made[-1] if made else origin], None)
