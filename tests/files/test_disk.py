"""Paths, saving, and what reaches a terminal."""

import errno
import os
from pathlib import Path

import pytest

import rulewidgets as rw
from rulewidgets.cli import main
from rulewidgets.core.text.words import for_terminal, typed_number
from rulewidgets.files.disk import file_stem, files_in, write_whole
from rulewidgets.files.encoding import decode


def refuse(*arguments, **options):
    raise PermissionError(errno.EPERM, "Operation not permitted")


def test_saving_keeps_the_mode_and_works_where_chmod_is_refused(monkeypatch):
    path = Path("a")
    path.touch(0o640)
    write_whole(path, b"one")
    assert path.stat().st_mode & 0o777 == 0o640
    monkeypatch.setattr(os, "chmod", refuse)
    write_whole(path, b"two")
    assert (path.read_bytes(), list(Path().iterdir())) == (b"two", [path])


def test_a_read_only_file_is_not_replaced():
    Path("a").write_text("mine")
    Path("a").chmod(0o444)
    with pytest.raises(rw.FileError, match="read-only"):
        write_whole("a", b"new")
    assert Path("a").read_text() == "mine"


def test_a_pipe_is_written_into_and_never_replaced():
    os.mkfifo("pipe")
    with pytest.raises(rw.FileError, match="nothing reads it"):
        write_whole("pipe", b"new")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    write_whole("pipe", b"new")
    assert (os.read(reader, 9), Path("pipe").is_fifo()) == (b"new", True)
    os.close(reader)


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_save_that_fails_leaves_the_old_file_and_no_other(step, monkeypatch):
    Path("a").write_text("old")
    monkeypatch.setattr(os, step, refuse)
    with pytest.raises(rw.FileError, match="could not be saved"):
        write_whole("a", b"new")
    assert (Path("a").read_text(), list(Path().iterdir())) == ("old", [Path("a")])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["−Bé", "ßМクa", "🎲ь− 🎲е", "Piñata", ""])  # noqa: RUF001
def test_unicode_is_never_taken_for_an_older_encoding(text, encoding):
    assert decode(f'title = "{text}"'.encode(encoding), "a") == f'title = "{text}"'


@pytest.mark.parametrize("name", ["~$name.toml", "~nobody-at-all/a.toml", "loop", "n" * 5000])
def test_odd_paths_are_refused_plainly(name, capsys):
    Path("loop").symlink_to("loop")
    assert main(["check", name]) == 2
    assert len(capsys.readouterr().err) < 400
    with pytest.raises(rw.FileError):
        files_in(name)
    with pytest.raises(rw.FileError):
        write_whole(f"{name}/a", b"")


def test_a_link_to_itself_is_not_replaced():
    Path("loop").symlink_to("loop")
    with pytest.raises(rw.FileError, match="could not be saved"):
        write_whole("loop", b"")


def test_the_home_folder(monkeypatch):
    home = Path("home").resolve()
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    rw.Ridiculous(seed=1).save("~/a.toml")
    assert rw.load("~/a.toml").players == ["Red", "Blue"]
    assert files_in("~") == [home / "a.toml"]


def test_a_folder_is_listed_without_litter_and_names_what_is_shut(monkeypatch):
    for name in ("b/a.json", "~$a.json", "Thumbs.db", ".ipynb_checkpoints/a.json", "shut/a.json"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).touch()
    os.mkfifo("pipe.json")
    scandir = os.scandir

    def guarded(path):
        if Path(path).name == "shut":
            raise PermissionError(errno.EACCES, "Permission denied", path)
        return scandir(path)

    monkeypatch.setattr(os, "scandir", guarded)
    problems = []
    assert files_in(".", problems.append) == [Path("b/a.json")]
    assert "shut: it could not be read" in str(problems[0])
    with pytest.raises(rw.FileError, match="Permission denied"):
        files_in("shut", problems.append)


@pytest.mark.parametrize(
    ("typed", "stem"),
    [
        ("CON", "CON_"),
        ("nul.", "nul_"),
        ("a: b?", "a b"),
        ("../..", "untitled"),
        ("é" * 999, "é" * 60),
    ],
)
def test_names_that_every_system_allows(typed, stem):
    assert file_stem(typed) == stem


def test_escape_codes_never_reach_the_terminal(capsys):
    Path("a.toml").write_text('format = 1\ngame = "ridiculous"\n"\\u001b[2J" = 1')
    Path("b\x1b[2J.toml").write_text('format = 1\ngame = "ridiculous"')
    main(["check", "a.toml", "b\x1b[2J.toml"])
    said = "".join(capsys.readouterr())
    assert "\x1b" not in said and said.count("\\x1b[2J") == 2


def test_text_for_an_old_terminal():
    assert for_terminal("−3 é Ж\x9b", "cp1252") == "-3 é \\u0416\\x9b"


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("2,000", 2000),
        (" 2\u00a0000 ", 2000),
        ("−3", -3),
        ("2,5", None),
        ("2.000", None),
        ("", None),
    ],
)
def test_typed_numbers(typed, value):
    assert typed_number(typed) == value
