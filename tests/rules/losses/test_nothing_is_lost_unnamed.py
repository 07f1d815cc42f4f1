"""Over random play, each morph, item and Rez point stays in reach or is named before it goes."""

import asyncio
import itertools
import random
from collections import Counter

import pytest
import yaml

from rules.core.base.refusal import Refusal
from rules.core.characters.ego import Ego, State
from rules.core.characters.morph import Morph
from rules.core.engine.differences import Difference
from rules.core.engine.prompts import settle_open_rolls
from rules.core.gear.items import Item
from rules.identity.forks import forking
from rules.identity.forks.different_egos import call_ego_merge
from rules.identity.forks.merging import offer_merge
from rules.identity.forks.storage import store_fork
from rules.identity.group_minds.shared_bodies import board, disembark
from rules.identity.morphs.death import kill
from rules.identity.morphs.resleeving import offer_resleeving
from rules.identity.morphs.spares import shelve_new, spare_morphs
from rules.identity.morphs.specs import specs_of
from rules.play.sheets.filings import note_export
from rules.play.sheets.importing import ReimportOffered
from rules.play.sheets.membership import offer_deletion
from tests.support.moves import activate, back_up, fork
from tests.support.table_moves import bring_file

SHAREABLE = ("Multiple Personalities", "Multiple Personalities")
OWN = ("Update", "Replace", "Delete")
ONWARD = ("Go ahead", "Agree", "Merge", "Resleeve", *OWN)


async def egos(table, player, state):
    everyone = (ego for ego in await table.store.everything() if isinstance(ego, Ego))
    return [ego for ego in everyone if ego.owner == player.person and ego.state is state]


async def in_reach(table, player):
    """The things and the Rez that a player would have in play, having woken all that they can."""
    for ego in await egos(table, player, State.STORED):
        if not (await table.sleeved(ego)).is_lost:
            await forking.activate(table, ego, None, forking.ForkOrder())
    things, rez = set(), 0
    for ego in await egos(table, player, State.ACTIVE):
        morphs = [(await table.at_home(ego)).morph, *await spare_morphs(table, ego)]
        living = (m for m in morphs if not specs_of(m, table.catalog).is_dead)
        things |= {ware for morph in living for ware in morph.ware}
        things |= {item.name for item in ego.gear}
        rez += ego.rez
    return things, rez


