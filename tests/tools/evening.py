"""Plays an evening in Chromium at a phone's width, typing no command but /me and /gm screen.

    python -m tests.tools.evening FOLDER

It leaves a picture of each step in the folder, and stops at the first step that goes wrong.
"""

import asyncio
import itertools
import random
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
from playwright.async_api import async_playwright, expect

from bot import create_bot
from tests.support.playing import Group

PHONE = {"width": 430, "height": 900}


class Browser:
    """The simulator's page, used as a person would: by the words on it."""

    def __init__(self, page, folder):
        self.page, self._folder, self._numbers = page, folder, itertools.count(1)
        self._channel = page.locator("#channel-message-list")
        self._form = page.locator("#modal-root")

    async def sit_as(self, name):
        await self.page.locator("#viewer-picker").select_option(label=name)
        await self._settle()

    async def type(self, command):
        assert command in ("/me", "/gm screen")
        await self.page.locator("#channel-composer-input").fill(command)
        await self.page.locator(".command-entry", has_text=command).first.click()
        await self.page.locator("#send-message").click()
        await self._settle()

    async def press(self, label):
        await self._channel.get_by_role("button", name=label, exact=True).last.click()
        await self._settle()

    async def choose(self, menu, line):
        await self._pick(self._channel.locator(".select-trigger", has_text=menu).last, line)
        await self._settle()

    async def fill(self, picture="", **blanks):
        """Send the open form. Each blank is named by its label."""
        for label, value in blanks.items():
            field = self._form.locator(".modal-field", has_text=re.compile(f"^{label}")).first
            if await field.locator(".select-trigger").count():
                await self._pick(field.locator(".select-trigger"), value)
            else:
                await field.locator("input, textarea").fill(value)
        if picture:
            await self._shoot(picture)
        await self._form.get_by_role("button", name="Submit").click()
        await self._settle()

    async def see(self, words, picture):
        shown = self._channel.locator("[data-message-id]", has_text=words).last
        await expect(shown).to_be_attached()
        await shown.scroll_into_view_if_needed()
        await self._shoot(picture)

    async def _pick(self, trigger, line):
        await trigger.click()
        await self.page.locator(".select-option:visible", has_text=line).first.click()
        if await (apply := self.page.locator(".select-apply:visible")).count():
            await apply.click()

    async def _shoot(self, name):
        await self.page.screenshot(path=self._folder / f"{next(self._numbers):02}-{name}.png")

    async def _settle(self):
        await self.page.wait_for_timeout(900)
        if await (newer := self.page.locator("#new-messages")).is_visible():
            await newer.click()


async def evening(at):
    await at.type("/gm screen")
    await at.press("Become the GM")
    await at.press("Invite")

    await at.sit_as("Alice")
    await at.press("Open my panel")
    await at.see("no character here yet", "newcomer")
    await at.press("Take a sample")
    await at.fill("sample", Name="Sava")
    await at.type("/me")
    await at.see("No backup", "me")
    await at.press("Back up")
    await at.choose("Roll a skill", "Infiltrate")
    await at.see("against", "roll")
    await at.choose("Roll a skill", "Infiltrate")
    await at.see("against", "again")

    await at.sit_as("GM")
    await at.type("/gm screen")
    await at.press("Request")
    await at.fill("request", Or="Perceive")
    await at.press("Add NPCs")
    await at.fill("npcs", Or="Hex", Count="2")
    await at.see("GM screen", "screen")
    await at.press("Fight")
    await at.fill(Against="Hex")
    await at.press("Begin (GM)")
    await at.see("Round 1", "fight")

    await at.sit_as("Alice")
    await at.type("/me")
    await at.press("Attack")
    await at.fill("attack", Target="Hex 1")
    await at.see("Half Fray", "attacked")
    await at.type("/me")
    await at.choose("Everything else", "Health")
    await at.see("Give first aid", "subject")
    await at.choose("Choose one", "Take a hit")
    await at.fill(Amount="200")
    await at.type("/me")
    await at.see("backup", "dead")
    await at.press("Restore")
    await at.see("Buy a morph instead", "restore")
    await at.press("Resleeve")

    await at.sit_as("GM")
    await at.type("/gm screen")
    await at.press("End fight")
    await at.press("End fight anyway")
    await at.press("Award")
    await at.fill(Amount="3")
    await at.press("Advance")
    await at.fill(By="1 day")
    await at.see("Day 2", "later")

    await at.sit_as("Alice")
    await at.type("/me")
    await at.see("Spend Rez", "rez")


async def main(scratch, folder, chromium):
    bot = create_bot(scratch / "game.db", rng=random.Random(1))
    try:
        async with simcord.run(bot, shard_count=1) as env, async_playwright() as playwright:
            env.backend.bot_user.name = "ep2bot"
            group = Group(env, bot.database_file, None)
            viewers = [group.gm.member, group.alice.member]
            async with env.preview(group.channel, viewers=viewers, layout="channel") as preview:
                browser = await playwright.chromium.launch(executable_path=chromium)
                page = await browser.new_page(viewport=PHONE)
                page.set_default_timeout(10_000)
                await page.goto(preview.url)
                try:
                    await evening(Browser(page, folder))
                finally:
                    await page.screenshot(path=folder / "last.png")
                    await browser.close()
    finally:
        await bot.close()


if __name__ == "__main__":
    found = shutil.which("chromium") or sys.exit("Install Chromium, and put it on the PATH.")
    pictures = Path(sys.argv[1])
    pictures.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary), pictures, found))
