"""A stand-in for Discord's gateway and REST API, on loopback."""

import asyncio
import itertools
import json
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from aiohttp import web

from tests.standin import payloads

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _ACK = 0, 1, 2, 6, 10, 11
_DEFERRED, _EPHEMERAL = 5, 64
_FIRST_ID = 360_000_000_000 << 22  # The bits above the lowest 22 are milliseconds.


@dataclass
class Exchange:
    """One interaction: the bot's response, how long that took, and every message it led to."""

    interaction: dict
    sent_at: float = field(default_factory=time.perf_counter)
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    seconds: float = 0.0
    response: dict = field(default_factory=dict)
    messages: list = field(default_factory=list)

    async def wait(self, seconds=60):
        await asyncio.wait_for(self.answered.wait(), seconds)
        return self

    @property
    def text(self):
        return _text(self.messages)

    @property
    def public_text(self):
        return _text(message for message in self.messages if not message["flags"] & _EPHEMERAL)

    def button(self, label):
        """The message and the id of the first button whose label starts so, or None."""
        for message in self.messages:
            for row in message["components"]:
                for item in row["components"]:
                    if item.get("label", "").startswith(label):
                        return message, item["custom_id"]
        return None


class StandIn:
    """`failures` maps the end of a path to the (status, code) answers to give there, in turn."""

    def __init__(self, guilds=()):
        self.guilds = list(guilds)
        self.failures = {}
        self.close_code = None
        self.identified, self.resumed, self.requests = [], [], []
        self.connected, self.hung_up = asyncio.Event(), asyncio.Event()
        self.url = ""
        self._socket = self._site = None
        self._ids, self._sequence = itertools.count(_FIRST_ID), itertools.count(1)
        self._exchanges = {}

    @asynccontextmanager
    async def serving(self):
        app = web.Application()
        app.router.add_get("/", self._gateway)
        app.router.add_route("*", "/{path:.+}", self._rest)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        self._site = web.TCPSite(runner, "127.0.0.1", 0)
        await self._site.start()
        self.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        try:
            yield self
        finally:
            await runner.cleanup()

    async def stop_listening(self):
        await self._site.stop()

    def skip(self, seconds):
        """Move on the time that interactions carry in their ids."""
        self._ids = itertools.count(next(self._ids) + (seconds * 1000 << 22))

    async def answer(self, guild_id, user_id, path, /, **options):
        """Send a command, and wait for the response."""
        return await (await self.command(guild_id, user_id, path, **options)).wait()

    async def command(self, guild_id, user_id, path, /, **options):
        return await self._send(
            payloads.COMMAND, guild_id, user_id, payloads.command(path, options)
        )

    async def autocomplete(self, guild_id, user_id, path, option, typed):
        data = payloads.command(path, {option: typed}, focused=option)
        return await self._send(payloads.AUTOCOMPLETE, guild_id, user_id, data)

    async def press(self, exchange, label, *, guild_id=None, user_id=None):
        message, custom_id = exchange.button(label)
        data = {"component_type": 2, "custom_id": custom_id}
        asked = exchange.interaction
        place = guild_id or asked["guild_id"], user_id or asked["member"]["user"]["id"]
        return await self._send(payloads.COMPONENT, *place, data, message=message)

    async def redeliver(self, exchange):
        return await self._deliver(exchange.interaction)

    async def drop(self):
        """Close the socket as Discord does when it wants a session resumed."""
        self.connected.clear()
        await self._socket.close(code=4000)

    async def _send(self, kind, guild_id, user_id, data, **more):
        interaction = payloads.interaction(next(self._ids), kind, guild_id, user_id, data) | more
        return await self._deliver(interaction)

    async def _deliver(self, interaction):
        exchange = self._exchanges[interaction["token"]] = Exchange(interaction)
        await self._dispatch("INTERACTION_CREATE", interaction)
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
            "resume_gateway_url": self._gateway_url,
            "shard": identity.get("shard", [0, 1]),
        }
        await self._dispatch("READY", ready)
        for guild_id in self.guilds:
            await self._dispatch("GUILD_CREATE", payloads.guild(guild_id))
        self.connected.set()

    @property
    def _gateway_url(self):
        return self.url.replace("http", "ws") + "/"

    async def _rest(self, request):
        arrived = time.perf_counter()
        body = await request.json() if request.content_type == "application/json" else {}
        self.requests.append((request.method, request.path))
        for end, answers in self.failures.items():
            if request.path.endswith(end) and answers:
                status, code = answers.pop(0)
                return _json({"code": code, "message": "", "retry_after": 0.05}, status)
        exchange = next(filter(None, map(self._exchanges.get, request.path.split("/"))), None)
        if exchange:
            return _json(self._answer(exchange, request.path, body, arrived))
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        answers = {
            "/users/@me": payloads.user(payloads.APPLICATION),
            "/oauth2/applications/@me": payloads.application(),
            "/gateway/bot": {"url": self._gateway_url, "shards": 1, "session_start_limit": limit},
        }
        if request.path.startswith("/channels/"):
            return _json(payloads.message(next(self._ids), request.path.split("/")[2], body))
        return _json(answers.get(request.path, []))

    def _answer(self, exchange, path, body, arrived):
        is_response = path.endswith("/callback")
        content = body.get("data", {}) if is_response else body
        if exchange.response.get("type") == _DEFERRED and not exchange.messages:
            # As on Discord, what first follows a defer is as public as the defer was.
            content = content | {"flags": exchange.response.get("data", {}).get("flags", 0)}
        message = payloads.message(next(self._ids), exchange.interaction["guild_id"], content)
        if message["embeds"]:
            exchange.messages.append(message)
        if not is_response:
            return message
        exchange.seconds, exchange.response = arrived - exchange.sent_at, body
        exchange.answered.set()
        return {"interaction": {"id": 1, "type": 2, "response_message_id": message["id"]}}


def _text(messages):
    embeds = [embed for message in messages for embed in message["embeds"]]
    return json.dumps(embeds, ensure_ascii=False) if embeds else ""


def _json(answer, status=200):
    # discord.py reads JSON only without a charset, and takes a 429 with no Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "stand-in"}
    return web.Response(body=json.dumps(answer).encode(), status=status, headers=headers)
