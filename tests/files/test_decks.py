"""Deck lists and card tables, as people save them."""

import zipfile
from pathlib import Path

import openpyxl
import pytest

import rulewidgets as rw
from rulewidgets.cli import main

from ..support import ROOT, names

TIDY = "1 Spider\n4 Warbird\n2 Where's Waldo Javelin\n"
WALDO = "Where's Waldo Javelin"


def tidied(capsys, content, name="deck.txt", game="trench-wars"):
    if content is not None:
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    status = main(["deck", str(name), "--game", game])
    out, err = capsys.readouterr()
    assert status == (0 if out else 2)
    return out or err


@pytest.mark.parametrize(
    "text",
    [
        f"4x Warbird\n{WALDO} x2\nSpider",
        f"Warbird, 4\n2,{WALDO}\nSpider;1",
        "- 3 warbird\n* WARBIRD\n• 2 ×  Where’s waldo javelin \n-Spider",
        f"# mine\nShips:\n4 Warbird  # the best\n\n// more\n{WALDO} (2)\nItems:\nSpider: 1\n0 Greens\nTotal: 7",
        f'My deck, v2\n\nNotes,Qty,Card Name\nfast,4.0,Warbird\n,2,"{WALDO}"\n"a, b",1,Spider\n,,\n,7,Total',
        f"sep=;\nCard;Cost;Copies\nShips:;;\nWarbird;3;4,0\n{WALDO};4;2\nSpider;2;1",
        f"count\tname\r4E+00\tWarbird\r2\t{WALDO}\r1\tSpider",
        f"Card\nWarbird\n3 Warbird\n{WALDO}\n{WALDO}\nSpider",
        f"Big guns (6)\n4 Warbird\n2 {WALDO}\nFast: 1\nSpider",
        f"Everything (7)\nShips (5)\n4 Warbird\n1 Spider\nThe rest (2)\n2 {WALDO}",
        f"| Card | # |\n|---|---|\n| Warbird | 4 |\n| {WALDO} | 2 |\n| Spider | 1 |",
    ],
)
def test_each_shape_gives_the_same_deck(text, capsys):
    assert tidied(capsys, text) == TIDY


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_encodings(encoding, capsys):
    assert tidied(capsys, TIDY.replace("'", "’").replace("\n", "\r\n").encode(encoding)) == TIDY


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save("deck.xlsx")


def test_xlsx(capsys):
    rows = [
        ["My deck"],
        [],
        [None, "Count", "Card"],
        [None, 4.0, "Warbird"],
        [None, "2", WALDO],
        [None, 1, "Spider"],
    ]
    workbook([["Read me"]], rows)
    assert tidied(capsys, None, "deck.xlsx") == TIDY
    workbook(rows, rows)
    assert "each list cards" in tidied(capsys, None, "deck.xlsx")
    workbook([["Warbird", "=2+2"]])
    assert "unclear" in tidied(capsys, None, "deck.xlsx")


def test_one_message_lists_every_problem(capsys):
    said = tidied(capsys, "4 Warbrid\n3 Terrier\n2.5 Spider\n-1 Weasel\nGreens, −1\n1 Decoy")
    for part in (
        "6 problems", 'line 1: There is no card called "Warbrid". Did you mean Warbird?',
        'line 2: which "Terrier": Terrier (Burst),', "line 3: the count", "line 4: the count", "line 5: the count", "line 6: a Decoy",
    ):  # fmt: skip
        assert part in said


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "lists no cards"),
        ("My deck\n4 Warbird", "line 1"),
        ("Warbird,3,4", "unclear"),
        ("Card,Count\nWarbird,\n", "missing"),
        ("Card,Count\nWarbird,2,5\n", "more cells"),
        ("Card,Wanted\nWarbird,4\n", "Which one holds the counts"),
        ("Card,Count,Count\nWarbird,4,1\n", "Which one holds the counts"),
        ('Card,Count\n"Warbird,4\nSpider,1', "never closed"),
        ("Card,Count\nWarbird,4\nTotal,5", "add up to 4"),
        ("1.000 Warbird", "whole number"),
        ("10001 Warbird", "10,000"),
        pytest.param("#" * 1_000_001, "1 MB", id="too big"),
        (b"PK\x03\x04 cut off", "not a readable xlsx"),
    ],
)
def test_nothing_is_guessed(content, message, capsys):
    assert message in tidied(capsys, content)


def test_a_workbook_that_unpacks_too_big_is_refused(capsys):
    with zipfile.ZipFile("deck.xlsx", "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("big", bytes(21_000_000))
    assert "20 MB" in tidied(capsys, None, "deck.xlsx")


def test_a_boggy_deck_of_35_is_named_with_its_other_problems(capsys):
    said = tidied(capsys, "30 Bog Toad\n5 Hsuh", game="coffin-boggy")
    assert "Did you mean Hush" in said and "has 35" in said


def test_the_frozen_sample_still_opens(capsys):
    assert tidied(capsys, None, ROOT / "tests/frozen/deck-1.txt") == TIDY


@pytest.mark.parametrize(
    ("kind", "table", "copies"),
    [
        (
            rw.Ridiculous,
            "My cards\nName;ATK;Defence;Stunt;Difficulty\nYak, Jr;5;7,0;Moo;25%\nTotal;5;7",
            10,
        ),
        (rw.TrenchWars, 'Cost,Card,Attack,Energy,Like,Artist\n1,"Yak, Jr",2,3,Weasel,Gold', 3),
        (rw.CoffinBoggy, "name\ttype\tcost\tattack\ttext\nYak, Jr\tSpell\t0\t\tDraw 1.", 30),
    ],
)
def test_a_teachers_own_cards_work_on_boards_and_in_print(kind, table, copies):
    Path("cards.csv").write_text(table)
    Path("deck.txt").write_text(f"{copies} yak, jr")
    game = kind(cards="cards.csv", decks=["deck.txt", Path("deck.txt")])
    assert "Total" not in str(rw.Gallery(game)._screen)
    assert names(game, "Red", "hand")[0] == "Yak, Jr"
    assert rw.Board(game)._screen["faces"]["Yak, Jr"]["origin"] == "custom"
    rw.Printout(game, "deck.txt").save("cards.html")
    assert Path("cards.html").read_text().count("<h2>Yak, Jr</h2>") == copies


def test_a_card_table_lists_every_problem():
    Path("cards.csv").write_text(
        "name,kind,cost,attack,text\nA,monster,1,,\nB,spell,x,,\nC,spell,1,,Drew 1.\nD,spell,1\nd,spell,1"
    )
    with pytest.raises(rw.FileError) as caught:
        rw.CoffinBoggy(cards="cards.csv")
    assert all(
        part in str(caught.value) for part in ("line 2", "line 3", "»Drew«", "defined twice")
    )


def test_the_frozen_file_of_own_cards_still_opens():
    game = rw.TrenchWars(
        cards=ROOT / "tests/frozen/my-cards-1/trench-wars.toml", decks={"Red": "9 yak"}
    )
    yak = game.internal.history.setup.catalog.get("Yak")
    assert (yak.cost, yak.attack, yak.energy) == (1, 2, 3) and yak.action
