import os
import re
from pathlib import Path

import pytest

import rulewidgets as rw
from rulewidgets.cli import main
from rulewidgets.core import limits
from rulewidgets.core.errors import FileWarning
from rulewidgets.files.game_file.reader import is_game_file

from ..support import ROOT, names, play_randomly

HEAD = 'format = 1\ngame = "trench-wars"\n'
START = (
    HEAD
    + '[start.players.Red]\nfield = [{ id = "a", card = "Warbird" }, "Warbird"]\ndeck = ["Spider", "Greens"]\n'
)


def written(text, encoding="utf-8"):
    Path("game.toml").write_bytes(text.encode(encoding))
    return "game.toml"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", '"format" is missing'),
        ('format = 2\nnovelty = 1\ngame = "x"', "format: this file has format 2"),
        ('format = 1\ngame = "chess"', 'game: expected "ridiculous"'),
        (HEAD + "titel = 'x'", '"titel". Did you mean title?'),
        (HEAD + "title = 3", "title: expected text"),
        (HEAD + "[settings]\ntarget = true", "settings.target: expected a whole number"),
        (HEAD + "[start.players.Gold]", 'start.players: unknown key "Gold"'),
        (
            HEAD + "[start.players.Red]\nhand = ['Warbrid']",
            "start.players.Red.hand[1]: There is no card",
        ),
        (
            HEAD + "[start.players.Red]\nhand = [{card = 'Spider', tapped = true}]",
            "not in the field",
        ),
        (HEAD + "[start.players.Red]\nfield = [{card = 'Spider', energy = -1}]", "should be dead"),
        (HEAD + "[start.players.Red]\nhand = ['Decoy']", "only in a field"),
        (START + "hand = [{ id = 'A', card = 'Spider' }]", "is used twice"),
        (START + "hand = [{ id = 'blue', card = 'Spider' }]", "is a player's name"),
        (
            START + "[[steps]]\nmoves = ['done', 'deploy a']",
            'steps[1].moves[2]: "deploy a" is refused by T8',
        ),
        (START + "[[steps]]\nexpect.players.Red.bonty = 1", "Did you mean bounty?"),
        (START + "[[steps]]\nexpect.players.Red.field = [{enrgy = 1}]", "Did you mean energy?"),
        (START + "[[steps]]\nrefused = [{move = 'done', rule = 'T99'}]", '"T99"'),
        (START + "[[branches]]\nafter = 3\nmoves = []", "only 0 moves"),
        (START[:-9], "end of document: this is not valid TOML"),
        (HEAD + "x = " + "[" * 5000, "the limit of 20 levels"),
        (HEAD + "x = " + "[" * 30 + "]" * 30, "the limit of 20 levels"),
        (HEAD + "a." * 20_000 + "a = 1", "the limit of 20 levels"),
        (HEAD + "[" + "'a' . \"b\"." * 9_000 + "a]", "the limit of 20 levels"),
        (HEAD + f"x = '{'a.' * 99}' # {'a.' * 99}", 'unknown key "x"'),
        ('format = 1\ngame = "ridiculous"\n[start]\nstack = ["Lost Sock"]', "start.stack"),
        (
            'format = 1\ngame = "ridiculous"\n[start.players.Red]\ntable = ["Lost Sock"]',
            "Red.table",
        ),
        (
            'format = 1\ngame = "coffin-boggy"\n[start.players.Red]\nnorth = ["Hush", "Hush"]',
            "one card at most",
        ),
    ],
)
def test_a_bad_file_names_the_place_and_the_cause(text, message):
    with pytest.raises(rw.FileError) as caught:
        rw.load(written(text))
    assert str(caught.value).startswith("game.toml: ")
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ('game = "ridiculous"', "Make format = 1 the first line"),
        ("format = 1", 'such as game = "ridiculous"'),
        ('format = 1\ngame = "chess"', "rw.register"),
        ('format = 1\ngame = "Trench Wars"', "Did you mean trench-wars?"),
        ("format = 1\ngame = trench-wars", "Put text in quotes"),
        ('format = "1"', "Leave out the quotes"),
        ("{\\rtf1 format = 1", "plain text"),
        (HEAD + "title = “Red’s war”", "straight quotes"),
        (HEAD + 'title = "My war”\n', "straight quotes"),
        (HEAD + 'title\u00a0= "x"', "no-break space"),
        (HEAD + '\u200btitle = "x"', "zero width space"),
        (HEAD + 'title: "x"', "not a colon"),
        (HEAD + 'title = "one\ntwo"', "Close the quotes"),
        (HEAD + 'title = "a "big" war"', "quote inside quotes"),
        (HEAD + 'title = "C:\\games"', "backslash"),
        (HEAD + "players = [Red, Blue]", "Put text in quotes"),
        (HEAD + 'players = ["Red" "Blue"]', "comma"),
        (HEAD + 'players = [\n"Red"\n"Blue"\n]', "comma"),
        (HEAD + "// mine", "starts with #"),
        (HEAD + "target = 2000", "belongs under [settings]"),
        (HEAD + "moves = []", "belongs under [[steps]]"),
        (HEAD + "[start]\nbounty = 3", "[start.players.Red]"),
        (HEAD + "[settings]\ntarget = 2,000", "no comma"),
        (HEAD + "[settings]\ntitle = 'x'", "top of the file"),
        (HEAD + "[[settings]]\ntarget = 1", "one pair of brackets"),
        (START + "hand = [{ card = 'Spider', tapped = True }]", "lower case"),
        (START + "bounty = −1", "plain hyphen"),
        (START + "[steps]\nmoves = ['done']", "[[steps]]"),
        (START + "[steps]\nsay = 'a'\n[steps]\nsay = 'b'", "[[steps]]"),
        (START + "[[steps]]\nsay = 'a'\nsay = 'b'\n", "[[steps]] line missing"),
        (START + "[[steps]]\nmoves = 'done'", "square brackets"),
    ],
)
def test_a_slip_is_told_its_cure(text, cure):
    with pytest.raises(rw.FileError, match=re.escape(cure)):
        rw.load(written(text))


