"""What a round costs the table: 4 characters against 5 NPCs, through simcord, with real dice."""

import itertools
import random
import re
from collections import Counter
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import discord
import simcord

from bot import create_bot
from tests.support.playing import Group, components_of, text_of

SEEDS = 50
PARTY = ("Sava", "Hex", "Whisper", "Shrike")
DRONE = "Guardian Angel"
NPCS = ("Guard 1", "Guard 2", "Guard 3", "Lantern 1", "Lantern 2")
ROUND = {"Public messages": 14, "Lines": 80, "Commands and presses": 24, "Typed": 0, "Waiting": 0}
ATTACKS_ALONE = {"Public messages": 9, "Answers": 6, "Waiting": 0}
PER_ATTACK = {
    f"{what}, for each attack": what
    for what in ("Public messages", "Lines", "Commands and presses")
}
WITH_A_DRONE = {"Steps to set up": 3, "Typed": 0, "Waiting": 0} | {
    share: ROUND[what] / len(PARTY + NPCS) for share, what in PER_ATTACK.items()
}
_WAITS = re.compile("waiting|so far|Not settled|or accept", re.IGNORECASE)


class Skirmish:
    """A table that leaves every order at its default, defends, and takes each point on offer."""

    def __init__(self, group):
        self.group, self.gm = group, group.gm.member
        seats = group.alice, group.bob, group.cara, group.seat("Dan")
        self.players = {name: seat.member for name, seat in zip(PARTY, seats, strict=True)}
        self.line = itertools.count()
        self.begin_counting()

    async def seat_the_party(self):
        await self.type(self.gm, "gm add", user=self.gm)
        for name, player in self.players.items():
            await self.type(player, "character sample", name=name)

    async def assemble(self):
        await self.seat_the_party()
        kit = {"gear": "Heavy Pistol", "armor": "6"}
        await self.type(self.gm, "npc create", name="Guard", count=3, **kit)
        await self.type(self.gm, "npc create", name="Lantern", count=2, alias="Gunman", **kit)

    async def roll_initiative(self):
        await self.type(self.gm, "initiative start")
        await self.type(self.gm, "initiative add", who="party, Guard, Lantern")
        await self.type(self.gm, "initiative next")

    async def play_round(self):
        """Take every turn of a round by its buttons, and give what that cost."""
        self.begin_counting()
        round_ = self.turn_title().partition(":")[0]
        while (title := self.turn_title()).partition(":")[0] == round_:
            player = next((p for name, p in self.players.items() if name in title), self.gm)
            await self.take_turn(player)
        return self.counts()

    async def take_turn(self, player):
        await self.press(player, self.turn_card(), "Stand up")
        await self.press(player, self.turn_card(), "Repeat")
        await self.answer_all()
        if menus := components_of(self.turn_card(), discord.SelectMenu):
            await self.pick_targets(player, *menus)
            await self.answer_all()
        assert await self.press(player, self.turn_card(), "End turn")

    async def pick_targets(self, player, menu):
        """Attack whoever is next in line on the other side."""
        foes = [o.value for o in menu.options if (o.label in self.players) == (player is self.gm)]
        picked = {foes[next(self.line) % len(foes)] for _ in range(menu.max_values)}
        pick = player.select(self.turn_card(), sorted(picked), custom_id=menu.custom_id)
        await self.count("Presses", pick)

    async def nine_attacks(self):
        """With no tracker, each of the nine types one attack."""
        await self.type(self.gm, "npc introduce", npc="Lantern")
        self.begin_counting()
        foes = "Guard 1", "Guard 2", "Guard 3", "Gunman"
        for player, target in zip(self.players.values(), foes, strict=True):
            await self.type(player, "attack", target=target)
            await self.answer_all()
        for npc, target in zip(NPCS, itertools.cycle(PARTY)):
            await self.type(self.gm, "attack", character=npc, target=target)
            await self.answer_all()
        return self.counts()

    async def answer_all(self):
        """Each card is answered by the player whom it names last."""
        while asking := [m for m in self.public() if self.button(m, ("Defend", "Accept"))]:
            labels = (each for each in ("Defend", "Flip", "Accept") if self.button(asking[0], each))
            *_, name = re.findall("|".join(self.players), text_of(asking[0]))
            await self.press(self.players[name], asking[0], next(labels), "Answers")

    def begin_counting(self):
        self.tally, self.posted = Counter(), {}
        self.before = {message.id for message in self.seen_by_anyone()}

    def seen_by_anyone(self):
        """The channel's messages, with everyone's private ones."""
        views = (self.group.channel.history(viewer=m) for m in (self.gm, *self.players.values()))
        return {message.id: message for view in views for message in view}.values()

    def counts(self):
        new = [message for message in self.seen_by_anyone() if message.id not in self.before]
        public = [message for message in new if not message.flags.ephemeral]
        return {
            "Public messages": len(public),
            "Lines": sum(len(text_of(message).splitlines()) for message in public),
            "Commands and presses": self.tally.total(),
            "Typed": self.tally["Typed"],
            "Answers": self.tally["Answers"],
            "Waiting": sum(bool(_WAITS.search(text_of(message))) for message in new),
            "Posts, with those since moved": len(self.posted),
            "Private messages": len(new) - len(public),
            "Attacks": sum(
                len(re.findall(" hits | misses | fends off ", text_of(m))) for m in public
            ),
        }

    async def type(self, member, command, **options):
        await self.count("Typed", member.slash(self.group.channel, command, **options))

    async def press(self, member, message, label, kind="Presses"):
        if button := self.button(message, label):
            await self.count(kind, member.click(message, custom_id=button.custom_id))
        return button is not None

    async def count(self, kind, action):
        self.tally[kind] += 1
        await action
        self.posted |= {m.id: m for m in self.public() if m.id not in self.before}
        assert self.tally.total() < 200, text_of(self.everything()[-1])

    def button(self, message, label):
        buttons = components_of(message, discord.Button)
        return next((button for button in buttons if button.label.startswith(label)), None)

    def turn_card(self):
        (card,) = (message for message in self.public() if self.button(message, "End turn"))
        return card

    def turn_title(self):
        return self.turn_card().embeds[-1].title

    def public(self):
        return [message for message in self.everything() if not message.flags.ephemeral]

    def everything(self):
        return self.group.channel.history()


