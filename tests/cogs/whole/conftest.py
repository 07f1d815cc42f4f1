import pytest

SLEIGHTS = ["Psychic Stab", "Psi Shield", "Swarm Mind", "Swarm Power", "Conjoin", "Synchroneity"]
ASYNC = {
    "ego_flex": 2,
    "rez": 9,
    "stress": 5,
    "skills": {"Guns": 60, "Fray": 50, "Infosec": 70, "Psi": 60},
    "rep": {"i-rep": 60},
    "gear": [
        *("Medium Pistol", "Knife", "Guardian Angel", "MRDR x5", "Fake Ego ID"),
        *("Armor Vest (Light)", "Armor Clothing (stowed)"),
    ],
    "morph": {"model": "Exalt", "ware": ["Hypermesh Link", "Multiple Personalities"]},
    "traits": ["Psi 2", "Resources 2"],
    "psi": {"strain": "Swarm", "sleights": SLEIGHTS},
}
SHARED = ["Multi-Ego Controls", "Ghostrider Module", "Hypermesh Link"]


@pytest.fixture
async def in_the_thick_of_it(group, gm, alice, bob, cara):
    """A game that has something for every command to work on."""

    async def do(person, command, *dice, **options):
        seen = await person(command, *dice, **options)
        assert not seen.refused, seen
        return seen

    group.rng.free = True
    await alice.bring("Ivo", **ASYNC)
    await bob.bring("Una", **ASYNC)
    await cara.bring("Rook", morph={"model": "Synth", "ware": SHARED, "damage": 5})
    await do(cara, "new guided")

    for player in (alice, bob, cara):
        await do(player, "hypermesh join", mesh="Choir")
    await do(gm, "clock advance", by="8 days")
    await do(bob, "hypermesh cut")

    await do(gm, "gm options", frequent_merging=True)
    await do(bob, "fork create", name="Spare")
    await (await do(bob, "merge fork", fork="Spare", apart="2 weeks")).press("Merge")
    for player, host in ((bob, "Una"), (cara, "Rook")):
        await do(player, "fork create", name=f"{host} Two")
        await do(player, "body join", host=host, character=f"{host} Two")
    for morph in ("Splicer", "Flat"):
        await do(gm, "morph grant", character="Ivo", morph=morph)
    await do(alice, "fork create", name="Ivo Two", morph="Splicer")
    await do(alice, "psi near", fork="Ivo Two")
    await do(alice, "swarm link", other="Ivo Two")
    await (await do(alice, "psi use", 12, sleight="Psi Shield")).press("Accept", dice=[3, 98])
    await (await do(bob, "psi infection", 11)).press("Roll 1d6", by=gm)
    await (await do(gm, "pending")).press("Interference")

    await do(alice, "saved add", name="Pistol", dice="2d10")
    await do(alice, "rez spend", on="skill", name="Guns")
    await do(alice, "rep favor", 12, network="i-rep", level="minor")
    await (await do(cara, "morph make", morph="Case")).press("Roll", dice=[1, 1])
    await do(bob, "backup")
    await do(bob, "drone deploy", name="Guardian Angel")
    await do(gm, "gm effect", name="Jinx", modifier=-10, who="Una", secret=True)
    await do(gm, "hack system", name="Vault")
    await do(bob, "hack intrude", system="Vault")

    await do(gm, "npc sample", sample="Headhunter", count=2)
    await do(gm, "npc create", name="Shade", hidden=True, alias="A stranger")
    await do(gm, "npc create", name="Mole", hidden=True, morph="Flat")
    await do(gm, "npc create", name="Corpse", morph="Flat")
    await do(gm, "morph kill", character="Corpse")
    await do(gm, "damage take", 98, amount=31, character="Mole")
    await do(gm, "damage take", amount=5, character="Ivo")
    await do(alice, "condition add", name="Prone")
    await do(alice, "attack", 98, target="Headhunter 1")
    await do(gm, "initiative start")
    await (await do(gm, "initiative add", who="party, Headhunter, Shade")).press("Begin")
