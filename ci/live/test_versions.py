"""Servers whose version says little, and the releases before 2.3."""

from pathlib import Path

import pytest

from lab.compat import Compat, Outcome
from lab.server import Hive, SharedServers, hive
from lab.version_proxy import calling_itself
from runbook.manual import upgrade_from
from witnesses.client import PURGED, add_partition, connect, folder, make, new_table, write

JSON = ("--format", "json")
TOPICS = ("--client", "spark-3.5-hive-3.1", "/pruning", "/changes")


def causes(outcome: Outcome) -> dict[str, str | None]:
    assert outcome.code == 1, str(outcome)
    return {it["id"]: it["cause"] for it in outcome.json["findings"] if it["severity"] != "note"}


@pytest.fixture(scope="module")
def usual(compat: Compat, servers: SharedServers) -> dict[str, str | None]:
    found = causes(compat("run", *TOPICS, "--target", servers("4.2.0").target, *JSON))
    assert {"like-patterns", "managed-becomes-external"} <= set(found.values()) and None not in found.values()
    return found


@pytest.mark.parametrize("version", ["4.2.1", "3.1.3000.7.1.9.0-387", "acme-7"])
def test_a_version_changes_no_cause_and_does_not_stop_the_bridge(
    compat: Compat, servers: SharedServers, usual: dict[str, str | None], version: str
) -> None:
    with calling_itself(version, servers("4.2.0").port) as target:
        outcome = compat("run", *TOPICS, "--target", target, *JSON)
        assert causes(outcome) == usual
        assert outcome.json["releases"] == ["4.2.0"] and version in str(outcome.json["warnings"])
        with compat.listening("bridge", "--target", target) as bridge:
            bridged = compat("run", "--client", "pyiceberg", "/catalog", "--target", bridge)
            assert bridged.code == 0, str(bridged)


@pytest.mark.parametrize("version", ["4.2.0", "7.1.9"])
def test_the_bridge_does_not_believe_an_old_server(
    compat: Compat, servers: SharedServers, version: str
) -> None:
    with calling_itself(version, servers("3.1.3").port) as target:
        outcome = compat("bridge", "--listen", "127.0.0.1:0", "--target", target, timeout=60)
    assert outcome.code == 2 and "older than Hive 4" in outcome.stderr, str(outcome)


def fill(server: Hive) -> None:
    """Each table would lose its files to a drop on Hive 4, and the database has no owner."""
    with connect(server.target) as client:
        client.create_database(make("Database", name="sales"))
        client.create_table(new_table("sales", "days", PURGED, key="day"))
        add_partition(client, client.get_table("sales", "days"), "mon")
        client.create_table(new_table("sales", "counted", {**PURGED, "numRows": "7"}))
        write(folder(client.get_table("sales", "counted").sd.location))


@pytest.mark.parametrize("old", ["1.2.2", pytest.param("2.1.1", marks=pytest.mark.slow)])
def test_each_command_works_on_the_way_from_an_old_release(compat: Compat, tmp_path: Path, old: str) -> None:
    def run(code: int, line: str) -> Outcome:
        outcome = compat(*line.split(), cwd=tmp_path)
        assert outcome.code == code, f"{line}\n{outcome}"
        return outcome

    state = tmp_path / "state"
    with hive(old, state=state, backend="postgres") as server:
        fill(server)
        target = f"--target {server.target} --client spark-3.5,pyiceberg"
        forecast = run(1, f"scan {target} --upgrade-to 4.2.1 --format json")
        assert forecast.json["releases"] == [old]
        assert {"purge-deletes-external-files", "database-without-owner"} <= set(causes(forecast).values())
        run(0, f"fix {target} --upgrade-to 4.2.1 --apply --journal fixed")
        run(0, f"fix {target} --upgrade-to 4.2.1")
        run(0, f"scan {target} --save snapshot.gz")
        run(0, f"rehearse {target} --save twins")
        recorder = ("--target", server.target, "--client", "pyiceberg", "--out", tmp_path / "jobs")
        with compat.listening("record", *recorder) as address, connect(address) as client:
            assert client.get_table("sales", "counted").parameters["EXTERNAL"] == "TRUE"
            add_partition(client, client.get_table("sales", "days"), "tue")
            client.drop_partition("sales", "days", ["tue"], True)

    upgrade_from(old, state, "postgres")
    with (
        hive("4.2.0", state=state, backend="postgres") as server,
        compat.listening("bridge", "--target", server.target) as bridge,
        hive(old) as baseline,
    ):
        run(0, f"scan --target {bridge} --baseline snapshot.gz")
        rehearsal = f"rehearse --target {bridge} --baseline twins --format json"
        if old == "1.2.2":
            run(0, rehearsal)
        else:
            # Hive 1.2 has no marks for single columns.
            assert set(causes(run(1, rehearsal)).values()) == {"accurate-statistics-marks"}
        line = f"run --baseline {baseline.target} --format json --target"
        assert "get-table-removed" in causes(run(1, f"{line} {server.target} --scenarios jobs")).values()
        run(0, f"{line} {bridge} --scenarios jobs")
        assert set(causes(run(1, f"{line} {bridge} --client pyiceberg")).values()) == {
            "text-to-double-refused"
        }
