"""The draft as a game file: saving it, and opening another."""

from __future__ import annotations

import re
import warnings
from pathlib import Path
from typing import TypedDict

from ..board.wire import Reply, SaveAs, question, save_by_name
from ..core import limits
from ..core.errors import FileError, FileWarning
from ..files.disk import StrPath, as_path, file_stem, make_folder, write_whole
from ..files.game_file.toml_text import has_comments
from ..files.saving import Saver, stored_bytes
from ..play.form_controls import Controls, FormGroup, group, remark
from . import autosave, sources
from .draft import EXAMPLE
from .exercise_table import KINDS
from .game_text import game_text
from .verdicts import Judge
from .workspace import Workspace

_SHOWN_LETTERS = 20_000


class FileScreen(TypedDict):
    form: list[FormGroup]
    name: str
    text: str
    others: list[FormGroup]


class FileTab:
    def __init__(self, workspace: Workspace, judge: Judge) -> None:
        self.workspace, self.judge = workspace, judge
        self._written: dict[Path, bytes] = {}
        """These may be replaced without a question, for as long as they hold this."""

    def _path(self) -> Path:
        draft = self.workspace.draft
        if chosen := draft.paths.get(draft.kind):
            return Path(chosen)
        kind = {EXAMPLE: "", "predict": "prediction", "do": "task"}.get(draft.kind, draft.kind)
        words = f"{file_stem(draft.title, draft.rules.name)} {kind}".lower()
        return autosave.FOLDER / f"{re.sub(' +', '-', words.strip())}.toml"

    def _data(self, path: StrPath) -> bytes:
        if problem := self.judge.not_ready(self.workspace.draft):
            raise FileError(path, "", problem)
        data = game_text(self.workspace.draft).encode(errors="replace")
        if len(data) > limits.FILE_BYTES:
            raise FileError(path, "", f"a file holds {limits.FILE_BYTES // 10**6} MB at most.")
        return data

    def write(self, path: StrPath) -> None:
        data = self._data(path)
        if _loses_comments(as_path(path), data):
            warnings.warn(f"{path}: saving over it drops its comments.", FileWarning, stacklevel=3)
        make_folder(as_path(path).parent)
        write_whole(path, data)

    def save(self, request: SaveAs) -> Reply:
        saver = Saver(self._path().parent, ".toml", request.name)
        path = saver.path(request.name)
        data, saver.unasked = self._data(path), self._written.get(path)
        if not request.sure and _loses_comments(path, data):
            return question(f"Replace “{path.stem}”? Its comments will be lost.", "Replace")
        reply = save_by_name(saver, request, data)
        if "question" not in reply:
            draft, self._written[path] = self.workspace.draft, data
            self.workspace.edit(paths={**draft.paths, draft.kind: path.as_posix()})
        return reply

    def _download(self) -> Reply:
        name = self._path().name
        return {"file": {"name": name, "text": self._data(name).decode()}}

    def screen(self, ui: Controls) -> FileScreen:
        workspace, draft = self.workspace, self.workspace.draft
        problem, text = self.judge.not_ready(draft), game_text(draft)
        form = group(
            "",
            remark("A game file holds one example or exercise, to use in any lesson later."),
            ui.text("title", "Title", draft.title, lambda title: workspace.edit(title=title)),
            ui.choice(
                "kind", "Keep it as a", draft.kind, KINDS, lambda kind: workspace.edit(kind=kind)
            ),
            [remark(problem)] if problem else [],
        )
        listed = autosave.listed_drafts(draft.rules, workspace.file.path)
        files = {path: entry.label for path, entry in listed.items()}
        files = {"": "choose one", **files, **{path: path for path in autosave.game_files()}}
        again = [
            ui.button("afresh", "Start afresh", lambda: workspace.begin(sources.blank(draft.rules)))
        ]
        given = workspace.origin.alone()
        if given not in (draft.alone(), sources.blank(given.rules)):
            back = "Go back to what was given"
            again.append(ui.button("as-given", back, lambda: workspace.begin(given)))
        return {
            "form": [form],
            "name": self._path().stem,
            "text": text if len(text) <= _SHOWN_LETTERS else f"{text[:_SHOWN_LETTERS]}\n…",
            "others": [
                group("", ui.button("download", "Download", self._download)),
                group("Other work", ui.choice("open", "Open", "", files, workspace.open), again),
            ],
        }


def _loses_comments(path: Path, data: bytes) -> bool:
    there = stored_bytes(path) if path.is_file() else None
    return bool(there and there != data and has_comments(there.decode(errors="replace")))
