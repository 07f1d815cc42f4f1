"""A group that plays the rules with no Discord, on a store in memory."""

import itertools
import re

import pytest
import yaml

from data.sheets import read_sheet, write_sheet
from data.store.requests import Request
from rules.core.base.people import Person
from rules.core.base.refusal import Refusal
from rules.core.engine.answers import Answer
from rules.core.engine.events import Button, Form, Menu, Visibility
from rules.core.engine.panels import answer_panel
from rules.core.engine.prompts import answer_prompt, show_pending
from rules.core.engine.secrets import CHANNEL, Viewer, view
from rules.play.roster.finding import acting, controlled, find_ego
from rules.play.sheets import filings, importing, membership
from tests.support.sheet_files import sheet_file
from tests.support.unwinding import Undoable

SERVER, TABLE = 1, 10


def refused(cause):
    """Expects a refusal that has those words."""
    return pytest.raises(Refusal, match=re.escape(cause))


class Told:
    """The reports of one action, with their secrets, and the choices that they offer."""

    def __init__(self, player, reports):
        self.player, self.reports = player, reports
        self.events = [event for report in reports for event in report.events]
        self._offers = [report.offer for report in reports if report.offer]
        choices = [choice for offer in self._offers for choice in offer.choices]
        self.buttons = [c.label for c in choices if isinstance(c, Button | Form)]
        self.options = [o.label for c in choices if isinstance(c, Menu) for o in c.options]

    def __repr__(self):
        return "\n".join([*map(repr, self.events), repr(self.buttons + self.options)])

    def __contains__(self, kind):
        return bool(self.all(kind))

    def all(self, kind):
        """Every part of that class, be it an event or inside one, in the order told."""
        return list(_parts(tuple(self.events), kind))

    def one(self, kind):
        found = self.all(kind)
        assert len(found) == 1, f"{len(found)} of {kind.__name__} in:\n{self!r}"
        return found[0]

    def seen_by(self, player=None):
        """What that player, or with none the whole channel, is let see."""
        viewer = player.viewer if player else CHANNEL
        seen = [report for r in self.reports if (report := view(r, viewer))]
        return Told(player or self.player, seen)

    @property
    def public(self):
        return self.seen_by()

    @property
    def takes(self):
        """The longest time by which a GM is offered to advance the clock."""
        return max(event.takes for event in self.events)

    @property
    def pinged(self):
        players = self.player.group.players
        return sorted({players[user].name for report in self.reports for user in report.pings})

    async def press(self, label, *, by=None, dice=()):
        """Press the first button whose label starts so."""
        for offer in self._offers:
            for button in offer.choices:
                if isinstance(button, Button) and button.label.startswith(label):
                    return await self._answer(offer, Answer(button.key), by, dice)
        raise AssertionError(f"No button {label!r} on:\n{self!r}")

    async def choose(self, *labels, menu="", by=None, dice=()):
        """Pick the options whose labels start so, in the first menu that has them all."""
        for offer in self._offers:
            for found in offer.choices:
                if isinstance(found, Menu) and found.label.startswith(menu):
                    values = tuple(
                        next((o.value for o in found.options if o.label.startswith(label)), None)
                        for label in labels
                    )
                    if None not in values:
                        return await self._answer(offer, Answer(found.key, values), by, dice)
        raise AssertionError(f"No menu with {labels} on:\n{self!r}")

    async def fill(self, label="", /, *, by=None, dice=(), **blanks):
        """Send the first form whose label starts so. A blank that is left out keeps what it had."""
        for offer in self._offers:
            for form in offer.choices:
                if isinstance(form, Form) and form.label.startswith(label):
                    assert blanks.keys() <= {blank.key for blank in form.blanks}
                    values = tuple(blanks.get(blank.key, _held(blank)) for blank in form.blanks)
                    return await self._answer(offer, Answer(form.key, values), by, dice)
        raise AssertionError(f"No form {label!r} on:\n{self!r}")

    async def _answer(self, offer, answer, by, dice):
        rule = answer_panel if offer.panel else answer_prompt
        return await (by or self.player)(rule, offer.prompt_id, answer, dice=dice)


