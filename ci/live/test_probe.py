"""The probe finds each real server's methods, and runs no handler but its control."""

import re
from pathlib import Path

import pytest

from lab.compat import Compat
from lab.java import classpath, compile_java, java_command, run_tool
from lab.releases import RELEASES
from lab.server import SharedServers, hive

JSON = ("--format", "json")


def processor_map(version: str) -> list[str]:
    source = Path(__file__).with_name("ProcessorMap.java")
    classes = compile_java(RELEASES[version].java, [source], classpath(version))
    return sorted(run_tool([*java_command(version, [classes]), "ProcessorMap"]).split())


@pytest.mark.parametrize("version", RELEASES)
def test_equals_the_processor_map(compat: Compat, version: str) -> None:
    with hive(version, log_level="info") as server:
        start = server.log.stat().st_size
        outcome = compat("probe", "--target", server.target, *JSON)
        log = server.log.read_bytes()[start:].decode(errors="replace")
        scan = compat("scan", "--target", server.target, "--upgrade-to", "4.2", "--settle", "0", *JSON)
    # A scan asks only for a few methods, and must come to the same release.
    assert scan.json["releases"] == [version] and "calls itself" not in scan.stdout, str(scan)
    assert outcome.code == 0, outcome
    assert outcome.json["present"] == processor_map(version)
    assert len(outcome.json["present"]) + len(outcome.json["missing"]) == 308
    assert outcome.json["release"] == version
    # Hive also audits the end of a connection that has used its database.
    audited = re.findall(r"audit: .*\tcmd=(?:source:\S+ )?(?!source:|Cleaning up|Done cleaning)(\w+)", log)
    # From 4.1 on, the control's handler calls its `_req` form, which is audited too.
    assert audited in (["get_databases"], ["get_databases", "get_databases_req"])


def test_a_half_finished_rollout(compat: Compat, servers: SharedServers) -> None:
    replicas = f"{servers('3.1.3').target},{servers('4.2.0').target}"
    outcome = compat("probe", "--target", replicas, *JSON)
    assert outcome.code == 1, outcome
    assert [replica["release"] for replica in outcome.json["replicas"]] == ["3.1.3", "4.2.0"]
    assert {"get_table", "create_table_req"} <= set(outcome.json["differing"])
