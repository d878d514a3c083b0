"""Every row and column of a deck list or a card table is used, named as left out, or refused."""

import re
import warnings
import zipfile
from pathlib import Path

import openpyxl
import pytest

import rulewidgets as rw
from rulewidgets.cli import main
from rulewidgets.core.errors import FileWarning
from rulewidgets.core.setup import read_catalog
from rulewidgets.files.tables.card_table import read_card_table
from rulewidgets.files.tables.deck_list import read_deck_file

DECK = {"Warbird": 4, "Spider": 3}
LIST = "4 Warbird\n3 Spider\n"


def written(content):
    if content is not None:
        Path("file").write_bytes(content if isinstance(content, bytes) else content.encode())
    return "file"


def deck(content, cards=()):
    notes, rules = [], rw.TrenchWars.rules
    found = read_deck_file(written(content), rules, read_catalog(rules, cards), notes.append)
    return dict(found), "\n".join(notes)


def cards(content, kind=rw.Ridiculous):
    notes = []
    found = read_card_table(written(content), kind.rules, notes.append)
    return {card["name"]: card for card in found}, "\n".join(notes)


@pytest.mark.parametrize(
    "text",
    [
        "Ships (7)\n" + LIST,
        "Deck\nShips\n" + LIST,
        "Deck (7)\nShips: 4\n4 Warbird\n\n**Units** - 3 cards\n3 Spider",
        "7 Ships\n" + LIST + "7 cards",
        "Cards (7)\nWarbird, 4\nSpider, 3",
        "Card,Qty\nShips,7\nWarbird,4\nSpider,3",
        "Card,Qty\nWarbird,4\n\nQty,Card\n3,Spider",
        "Card,Qty\nWarbird,4\n#Weasel,3\n# a note, with a comma\nSpider,3",
        "Qty,Card\n4,Warbird\n#2,Weasel\n3,Spider",
        "No.,Card\n4,Warbird\n3,Spider",
        "# no sideboard\n# Sideboard: none\n" + LIST + "# Sideboard\n# 2 Weasel",
        "Ships:\n4 Warbird\nTotal: 4\nUnits:\n3 Spider\nTotal: 3",
    ],
)
def test_all_is_used(text):
    assert deck(text) == (DECK, "")


