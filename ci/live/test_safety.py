"""However a run ends, a real server's catalog and warehouse end up as they were."""

import signal
import subprocess
from pathlib import Path

import pytest

from lab.compat import Compat
from lab.server import SharedServers
from lab.state import state

# Leaves one of each kind of object, then reads for as long as it is let.
LITTER = """
client: hive-3.1
steps:
  - {call: create_role, args: {role: {roleName: "${db}_role", createTime: 0, ownerName: u}}, expect: success}
  - call: create_catalog
    args: {catalog: {catalog: {name: "${db}_cat", locationUri: "${warehouse}/${db}_cat"}}}
    expect: success
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        partitionKeys: [{name: p, type: string}]
        sd: {cols: [{name: id, type: int}], location: "${db.location}/outside/t", serdeInfo: {}}
    expect: success
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: [a]}, expect: success}
  - {call: open_txns, args: {rqst: {num_txns: 2, user: u, hostname: h}}, expect: success}
  - call: lock
    args:
      rqst:
        component: [{type: EXCLUSIVE, level: DB, dbname: "${db}", operationType: NO_TXN}]
        user: u
        hostname: h
    expect: success
"""
READ = "  - {call: get_database, args: {name: default}, expect: success}\n"


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL], ids=lambda ending: ending.name)
@pytest.mark.parametrize("release", ["3.1.3", "4.2.0"])
def test_an_ended_run_leaves_nothing(
    release: str, ending: signal.Signals, compat: Compat, servers: SharedServers, tmp_path: Path
) -> None:
    server = servers(release)
    (tmp_path / "litter.yaml").write_text(LITTER + READ * 2000)
    before = state(server)
    command = [str(compat.path), "run", "--scenarios", str(tmp_path), "--target", server.target]
    with subprocess.Popen(
        [*command, "--trace", "--max-rate", "20"], stderr=subprocess.PIPE, text=True
    ) as run:
        assert run.stderr
        assert any("call: get_database" in line for line in run.stderr)
        during = state(server)
        run.send_signal(ending)
        run.communicate(timeout=300)
    assert [key for key in before if during[key] == before[key]] == []
    if ending == signal.SIGKILL:
        cleaned = compat("clean", "--target", server.target, "--watch", "9")
        assert cleaned.code == 0, str(cleaned)
    else:
        assert run.returncode == 3
    assert state(server) == before


@pytest.mark.slow
@pytest.mark.parametrize("release", ["2.3.10", "3.1.3", "4.2.0"])
def test_a_whole_run_leaves_nothing(release: str, compat: Compat, servers: SharedServers) -> None:
    server = servers(release)
    before = state(server)
    outcome = compat("run", "--target", server.target, "--format", "json")
    assert (outcome.code in (0, 1), outcome.json["warnings"]) == (True, [])
    assert state(server) == before
