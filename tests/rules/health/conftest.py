"""A flat has Wound Threshold 6, Durability 30 and Death Rating 45, and no biomods."""

import pytest


@pytest.fixture
async def medic(bob):
    skills = ("Medicine: Paramedic", "Hardware: Robotics", "Medicine: Psychosurgery")
    await bob.bring("Una", skills=dict.fromkeys(skills, 70))
    return bob


@pytest.fixture
def patient(alice):
    async def bring(damage, wounds, model="Flat", ware=(), **sheet):
        morph = {"model": model, "damage": damage, "wounds": wounds, "ware": list(ware)}
        await alice.bring("Ivo", morph=morph, **sheet)

    return bring


@pytest.fixture
def harm(alice):
    async def read(name="Ivo"):
        morph = (await alice.export(name))["morph"]
        return morph.get("damage", 0), morph.get("wounds", 0)

    return read
