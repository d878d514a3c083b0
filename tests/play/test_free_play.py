"""Free play and the deck builder, as the page drives them."""

from base64 import b64encode
from pathlib import Path

import rulewidgets as rw
from rulewidgets.files.own_cards import keep_card
from rulewidgets.progress.log import log_here

from ..support import ask, click, play_randomly


def choose(widget, **values):
    for control, value in values.items():
        ask(widget, "control", control=control.replace("_", ":", 1), value=value)


def started(game="trench-wars", **values):
    widget = rw.FreePlay()
    ask(widget, "menu")
    ask(widget, "game", name=game)
    choose(widget, **{"player_0": "random", "player_1": "person", **values})
    return widget, ask(widget, "start").get("notice", {}).get("text", "")


def autosaves():
    return {path.name: path.read_bytes() for path in Path("my-games/autosaved").iterdir()}


def press_done(widget):
    return click(widget, "done", screen=widget._screen["game"]["board"])


def decks_offered(widget, game):
    ask(widget, "game", name=game)
    return [
        name for name, _ in widget._screen["menu"]["form"]["seats"][0]["controls"][1]["options"]
    ]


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
    (autosaved,) = autosaves()
    other, _ = started("coffin-boggy")
    for request in (
        {"action": "open", "name": f"autosaved/{autosaved}"},
        {"action": "open", "name": "mine.toml"},
        {
            "action": "upload",
            "name": "x.toml",
            "data": b64encode(f"# é\n{text}".encode("cp1252")).decode(),
        },
    ):
        ask(other, **request)
        assert seen(other) == left


def test_a_file_without_seats_shows_and_plays_nothing_until_they_are_given():
    Path("my-games").mkdir()
    rw.TrenchWars(seed=1).save("my-games/old.toml")
    widget = rw.FreePlay()
    ask(widget, "open", name="old.toml")
    assert (widget.game, widget._screen["menu"]["unseated"]) == (None, "old")
    choose(widget, player_0="random", player_1="person")
    ask(widget, "start")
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


def test_a_tab_that_was_left_open_waits_in_the_menu_for_the_next_learner():
    log = log_here()
    log.rename("Teal")
    teal, (widget, _) = log.learner, started()
    left, saved = seen(widget), autosaves()
    log.start_new("Gold")
    assert (widget.game, widget._screen["menu"]["resumable"]) == (None, None)
    ask(widget, "open", name=f"autosaved/{next(iter(saved))}")
    press_done(widget)
    assert len(autosaves()) == 2 and saved.items() <= autosaves().items()
    log.switch(teal)
    assert widget.game is None
    ask(widget, "last-game")
    assert seen(widget) == left


def test_the_menu_lists_a_learners_own_autosaves_and_a_deleted_name_is_on_none():
    def listed():
        ask(widget, "menu")
        return {name.removeprefix("autosaved/") for name in widget._screen["menu"]["autosaved"]}

    log = log_here()
    log.rename("Teal")
    teal, _, (widget, _) = log.learner, started(), started()
    teals = set(autosaves())
    assert len(teals) == 2 and "Teal" not in str(autosaves())
    released = "Teal trench-wars 1.toml"
    Path("my-games/autosaved", released).write_bytes(autosaves()[min(teals)])
    log.start_new("Gold")
    assert listed() == set()
    log.switch(teal)
    assert listed() == {*teals, released}
    ask(rw.Opening(), "delete-progress", sure=True)
    assert listed() == set() and set(autosaves()) == {released}


def test_a_tab_that_is_behind_never_overwrites_the_newer_game():
    clicked, _ = started()
    scripted, newer = rw.FreePlay(), rw.FreePlay()
    press_done(newer)
    saved = autosaves()
    assert "another tab" in press_done(clicked)["notice"]["text"]
    assert (seen(clicked), autosaves()) == (seen(newer), saved)
    move(scripted)
    assert len(autosaves()) == 2 and saved.items() <= autosaves().items()


def test_a_finished_game_offers_another():
    widget, _ = started("ridiculous", player_0="gentle")
    assert widget._screen["game"]["onward"] is None
    first = play_randomly(widget.game, 1000)
    reopened = rw.FreePlay()
    assert widget._screen["game"]["onward"] == "Play again"
    ask(widget, "again")
    assert widget.game is not first and widget.game.to_move
    assert seen(widget)[1] == [("Red", "gentle"), ("Blue", None)]
    ask(reopened, "again")
    assert reopened._screen["menu"]["look"] == rw.Ridiculous.rules.look


