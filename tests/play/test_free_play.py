"""Free play and the deck builder, as the page drives them."""

from pathlib import Path

import rulewidgets as rw
from rulewidgets.progress.log import log_here

from ..support import ask, click

AS_BLUE = {"seats": ["random", "person"], "showAll": False}


def started(game="trench-wars", decks=("", ""), **settings):
    widget = rw.FreePlay()
    ask(widget, "menu")
    reply = ask(widget, "start", game=game, decks=list(decks), settings=settings, **AS_BLUE)
    return widget, reply.get("notice", {}).get("text", "")


def move(widget):
    widget.game.play(widget.game.legal_moves[0])


def seen(widget):
    game = widget._screen["game"]
    return game["board"]["viewer"], game["seats"], widget.game.snapshot()


def test_a_game_comes_back_with_its_seats_from_any_kind_of_save():
    widget, _ = started()
    click(widget, "done", screen=widget._screen["game"]["board"])
    left = seen(widget)
    assert left[:2] == ("Blue", [("Red", "random"), ("Blue", None)])
    assert seen(rw.FreePlay()) == left
    ask(widget, "save", name="../mine")
    text = ask(widget, "download")["file"]["text"]
    assert rw.load("my-games/mine.toml").snapshot() == left[2]
    other, _ = started("coffin-boggy")
    for request in (
        {"action": "open", "name": "autosaved/trench-wars 1.toml"},
        {"action": "open", "name": "mine.toml"},
        {"action": "upload", "name": "x.toml", "text": text},
    ):
        ask(other, **request)
        assert seen(other) == left


def test_a_file_without_seats_shows_and_plays_nothing_until_they_are_given():
    Path("my-games").mkdir()
    rw.TrenchWars(seed=1).save("my-games/old.toml")
    widget = rw.FreePlay()
    ask(widget, "open", name="old.toml")
    assert (widget.game, widget._screen["menu"]["unseated"]["players"]) == (None, ["Red", "Blue"])
    ask(widget, "sit", **AS_BLUE)
    assert seen(widget)[0] == "Blue"


def test_saving_again_replaces_only_after_asking():
    widget, _ = started()
    ask(widget, "save", name="mine")
    first = Path("my-games/mine.toml").read_text()
    move(widget)
    assert ask(widget, "save", name="mine")["question"]["text"] == "Replace “mine”?"
    assert Path("my-games/mine.toml").read_text() == first
    ask(widget, "save", name="mine", sure=True)
    assert rw.load("my-games/mine.toml").snapshot() == widget.game.snapshot()
    assert [path.name for path in Path("my-games").glob("*.toml")] == ["mine.toml"]


def test_each_learner_has_a_game_of_their_own():
    log_here().rename("Teal")
    widget, _ = started()
    left = seen(widget)
    log_here().start_new("Gold")
    assert widget.game is None
    log_here().start_new("Teal")
    assert seen(widget) == left


def test_a_game_that_cannot_be_saved_goes_on_and_says_so():
    Path("my-games").write_text("in the way")
    widget, _ = started()
    move(widget)
    assert not widget._screen["game"]["autosaving"]


def test_numbers_are_read_as_people_type_them():
    assert started(target="2,000")[0].game.settings["target"] == 2000
    assert "needs a whole number" in started(target="lots")[1]


def test_menus_offer_only_that_games_decks_and_name_what_a_list_left_out():
    Path("my-decks").mkdir()
    Path("my-decks/ships.txt").write_text("9 Warbird\n\nSideboard\n2 Weasel\n")
    Path("my-decks/typo.txt").write_text("9 Warbrid\n")
    menu = rw.FreePlay()._screen["menu"]
    assert [game["deckFiles"] for game in menu["games"][:3]] == [[], ["ships.txt"], []]
    assert menu["strayDecks"] == ["typo.txt"]
    assert "sideboard" in started(decks=["ships.txt", ""])[1].lower()
    builder = rw.DeckBuilder(rw.TrenchWars)
    assert builder._screen["saved"] == ["ships.txt"]
    assert "sideboard" in ask(builder, "open", name="ships.txt")["notice"]["text"].lower()
    assert (builder.deck, builder._screen["name"]) == ({"Warbird": 9}, "ships")
    ask(builder, "save", text="8 Warbird", name="ships")
    assert Path("my-decks/ships.txt").read_text().startswith("9")
    ask(builder, "save", text="8 Warbird", name="ships", sure=True)
    assert Path("my-decks/ships.txt").read_text() == "8 Warbird\n"
