"""Hex, an async with many sleights, and Ivo, who has none."""

from functools import partial

import pytest

from tests.support.asyncs import awaken, cast

GAMMA = (
    "Block Pain", "Block Skill", "Burst of Clarity", "Deep Scan", "Downtime", "Ego Sense",
    "Empathic Scan", "Implant Skill", "Influence", "Invigorate", "Mindlink", "Neural Hardening",
    "Nightmare", "Pain", "Psi Shield", "Psychic Stab", "Short Circuit", "Spam", "Static",
)  # fmt: skip


@pytest.fixture
async def use(gm, alice, bob):
    """Hex uses a sleight on Ivo. The GM acts, so that both sides roll at once."""
    await awaken(alice, "Hex", *GAMMA, strain="Stranger", skills={"Guns": 71})
    await bob.bring("Ivo")
    return partial(cast, gm, character="Hex", target="Ivo")