@pytest.mark.parametrize(
    "heading",
    [
        *("SIDEBOARD:", "Sideboard", "Sideboard (2)", "[Sideboard]", "//Sideboard", "# Side deck"),
        *("## Sideboard (2 cards)", "--- Maybeboard ---", "!side", "Extra deck: 2", "Spares:"),
        *(
            "// Sideboard vs aggro",
            "2 Sideboard",
            "Not in deck:",
            "Spare cards",
            "Sideboard,2",
            "Sideboard:\nShips:",
        ),
    ],
)
def test_a_sideboard_is_left_out_and_named(heading):
    found, notes = deck(f"//Main\n{LIST}\n{heading}\n2 Weasel")
    assert found == DECK and '"2 Weasel", as a sideboard' in notes


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (LIST + "SB: 2 Weasel", "Weasel"),
        (LIST + "Maybe: 2 Weasel", "Weasel"),
        ("Name,Qty,Board\nWarbird,4,\nWeasel,2,maybe\nSpider,3,", "Weasel"),
        (LIST + "2 Weasel (sideboard)", "Weasel"),
        (LIST + "2 Weasel // sideboard", "Weasel"),
        ("Sideboard:\n2 Weasel\nMain:\n" + LIST, "Weasel"),
        ("// Sideboard\n2 Weasel\n// Ships\n" + LIST, "Weasel"),
        ("Board,Qty,Name\nmain,4,Warbird\nmain,3,Spider\nside,2,Weasel", "Weasel"),
        ("Zone,Qty,Name\nMain,4,Warbird\n,3,Spider\nSideboard,2,Weasel\n,1,Greens", "Greens"),
        ("Name,Qty,Sideboard\nWarbird,4,no\nSpider,3,\nWeasel,2,yes", "Weasel"),
        ("Name,Qty,In deck?\nWarbird,4,TRUE\nSpider,3,TRUE\nWeasel,2,FALSE", "Weasel"),
        ("Name,Main,Side\nWarbird,4,0\nSpider,3,1\nWeasel,0,2", '"Side"'),
        ("Name,Qty\nWarbird,4\nSpider,3\nSideboard,\nWeasel,2\nTotal,9", "Weasel"),
        ("Warbird,4,main\nSpider,3\nWeasel,2,side", "Weasel"),
        ("ID,Name,Qty\n#001,Warbird,4\n002,Spider,3", '"ID"'),
        ("ID,Name,Qty\n#N/A,Warbird,4\n#TW-2,Spider,3\n# ours, all of them, 7", '"ID"'),
        ("Tag,Name,Qty\n#fast,Warbird,4\nslow,Spider,3", '"Tag"'),
        ("#001,Warbird,4\n#002,Spider,3", "#001"),
        ("No.,Card,In deck\n1,Warbird,4\n2,Spider,3", '"No."'),
        ("Name,Type\n" + "Warbird,Ship\n" * 4 + "Spider,Ship\n" * 3, '"Type"'),
        ("Card,Qty,Swap for\nWarbird,4,Weasel\nSpider,3,", '"Swap for"'),
        ("Warbird deck 2\nCard,Qty\nWarbird,4\nSpider,3", "as a title"),
        ("Big guns (4)\n4 Warbird\nSpiders (3)\n3 Spider", '"Big guns (4)", as a heading'),
        ("Card,Qty,Role,Used\nWarbird,4,attack,x\nSpider,3,reserve,", '"Role" and "Used"'),
        ("Spider-Man\nCard,Qty\nWarbird,4\n3 Spiders:\nSpider,3\nTotal", "as a title"),
        ("Ships (8)\n" + LIST, '"Ships (8)", as a heading'),
        (LIST + "2 Support", '"2 Support", as a heading'),
        ("Card,Qty,1st print\nWarbird,4,old\nSpider,3,new", '"1st print"'),
    ],
)
def test_what_is_left_out_is_named(text, named):
    found, notes = deck(text)
    assert found == DECK and named.casefold() in notes.casefold()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Warbrid (7)\n" + LIST, "Did you mean Warbird"),
        ("Dragon (3)\nSpider (3)", 'no card called "Dragon"'),
        ("7 Dragon\n" + LIST, 'no card called "Dragon"'),
        ("Big guns (6)\n" + LIST, "end it with a colon"),
        ("4 Warbrid:\n3 Spider", "Did you mean Warbird"),
        ("Warbrid,4\nCard,Qty\nSpider,3", "Did you mean Warbird"),
        ("4 Warbrid\nCard\nSpider", "Did you mean Warbird"),
        ("Warbrid\nCard,Qty\nSpider,3", "Did you mean Warbird"),
        ("Name,Type\nWarbrid,Ship\nSpider,Ship", "Did you mean Warbird"),
        ("ID,Name,Qty\n#001,Warbrid,4\n002,Spider,3", "Did you mean Warbird"),
        ("Qty,Name\n4,Warbird\n#N/A,Spider", 'line 3: a cell shows the error "#N/A"'),
        ("Name,Qty\nWarbird,4\n#REF!,3", "#REF!"),
        ("Qty;Name\n4;Warbird\n####;Spider", "####"),
        ("4,Warbird\n#WERT!,Spider", "#WERT!"),
        ("4 Warbird\n#N/A", "#N/A"),
        ("#,Card\n1,Warbird\n2,Spider", "Which one holds the counts"),
        ("No.,Card,Wanted\n23,Warbird,4\n28,Spider,3", '"No." or "Wanted"'),
        ("#,Card\n#1,Warbird\n#7,Spider", "Which one holds the counts"),
        (",Card\n4,Warbird", "Which one holds the counts"),
        ("Card,Qty,In deck\nWarbird,9,4", '"Qty" or "In deck"'),
        ("Card,Qty,Card 2,Qty 2\nWarbird,4,Spider,3", '"Card 2" lists more cards'),
        ("Ship,Qty,,Item,Count\nWarbird,4,,Greens,3", '"Item" lists more cards'),
        ("Card,Qty,,\nWarbird,4,,\n,,Spider,3", "lists more cards"),
        ("Card,Card 2\nWarbird,Spider", "lists more cards"),
        ("Deck,Card,Qty\nRed,Warbird,4\nBlue,Spider,3", "one deck to a file"),
        ("Sideboard:\n2 Weasel", "no cards outside its sideboard"),
        ("4 Медведь".encode("cp1251"), "UTF-8"),
        (b"%PDF-1.4", "a PDF"),
    ],
)
def test_what_is_unclear_is_refused(text, cause):
    with pytest.raises(rw.FileError, match=re.escape(cause)):
        deck(text)


