"""The lobby and the deck builder, by mouse."""

from pathlib import Path

from playwright.sync_api import expect

import rulewidgets as rw


def button(widget, name):
    return widget.get_by_role("button", name=name, exact=True)


def test_a_typed_deck_is_saved_played_and_opened_again(bare):
    free = rw.FreePlay()
    page = bare(rw.DeckBuilder(rw.TrenchWars), free)
    builder, play = page.widget(0), page.widget(1)
    builder.get_by_label("The deck list").fill("9 multiprize")
    builder.get_by_label("Open a deck").focus()
    builder.get_by_label("Open a deck").select_option(index=1)
    button(builder, "No").click()
    button(builder, "Save").click()
    expect(builder).to_contain_text("Saved as my-decks/my trench-wars deck.txt")

    play.get_by_role("button", name="Trench Wars").click()
    play.get_by_label("Who plays Red").select_option("random")
    play.get_by_label("Who plays Blue").select_option("person")
    play.get_by_label("Blue's deck").select_option("my trench-wars deck.txt")
    assert play.bounding_box()["height"] <= 529
    play.get_by_label("Points to win").fill("3000")
    button(play, "Start").click()
    expect(play).to_contain_text("You are Blue. Red: random computer.")
    assert free.game.settings["target"] == 3000

    saved = Path("my-games/my trench-wars game.toml")
    saved.write_text("somebody's")
    button(play, "Save").click()
    expect(play).to_contain_text("Replace “my trench-wars game”?")
    button(play, "Replace").click()
    expect(play).to_contain_text("Saved as my-games")

    text = saved.read_text().replace('"Blue"', '"Bleué"').replace("players.Blue", 'players."Bleué"')
    Path("upload.toml").write_bytes(text.encode("cp1252"))
    button(play, "New or saved game").click()
    play.locator("input[type=file]").set_input_files(Path("upload.toml").absolute())
    expect(play).to_contain_text("You are Bleué.")
