"""Checks a request against Discord's OpenAPI specification, which lies outside the checkout.

A validator is slow, and the bot sends few shapes, so each shape of each schema is validated once.
"""

import json
import re
from bisect import bisect_left
from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator, ValidationError
from jsonschema.exceptions import best_match
from jsonschema.validators import extend

from tests.support.request_rules import broken_rules

_FILE = Path(__file__).parents[3] / "shared" / "discord" / "openapi.json"
_MEDIA_CHANNEL = {"title": "GUILD_MEDIA", "const": 16}  # In Discord's docs, which outrank the file.
# The bounds that the specification sets on the strings and lists of messages and commands.
_STRING_LIMITS = (0, 25, 32, 45, 80, 100, 150, 256, 512, 1024, 2000, 2048, 4000, 4096, 6000)
_LIST_LIMITS = (0, 1, 3, 5, 10, 25, 40, 100, 130)

needs_specification = pytest.mark.skipif(
    not _FILE.is_file(),
    reason="../shared/discord/openapi.json is absent, so no request is checked against it",
)
_verdicts = {}


def objections(method, path, body):
    """Why Discord would answer a request with a 400. Without the file, only the docs' rules."""
    if body is None:
        return []
    found = list(broken_rules(method, path, body))
    if _FILE.is_file():
        found += _against_schema(method, path, body)
    return [f"{method} {path}: {objection}" for objection in found]


def _against_schema(method, path, body):
    route = next((name for name, pattern in _routes(method) if pattern.fullmatch(path)), None)
    if route is None:
        return ["the specification has no such route"]
    schema = _specification()["paths"][route][method.lower()]["requestBody"]["content"]
    schema = schema["application/json"]["schema"]
    if _once((method, route), body, lambda: _Quick(schema).is_valid(body)):
        return []
    error = best_match(_Thorough(schema).iter_errors(body))
    return [f"{error.json_path}: {error.message[-300:]}"]


def _once(schema_name, value, validate):
    key = schema_name, _shape(value)
    if key not in _verdicts:
        _verdicts[key] = validate()
    return _verdicts[key]


def _shape(value):
    """All that a schema can tell of a value: keys, small numbers, and lengths between limits."""
    match value:
        case str():
            return str, bisect_left(_STRING_LIMITS, len(value))
        case dict():
            return frozenset((key, _shape(part)) for key, part in value.items())
        case list():
            return list, bisect_left(_LIST_LIMITS, len(value)), frozenset(map(_shape, value))
        case int() if value >= 2**32:
            return "bits", value.bit_length()
    return type(value), value


def _follow(validator, reference, value, _):
    name = reference.rpartition("/")[2]
    if name == "SnowflakeType" and type(value) is int:
        value = str(value)  # Discord takes an id as a number too.
    yield from validator.descend(value, _specification()["components"]["schemas"][name])


def _follow_once(validator, reference, value, _):
    if not _once(reference, value, lambda: not any(_follow(validator, reference, value, _))):
        yield ValidationError(reference)


_Quick = extend(Draft202012Validator, {"$ref": _follow_once})
_Thorough = extend(Draft202012Validator, {"$ref": _follow})


@cache
def _specification():
    specification = json.loads(_FILE.read_bytes())
    specification["components"]["schemas"]["ChannelTypes"]["oneOf"].append(_MEDIA_CHANNEL)
    return specification


@cache
def _routes(method):
    """The routes that take a body, those with the fewest parameters first."""
    paths = _specification()["paths"]
    names = [name for name in paths if "requestBody" in paths[name].get(method.lower(), {})]
    names.sort(key=lambda name: name.count("{"))
    return [(name, re.compile(re.sub(r"{\w+}", "[^/]+", name))) for name in names]