class Ambush(Skirmish):
    """The same four and a drone, against two Headhunters and a Whipper."""

    async def assemble(self):
        await self.seat_the_party()
        self.players = {DRONE: self.players["Shrike"]} | self.players

    async def set_up(self):
        """Bring on the drone and the opposition, roll everyone in, and give the steps taken."""
        self.begin_counting()
        await self.type(self.players[DRONE], "drone deploy", name=DRONE, weapon="Medium Pistol")
        await self.type(self.gm, "npc encounter", npcs="2 Headhunter, Whipper")
        page = self.group.channel.history(viewer=self.gm)[-1]
        assert await self.press(self.gm, page, "Launch"), text_of(page)
        return self.tally.total()

    async def play_first_round(self):
        await self.type(self.gm, "initiative next")
        counts = await self.play_round()
        return counts | {
            share: counts[what] / counts["Attacks"] for share, what in PER_ATTACK.items()
        }


async def play(env, rng, seed):
    """The counts of a first round, a second, nine attacks with no tracker, and a drone's fight."""
    rng.seed(seed)
    fight, brawl = (Skirmish(Group(env, None, rng)) for _ in range(2))
    await fight.assemble()
    await fight.roll_initiative()
    rounds = await fight.play_round(), await fight.play_round()
    await brawl.assemble()
    attacks = await brawl.nine_attacks()
    rng.seed(seed)
    return *rounds, attacks, await play_ambush(Group(env, None, rng))


async def play_ambush(group):
    ambush = Ambush(group)
    await ambush.assemble()
    return {"Steps to set up": await ambush.set_up()} | await ambush.play_first_round()


async def rows(seeds=SEEDS):
    rng, played = random.Random(), []
    for seed in range(seeds):
        with TemporaryDirectory() as folder:
            bot = create_bot(Path(folder) / "game.db", rng=rng)
            async with simcord.run(bot, shard_count=1) as env:
                played.append(await play(env, rng, seed))
            await bot.close()
    parts = (
        ("Round 1", ROUND),
        ("Round 2", ROUND),
        ("Nine attacks", ATTACKS_ALONE),
        ("With a drone", WITH_A_DRONE),
    )
    return [
        _row(f"{part}: {what.lower()}", [counts[what] for counts in runs], targets.get(what))
        for (part, targets), runs in zip(parts, zip(*played, strict=True), strict=True)
        for what in runs[0]
    ]


def _row(name, counts, most):
    met = "" if most is None else f"met in {sum(n <= most for n in counts)} of {len(counts)}"
    return (
        name,
        f"{mean(counts):.1f}",
        f"worst: {max(counts):.3g}",
        met,
        "" if most is None else f"{most:.3g}",
    )
