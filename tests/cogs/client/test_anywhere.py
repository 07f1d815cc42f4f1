"""In a DM, and in a server where only the user has the app."""

import pytest
import simcord.interactions

from tests.support.playing import text_of

USER_INSTALL = "1"


@pytest.fixture(params=["dm", "user-installed"])
async def away(request, newcomers, monkeypatch):
    """Runs a command for its text. Alice's character at home must stay out of reach."""
    alice, payload_of = newcomers.alice, simcord.interactions.base_payload
    await alice.bring("Ivo", saved_rolls={"Pistol": "2d10"})
    before = await newcomers.state(), await newcomers.standing()

    def as_the_users_app(*args, **options):  # simcord itself knows only server installs.
        record, payload = payload_of(*args, **options)
        owners = {USER_INSTALL: str(alice.member.id)}
        return record, payload | {"authorizing_integration_owners": owners}

    async def run(command, *dice, **options):
        if request.param != "dm":
            return (await alice(command, *dice, **options)).text
        newcomers.rng.script(*dice)
        result = await alice.member.user.slash(command, **options)
        return "\n".join(text_of(sent.message) for sent in (result.response, *result.followups))

    monkeypatch.setattr(simcord.interactions, "base_payload", as_the_users_app)
    yield run
    assert (await newcomers.state(), await newcomers.standing()) == before


async def test_dice_tests_and_odds_work(away):
    assert "Alice · 2d10+3: 11" in await away("roll", 5, 3, dice="2d10+3")
    assert "Rolled 65 against 70" in await away("test", 65, skill="50", extras="2 helpers")
    assert "the opposition wins" in await away("test", 5, 33, skill="50", against="40")
    assert "61% to succeed" in await away("odds", of="60")
    assert "25.5% deadlock" in await away("odds", of="49", against="49")
    assert "2d6: 7 on average" in await away("odds", of="2d6", share=True)


async def test_what_needs_a_character_says_so(away):
    for command, options in [
        ("test", {"skill": "Guns"}),
        ("test", {"skill": "50", "spend": "boost"}),
        ("odds", {"of": "Guns"}),
        ("roll", {"dice": "1d6", "character": "Ivo"}),
    ]:
        assert "kept by server" in await away(command, **options)
    assert "expected a number or dice" in await away("roll", dice="Pistol")


async def test_discord_is_told_which_commands_a_user_may_install(newcomers):
    tree = newcomers.env.bot.tree
    sent = [command.to_dict(tree) for command in tree.get_commands()]
    portable = {c["name"]: c["contexts"] for c in sent if 1 in c["integration_types"]}
    assert all(portable[name] == [0, 1, 2] for name in ("roll", "test", "odds"))
    assert not {"sheet", "character", "new", "saved"} & set(portable)


async def test_a_private_roll_is_one_message_and_a_blind_one_is_refused(away):
    assert (await away("roll", 4, dice="1d6", visibility="private")).count("\n") == 1
    assert "no GM here" in await away("roll", dice="1d6", visibility="blind")
