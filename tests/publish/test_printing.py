import re
from pathlib import Path

import pytest

import rulewidgets as rw
from rulewidgets.files.own_cards import keep_card
from rulewidgets.publish.printing import rules_page

from ..support import KINDS, ask


@pytest.mark.parametrize("kind", KINDS)
def test_the_rules_sheet_leaves_house_rules_out(kind):
    assert any("ouse rule" in rule.ruling for rule in kind.rulebook.rules)
    assert not re.search("ouse rule", rules_page(kind.rules, "A4"))


def test_a_deck_that_was_saved_meanwhile_is_picked_and_printed():
    printout = rw.Printout(rw.TrenchWars)
    Path("my-decks").mkdir()
    Path("my-decks/mine.txt").write_text("4 Warbird\nSideboard:\n2 Weasel")
    Path("my-decks/boggy.txt").write_text("30 Bog Toad")
    ask(printout, "list-decks")
    decks = printout._screen["decks"]
    assert decks == ["One of each card", *rw.TrenchWars.rules.starter_decks, "mine.txt"]
    assert "Weasel" in ask(printout, "deck", name="mine.txt")["notice"]["text"]
    page = ask(printout, "download", part="cards", paper="A4")["file"]["text"]
    assert page.count("<h2>Warbird</h2>") == 4 and "Weasel" not in page
    assert "no deck called" in ask(printout, "deck", name="../x.txt")["notice"]["text"]


def test_a_cards_own_picture_is_in_the_page_once_and_is_not_credited_to_others():
    Path("yak.svg").write_text("<svg xmlns='http://www.w3.org/2000/svg'/>")
    game = rw.Ridiculous(cards=[{"name": "Yak", "attack": 1, "defense": 1, "picture": "yak.svg"}])
    rw.Printout(game, {"Yak": 5}).save("cards.html")
    page = Path("cards.html").read_text()
    assert page.count("data:image/svg+xml") == 1 and "game-icons" not in page


def test_downloads_are_named_by_game_deck_and_paper():
    printout, names = rw.Printout(rw.TrenchWars), []
    for deck, paper in (("Swarm", "A4"), ("Swarm", "Letter"), ("Snipers", "A4")):
        ask(printout, "deck", name=deck)
        names.append(ask(printout, "download", part="cards", paper=paper)["file"]["name"])
    assert names == [
        "trench-wars-cards-Swarm-A4.html",
        "trench-wars-cards-Swarm-Letter.html",
        "trench-wars-cards-Snipers-A4.html",
    ]


def test_an_own_card_that_was_saved_meanwhile_is_printed():
    printout = rw.Printout(rw.Ridiculous)
    keep_card(rw.Ridiculous.rules, {"name": "Yak", "attack": 1, "defense": 1})
    assert "<h2>Yak</h2>" in ask(printout, "download", part="cards", paper="A4")["file"]["text"]
