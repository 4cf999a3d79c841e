"""`--warehouse` holds on a real server, or the run stops and leaves nothing."""

import json
from pathlib import Path

import pytest

from lab.compat import Compat
from lab.server import SharedServers
from lab.state import state

SCENARIO = """
client: hive-3.1
steps:
  - call: get_database
    args: {name: "${db}"}
    expect: {returns: {locationUri: "${warehouse}/${db}.db"}}
"""


@pytest.mark.parametrize("release", ["3.1.3", "4.2.0"])
def test_a_warehouse_outside_the_root_holds(
    release: str, compat: Compat, servers: SharedServers, tmp_path: Path
) -> None:
    server = servers(release)
    (tmp_path / "read.yaml").write_text(SCENARIO)
    before = state(server)
    scratch = tmp_path / "scratch"
    outcome = compat("run", "--scenarios", tmp_path, "--target", server.target, "--warehouse", scratch)
    assert outcome.code == 0, str(outcome)
    # Hive made the folder for the scratch databases, so they were there.
    assert list(scratch.iterdir()) == []
    assert state(server) == before


def test_hive_4_stops_at_a_warehouse_beneath_its_root(
    compat: Compat, servers: SharedServers, tmp_path: Path
) -> None:
    server = servers("4.2.0")
    (tmp_path / "read.yaml").write_text(SCENARIO)
    before = state(server)
    scratch = f"{server.warehouse}/scratch"
    outcome = compat("run", "--scenarios", tmp_path, "--target", server.target, "--warehouse", scratch)
    assert (outcome.code, "outside that root" in outcome.stderr) == (3, True), str(outcome)
    assert state(server) == before


@pytest.mark.parametrize("release", ["3.1.3", "4.2.0"])
def test_a_scheme_without_a_file_system_is_named_as_the_fault(
    release: str, compat: Compat, servers: SharedServers
) -> None:
    outcome = compat("run", "trino/tables", "--target", servers(release).target, "--warehouse", "local:/lake")
    assert (outcome.code, "has no file system" in outcome.stderr) == (3, True), str(outcome)


@pytest.mark.parametrize("release", ["3.1.3", "4.2.0"])
def test_the_parents_of_a_location_are_removed(
    release: str, compat: Compat, servers: SharedServers, tmp_path: Path
) -> None:
    server = servers(release)
    database = {"name": "${db}", "locationUri": "${warehouse}/${db}_own/deeper/"}
    step = {"call": "create_database", "args": {"database": database}, "expect": "success"}
    (tmp_path / "deep.yaml").write_text(json.dumps({"client": "hive-3.1", "steps": [step]}))
    before = state(server)
    outcome = compat("run", "--scenarios", tmp_path, "--target", server.target)
    assert (outcome.code, state(server)) == (0, before), str(outcome)