def test_the_coach_is_switched_on_and_off_and_remembered():
    widget, _ = started(coach=True)
    assert rw.FreePlay().controller.board.config.coach
    ask(widget, "coach-switch", on=False)
    assert not (widget.controller.board.config.coach or rw.FreePlay().controller.board.config.coach)


def test_it_opens_on_a_given_game_and_still_offers_the_last_one():
    started()
    menu = rw.FreePlay(rw.CoffinBoggy)._screen["menu"]
    assert [game["name"] for game in menu["games"] if game["chosen"]] == ["coffin-boggy"]
    assert menu["resumable"] == rw.FreePlay().game.rulebook.title


def test_own_cards_go_into_a_deck_and_a_game():
    for name in ("Yak", "Unused Owl", "Warbird"):
        keep_card(rw.TrenchWars.rules, {"name": name, "cost": 1, "attack": 9, "energy": 9})
    builder = rw.DeckBuilder(rw.TrenchWars, "9 yak\n9 warbird")
    assert [face["name"] for face in builder._screen["cards"][-2:]] == ["Yak", "Unused Owl"]
    assert (
        "my trench-wars deck.txt"
        in ask(builder, "save", name=builder._screen["name"])["notice"]["text"]
    )
    widget, _ = started(deck_1="my trench-wars deck.txt")
    file = ask(widget, "download")["file"]
    assert file["name"] == "my trench-wars game.toml"
    assert file["text"].count("attack = 9") == 1 and "Owl" not in file["text"]
    assert seen(rw.FreePlay()) == seen(widget)
    Path("my-cards/trench-wars.toml").write_text("broken")
    assert "my-cards" in rw.DeckBuilder(rw.TrenchWars)._screen["errors"]


def test_an_unsaved_deck_survives_a_reload_and_is_replaced_only_after_asking():
    builder = rw.DeckBuilder(rw.CoffinBoggy)
    for by in (1, 1, 1, -1):
        ask(builder, "add", card=0, by=by)
    ask(builder, "type", text=builder._screen["text"] + "3 Hus")
    again = rw.DeckBuilder(rw.CoffinBoggy)
    assert (again.deck, again._screen["text"]) == (builder.deck, builder._screen["text"])
    ask(again, "add", card=0, by=1)
    assert "Did you mean Hush" in again._screen["errors"] and sum(again.deck.values()) == 2
    starter, other = again._screen["starters"][:2]
    assert "not saved" in ask(again, "open", name=starter)["question"]["text"]
    assert again._screen["text"].endswith("3 Hus")
    ask(again, "open", name=starter, sure=True)
    assert "question" not in ask(again, "open", name=other)
    log_here().start_new("Gold")
    assert again.deck == {}


def test_a_game_that_cannot_be_saved_goes_on_and_says_so():
    Path("my-games").write_text("in the way")
    widget, _ = started()
    move(widget)
    assert not widget._screen["game"]["autosaving"]


def test_numbers_are_read_as_people_type_them():
    assert started(setting_target="2,000")[0].game.settings["target"] == 2000
    assert "needs a whole number" in started(setting_target="lots")[1]


def test_menus_offer_only_that_games_decks_and_name_what_a_list_left_out():
    Path("my-decks").mkdir()
    Path("my-decks/ships.txt").write_text("9 Warbird\n\nSideboard\n2 Weasel\n")
    Path("my-decks/typo.txt").write_text("9 Warbrid\n")
    widget = rw.FreePlay()
    assert "ships.txt" in decks_offered(widget, "trench-wars")
    assert "ships.txt" not in decks_offered(widget, "ridiculous")
    assert "No game can play typo.txt." in widget._screen["menu"]["remarks"][0]
    assert "sideboard" in started(deck_0="ships.txt")[1].lower()
    builder = rw.DeckBuilder(rw.TrenchWars)
    assert builder._screen["saved"] == ["ships.txt"]
    assert "sideboard" in ask(builder, "open", name="ships.txt")["notice"]["text"].lower()
    assert (builder.deck, builder._screen["name"]) == ({"Warbird": 9}, "ships")
    ask(builder, "type", text="8 warbird")
    ask(builder, "save", name="ships")
    assert Path("my-decks/ships.txt").read_text().startswith("9")
    ask(builder, "save", name="ships", sure=True)
    assert Path("my-decks/ships.txt").read_text() == "8 Warbird\n"
