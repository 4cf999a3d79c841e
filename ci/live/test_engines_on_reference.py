"""Real engines do their work on the reference metastore, as on the release of their goldens."""

from pathlib import Path

import pytest

from commands.agree.comparison import compare
from commands.agree.setups import REFERENCE, SETUPS
from commands.agree.trials import trial
from lab.compat import Compat
from witnesses import pyiceberg_tests

CASES = [pytest.param(client, marks=[] if client == "pyiceberg" else pytest.mark.slow) for client in SETUPS]


@pytest.mark.parametrize("client", CASES)
def test_rows_errors_and_files_are_the_same(compat: Compat, trials: Path, client: str) -> None:
    golden = trial(compat, client, SETUPS[client][0], trials)
    assert [seen for topic in golden.topics.values() for seen in topic if seen.fault] == []
    result = compare(golden, trial(compat, client, REFERENCE, trials))
    assert (result.differences, result.verdict) == ({}, "compatible")


def test_the_catalog_tests_of_pyiceberg_pass(compat: Compat, tmp_path: Path) -> None:
    with compat.listening("serve", "--warehouse", tmp_path / "warehouse") as target:
        pyiceberg_tests.pass_on(target, tmp_path / "tests")
