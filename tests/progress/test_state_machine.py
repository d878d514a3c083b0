"""Several people, notebooks, kernels and folders. No try is ever lost, doubled or another's."""

import shutil
from pathlib import Path
from random import Random

import pytest

from rulewidgets.progress import SERVER_START, folder
from rulewidgets.progress.file_format import encoded
from rulewidgets.progress.learner_bar import (
    CarryOn,
    ClaimWork,
    Introduce,
    LoadProgress,
    NewLearner,
    Rename,
    SwitchLearner,
    answer_bar,
    learner_bar,
)
from rulewidgets.progress.results import ClassFolder

from .helpers import Q1, kernel

NAMES = ["Teal", "Teal", "Gold", "Red"]  # by person


def tries_of(record):
    """Each try's answer is its number, and who made it."""
    return [tuple(map(int, attempt.answer.split())) for attempt in record.attempts]


class Computer:
    def __init__(self, path, tries=()):
        self.path, self.tries, self.person, self.start, self.kernels = (
            path,
            set(tries),
            None,
            "",
            [],
        )


class World:
    """Everyone tells the bar the truth, though not always before they have begun."""

    def __init__(self, seed, monkeypatch):
        self.random, self.monkeypatch = Random(seed), monkeypatch
        self.computers, self.made = [Computer("c0"), Computer("c1")], []
        self.ids, self.files = {}, {}  # whose each id is, and each person's downloads

    def notebook(self, pc):
        if not pc.kernels or self.random.random() < 0.2:
            self.monkeypatch.setenv(SERVER_START, pc.start)
            pc.kernels.append(kernel(pc.path))
        log = self.random.choice(pc.kernels)
        log.refresh()
        log.meet_page()
        return log

    def say(self, pc, request):
        answer_bar(self.notebook(pc), request)

    def answer(self, pc, log=None):
        log, made = log or self.notebook(pc), (len(self.made), pc.person)
        log.record(Q1, True, answer="{} {}".format(*made))
        log.keep(Q1, {"by": pc.person})
        self.made.append(made)
        pc.tries.add(made)

    def hand_over(self, pc):
        """The next person comes, and the last one's notebook records one more try, too late."""
        stale, last = self.notebook(pc), pc.person
        pc.kernels.remove(stale)
        pc.person = person = self.random.randrange(len(NAMES))
        self.say_who(pc)
        pc.person = last
        self.answer(pc, stale)
        pc.kernels.append(stale)
        pc.person = person

    def restart(self, pc):
        pc.start, pc.kernels = str(self.random.random()), []
        pc.person = self.random.randrange(len(NAMES))
        for _ in range(self.random.randrange(3)):
            self.answer(pc)
        self.say_who(pc)

    def say_who(self, pc):
        log, person = self.notebook(pc), pc.person
        if learner_bar(log)["assumed"]:
            self.say(pc, CarryOn(self.ids[log.learner] == person))
        log = self.notebook(pc)
        if self.ids.get(log.learner) != person:
            own = [other.learner for other in log.others() if self.ids[other.learner] == person]
            if own:
                self.say(pc, SwitchLearner(own[0]))
            elif person in self.files and self.random.random() < 0.7:
                return self.load(pc)
            else:
                self.say(pc, (NewLearner if log.read().name else Introduce)(NAMES[person]))
        return self.settle(pc)

    def settle(self, pc):
        log = self.notebook(pc)
        self.ids[log.learner] = pc.person
        if (offer := learner_bar(log)["otherWork"]) and not offer["taken"]:
            self.say(pc, ClaimWork(self.ids.get(log.current.other.by, pc.person) == pc.person))

    def load(self, pc):
        if pc.person in self.files:
            data, tries = self.random.choice(self.files[pc.person])
            self.say(pc, LoadProgress("a.json", data))
            pc.tries |= set(tries)
            self.settle(pc)

    def download(self, pc):
        record = self.notebook(pc).read()
        self.files.setdefault(pc.person, []).append((encoded(record).encode(), tries_of(record)))

    def rename(self, pc):
        self.say(pc, Rename(self.notebook(pc).read().name + "!"))

    def kill(self, pc):
        pc.kernels = pc.kernels[1:]

    def copy(self, pc):
        if len(self.computers) < 4:
            self.computers.append(copy := Computer(f"c{len(self.computers)}", pc.tries))
            shutil.copytree(pc.path, copy.path)
            self.restart(copy)

    def check(self, pc):
        for log in (self.notebook(pc), kernel(pc.path)):
            assert self.ids[log.learner] == pc.person
            assert (log.kept(Q1) or {"by": pc.person}) == {"by": pc.person}
            records = [log.read(), *log.others()]
            assert sorted(made for r in records for made in tries_of(r)) == sorted(pc.tries)
            for record in records:
                own = [made for made in tries_of(record) if made[1] == self.ids[record.learner]]
                assert tries_of(record) == sorted(own)


@pytest.mark.parametrize("seed", range(12))
def test_no_try_is_lost_doubled_or_anothers(seed, monkeypatch):
    monkeypatch.setattr(folder, "_FULL_BYTES", 1500)
    monkeypatch.setattr("os.fsync", lambda _: None)
    world = World(seed, monkeypatch)
    for pc in world.computers:
        world.restart(pc)
    steps = ["answer"] * 3 + ["hand_over", "restart", "load", "download", "rename", "kill", "copy"]
    for _ in range(40):
        pc = world.random.choice(world.computers)
        getattr(world, world.random.choice(steps))(pc)
        world.check(pc)

    for pc in world.computers:
        shutil.copytree(f"{pc.path}/progress", f"class/{pc.path}/progress")
    for person, files in world.files.items():
        for number, (data, _) in enumerate(files):
            Path(f"class/{person}-{number}.json").write_bytes(data)
    hand_ins = ClassFolder("class")
    for person in range(len(NAMES)):
        while True:
            rows = [r for r in hand_ins.read().learners if world.ids[r.record.learner] == person]
            assert {who for row in rows for _, who in tries_of(row.record)} <= {person}
            if len(rows) < 2:
                break
            hand_ins.join(*rows[:2])
        own = [made for made in world.made if made[1] == person]
        assert [made for row in rows for made in tries_of(row.record)] == own
