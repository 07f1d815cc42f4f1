"""A prompt and what follows from it are one message. A wound check is SOM 45, less 10."""

import pytest

from tests.support.playing import components_of, text_of


@pytest.fixture
async def hit(alice):
    """A hit with its wound check under it, in one message."""
    await alice.bring("Ivo", morph={"model": "Flat", "pools": {"vigor": 1}})
    return await alice("damage take", amount=6)


def public(group, since):
    return [m for m in group.channel.history(viewer=group.cara.member) if m.id >= since.id]


def answers(message):
    return [c for c in components_of(message, object) if c.custom_id.startswith("ep2:p")]


async def test_an_answer_replaces_the_question_and_keeps_what_was_above_it(group, hit):
    rolled = await hit.press("Roll", dice=[61])
    await rolled.press("Flip")
    [message] = public(group, hit.messages[0])
    assert message.id == hit.messages[0].id
    assert "takes 6 damage" in text_of(message)
    assert "stays up" in text_of(message)
    assert not answers(message)


async def test_an_answer_from_elsewhere_settles_the_card_in_the_channel(group, alice, hit):
    settled = await (await alice("pending")).press("Roll", dice=[12])
    [message] = public(group, hit.messages[0])
    assert "stays up" in text_of(message)
    assert [m.flags.ephemeral for m in settled.messages] == [False, True]


async def test_a_roll_that_lapses_shows_its_result_where_it_was(group, alice, hit):
    await hit.press("Roll", dice=[61])
    await alice("test", 12, skill="COG")
    card, _ = public(group, hit.messages[0])
    assert "prone" in text_of(card)
    assert not answers(card)


async def test_a_card_moves_when_it_has_to_ping(group, gm, hit):
    await hit.press("Roll", by=gm, dice=[61])
    [message] = public(group, hit.messages[0])
    assert message.id != hit.messages[0].id
    assert [user.name for user in message.mentions] == ["Alice"]
    assert "takes 6 damage" in text_of(message)


async def test_a_question_that_is_withdrawn_leaves_the_card(group, gm, hit):
    await (await gm("character delete", character="Ivo")).press("Delete")
    card = public(group, hit.messages[0])[0]
    assert (len(card.embeds), answers(card)) == (1, [])


async def test_buttons_that_no_longer_work_go(group, alice):
    await alice.bring("Ivo", morph={"model": "Flat", "pools": {"vigor": 1}})
    missed = await alice("test", 61, skill="REF")
    assert "Flip" in missed.buttons[0]
    await alice("test", 12, skill="COG")
    card = public(group, missed.messages[0])[0]
    assert (text_of(card), answers(card)) == (missed.text, [])
