"""The checks that every test's requests go through must themselves be able to fail."""

import pytest

from tests.support.specification import needs_specification, objections

POST = "POST", "/channels/1/messages"
CALLBACK = "POST", "/interactions/1/token/callback"
TREE = "PUT", "/applications/1/commands"


def button(custom_id="a", label="Go"):
    return {"type": 2, "style": 1, "custom_id": custom_id, "label": label}


def menu(values="ab", **more):
    options = [{"label": value, "value": value} for value in values]
    return {"type": 3, "custom_id": "m", "options": options} | more


def row(*components):
    return {"components": [{"type": 1, "components": list(components)}]}


def command(*options):
    return [{"name": "roll", "description": "Roll", "options": list(options)}]


def option(name, **more):
    return {"type": 3, "name": name, "description": "Dice"} | more


def suggestions(count):
    return {"type": 8, "data": {"choices": [{"name": "a", "value": "a"}] * count}}


@pytest.mark.parametrize(
    ("route", "body", "objection"),
    [
        (POST, row(menu(min_values=0, required=True)), "a required menu"),
        (CALLBACK, {"type": 7, "data": row(menu(max_values=3))}, "the number of options"),
        (POST, row(menu("aa")), "values must differ"),
        (POST, row(button(), button()), "custom ids must differ"),
        (POST, row(button(), menu()), "buttons, or one menu"),
        (POST, {"embeds": [{"description": "x" * 3001}] * 2}, "6000 characters"),
        (POST, {"content": "a", "flags": 1 << 15}, "takes no content"),
        (CALLBACK, {"type": 4, "data": {}}, "must show something"),
        (TREE, command(option("a"), option("b", required=True)), "required options come first"),
        (TREE, command(option("Dice")), "lower-case"),
    ],
)
def test_a_rule_that_spans_fields(route, body, objection):
    (found,) = objections(*route, body)
    assert objection in found


@needs_specification
@pytest.mark.parametrize(
    ("route", "sized", "limit"),
    [
        (POST, lambda n: row(button(label="x" * n)), 80),
        (POST, lambda n: row(button(custom_id="x" * n)), 100),
        (POST, lambda n: row(*(button(str(i)) for i in range(n))), 5),
        (POST, lambda n: row(menu([str(i) for i in range(n)])), 25),
        (POST, lambda n: {"embeds": [{"title": "x" * n}]}, 256),
        (CALLBACK, suggestions, 25),
        (TREE, lambda n: command(*(option(f"o{i}") for i in range(n))), 25),
        (TREE, lambda n: command(option("a", description="x" * n)), 100),
    ],
)
def test_a_shape_that_passed_does_not_excuse_one_past_the_limit(route, sized, limit):
    assert not objections(*route, sized(limit))
    assert objections(*route, sized(limit + 1))


@needs_specification
async def test_the_command_tree_meets_the_specification(newcomers):
    tree = newcomers.env.bot.tree
    assert not objections(*TREE, [command.to_dict(tree) for command in tree.get_commands()])
