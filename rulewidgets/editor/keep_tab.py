"""Keeping a lesson: its file, the line that shows it, and opening another."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from ..board.wire import Reply, notice
from ..core import limits
from ..core.errors import FileError, IllegalMove
from ..files.disk import StrPath, as_path, file_stem, is_file, make_folder, read_text, write_whole
from . import drafts as shelf
from . import sources
from .controls import Control, ControlGroup, Controls, group, remark
from .draft import EXAMPLE
from .exercise_table import KINDS, file_tables
from .toml_text import toml_text
from .verdicts import Judge
from .workspace import Workspace

_SHOWN_LETTERS = 20_000


class KeepScreen(TypedDict):
    form: list[ControlGroup]
    text: str
    paste: str  # the line for a notebook, once the file is saved as it stands
    others: list[ControlGroup]


class KeepTab:
    """Writes the draft as a game file, and remembers which files are its own to replace."""

    def __init__(
        self, workspace: Workspace, judge: Judge, try_out: Callable[[str, bool], None]
    ) -> None:
        self.workspace, self.judge, self.try_out = workspace, judge, try_out
        self._written: dict[str, str] = {}
        self._asked_about = ""
        """The file that the author has been asked whether to replace."""

    def text(self) -> str:
        return toml_text(file_tables(self.workspace.draft))

    def path(self) -> str:
        draft = self.workspace.draft
        suffix = {EXAMPLE: "", "predict": "-prediction", "do": "-task"}.get(
            draft.kind, f"-{draft.kind}"
        )
        stem = "-".join(file_stem(draft.title).lower().split())
        return draft.paths.get(draft.kind) or (shelf.FOLDER / f"{stem}{suffix}.toml").as_posix()

    def _on_disk(self) -> str | None:
        with suppress(FileError):
            return read_text(self.path(), limits.FILE_BYTES)
        return None

    def _unfinished(self) -> str:
        if self.workspace.draft.kind == EXAMPLE:
            return ""
        finding = self.judge.finding(self.workspace.draft)
        return "" if finding.holds else f"It is not ready. {finding.text}"

    def write(self, path: StrPath) -> None:
        if problem := self._unfinished():
            raise FileError(path, "", problem)
        text = self.text()
        if len(data := text.encode(errors="replace")) > limits.FILE_BYTES:
            raise FileError(path, "", f"a file holds {limits.FILE_BYTES // 10**6} MB at most.")
        make_folder(as_path(path).parent)
        write_whole(path, data)
        self._written[str(path)] = text

    def _save(self, *, replace: bool = False) -> Reply | None:
        """A file that holds anything but what was last saved from here is replaced only if asked."""
        path, there = self.path(), self._on_disk()
        ours = there is not None and there in (self._written.get(path), self.text())
        if is_file(path) and not (ours or replace):
            self._asked_about = path
            return None
        self._asked_about = ""
        self.write(path)
        return notice(f"Saved as {path}.")

    def _download(self) -> Reply:
        if problem := self._unfinished():
            raise IllegalMove(problem)
        return {"file": {"name": Path(self.path()).name, "text": self.text()}}

    def _rename(self, typed: str) -> None:
        draft = self.workspace.draft
        path = typed if not typed or typed.endswith(".toml") else f"{typed}.toml"
        self.workspace.edit(paths={**draft.paths, draft.kind: path})

    def _open(self, path: str) -> None:
        if path.endswith(".json"):
            self.workspace.begin(shelf.read_draft(Path(path), self.workspace.origin.rules))
        elif path:
            self.workspace.begin(sources.from_file(path))

    def screen(self, ui: Controls) -> KeepScreen:
        workspace, draft, path, text = (
            self.workspace,
            self.workspace.draft,
            self.path(),
            self.text(),
        )
        saved, example = self._on_disk() == text, draft.kind == EXAMPLE
        actions: list[Control] = [ui.button("save", "Save", self._save)]
        warnings = [remark(problem)] if (problem := self._unfinished()) else []
        if self._asked_about == path:
            warnings.append(remark(f"{path} is already there. Replace it, or give another name."))
            actions.append(ui.button("replace", "Replace it", lambda: self._save(replace=True)))
        actions.append(ui.button("download", "Download", self._download))
        if saved:
            actions.append(ui.button("try", "Try it", lambda: self.try_out(path, example)))
        form = group(
            "",
            ui.text("title", "Title", draft.title, lambda title: workspace.edit(title=title)),
            ui.choice(
                "kind", "Keep it as a", draft.kind, KINDS, lambda kind: workspace.edit(kind=kind)
            ),
            ui.text("path", "File", path, self._rename),
            actions,
            *warnings,
        )
        drafts = {
            p: name for p, name in shelf.drafts(draft.rules).items() if Path(p) != workspace.path
        }
        files = {"": "choose one", **drafts, **{path: path for path in shelf.game_files()}}
        again = [
            ui.button("afresh", "Start afresh", lambda: workspace.begin(sources.blank(draft.rules)))
        ]
        if workspace.origin not in (draft, sources.blank(workspace.origin.rules)):
            again.append(
                ui.button(
                    "as-given",
                    "Go back to what was given",
                    lambda: workspace.begin(workspace.origin),
                )
            )
        paste = f"rw.{'Replay' if example else 'Exercise'}({json.dumps(path, ensure_ascii=False)})"
        return {
            "form": [form],
            "text": text if len(text) <= _SHOWN_LETTERS else f"{text[:_SHOWN_LETTERS]}\n…",
            "paste": paste if saved else "",
            "others": [
                group("Another lesson", ui.choice("open", "Open", "", files, self._open), again)
            ],
        }
