import pytest

from rules.identity.morphs.resleeving import offer_resleeving


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", aptitudes={"wil": 30, "som": 30}, morph={"model": "Splicer"})


@pytest.fixture
def restore(alice):
    async def wake(way):
        offer = await (await alice.acts(offer_resleeving, None, 0)).choose(way)
        return await offer.press("Resleeve", dice=[12, 12])

    return wake