class Player:
    """Someone at the table. Calling them runs a rule."""

    def __init__(self, group, person, *, is_gm=False):
        self.group, self.person, self.name = group, person, person.name
        self.viewer = Viewer(person.id, is_gm)

    async def __call__(self, rule, /, *args, dice=(), channel=TABLE, **options):
        """Run `rule(table, ...)` and keep what it does. All the dice must be used."""
        group = self.group
        group.rng.script(*dice)
        try:
            outcome = await group.game.act(
                self.request(rule, channel), lambda table: rule(table, *args, **options)
            )
        finally:
            left, group.rng.left = group.rng.left, []
        group.reports += outcome.reports
        told = Told(self, outcome.reports)
        assert not left, f"Dice were left unrolled by:\n{told!r}"
        await group.remember()
        return told

    async def acts(self, rule, /, *args, character=None, visibility=Visibility.PUBLIC, **options):
        """Run `rule(table, character, ...)`, for the named character or the active one."""

        async def as_character(table, **options):
            actor = await acting(table, character)
            table.set_visibility(visibility, actor.ego)
            await rule(table, actor, *args, **options)

        return await self(as_character, **options)

    async def looks(self, rule, /, *args, **options):
        """What `rule(table, ...)` returns. Nothing is kept."""
        return await self.group.game.look(
            self.request(rule), lambda table: rule(table, *args, **options)
        )

    def request(self, rule, channel=TABLE):
        number, command = next(self.group.numbers), f"/{getattr(rule, '__name__', 'rule')}"
        manages = self.viewer.is_gm
        return Request(number, SERVER, (channel,), self.person, command, manages_server=manages)

    async def bring(self, name, **sheet):
        """Import a character from `sheet_file`."""
        file = sheet_file(name, **sheet)
        return await self(lambda t: importing.bring(t, read_sheet(file, t.catalog, t.campaign.now)))

    async def export(self, character=None):
        """A character's sheet file, parsed."""

        async def file(table):
            filed = await filings.as_filed(table, await controlled(table, character))
            stored = await membership.stored_morphs(table, filed.id)
            alis = await filings.filed_alis(table, filed.id)
            return write_sheet(filed, table.campaign.now, stored, alis=alis)

        return yaml.safe_load(await self.looks(file))

    async def pending(self):
        return await self(show_pending)


class Tabletop(Undoable):
    """A GM and three players."""

    def __init__(self, game):
        super().__init__()
        self.game, self.rng = game, game.rng
        self.numbers = itertools.count(1)
        self.players = {}
        self.reports = []
        self.gm = self.seat("GM", is_gm=True)
        self.alice, self.bob, self.cara = map(self.seat, ["Alice", "Bob", "Cara"])

    def seat(self, name, *, is_gm=False):
        user_id = 10**17 + len(self.players)
        self.players[user_id] = Player(self, Person(user_id, name), is_gm=is_gm)
        return self.players[user_id]

    async def character(self, name):
        """A character as they now stand, in play or not."""

        async def found(table):
            return await table.sleeved(await find_ego(table, name))

        return await self.backstage(found)

    async def backstage(self, rule, *, keep=False):
        """Run a rule as the GM, with no check of its dice."""
        return await (self.game.act if keep else self.game.look)(self.gm.request(rule), rule)

    async def fetch(self, query):
        async with self.game.database.reading() as sql:
            return await sql.execute_fetchall(query)


def _held(blank):
    return blank.filled or "\n".join(option.value for option in blank.options if option.chosen)


def _parts(value, kind):
    if isinstance(value, kind):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from _parts(part, kind)
    elif fields := getattr(value, "__struct_fields__", ()):
        yield from _parts(tuple(getattr(value, field) for field in fields), kind)
