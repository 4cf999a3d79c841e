"""A suite finds fault with a server where the real engine's rows, errors or files change, and only there."""

from pathlib import Path

import pytest

from agreement.comparison import compare
from agreement.setups import SETUPS, Setup
from agreement.trials import trial
from lab.compat import Compat

pytestmark = pytest.mark.slow

CASES = [
    pytest.param(client, setup, id=f"{client} on {setup.name}")
    for client, setups in SETUPS.items()
    for setup in setups
]


@pytest.fixture(scope="module")
def kept(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Lets an engine's cases share the run on its golden release."""
    return tmp_path_factory.mktemp("trials")


@pytest.mark.parametrize(("client", "setup"), CASES)
def test_the_suite_agrees_with_the_engine(compat: Compat, kept: Path, client: str, setup: Setup) -> None:
    golden = trial(compat, client, SETUPS[client][0], kept)
    assert [seen for topic in golden.topics.values() for seen in topic if seen.fault] == []
    assert compare(golden, trial(compat, client, setup, kept)).disagreements() == []
