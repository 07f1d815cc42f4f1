"""The JSON that Discord sends, cut down to what discord.py reads."""

APPLICATION = 1234
TIMESTAMP = "2026-01-01T00:00:00+00:00"
COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
_MANAGE_SERVER = 1 << 5
_OPTION_TYPES = {str: 3, int: 4, bool: 5}


class User(int):
    """A user's id, as the value of an option."""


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
    """Each server has one channel, which shares its id."""
    return {"id": guild_id, "guild_id": guild_id, "type": 0, "name": "table", "position": 0}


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
    given = [
        {"name": key, "type": 6, "value": str(int(value))}
        if isinstance(value, User)
        else {
            "name": key,
            "type": _OPTION_TYPES[type(value)],
            "value": value,
            "focused": key == focused,
        }
        for key, value in options.items()
    ]
    for subcommand in subcommands:
        given = [{"name": subcommand, "type": 1, "options": given}]
    users = {str(int(v)): user(int(v)) for v in options.values() if isinstance(v, User)}
    return {"id": 1, "name": name, "type": 1, "options": given, "resolved": {"users": users}}
