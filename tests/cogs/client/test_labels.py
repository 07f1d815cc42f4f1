"""A pasted or edited command carries a suggestion's label, which must mean what its value does."""

import pytest
from discord import app_commands

from cogs.options.kinds import Suggested
from cogs.options.labels import may_be_label, shown, value_of
from tests.support.sweeping import COMMANDS

TYPED = ("", "45", "1d6", "med", "Know: Cooking", "Hex: Fr")
PSI = {"traits": ["Psi 2"], "psi": {"strain": "Swarm", "sleights": ["Swarm Mind", "Ego Sense"]}}
# Options whose labels this table is known to make differ from their values.
LABELLED = {
    ("attack", "weapon"),
    ("fork create", "morph"),
    ("help", "task"),
    ("hypermesh join", "mesh"),
    ("morph abandon", "job"),
    ("morph acquire", "ware"),
    ("morph resleeve", "morph"),
    ("roll", "dice"),
    ("rules", "topic"),
    ("sheet", "character"),
    ("stress test", "sv"),
    ("test", "against"),
    ("test", "skill"),
    ("undo", "action"),
}


@pytest.fixture
async def crowded(newcomers):
    """A GM whose character has something to suggest for every option, and two called Hex."""
    gm = newcomers.gm
    newcomers.rng.free = True
    newcomers.rng.seed(1)
    await gm("gm add", user=gm)
    await newcomers.alice.bring("Hex", skills={"Fray": 80})
    await newcomers.bob.bring("Hex", skills={"Fray": 45})
    await gm.bring(
        "Ivo",
        skills={"Guns": 60, "Know: Exotic Cuisine": 40},
        gear=["Medium Pistol", "Seeker Rifle"],
        morph={"model": "Exalt", "ware": ["Hypermesh Link"]},
        saved_rolls={"Zap": "2d10+3"},
        stored_morphs=[{"model": "Flat"}, {"model": "Flat"}, {"model": "Case", "damage": 3}],
        rez=20,
        **PSI,
    )
    for _ in range(2):
        await gm("stress add", amount=1)
    await gm("hypermesh join", mesh="Chorus")
    job = await gm("morph modify", ware="Claws")
    await job.press("Arranged")
    return newcomers


@pytest.fixture
def received(monkeypatch):
    """The options that reach each command, which does nothing with them."""
    calls = []

    async def note(command, interaction, options):
        calls.append(options)
        await interaction.client.runner.look(interaction, lambda table: table.store.roster())
        await interaction.response.send_message("Noted", ephemeral=True)

    monkeypatch.setattr(app_commands.Command, "_do_call", note)
    return calls


def required(command, group):
    kind = app_commands.transformers.AppCommandOptionType
    plain = {kind.string: "Ivo", kind.user: group.bob.member, kind.boolean: True}
    plain[kind.attachment] = "a.yaml", b"a"
    return {
        p.display_name: p.choices[0].value if p.choices else plain.get(p.type, p.min_value or 1)
        for p in command.parameters
        if p.required
    }


async def test_every_label_of_every_option_reaches_its_command_as_the_value(crowded, received):
    gm, offers, sent, labelled, wrong = crowded.gm, {}, set(), set(), []
    for command in COMMANDS:
        for option in (p for p in command._params.values() if p.autocomplete):
            kind, where = option._annotation, (command.qualified_name, option.display_name)
            assert isinstance(kind, Suggested), where
            if kind not in offers:
                offers[kind] = {}
                for typed in TYPED:
                    offers[kind] |= await gm.suggest(*where, typed)
            differing = [label for label, value in offers[kind].items() if label != value]
            labelled |= {where} if differing else set()
            # Options of one kind share its labels: the first sends them all, and the rest one.
            fresh = [label for label in offers[kind] if (kind, label) not in sent]
            for label in {*differing[:1], *(x for x in fresh if x in differing or may_be_label(x))}:
                sent.add((kind, label))
                options = required(command, crowded) | {option.display_name: label}
                await gm.member.slash(crowded.channel, command.qualified_name, **options)
                if (got := received.pop()[option.name]) != offers[kind][label]:
                    wrong.append((*where, label, got))
    assert not wrong
    assert labelled >= LABELLED


async def test_labels_that_depend_on_each_other_are_read_together(crowded):
    gm = crowded.gm
    assert "Fray · 45" in await gm.suggest("test", "skill", "fr", character="Hex (Bob)")
    assert "against 45" in await gm("test", skill="Fray · 45", character="Hex (Bob)")


async def test_a_label_whose_number_has_changed_still_names_its_skill(alice):
    await alice.bring("Ivo", skills={"Fray": 55})
    assert "12 against 55" in await alice("test", 12, skill="Fray · 80")


async def test_a_mesh_that_was_new_is_joined_and_not_founded_again(crowded, received):
    await crowded.alice("hypermesh join", mesh="Chorus (new)")
    assert received.pop()["mesh"] == "Chorus"


async def test_a_name_that_reads_as_a_label_is_the_name(crowded):
    await crowded.cara.bring("Hex (Alice)", skills={"Fray": 33})
    assert "against 33" in await crowded.gm("test", skill="Fray", character="Hex (Alice)")


@pytest.mark.parametrize("notes", ["Owes Hex · 3 favors", "A gun (new)", "Plan: run…"])
async def test_free_text_with_a_labels_marks_is_kept_whole(alice, notes):
    await alice.bring("Ivo")
    await alice("character set", field="Notes", value=notes)
    assert (await alice.export())["notes"] == notes


async def test_alike_long_and_unmarked_labels_each_lead_to_their_own_value():
    offered = [("Flat", "a"), ("Flat", "b"), ("x" * 120, "c"), ("x" * 130, "d"), ("Flat", "a")]

    async def suggest(_):
        return offered

    labels = dict(shown(offered))
    assert list(labels) == ["Flat (1)", "Flat (2)", "x" * 99 + "…", "x" * 95 + "… (2)"]
    assert [await value_of(label, suggest) for label in labels] == ["a", "b", "c", "d"]
