"""An action counts once and its user is told so, whichever of its requests fails, and however."""

import pytest

from tests.standin.exchange import EPHEMERAL, text_of
from tests.standin.rest import Fault
from tests.standin.table import Server

# These lose nothing: the bot tries again. The rest cost a message, and the user is told.
PASSING = {None, Fault.RESET, Fault.ANSWER_LOST, Fault.RATE_LIMIT, Fault.SERVER_ERROR}


class Command:
    """A command that is answered, and then edits a tracker: wounds lower Initiative."""

    words = "Sava takes 20"

    async def prepare(self, server):
        await server.fight()

    async def act(self, server):
        return await server.send("damage take", amount=20)

    def check(self, server):
        assert server.damage == 20


class Press:
    """A button that edits its own message, and posts another."""

    words = "deleted"

    async def prepare(self, server):
        self.asked = await server.player("character delete", character="Sava")

    async def act(self, server):
        return await server.discord.press(self.asked, "Delete")

    def check(self, server):
        assert [ego["state"] for ego in server.documents("Ego")] == ["deleted"]


class BoardPress:
    """A tracker's button, which redraws it and pings whoever is to act."""

    words = "Round 1"

    async def prepare(self, server):
        self.tracker = await server.fight()

    async def act(self, server):
        return await server.discord.press(self.tracker, "Begin")

    def check(self, server):
        assert len(server.trackers) == 1


class PrivateRoll:
    """A reply of a private message and a public one."""

    words = "777"

    async def prepare(self, server):
        pass

    async def act(self, server):
        return await server.send("roll", dice="1d1+776", visibility="private")

    def check(self, server):
        assert self.words not in text_of(m for m in server.messages if not m["flags"] & EPHEMERAL)


class BlindRoll(PrivateRoll):
    """Its public note must never be the first reply, from which anyone can open the options."""

    words = "rolls blind"

    async def act(self, server):
        self.sent = await server.send("roll", dice="1d1", label="Poison", visibility="blind")
        return self.sent

    def check(self, server):
        assert self.sent.response.get("data", {"flags": EPHEMERAL}).get("flags", 0) & EPHEMERAL


class MovingSequel:
    """A GM answers for a player. The card moves, to ping them about their wound check."""

    words = "hits Sava"

    async def prepare(self, server):
        await server.gm("npc create", name="Guard", gear="Maul 1d6+24 melee")
        await server.player("orders", ask="always")
        self.attack = await server.gm("attack", character="Guard", target="Sava")

    async def act(self, server):
        return await server.discord.press(self.attack, "No defense")

    def check(self, server):
        assert server.damage
        assert "Maul" in text_of(server.messages), "The old card goes only once the new is up"


class SequelElsewhere:
    """A check is waived from /pending, and its card in the channel is edited."""

    words = "GM waives"

    async def prepare(self, server):
        await server.player("damage take", amount=20)
        self.pending = await server.gm("pending")

    async def act(self, server):
        return await server.discord.press(self.pending, "Waive")

    def check(self, server):
        assert server.damage == 20
        assert "Sava takes 20" in text_of(server.messages)


class PanelPress:
    """A panel's button, which redraws the panel and posts a result."""

    words = "Fresh backup"

    async def prepare(self, server):
        self.panel = await server.player("me")

    async def act(self, server):
        return await server.discord.press(self.panel, "Back up")

    def check(self, server):
        assert len(server.documents("Ego")) == 2


class FormSent:
    """A panel's form."""

    words = "Well met"

    async def prepare(self, server):
        self.form = await (await server.discord.press(await server.player("me"), "Say")).wait()

    async def act(self, server):
        return await server.discord.submit(self.form, text=self.words)

    def check(self, server):
        assert "What you sent" not in text_of(server.messages)


class ScreenFormSent:
    """A form of the GM's screen, which is redrawn as Components V2."""

    words = "It is now"

    async def prepare(self, server):
        screen = await server.gm("gm screen")
        self.form = await (await server.discord.press(screen, "Advance")).wait()

    async def act(self, server):
        return await server.discord.submit(self.form, by="1 hour")

    def check(self, server):
        assert server.documents("Campaign")[0]["now"] == 3600


class Trial:
    """One action in a server of its own, with a fault at one of its requests."""

    def __init__(self, host, kind, at=0, fault=None):
        self.server, self.action, self.at, self.fault = Server(host), kind(), at, fault
        self.rest = host.discord.rest

    async def prepare(self):
        await self.action.prepare(await self.server.seated())

    async def act(self):
        self.rest.requests_in[self.server.id] = 0
        self.rest.faults[self.server.id] = [None] * self.at + [self.fault]
        self.before = text_of(self.server.messages)
        self.exchange = await self.action.act(self.server)
        await self.exchange.until(lambda: self.exchange.tries)

    def check(self, host):
        server, case = self.server, f"{type(self.action).__name__}, {self.fault} at {self.at}"
        dms = self.rest.channels[self.exchange.interaction["member"]["user"]["id"]].values()
        seen = text_of([*server.messages, *dms])
        entries = f"SELECT 1 FROM journal WHERE interaction_id = {self.exchange.interaction['id']}"
        assert not self.rest.faults[server.id], case
        assert len(host.sql(entries)) == 1, case
        self.action.check(server)
        assert "went wrong" not in seen, case
        assert "nothing was done" not in seen, case
        shown = seen.count(self.action.words) > self.before.count(self.action.words)
        if self.fault in PASSING:
            assert shown, case
            assert "went through" not in seen, case
        else:
            assert shown or "went through" in seen, case
        # With no response, Discord tells the user that the bot did not answer.
        assert self.exchange.response or "went through" in text_of(dms), case


async def played(host, trials):
    """Play them all in one process. Stopping it waits for every request that they lead to."""
    run = await host.connect()
    for trial in trials:
        await trial.prepare()
    for trial in trials:
        await trial.act()
    assert await run.stop() == 0
    assert not [token for token in host.discord.rest.exchanges if token in run.output]
    for trial in trials:
        trial.check(host)


@pytest.mark.parametrize(
    "kinds",
    [
        pytest.param((Command, Press, BoardPress, PrivateRoll, BlindRoll), id="replies"),
        pytest.param((MovingSequel, SequelElsewhere), id="sequels"),
        pytest.param((PanelPress, FormSent, ScreenFormSent), id="panels"),
    ],
)
async def test_a_fault_at_every_request_of_an_action(host, discord, kinds):
    host.environment["LOADED_DICE"] = "1"
    clean = [Trial(host, kind) for kind in kinds]
    await played(host, clean)
    counts = {type(trial.action): discord.rest.requests_in[trial.server.id] for trial in clean}
    assert min(counts.values()) >= 2
    faulty = [
        Trial(host, kind, at, fault)
        for kind, count in counts.items()
        for at in range(count)
        for fault in Fault
    ]
    await played(host, faulty)