@pytest.mark.parametrize(
    "text",
    [
        "Deck\n" + "".join(f"4 Lightning Storm {n} (M11) {n}\n" for n in range(70)),
        "#created by Gold\n#main\n" + "89631139\n" * 40 + "#extra\n!side\n",
        '<?xml version="1.0"?>\n<deck>\n' + '<card number="4" name="Warbird"/>\n' * 9,
        "Pokémon: 8\n4 Sparkmouse SVI 62\n4 Leafdog PAL 9\n\nTrainer: 2\n2 Big Ball SVI 196",
        "Count,Name\n4,Bog Toad\n4,Hush\n2,Will-o'-the-Wisp",
    ],
)
def test_another_games_deck_gets_one_message(text):
    with pytest.raises(rw.FileError, match="another game") as caught:
        deck(text)
    assert "\n" not in str(caught.value)


def test_a_card_whose_name_starts_with_a_hash():
    fan = [{"name": "#1 Fan", "cost": 1, "attack": 1, "energy": 1}]
    for text in ("Name,Qty\n#1 Fan,3", "#1 Fan x3", "3 #1 Fan", "#1 Fan,3"):
        assert deck(text, fan) == ({"#1 Fan": 3}, "")


@pytest.mark.parametrize("text", ["4 Warbird // the best", "4 Warbird # see a/notes.txt"])
def test_a_line_with_a_comment_is_a_list_and_not_a_path(text):
    assert rw.TrenchWars(decks={"Red": text}).snapshot()["players"]["Red"]["hand"]


def test_python_and_the_command_line_say_what_was_left_out(capsys):
    path = written(LIST + "Sideboard:\n2 Weasel")
    with warnings.catch_warnings(record=True, action="default") as caught:
        for _ in range(2):
            rw.TrenchWars(decks={"Red": path})
    assert [warning.category for warning in caught] == [FileWarning] * 2
    assert main(["deck", path, "--game", "trench-wars"]) == 0
    assert capsys.readouterr() == ("3 Spider\n4 Warbird\n", f"{caught[0].message}\n")


def workbook(sheets, hidden=(), edit=lambda xml: xml):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.active = len(sheets) - 1
    book.save("plain.xlsx")
    with zipfile.ZipFile("plain.xlsx") as plain, zipfile.ZipFile("file", "w") as edited:
        for name in plain.namelist():
            edited.writestr(name, edit(plain.read(name).decode()))


ROWS = [["Card", "Qty"], ["Warbird", 4], ["Spider", 3]]


@pytest.mark.parametrize(("name", "hidden"), [("Lists", ["Lists"]), ("Sideboard", [])])
def test_a_sheet_that_is_no_second_deck(name, hidden):
    workbook({name: [["Weasel", 2]], "Mine": ROWS}, hidden)
    found, notes = deck(None)
    assert found == DECK and f"sheet {name}: left out" in notes


def test_a_formula_whose_value_is_empty_is_empty():
    rows = [*ROWS, ['=IF(1,"")', '=IF(1,"")']]
    workbook({"A": rows}, edit=lambda xml: re.sub(r'(<c r="\w+")(><f>)', r'\1 t="str"\2', xml))
    assert deck(None) == (DECK, "")
    workbook({"A": rows})
    with pytest.raises(rw.FileError, match="has no value"):
        deck(None)


