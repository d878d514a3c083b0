"""The lobby and the deck builder, by mouse."""

from pathlib import Path

from playwright.sync_api import expect

import rulewidgets as rw
from rulewidgets.core import limits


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
    expect(play).to_contain_text("read as Western European text")


def test_a_new_kernel_keeps_an_unsaved_deck_and_takes_the_largest_upload(lab, tmp_path):
    notebook = lab("builder = rw.DeckBuilder(rw.TrenchWars)\nbuilder", "rw.FreePlay()")
    builder, play = notebook.widget(0), notebook.widget(1)
    builder.get_by_role("button", name="Add Warbird").first.click()
    expect(builder).to_contain_text("1 in the deck")
    builder.get_by_label("The deck list").fill("1 Warbird\n3 Spi")
    button(builder, "Read the list").click()
    expect(builder).to_contain_text('no card called "Spi"')

    notebook.kernel("restart()")
    notebook.wait_idle()
    notebook.run_all()
    expect(builder).not_to_contain_text("no card called")
    expect(builder.get_by_label("The deck list")).to_have_value("1 Warbird\n3 Spi")
    expect(builder).to_contain_text("1 in the deck")

    upload = tmp_path / "big.toml"
    upload.write_text('format = 1\ngame = "ridiculous"\n#'.ljust(limits.UPLOAD_BYTES, "x"))
    play.locator("input[type=file]").set_input_files(upload)
    expect(play).to_contain_text("“big” does not say who was playing", timeout=20_000)
    button(play, "Play on").click()
    expect(play).to_contain_text("You are Red.")