def test_a_file_that_is_not_unicode_says_how_it_was_read():
    with pytest.warns(
        FileWarning, match='If "Ìåäâåäü" should be spelt otherwise, save it as UTF-8'
    ):
        rw.load(written(HEAD + 'title = "Медведь"', "cp1251"))


def test_what_is_meant_as_a_game_file():
    assert is_game_file(written("game = “trench-wars”"))
    assert not is_game_file(written('[project]\nname = "game"\n[tool.ruff.format]'))


@pytest.mark.parametrize("path", ["missing.toml", ".", None, "a\0b"])
def test_what_is_no_file(path):
    with pytest.raises(rw.FileError):
        rw.load(path)


@pytest.mark.filterwarnings("ignore:.*Western European")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_files_from_windows_editors(encoding):
    text = HEAD + 'players = ["Réd", "Blue"]\n'
    assert rw.load(written(text.replace("\n", "\r\n"), encoding)).players == ["Réd", "Blue"]


def test_limits(monkeypatch):
    with pytest.raises(rw.FileError, match="10 MB"):
        rw.load(written(HEAD + "#" * limits.FILE_BYTES))
    monkeypatch.setattr(limits, "MOVES", 3)
    with pytest.raises(rw.FileError, match="3 moves at most"):
        rw.load(written(HEAD + "[[steps]]\nmoves = ['x', 'x', 'x', 'x']"))
    with pytest.raises(rw.FileError, match="too big to save"):
        play_randomly(rw.TrenchWars(), 4).save("game.toml")


@pytest.mark.parametrize(
    ("step", "status", "said"),
    [
        ("expect.players.Red.field = ['Warbird', { id = 'a' }]", 0, "ok, 1 step"),
        ("expect.players.Red.deck = ['Greens', 'Spider']", 1, "step 1: players.Red.deck"),
        ("expect.players.Red.field = ['Warbird']", 1, "players.Red.field"),
        ("expect.players.Red.field = 3", 1, "expected: 3\n    actual:   2"),
        ("expect.turn = true", 1, "expected: true"),
        ("expect.result.outcome = 'win'", 1, "actual:   null"),
        ("refused = [{ move = 'done' }]", 1, "actual:   accepted"),
        ("refused = [{ move = 'tap a', rule = 'T8' }]", 1, "refused by T10"),
        ("refused = [{ move = 'deploy Warbrid' }]", 1, "not understood"),
        ("refused = [{ move = 'atack Blue with a' }]", 1, "not understood"),
        ("mark = 'Weasel'", 1, "is marked"),
        ("moves = ['tap a']", 1, "is refused by T10"),
        ("expect.trun = 1", 2, "trun"),
        ("[exercise]\nkind = 'do'\ngaol = []", 2, "Did you mean goal?"),
        ("[exercise]\nkind = 'guess'", 2, "exercise.kind"),
    ],
)
def test_check(step, status, said, capsys):
    assert main(["check", written(f"{START}[[steps]]\n{step}")]) == status
    assert said in "".join(capsys.readouterr())


@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_save_leaves_the_old_file_whole(monkeypatch, failure):
    def fail(descriptor):
        raise failure

    path = Path(written(START))
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises((rw.FileError, KeyboardInterrupt)):
        rw.Ridiculous().save(path)
    assert (path.read_text(), list(Path().iterdir())) == (START, [path])


def test_a_saved_game_carries_its_own_cards():
    rw.CoffinBoggy(seed=1, decks={"Red": {"Bog Toad": 30}}).save("game.toml")
    text = Path("game.toml").read_text()
    toad = 'name = "Bog Toad"\nkind = "monster"\ncost = 1\nattack = '
    assert toad + "2" in text
    game = rw.load(written(text.replace(toad + "2", toad + "7")))
    assert (
        game.play("set Bog Toad north")
        and game.snapshot()["players"]["Red"]["north"][0]["attack"] == 7
    )
    assert names(game, "Red", "hand") == ["Bog Toad"] * 5


@pytest.mark.parametrize(
    "path", sorted((ROOT / "tests" / "frozen").glob("*.toml")), ids=lambda p: p.stem
)
def test_frozen_samples_still_open_whole(path):
    assert main(["check", str(path)]) == 0
    rw.load(path).save("again.toml")
    assert ("branches" in Path("again.toml").read_text()) == ("branches" in path.read_text())
