"""The rules of Discord's docs that span fields, which its OpenAPI specification can't hold."""

import re

_ROW, _BUTTON, _STRING_MENU, _TEXT = 1, 2, 3, 10
_MENUS = {_STRING_MENU, 5, 6, 7, 8}
_LINK = 5
_NEW_MESSAGE, _EDIT, _MODAL = 4, 7, 9
_COMPONENTS_V2 = 1 << 15
_SLASH, _SUBCOMMANDS = 1, {1, 2}


def broken_rules(method, path, body):
    rules = ()
    if path.endswith("/commands"):
        rules = _tree(body if method == "PUT" else [body])
    elif path.endswith("/callback"):
        kind, data = body["type"], body.get("data") or {}
        if kind == _MODAL:
            rules = _components(data, in_modal=True)
        elif kind in (_NEW_MESSAGE, _EDIT):
            rules = _message(data, is_new=kind == _NEW_MESSAGE)
    elif re.fullmatch(r"/webhooks/.*|/channels/\d+/messages(/\d+)?", path):
        rules = _message(body, is_new=method == "POST")
    return (rule for rule, holds in rules if not holds)


def _message(body, *, is_new):
    embeds, top = body.get("embeds") or [], body.get("components") or []
    parts = list(_within(top))
    if is_new:
        shown = embeds or top or body.get("content") or body.get("attachments")
        yield "a message must show something", shown
    texts = [text for embed in embeds for text in _texts(embed)]
    yield "embeds hold 6000 characters in all", sum(map(len, texts)) <= 6000
    for embed in embeds:
        pictured = embed.get("image") or embed.get("thumbnail")
        yield "an embed must show something", pictured or "".join(_texts(embed)).strip()
    if (body.get("flags") or 0) & _COMPONENTS_V2:
        yield "Components V2 takes no content or embeds", not (embeds or body.get("content"))
        yield "a message has 40 components at most", len(parts) <= 40
        length = sum(len(part["content"]) for part in parts if part["type"] == _TEXT)
        yield "text displays hold 4000 characters in all", length <= 4000
    else:
        yield "a message has 5 rows at most", len(top) <= 5
        yield "only rows, without the Components V2 flag", all(c["type"] == _ROW for c in top)
    mentions = body.get("allowed_mentions") or {}
    both = [kind for kind in mentions.get("parse", ()) if mentions.get(kind)]
    yield "mentions are parsed or listed, not both", not both
    yield from _components(body, in_modal=False)


def _texts(embed):
    yield from (embed.get("title") or "", embed.get("description") or "")
    yield from (embed.get("footer", {}).get("text", ""), embed.get("author", {}).get("name", ""))
    for field in embed.get("fields", ()):
        yield from (field["name"], field["value"])


def _within(components):
    for component in components:
        yield component
        yield from _within(component.get("components", ()))
        yield from _within(component[key] for key in ("component", "accessory") if key in component)


def _components(body, *, in_modal):
    parts = list(_within(body.get("components") or ()))
    yield "custom ids must differ", _distinct(p["custom_id"] for p in parts if "custom_id" in p)
    for part in parts:
        if part["type"] == _ROW:
            kinds = [child["type"] for child in part["components"]]
            yield "a row holds buttons, or one menu", len(kinds) == 1 or set(kinds) == {_BUTTON}
        elif part["type"] == _BUTTON:
            yield "a button needs a label or an emoji", part.get("label") or part.get("emoji")
            is_link = part["style"] == _LINK
            fits = ("url" in part, "custom_id" in part) == (is_link, not is_link)
            yield "a link has a url, and any other button a custom id", fits
        elif part["type"] in _MENUS:
            yield from _menu(part, in_modal=in_modal)


def _menu(menu, *, in_modal):
    least, most = menu.get("min_values", 1), menu.get("max_values", 1)
    yield "a required menu needs min_values of 1", least or not menu.get("required", in_modal)
    yield "min_values is at most max_values", least <= most
    if menu["type"] == _STRING_MENU:
        options = menu["options"]
        chosen = sum(bool(option.get("default")) for option in options)
        yield "max_values is at most the number of options", most <= len(options)
        yield "no more defaults than max_values", chosen <= most
        yield "a menu's values must differ", _distinct(option["value"] for option in options)


def _tree(commands):
    kinds = [command.get("type", _SLASH) for command in commands]
    yield "100 slash commands at most", kinds.count(_SLASH) <= 100
    yield "15 context menus of a type at most", max(kinds.count(2), kinds.count(3)) <= 15
    yield "command names must differ", _distinct((c.get("type"), c["name"]) for c in commands)
    for command, kind in zip(commands, kinds, strict=True):
        if kind == _SLASH:
            yield f"/{command['name']} holds 8000 characters at most", _size(command) <= 8000
            yield from _option(command, "")
        else:
            yield "a context menu has no description", not command.get("description")


def _option(option, above):
    name, options = option["name"], option.get("options", [])
    at = f"{above} {name}" if above else f"/{name}"
    yield f"{at}: a name is one lower-case word", re.fullmatch(r"[-_a-z0-9]+", name)
    yield f"{at}: a description is needed", option.get("description")
    yield (
        f"{at}: choices or autocomplete",
        not (option.get("choices") and option.get("autocomplete")),
    )
    yield f"{at}: option names must differ", _distinct(child["name"] for child in options)
    required = [bool(child.get("required")) for child in options]
    yield f"{at}: required options come first", required == sorted(required, reverse=True)
    yield f"{at}: subcommands or options", len({o["type"] in _SUBCOMMANDS for o in options}) < 2
    for child in options:
        yield from _option(child, at)


def _size(node):
    own = sum(len(str(node.get(key, ""))) for key in ("name", "description", "value"))
    return own + sum(map(_size, node.get("options", []) + node.get("choices", [])))


def _distinct(values):
    values = list(values)
    return len(values) == len(set(values))