def test_a_line_break_in_a_cell():
    workbook(
        {"A": [["name", "attack", "defense", "stunt"], ["Yak_x000D_", 1, 2, "Moo_x000D_\nit"]]}
    )
    assert cards(None)[0]["Yak"]["stunt"] == "Moo it"


def test_a_strict_workbook_is_named():
    main_part = "schemas.openxmlformats.org/spreadsheetml/2006/main"
    strict = "purl.oclc.org/ooxml/spreadsheetml/main"
    workbook({"A": ROWS}, edit=lambda xml: xml.replace(main_part, strict))
    with pytest.raises(rw.FileError, match="Strict"):
        deck(None)


HEAD = "name,attack,defense\n"


@pytest.mark.parametrize(
    ("text", "names", "named"),
    [
        (HEAD + "#1 Fan,30,20\nOwl,10,5\n# a note, or two", ["#1 Fan", "Owl"], ""),
        (HEAD + "#Old Yak,30,20\nOwl,10,5", ["Owl"], "#Old Yak"),
        ("id," + HEAD + "#001,Yak,30,20\n#b,Owl,10,5", ["Yak", "Owl"], '"id"'),
        ("My cards\nname,attack,defense,Artist,\nYak,1,2,Gold,x", ["Yak"], '"Artist" and number 5'),
        ("name,atk,attack,defense\nYak,1,2,3", ["Yak"], '"atk"'),
        ("name,attack,defense,stunt\nCard,1,2,Power", ["Card"], ""),
        ((HEAD + "Größe Bär’s Café,1,2").encode("cp1252"), ["Größe Bär’s Café"], "Western"),
    ],
)
def test_card_tables(text, names, named):
    found, notes = cards(text)
    assert list(found) == names and named in notes and bool(named) == bool(notes)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Медведь", "cp1251"), ("Żółw", "cp1250"), ("クマ", "shift_jis"), ("Bär", "mac_roman")],
)
def test_another_old_encoding_is_never_misread_in_silence(name, encoding):
    found, notes = cards((HEAD + f"{name},30,20").encode(encoding))
    assert name not in found and "should be spelt otherwise, save it as UTF-8" in notes


def test_a_description_is_a_cards_text_unless_it_has_a_better_column():
    head, yak = "name,kind,cost,attack,description", "Yak,monster,1,3,"
    found, notes = cards(f"{head}\n{yak}Flip: draw 1.", rw.CoffinBoggy)
    assert (found["Yak"]["text"], notes) == ("Flip: draw 1.", "")
    found, notes = cards(f"{head},effect\n{yak}Hairy,Flip: draw 1.", rw.CoffinBoggy)
    assert found["Yak"]["text"] == "Flip: draw 1." and '"description"' in notes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Yak,1,2\n" + HEAD + "Owl,1,2", "above the header"),
        (HEAD + "#N/A,1,2\nOwl,1,2", "#N/A"),
        (HEAD + "#1 Fan,x,2\nOwl,1,2", "line 2"),
        ("name,attack,defense,stunt\nYak,1,2,#REF!", "#REF!"),
        ("name,attack,defense,name 2,attack 2,defense 2\nYak,1,2,Owl,3,4", "one block"),
    ],
)
def test_card_tables_that_are_refused(text, cause):
    with pytest.raises(rw.FileError, match=cause):
        cards(text)


def test_a_picture_is_found_beside_its_table_or_left_out_and_named():
    Path("set").mkdir()
    Path("set/yak.svg").write_text("<svg xmlns='http://www.w3.org/2000/svg'/>")
    Path("set/a.csv").write_text("name,attack,defense,image\nYak,1,2,yak.svg\nOwl,1,2,owl.png")
    notes = []
    yak, owl = read_card_table("set/a.csv", rw.Ridiculous.rules, notes.append)
    assert yak["picture"].startswith("data:image/svg+xml;base64,") and "picture" not in owl
    assert "line 3: left out its picture" in notes[0] and "no such file" in notes[0]
