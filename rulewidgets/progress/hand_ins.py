"""Finding the progress files in a folder or a zip, and working out whose they are."""

from __future__ import annotations

import io
import re
import zipfile
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath, PurePosixPath

from ..core import limits
from ..core.errors import FileError
from ..core.text.words import count, fold, listing
from ..files.disk import StrPath, as_path, files_in, is_file, is_folder, is_litter, read_bytes
from ..files.encoding import decode
from .file_format import parse_record
from .folder import FOLDER, PART_NAME, WHO, by_learner
from .records import LearnerRecord, merged

_NO_HAND_IN = re.compile(r".*\.lock|.*:zone\.identifier|results\.csv", re.IGNORECASE)
_OUR_CSV = re.compile(r'"?name"?[,;\t]"?tried"?[,;\t]"?right first time')
_MOST_ZIP_BYTES = 20 * limits.FILE_BYTES
_MOST_ZIP_DEPTH = 2  # a platform's zip may hold the learners' own


@dataclass
class HandIns:
    """Every progress file under one path, and a line for each file that is not one."""

    records: dict[str, LearnerRecord] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    _unzipped: int = 0

    @classmethod
    def read(cls, source: StrPath) -> HandIns:
        root, found = as_path(source), cls()
        if is_folder(root):
            for path in files_in(root, lambda error: found.problems.append(str(error))):
                if not _is_passed_over(path):
                    found._add_file(path)
        elif is_file(root) and root.suffix.lower() == ".zip":
            found._add_zip(root.as_posix(), read_bytes(root, _MOST_ZIP_BYTES), 1)
        else:
            raise FileError(source, "", "there is no such folder or zip.")
        return found

    def _add_file(self, path: Path) -> None:
        most = _MOST_ZIP_BYTES if path.suffix.lower() == ".zip" else limits.FILE_BYTES
        try:
            self._add(path.as_posix(), read_bytes(path, most), 0)
        except FileError as error:
            self.problems.append(str(error))

    def _add(self, name: str, data: bytes, depth: int) -> None:
        if name.lower().endswith(".zip") and depth < _MOST_ZIP_DEPTH:
            self._add_zip(name, data, depth + 1)
        elif not _OUR_CSV.match(text := decode(data, name)):
            self.records[name] = parse_record(text, name)

    def _add_zip(self, name: str, data: bytes, depth: int) -> None:
        try:
            archive = zipfile.ZipFile(io.BytesIO(data))
        except Exception:  # a damaged zip raises errors of a dozen kinds
            raise FileError(name, "", "this is not a zip, or it is cut off.") from None
        for member in sorted(archive.infolist(), key=lambda member: member.filename):
            inner = member.filename.replace("\\", "/")
            if inner.endswith("/") or is_litter(inner) or _is_passed_over(PurePosixPath(inner)):
                continue
            self._unzipped += min(member.file_size, limits.FILE_BYTES)
            if self._unzipped > _MOST_ZIP_BYTES:
                raise FileError(name, "", f"it unzips to over {_MOST_ZIP_BYTES // 10**6} MB.")
            path = f"{name}/{inner}"
            path += f" ({len(self.records)})" if path in self.records else ""
            try:
                self._add(path, _unzipped(archive, member, path), depth)
            except FileError as error:
                self.problems.append(str(error))

    def learners(self) -> tuple[list[LearnerRecord], list[str]]:
        """One record for each learner, and what a teacher should know of how they were told apart."""
        notes: list[str] = []
        people = _with_renames(_by_name(self._whole_records(), notes), notes)
        people = _with_own_tries(people, notes)
        return sorted(people, key=lambda record: fold(record.name)), notes

    def _whole_records(self) -> list[LearnerRecord]:
        """A progress folder that was handed in whole has several files for each learner."""
        whole, folders = [], dict[PurePosixPath, list[LearnerRecord]]()
        for name, record in self.records.items():
            path = PurePosixPath(name)
            in_folder = record.learner or path.parent.name == FOLDER
            if PART_NAME.fullmatch(path.name) and in_folder:
                folders.setdefault(path.parent, []).append(record)
            else:
                whole.append(record)
        for parts in folders.values():
            if any(part.learner for part in parts):
                whole += by_learner(parts).values()
            else:
                whole.append(merged(parts))
        return whole


