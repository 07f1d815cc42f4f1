"""A stand-in for Discord, on loopback."""

import asyncio
import itertools
import time
from contextlib import asynccontextmanager

from aiohttp import web

from tests.standin import payloads
from tests.standin.exchange import Exchange
from tests.standin.rest import Rest

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _ACK = 0, 1, 2, 6, 10, 11
_EPOCH = 1_420_070_400  # Ids count milliseconds from here, in the bits above their lowest 22.
_TIME_TO_ANSWER = 3


class StandIn:
    """The gateway, and the people who use the bot. A server that is not in `guilds` is uncached.

    Its attributes say how the next interactions are sent: `age` is how many seconds ago they were
    made, `clock_error` how far Discord's clock is ahead of the host's, `channel_of` where each
    server's people are, and `roles_of` each user's roles.
    """

    def __init__(self, guilds=(), check=None):
        self.guilds = list(guilds)
        self.rest = Rest(self._new_id, check)
        self.age = self.clock_error = 0
        self.channel_of, self.roles_of = {}, {}
        self.close_code = None
        self.identified, self.resumed = [], []
        self.connected, self.hung_up = asyncio.Event(), asyncio.Event()
        self.url = ""
        self._socket = self._site = self._missed = None
        self._serials, self._sequence = itertools.count(), itertools.count(1)

    @asynccontextmanager
    async def serving(self):
        app = web.Application(client_max_size=25 * 2**20)
        app.router.add_get("/", self._gateway)
        app.router.add_route("*", "/{path:.+}", self.rest.answer)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        self._site = web.TCPSite(runner, "127.0.0.1", 0)
        await self._site.start()
        self.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        self.rest.gateway_url = self.url.replace("http", "ws") + "/"
        try:
            yield self
        finally:
            await runner.cleanup()

    async def stop_listening(self):
        await self._site.stop()

    async def answer(self, guild_id, user_id, path, /, **options):
        """Send a command, and wait for its first message."""
        exchange = await self.command(guild_id, user_id, path, **options)
        return await exchange.until(lambda: exchange.messages)

    async def command(self, guild_id, user_id, path, /, **options):
        return await self._send(
            payloads.COMMAND, guild_id, user_id, payloads.command(path, options)
        )

    def upload(self, name, content):
        self.rest.files[name] = content
        url, size = f"{self.url}/files/{name}", len(content)
        return payloads.Upload(id="1", filename=name, size=size, url=url, proxy_url=url)

    async def autocomplete(self, guild_id, user_id, path, option, typed):
        data = payloads.command(path, {option: typed}, focused=option)
        return await self._send(payloads.AUTOCOMPLETE, guild_id, user_id, data)

    async def press(self, exchange, label, *, guild_id=None, user_id=None):
        message, custom_id = exchange.button(label)
        data = {"component_type": 2, "custom_id": custom_id}
        asked = exchange.interaction
        place = guild_id or asked["guild_id"], user_id or asked["member"]["user"]["id"]
        return await self._send(payloads.COMPONENT, *place, data, message=message)

    async def submit(self, opened, **blanks):
        """Send the form that an exchange opened, with that text in its blanks."""
        form, asked = opened.response["data"], opened.interaction
        controls = [label["component"] for label in form["components"]]
        filled = [
            {"type": 18, "component": control | {"value": blanks.get(control["custom_id"], "")}}
            for control in controls
        ]
        data = {"custom_id": form["custom_id"], "components": filled}
        place = asked["guild_id"], asked["member"]["user"]["id"]
        return await self._send(payloads.SUBMISSION, *place, data, message=asked["message"])

    async def choose(self, exchange):
        """Pick the first option of an answer's first menu. With no menu, this gives None."""
        asked = exchange.interaction
        for message in exchange.messages:
            items = (item for row in message["components"] for item in row.get("components", ()))
            for menu in (item for item in items if item.get("options")):
                values = [menu["options"][0]["value"]]
                data = {"component_type": 3, "custom_id": menu["custom_id"], "values": values}
                place = asked["guild_id"], asked["member"]["user"]["id"]
                return await self._send(payloads.COMPONENT, *place, data, message=message)
        return None

    async def redeliver(self, exchange):
        return await self._deliver(exchange.interaction)

    @asynccontextmanager
    async def outage(self):
        """Hold back what is sent meanwhile, then drop the socket and replay it on the resume."""
        self._missed = []
        yield
        self.connected.clear()
        await self._socket.close(code=4000)
        await asyncio.wait_for(self.connected.wait(), 60)

    def _new_id(self, age=0):
        milliseconds = int((time.time() + self.clock_error - age - _EPOCH) * 1000)
        return milliseconds << 22 | next(self._serials) % 2**22

    async def _send(self, kind, guild_id, user_id, data, **more):
        interaction = payloads.interaction(self._new_id(self.age), kind, guild_id, user_id, data)
        interaction["channel"]["id"] = self.channel_of.get(guild_id, guild_id)
        interaction["member"]["roles"] = self.roles_of.get(user_id, [])
        return await self._deliver(interaction | more)

    async def _deliver(self, interaction):
        exchange = Exchange(interaction, dead=self.age >= _TIME_TO_ANSWER)
        self.rest.exchanges[interaction["token"]] = exchange
        if self._missed is None:
            await self._dispatch("INTERACTION_CREATE", interaction)
        else:
            self._missed.append(interaction)
        return exchange

    async def _dispatch(self, name, data):
        await self._socket.send_json(
            {"op": _DISPATCH, "t": name, "s": next(self._sequence), "d": data}
        )

    async def _gateway(self, request):
        socket = self._socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 40_000}})
        async for frame in socket:
            sent = frame.json()
            if sent["op"] == _HEARTBEAT:
                await socket.send_json({"op": _ACK})
            elif sent["op"] == _IDENTIFY:
                await self._greet(sent["d"])
            elif sent["op"] == _RESUME:
                self.resumed.append(sent["d"])
                missed, self._missed = self._missed or [], None
                for interaction in missed:
                    await self._dispatch("INTERACTION_CREATE", interaction)
                await self._dispatch("RESUMED", {})
                self.connected.set()
        self.hung_up.set()
        return socket

    async def _greet(self, identity):
        self.identified.append(identity)
        if self.close_code:
            await self._socket.close(code=self.close_code)
            return
        ready = {
            "user": payloads.user(payloads.APPLICATION),
            "guilds": [{"id": guild_id, "unavailable": True} for guild_id in self.guilds],
            "session_id": "session",
            "resume_gateway_url": self.rest.gateway_url,
            "shard": identity.get("shard", [0, 1]),
        }
        await self._dispatch("READY", ready)
        for guild_id in self.guilds:
            await self._dispatch("GUILD_CREATE", payloads.guild(guild_id))
        self.connected.set()
