"""The JSON that Discord sends, cut down to what discord.py reads."""

APPLICATION = 1234
TIMESTAMP = "2026-01-01T00:00:00+00:00"
COMMAND, COMPONENT, AUTOCOMPLETE, SUBMISSION = 2, 3, 4, 5
_MANAGE_SERVER = 1 << 5
_OPTION_TYPES = {str: 3, int: 4, bool: 5}


class User(int):
    """A user's id, as the value of an option."""


class Role(int):
    """A role's id, as the value of an option."""


class Channel(int):
    """A text channel's id, as the value of an option."""


class Upload(dict):
    """An attachment from `StandIn.upload`, as the value of an option."""


def user(user_id):
    return {"id": user_id, "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def application():
    return {
        "id": APPLICATION,
        "name": "ep2bot",
        "description": "",
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": user(APPLICATION),
        "verify_key": "",
    }


def channel(guild_id):
    """A server's first channel shares its id."""
    return {"id": guild_id, "guild_id": guild_id, "type": 0, "name": "table", "position": 0}


def dm_channel(user_id):
    """A DM shares its user's id."""
    return {"id": user_id, "type": 1, "recipients": [user(user_id)]}


def guild(guild_id):
    return {"id": guild_id, "name": f"server{guild_id}", "channels": [channel(guild_id)]}


def message(message_id, channel_id, body):
    return {
        "id": message_id,
        "channel_id": channel_id,
        "type": 0,
        "author": user(APPLICATION),
        "timestamp": TIMESTAMP,
        "edited_timestamp": None,
        "content": body.get("content") or "",
        "embeds": body.get("embeds") or [],
        "components": body.get("components") or [],
        "flags": body.get("flags", 0),
        "attachments": [],
        "nonce": body.get("nonce"),
    }


def interaction(interaction_id, kind, guild_id, user_id, data):
    """Every member manages their server."""
    member = {"user": user(user_id), "roles": [], "flags": 0, "permissions": _MANAGE_SERVER}
    return {
        "id": interaction_id,
        "application_id": APPLICATION,
        "type": kind,
        "token": f"token{interaction_id}",
        "version": 1,
        "guild_id": guild_id,
        "channel": channel(guild_id),
        "member": member,
        "attachment_size_limit": 10 * 2**20,
        "data": data,
    }


def command(path, options, focused=None):
    name, *subcommands = path.split()
    given, resolved = [], {}
    for key, value in options.items():
        if isinstance(value, Upload):
            given.append({"name": key, "type": 11, "value": value["id"]})
            resolved.setdefault("attachments", {})[value["id"]] = value
        elif type(value) in _RESOLVED:
            kind, shelf, described = _RESOLVED[type(value)]
            given.append({"name": key, "type": kind, "value": str(int(value))})
            resolved.setdefault(shelf, {})[str(int(value))] = described(int(value))
        else:
            kind = _OPTION_TYPES[type(value)]
            given.append({"name": key, "type": kind, "value": value, "focused": key == focused})
    for subcommand in subcommands:
        given = [{"name": subcommand, "type": 1, "options": given}]
    return {"id": 1, "name": name, "type": 1, "options": given, "resolved": resolved}


_RESOLVED = {
    User: (6, "users", user),
    Channel: (7, "channels", lambda id_: {"id": id_, "type": 0, "name": "side", "permissions": 0}),
    Role: (8, "roles", lambda id_: {"id": id_, "name": "Wardens", "colors": {}}),
}