class Run:
    """Two players who act at random. Each morph and item is tagged with whose it is."""

    def __init__(self, group, seed):
        self.group, self.random = group, random.Random(seed)
        self.players = [group.alice, group.bob]
        self.numbers, self.files = itertools.count(), {}
        self.done, self.killed = Counter(), ()

    def plan(self):
        """Every move twice over, shuffled, and each by either player."""
        moves = self.random.sample(MOVES * 2, 2 * len(MOVES))
        opening = [(player, "earn") for player in self.players * 2]
        return [*opening, *((self.random.choice(self.players), move) for move in moves)]

    def tag(self, player):
        return f"{player.name}-{next(self.numbers)}-tag"

    async def step(self, player, move):
        """Make a move and go through with it. Returns what its cards named before the end."""
        own = await player.looks(egos, player, State.ACTIVE)
        if not own:
            morph = {"model": "Exalt", "ware": [*SHAREABLE, self.tag(player)]}
            await player.bring(f"C{next(self.numbers)}", morph=morph, rez=2)
            return "bring", []
        self.killed, named = (), []
        try:
            told = await getattr(self, move)(player, self.random.choice(own))
            while onward := [b for b in ONWARD if b in told.buttons]:
                button = self.random.choice(onward)
                is_update = button == "Update"
                named = told.one(ReimportOffered).update if is_update else told.all(Difference)
                told = await told.press(button, by=player if button in OWN else self.group.gm)
        except Refusal:
            return "refused", []
        await self.group.gm(settle_open_rolls)
        self.done[move] += 1
        return move, named

    async def active(self):
        return [ego for p in self.players for ego in await p.looks(egos, p, State.ACTIVE)]

    async def other(self, ego):
        return self.random.choice([e for e in await self.active() if e.id != ego.id] or [ego]).id

    async def earn(self, player, ego):
        async def rule(table, character):
            gear = (*ego.gear, Item(self.tag(player)))
            table.save(character.with_ego(rez=ego.rez + self.random.randint(1, 3), gear=gear))
            model = self.random.choice(["Exalt", "Splicer", "Fury"])
            shelve_new(table, Morph("", model, (*SHAREABLE, self.tag(player))), ego.id)

        return await player.acts(rule, character=ego.id)

    async def fork(self, player, ego):
        spares = [morph.id for morph in await player.looks(spare_morphs, ego)]
        told = await player(fork, None, ego.id, morph=self.random.choice([*spares, None]))
        await self.earn(player, (await player.looks(egos, player, State.ACTIVE))[-1])
        return told

    async def store(self, player, ego):
        if ego.lineage:
            return await player(store_fork, ego)
        return await player(back_up, None, ego.id)

    async def activate(self, player, ego):
        stored = await player.looks(egos, player, State.STORED)
        return await player(activate, self.random.choice(stored or [ego]).id)

    async def merge(self, player, ego):
        """Merge the youngest fork, which is no one's parent, into any of its kin."""
        active = await self.active()
        family = Counter(other.family for other in active).most_common(1)[0][0]
        kin = [other for other in active if other.family == family]
        if len(kin) == 1:
            raise Refusal("There is no fork to merge.")
        into = self.random.choice(kin[:-1])
        return await self.group.gm(offer_merge, kin[-1].id, into.id, surgeon_skill=90)

    async def blend(self, player, ego):
        return await self.group.gm(call_ego_merge, ego.id, await self.other(ego), surgeon_skill=100)

    async def join(self, player, ego):
        others = [await self.group.character(e.id) for e in await self.active() if e.id != ego.id]
        hosts = [other for other in others if other.morph.ware and not other.is_dead]
        host = self.random.choice(hosts or [ego])
        return await player.acts(board, host.id, tests=False, character=ego.id)

    async def leave(self, player, ego):
        active = await self.active()
        bodies = Counter(other.morph_id for other in active)
        if not (aboard := [other for other in active if bodies[other.morph_id] > 1]):
            return await self.join(player, ego)
        return await self.group.gm.acts(disembark, character=self.random.choice(aboard).id)

    async def resleeve(self, player, ego):
        spares = [morph.id for morph in await player.looks(spare_morphs, ego)]
        wanted = self.random.choice(spares or [None])
        told = await player.acts(offer_resleeving, wanted, 0, character=ego.id)
        return await told.choose(self.random.choice(told.options)) if told.options else told

    async def die(self, player, ego):
        self.killed = (await self.group.character(ego.id)).morph.ware
        return await player.acts(kill, None, character=ego.id)

    async def export(self, player, ego):
        await player(note_export, ego)
        self.files[player] = yaml.safe_dump(await player.export(ego.id)).encode()
        return await self.earn(player, ego)

    async def reimport(self, player, ego):
        if player not in self.files:
            await self.export(player, ego)
        return await player(bring_file, self.files[player])

    async def delete(self, player, ego):
        return await player(offer_deletion, ego.id)


MOVES = (
    *("earn", "fork", "store", "activate", "merge", "join", "leave", "resleeve") * 2,
    *("blend", "die", "export", "reimport", "delete"),
)
MINTING = (
    "bring",
    "earn",
    "fork",
    "export",
    "reimport",
    "resleeve",
)  # A backup brings spent Rez back.


@pytest.mark.beyond_undo
@pytest.mark.parametrize("seed", range(4))
async def test_all_stays_in_reach_or_is_named_first(group, seed):
    group.rng.seed(seed)
    group.rng.free = True
    group.remember = lambda: asyncio.sleep(0)  # Nothing here is undone.
    run = Run(group, seed)
    held, words = dict.fromkeys(run.players, (set(), 0)), ""
    for player, move in run.plan():
        move, named = await run.step(player, move)
        # Named once is enough: a player can still be a guest in a morph that they gave up.
        words += " ".join(thing for difference in named for thing in difference.gone)
        rez_named = sum(
            c.before - c.after
            for d in named
            for c in d.changes
            if c.label == "Rez" and c.before > c.after
        )
        for owner, (things, rez) in held.items():
            held[owner] = now, rez_now = await owner.looks(in_reach, owner)
            gone = {thing for thing in things - now if thing.startswith(owner.name)}
            assert {thing for thing in gone if thing not in words} <= {*run.killed}, move
            assert rez - rez_now <= rez_named, move
            assert rez_now <= rez or move in MINTING, move
    assert len(run.done) >= 8
