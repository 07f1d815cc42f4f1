"""The stand-in's REST API: the messages that it holds, and the ways in which it fails."""

import json
import socket
import struct
import time
from collections import Counter, defaultdict
from enum import Enum, auto

from aiohttp import web

from tests.standin import payloads
from tests.standin.exchange import DEFERRED_EDIT, THINKING, Watched

_NEW_MESSAGE, _EDIT = 4, 7
_EDITABLE = ("content", "embeds", "components")


class Fault(Enum):
    """What can go wrong with one request."""

    RESET = auto()  # The connection is reset before Discord acts.
    ANSWER_LOST = auto()  # Discord acts, and the connection closes before it answers.
    BAD_REQUEST = auto()
    RATE_LIMIT = auto()
    SERVER_ERROR = auto()
    EXPIRY = auto()  # The interaction's token dies.


_STATUSES = {
    Fault.BAD_REQUEST: (400, 50035),
    Fault.RATE_LIMIT: (429, 0),
    Fault.SERVER_ERROR: (500, 0),
}


class Refused(Exception):
    """An answer of an HTTP status and one of Discord's error codes."""


class Rest(Watched):
    """Answers requests as Discord would, unless told to fail.

    `failures` maps the end of a path to the (status, code) answers to give there, in turn.
    `faults` maps a channel to a `Fault`, or None, for each coming request that concerns it.
    `check` gives the objections to a request, which then gets a 400 and is noted in `rejected`.
    """

    def __init__(self, new_id, check=None):
        super().__init__()
        self.failures, self.faults = {}, {}
        self.denied, self.deleted = set(), set()  # Channels.
        self.retry_after = 0.05
        self.requests, self.rejected = [], []
        self.requests_in = Counter()
        self.channels = defaultdict(dict)  # The messages of each, by id. A DM has its user's id.
        self.exchanges = {}
        self.files = {}  # What anyone has uploaded, by name.
        self.gateway_url = ""
        self._new_id, self._check = new_id, check

    async def answer(self, request):
        arrived, parts = time.perf_counter(), request.path.split("/")
        if parts[1] == "files":
            return web.Response(body=self.files[parts[2]])
        body = await _body(request, self.files)
        exchange = next(filter(None, map(self.exchanges.get, parts)), None)
        channel = int(parts[2]) if parts[1] == "channels" else None
        channel = exchange.interaction["channel"]["id"] if exchange else channel
        self.requests.append((request.method, request.path))
        self.requests_in[channel] += 1
        self.changed.set()
        fault = self.faults[channel].pop(0) if self.faults.get(channel) else None
        if exchange:
            exchange.tries += 1
            exchange.dead |= fault is Fault.EXPIRY
            exchange.changed.set()
        if fault is Fault.RESET:
            return _hang_up(request, reset=True)
        try:
            self._vet(request, body, fault)
            if exchange:
                answer = _json(self._for_interaction(exchange, request, body, arrived))
            elif channel:
                answer = _json(self._for_channel(channel, request, body))
            else:
                answer = _json(self._for_application(request.path, body))
        except Refused as refused:
            status, code = refused.args
            answer = _json({"code": code, "message": "", "retry_after": self.retry_after}, status)
        return _hang_up(request) if fault is Fault.ANSWER_LOST else answer

    def _vet(self, request, body, fault):
        if fault in _STATUSES:
            raise Refused(*_STATUSES[fault])
        for end, answers in self.failures.items():
            if request.path.endswith(end) and answers:
                raise Refused(*answers.pop(0))
        if self._check and (objections := self._check(request.method, request.path, body)):
            self.rejected += objections
            raise Refused(400, 50035)

    def _for_application(self, path, body):
        if path == "/users/@me/channels":
            return payloads.dm_channel(body["recipient_id"])
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        answers = {
            "/users/@me": payloads.user(payloads.APPLICATION),
            "/oauth2/applications/@me": payloads.application(),
            "/gateway/bot": {"url": self.gateway_url, "shards": 1, "session_start_limit": limit},
        }
        return answers.get(path, [])

    def _for_channel(self, channel, request, body):
        if channel in self.deleted:
            raise Refused(404, 10003)
        if channel in self.denied:
            raise Refused(403, 50001)
        messages = self.channels[channel]
        if request.method == "POST":
            same = (m for m in messages.values() if m["nonce"] and m["nonce"] == body.get("nonce"))
            return next(same, None) or self._post(channel, body)
        message_id = int(request.path.rpartition("/")[2])
        if message_id not in messages:
            raise Refused(404, 10008)
        if request.method == "DELETE":
            return messages.pop(message_id)
        return _edit(messages[message_id], body)

    def _for_interaction(self, exchange, request, body, arrived):
        is_response = request.path.endswith("/callback")
        if exchange.dead or not (is_response or exchange.response):
            raise Refused(404, 10062 if is_response else 10015)
        if is_response:
            return self._respond(exchange, body, arrived)
        if request.method == "GET":
            return exchange.original
        if request.method == "DELETE":
            return self.channels[exchange.original["channel_id"]].pop(exchange.original["id"], {})
        # As on Discord, what first follows a defer fills it, and is as public as the defer was.
        fills = exchange.response["type"] == THINKING and not exchange.messages
        if fills or request.method == "PATCH":
            return _shown(exchange, _edit(exchange.original, body))
        return _shown(exchange, self._post(exchange.interaction["channel"]["id"], body))

    def _respond(self, exchange, body, arrived):
        if exchange.response:
            raise Refused(400, 40060)
        exchange.seconds, exchange.response = arrived - exchange.sent_at, body
        channel, data = exchange.interaction["channel"]["id"], body.get("data", {})
        if body["type"] in (_NEW_MESSAGE, THINKING):
            exchange.original = self._post(channel, data)
        elif body["type"] in (_EDIT, DEFERRED_EDIT):
            source = exchange.interaction["message"]
            exchange.original = _edit(self.channels[channel].get(source["id"], dict(source)), data)
        if body["type"] in (_NEW_MESSAGE, _EDIT):
            _shown(exchange, exchange.original)
        posted = exchange.original and exchange.original["id"]
        return {"interaction": {"id": 1, "type": 2, "response_message_id": posted}}

    def _post(self, channel, body):
        message = payloads.message(self._new_id(), channel, body)
        self.channels[channel][message["id"]] = message
        return message


def _edit(message, body):
    message.update({key: body[key] or type(message[key])() for key in _EDITABLE if key in body})
    return message


def _shown(exchange, message):
    """An exchange keeps each message as it left it."""
    exchange.messages = [m for m in exchange.messages if m["id"] != message["id"]] + [dict(message)]
    return message


async def _body(request, files):
    if request.content_type == "multipart/form-data":
        form = await request.post()
        files |= {f.filename: f.file.read() for f in form.values() if isinstance(f, web.FileField)}
        return json.loads(form["payload_json"])
    return await request.json() if request.can_read_body else None


def _hang_up(request, *, reset=False):
    if reset:
        no_lingering = struct.pack("ii", 1, 0)
        connection = request.transport.get_extra_info("socket")
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_lingering)
    request.transport.abort()
    return web.Response()


def _json(answer, status=200):
    # discord.py reads JSON only without a charset, and takes a 429 with no Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "stand-in"}
    return web.Response(body=json.dumps(answer).encode(), status=status, headers=headers)