def _is_passed_over(path: PurePath) -> bool:
    beside_progress = path.name == WHO or (path.parent.name == FOLDER and path.suffix == ".toml")
    return beside_progress or bool(_NO_HAND_IN.fullmatch(path.name))


def _unzipped(archive: zipfile.ZipFile, member: zipfile.ZipInfo, path: str) -> bytes:
    try:
        with archive.open(member) as file:
            data = file.read(limits.FILE_BYTES + 1)
    except Exception:
        raise FileError(path, "", "it could not be unzipped: it is damaged or locked.") from None
    if len(data) > limits.FILE_BYTES:
        raise FileError(
            path, "", f"it is larger than the limit of {limits.FILE_BYTES // 10**6} MB."
        )
    return data


def _tries(record: LearnerRecord) -> set[str]:
    return {attempt.id for attempt in record.attempts}


def _called(record: LearnerRecord) -> str:
    return record.name or "(no name)"


def _by_name(records: list[LearnerRecord], notes: list[str]) -> list[LearnerRecord]:
    """One name is one learner, who may have begun afresh on another day or computer."""
    groups: dict[object, dict[str, list[LearnerRecord]]] = {}
    for index, record in enumerate(records):
        by_id = groups.setdefault(fold(record.name) or index, {})
        by_id.setdefault(record.learner, []).append(record)
    people = []
    for by_id in groups.values():
        people.append(merged((merged(same) for same in by_id.values()), apart=True))
        if len(by_id.keys() - {""}) > 1:
            notes.append(
                f"{_called(people[-1])} handed in work from separate starts, counted as one "
                "learner's. If two learners have this name, ask one to change it."
            )
    return people


def _with_renames(people: list[LearnerRecord], notes: list[str]) -> list[LearnerRecord]:
    """Leave out each hand-in that exactly one later hand-in has grown from."""
    kept = list(people)
    for person in sorted(people, key=lambda record: (len(record.names), len(record.attempts))):
        tries = _tries(person)
        heirs = [
            other
            for other in kept
            if other is not person
            and (not person.name or person.name in other.names[:-1])
            and (tries or (person.learner and person.learner == other.learner))
            and tries <= _tries(other)
        ]
        if len(heirs) == 1 or (heirs and not person.name):
            kept = [other for other in kept if other is not person]
            if person.name:
                notes.append(f"{person.name} has since changed their name to {heirs[0].name}.")
    return kept


def _with_own_tries(people: list[LearnerRecord], notes: list[str]) -> list[LearnerRecord]:
    """A try that came with a copy of somebody else's progress is not the copier's.

    Format 1 does not say who was first, so there it counts for both.
    """
    holders: dict[str, list[int]] = {}
    for index, person in enumerate(people):
        for id in _tries(person):
            holders.setdefault(id, []).append(index)
    shared = {id: tuple(indexes) for id, indexes in holders.items() if len(indexes) > 1}
    keepers = {group: _keepers(people, group) for group in set(shared.values())}
    for group, amount in Counter(shared[id] for id in sorted(shared)).items():
        names = listing(sorted(_called(people[index]) for index in group))
        whose = listing(sorted(_called(people[index]) for index in keepers[group])) or "nobody"
        tries = count(amount, "answer")
        notes.append(f"{names} share {tries}, counted for {whose}. Each has a row of their own.")
    return [
        replace(
            person,
            attempts=tuple(
                a for a in person.attempts if a.id not in shared or index in keepers[shared[a.id]]
            ),
        )
        for index, person in enumerate(people)
    ]


def _keepers(people: list[LearnerRecord], group: tuple[int, ...]) -> list[int]:
    former = {name for index in group for name in people[index].names[:-1]}
    return [i for i in group if not people[i].learner or people[i].name in former]
