import pytest

from rules.identity.morphs.acquiring import Wishes, acquire
from rules.identity.morphs.bank import BankTerms, open_bank

# Both resleeving tests passed at the plain sheet's 45, with no superior and no stress.
SMOOTH = (10, 10)


@pytest.fixture
async def sava(alice):
    """Alice's character: a splicer with 60 i-rep, 30 c-rep and no ego Flex."""
    await alice.bring("Sava", rep={"i-rep": 60, "c-rep": 30}, morph={"model": "Splicer"})


@pytest.fixture
async def stocked(gm):
    """A bank that has everything, so that no Availability is rolled."""
    await gm(open_bank, BankTerms(always="Everything"))


@pytest.fixture
def shop(alice):
    """As /morph acquire, by Alice unless told otherwise."""

    def visit(morph=None, *, by=alice, character=None, **wishes):
        return by.acts(acquire, Wishes(morph, **wishes), character=character)

    return visit


@pytest.fixture
def resleeve():
    """Presses the button that resleeves, and passes both tests."""

    async def press(told, label="Confirm and resleeve"):
        return await told.press(label, dice=SMOOTH)

    return press
