"""Panels, forms and details, on a page made for these tests."""

import pytest
from discord import app_commands

from cogs.client.bot import play
from cogs.embeds.cards import Card, render
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.engine.answers import Posed
from rules.core.engine.events import Blank, Button, Event, Form, Notice, Option
from rules.core.engine.panels import Panel, show_panel

TONES = (Option("loud", "Loud", chosen=True), Option("soft", "Soft"))
BLANKS = Blank("words", "Words", required=True), Blank("tone", "Tone", options=TONES)


class Shouted(Tagged, Event):
    words: str


@render.register
def _shouted(event: Shouted) -> list[Card]:
    return [Card("A shout"), Card("The words", [event.words], details=True)]


class Soapbox(Panel):
    page: str

    async def pose(self, table):
        form = Form("shout", "Shout", BLANKS, opens=self.page == "form")
        choices = form, Button("turn", "Turn"), Button("hush", "Hush", gm_only=True)
        return Posed(Notice(f"Page {self.page}"), choices)

    async def answer(self, table, answer):
        if answer.key == "shout":
            if answer.values[0] == "*no*":
                raise Refusal("Not that.")
            table.tell(Shouted(" ".join(answer.values)))
        return Soapbox("two")


@pytest.fixture
async def soapbox(group, alice):
    @app_commands.command()
    async def soapbox(interaction, page: str):
        await play(interaction, lambda table: show_panel(table, Soapbox(page)))

    tree = group.env.bot.tree
    tree.clear_commands(guild=None)
    tree.add_command(soapbox)
    await type(tree).sync(tree)
    return lambda page: alice("soapbox", page=page)


async def test_a_panel_is_private_and_redrawn_in_place(soapbox):
    first = await soapbox("one")
    turned = await first.press("Turn")
    assert (turned.titles, turned.public_text) == (["Page two"], "")
    assert turned.messages[0].id == first.messages[0].id
    assert "Only a GM" in await turned.press("Hush")


async def test_a_form_acts_in_public_and_its_details_are_private(soapbox, bob):
    form = await (await soapbox("one")).press("Shout")
    shouted = await form.fill(words="Hello")
    assert (shouted.titles, shouted.public_text) == (["Page two", "A shout"], "A shout")
    details = await shouted.press("Details", by=bob)
    assert (details.text, details.public_text) == ("The words\nHello loud", "")


async def test_a_command_can_open_a_form_and_a_refusal_hands_the_text_back(soapbox):
    form = await soapbox("form")
    assert not form.messages
    refused = await form.fill(words="*no*", tone=["soft"])
    assert "Not that." in refused
    assert "*no*\nsoft" in refused


async def test_a_form_that_the_bot_cannot_take_hands_the_text_back(group, soapbox):
    form = await soapbox("form")
    await group.env.bot.runner.finish()
    turned_away = await form.fill(words="A long speech")
    assert "restarting" in turned_away
    assert "A long speech" in turned_away


async def test_undo_names_a_change_that_only_its_panel_showed(group, gm, alice):
    await alice.bring("Ivo")
    panel = await alice("orders")
    await panel.choose("Never ask")
    line, root = next(iter((await alice.suggest("undo", "action")).items()))
    assert line == f"{panel.titles[0]} (Alice)"
    await group.restart()
    assert line in await alice("undo", action=root)
    assert panel.titles[0] not in await gm("history")


async def test_a_panels_tabs_work_after_a_restart_until_its_reader_may_not_see_it(group, gm, alice):
    await gm("npc create", name="Lantern", hidden=True, gear="Medium Pistol")
    await gm("gm add", user=alice)
    sheet = await alice("sheet", character="Lantern")
    await group.restart()
    gear = await sheet.press("Gear")
    assert "Medium Pistol" in gear
    assert gear.options == sheet.options
    await gm("gm remove", user=alice)
    turned_away = await gear.press(gear.buttons[0])
    assert turned_away.refused
    assert "Lantern" not in turned_away
