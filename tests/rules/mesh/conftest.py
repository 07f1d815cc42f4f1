import pytest

from tests.support.hacking import Run


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", skills={"Infosec": 80, "Interface": 70, "Research": 60})


@pytest.fixture
async def vault(ivo, alice):
    """A host with Firewall 50 and no defender."""
    run = Run(alice)
    await run.set(defender="none")
    return run
