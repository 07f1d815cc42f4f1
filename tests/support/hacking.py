"""Playing a hack from its card, with no Discord."""

from rules.core.engine.panels import show_panel
from rules.play.roster.finding import find_ego
from rules.table.mesh.cards import IntrusionPanel
from rules.table.mesh.hacks import hack_of
from rules.table.mesh.intruding import IntrusionOrder, intrude
from rules.table.mesh.records import intrusion_of
from rules.table.mesh.setting_up import SystemOrder, set_system
from rules.table.mesh.showing import IntrusionShown
from rules.table.mesh.systems import system_named

ADMIN, SECURITY, USER, HIDDEN = (67, 98), (45, 98), (12, 98), (11, 98)
"""Dice that get Infosec 80 in unnoticed."""


class Run:
    """One player's hack of one system."""

    def __init__(self, player, system="Vault", hacker="Ivo"):
        self.player, self.system, self.hacker = player, system, hacker
        self.group = player.group

    async def set(self, **order):
        return await self.group.gm(set_system, self.system, SystemOrder(**order))

    async def enter(self, dice, opening="subtle", **order):
        order = IntrusionOrder(opening, **order)
        return await self.player(intrude, self.system, order, self.hacker, dice=dice)

    async def state(self):
        async def hack(table):
            ego, system = await find_ego(table, self.hacker), await system_named(table, self.system)
            return await hack_of(table, await intrusion_of(table, ego.id, system.id))

        return await self.group.backstage(hack)

    async def card(self, side="hacker", by=None):
        panel = IntrusionPanel((await self.state()).intrusion.id, side)
        return await (by or self.player)(show_panel, panel)

    async def do(self, label, *dice, side="hacker", by=None):
        card = await self.card(side, by)
        is_button = any(button.startswith(label) for button in card.buttons)
        return await (card.press if is_button else card.choose)(label, dice=dice)

    async def defend(self, label, *dice, by=None):
        return await self.do(label, *dice, side="defender", by=by or self.group.gm)

    async def shown(self, side="hacker", by=None):
        return (await self.card(side, by)).one(IntrusionShown)

    async def last_roll(self):
        """The hacker's latest test."""
        return [step.hacker for step in (await self.state()).intrusion.steps if step.hacker][-1]
