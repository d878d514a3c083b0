"""A game, an exercise or a notebook as one HTML page."""

from __future__ import annotations

import os
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any

from ..board.base import Controller
from ..board.controller import replay_of
from ..board.wire import Reply, notice
from ..core.errors import SetupError
from ..core.fields import as_choice, as_text
from ..core.text.words import for_terminal, quoted
from ..exercises.kinds import assignment_of, controller_of
from ..files.disk import StrPath, as_path, file_stem, write_whole
from ..game import Game
from ..games import game_at, game_of, open_file
from ..games.arguments import checked_game
from ..progress.log import ProgressLog
from . import AS_PARTS
from .mode import publishing
from .page import Elsewhere, HtmlPage, Parts
from .parts import part_of


def export(
    game: Game | StrPath, path: StrPath, *, seat: str | None = None, play_at: str = ""
) -> None:
    """Write a game, a game file, an exercise or a notebook as one HTML page that works offline.

    A notebook is run first. If the page holds answers or hidden cards, this says so.

    seat: the page holds only what that player knew, and no narration.
    play_at: an address, such as a Binder link, for whatever the page can show only as a still.
    """
    write_page(
        game, path, seat, play_at, lambda sentence: print(for_terminal(sentence), flush=True)
    )


def write_page(
    source: Game | StrPath,
    path: StrPath,
    seat: str | None,
    play_at: str,
    say: Callable[[str], object],
) -> bool:
    """False if a notebook's cell failed. Its page is written all the same."""
    if as_text(play_at, "play_at") and not play_at.startswith(("https://", "http://")):
        raise SetupError(
            "play_at", f"expected an address such as https://…, not {quoted(play_at)}."
        )
    target, failures = as_path(path), list[str]()
    if not isinstance(source, str | os.PathLike):
        page = _example(checked_game(source), seat)
    elif os.path.realpath(as_path(source)) == os.path.realpath(target):
        raise SetupError("", f"the page would replace {source}. Give it another name.")
    elif Path(source).suffix.lower() != ".ipynb":
        page = _game_file(source, seat, play_at)
    elif seat is not None:
        raise SetupError(
            "seat", "in a notebook, each example has its own: rw.Replay(game, seat=...)."
        )
    elif publishing() == AS_PARTS:
        raise SetupError("", "a notebook cannot be exported from inside an export.")
    else:
        # These are slow to import, and a browser's Python lacks their libraries.
        from .notebook import read_notebook
        from .notebook_page import run_for_page

        notebook = read_notebook(source)
        say(f"Running {source}: its code runs on this computer, with a blank learner.")
        page, failures = run_for_page(notebook, as_path(source), play_at, say)
        for failure in failures:
            say(f"{source}: {failure}")
    write_whole(path, page.html.encode(errors="replace"))
    if warning := page.warning(str(path)):
        say(warning)
    return not failures


def download(game: Game, seat: str | None) -> Reply:
    """For a board's menu."""
    page, name = _example(game, seat), f"{file_stem(game.title, 'example')}.html"
    said = f"Downloaded. It steps in any browser, with no network. {page.warning(name)}"
    return {**notice(said.strip()), "file": {"name": name, "text": page.html}}


def _game_file(path: StrPath, seat: str | None, play_at: str) -> HtmlPage:
    file = open_file(path)
    if file.exercise is None:
        return _example(game_of(file), seat)
    if seat is not None:  # an exercise's board is no one seat's, so its question goes in words
        return _example(game_of(file), seat, assignment_of(file).ask)
    elsewhere = Elsewhere(f'run rw.Exercise("{Path(path).name}") in JupyterLab', play_at)
    return _page(file.title or Path(path).stem, controller_of(file, ProgressLog(None)), elsewhere)


def _example(game: Game, seat: str | None, question: str = "") -> HtmlPage:
    viewer = None if seat is None else as_choice(seat, "seat", game.players)
    if viewer is not None:  # narration may speak of anything, hidden cards too
        game = game_at(game.internal.history, game.title)
    return _page(game.title or game.rulebook.title, replay_of(game, viewer), Elsewhere(), question)


def _page(
    title: str, controller: Controller[Any, Any], elsewhere: Elsewhere, words: str = ""
) -> HtmlPage:
    parts = Parts(elsewhere)
    controller.open()
    board = parts.place(part_of(controller))
    heading = f'<h1 class="brief">{escape(title)}</h1>'
    return parts.page(title, [heading, words and f"<p>{escape(words)}</p>", board])
