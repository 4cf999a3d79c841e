"""compat scan, before and after Hive's own upgrade scripts."""

import shutil
import subprocess
from collections import defaultdict
from pathlib import Path

import pytest

from engines import iceberg_python
from lab import database
from lab.compat import Compat
from lab.java import run_tool
from lab.kerberos import kerberized_hive, realm
from lab.server import Hive, hive
from lab.tls import Authority
from lab.waggle_dance import waggle_dance

SCRIPT = Path(__file__).resolve().parent / "jobs" / "fill_catalog.py"

FORECAST = {
    # These three hit nearly every table.
    "managed-location-refused": set(),
    "get-table-removed": set(),
    "like-patterns": set(),
    "spec-matches-neighbours": {"sales.regions", "sales.shifts"},
    "unequal-drops-neighbours": {"sales.shifts"},
    "padded-number-missed": {"sales.months"},
    "reserved-key-name": {"sales.days"},
    "timestamp-statistics": {"sales.stamped"},
    "managed-becomes-external": {"sales.managed", "legacy.managed"},
    "rename-in-own-location": {"legacy.managed"},
    "table-outside-own-location": {"legacy"},
    "database-location-replaced": {"legacy"},
    "drop-deletes-warehouse-folder": {"legacy"},
    "purge-deletes-external-files": {"sales.purged"},
    "acid-needs-capabilities": {"sales.acid"},
    "acid-statistics-need-write-id": {"sales.acid"},
    "table-type-change-refused": {"sales.acid"},
    "serde-renamed": {"sales.delimited"},
    "database-without-owner": {"legacy"},
}

# The other hazards lie in what a later write does, which no read shows.
SHOWN_BY_READS = (
    "get-table-removed",
    "like-patterns",
    "spec-matches-neighbours",
    "unequal-drops-neighbours",
    "padded-number-missed",
    "reserved-key-name",
    "timestamp-statistics",
    "database-location-replaced",
    "serde-renamed",
)

NOT_FIXED_YET = {
    "table-outside-own-location": {"legacy"},
    "rename-in-own-location": {"legacy"},
    "drop-deletes-warehouse-folder": {"legacy"},
    "database-without-owner": {"legacy"},
    "purge-deletes-external-files": {"sales.purged"},
    "serde-renamed": {"sales.delimited"},
}


def command(action: str, server: Hive, target: str | None = None) -> list[str | Path]:
    return [iceberg_python.python(), SCRIPT, action, target or server.target, server.warehouse]


def scan(compat: Compat, target: str, *options: str | Path) -> dict[str, set[str]]:
    """The objects of each cause, or of each finding that has none."""
    outcome = compat("scan", "--target", target, *options, "--format", "json")
    assert outcome.code == bool(outcome.json["findings"]), str(outcome)
    assert outcome.json["catalog"]["unchecked"] == []
    objects = defaultdict(set)
    for finding in outcome.json["findings"]:
        objects[finding["cause"] or finding["id"]].update(finding["objects"])
    return objects


@pytest.mark.parametrize("backend", ["derby", pytest.param("postgres", marks=pytest.mark.slow)])
def test_an_upgrade_in_place_and_the_way_back(compat: Compat, tmp_path: Path, backend: str) -> None:
    state, backup, snapshot = tmp_path / "state", tmp_path / "backup", tmp_path / "before.gz"
    with hive("3.1.3", state=state, backend=backend) as old:
        run_tool(command("fill", old))
        assert scan(compat, old.target, "--upgrade-to", "4.2.0", "--save", snapshot) == FORECAST
    shutil.copytree(state, backup)

    database.upgrade("4.2.0", state, backend)
    with hive("4.2.0", state=state, backend=backend) as new:
        changed = {cause: FORECAST[cause] for cause in SHOWN_BY_READS}
        assert scan(compat, new.target, "--baseline", snapshot) == changed | NOT_FIXED_YET
        with compat.listening("bridge", "--target", new.target) as bridge:
            assert scan(compat, bridge, "--baseline", snapshot) == NOT_FIXED_YET
            journal = ("--journal", tmp_path / "journal")
            fixed = compat("fix", "--target", bridge, "--apply", *journal)
            assert fixed.code == 0, str(fixed)
            assert scan(compat, bridge, "--baseline", snapshot, *journal) == {}

    shutil.rmtree(state)
    backup.rename(state)
    with hive("3.1.3", state=state, backend=backend) as restored:
        assert scan(compat, restored.target, "--baseline", snapshot) == {}


@pytest.mark.slow
def test_a_server_fits_its_own_snapshot_while_tables_come_and_go(compat: Compat, tmp_path: Path) -> None:
    snapshot = tmp_path / "own.gz"
    with hive("3.1.3", backend="postgres") as server:
        run_tool(command("fill", server))
        with subprocess.Popen(command("churn", server), stdout=subprocess.PIPE) as other:
            try:
                assert other.stdout and other.stdout.readline()
                for _ in range(3):
                    assert scan(compat, server.target, "--save", snapshot, "--force") == {}
                    assert scan(compat, server.target, "--baseline", snapshot) == {}
                assert other.poll() is None
            finally:
                other.terminate()


@pytest.mark.slow
def test_calls_that_go_out_together_read_the_same_over_each_transport(compat: Compat, tmp_path: Path) -> None:
    state, snapshot = tmp_path / "state", tmp_path / "plain.gz"
    # So long that a call which is never answered does not just go out again alone.
    compare = ("--baseline", snapshot, "--timeout", "3600", "--jobs", "1")
    with hive("3.1.3", state=state) as plain:
        run_tool(command("fill", plain))
        # With a rate, each call waits for the reply to the one before.
        assert scan(compat, plain.target, "--save", snapshot, "--max-rate", "10000") == {}
        assert scan(compat, plain.target, *compare) == {}
        with waggle_dance(plain.target) as proxy:
            alone = scan(compat, proxy, *compare, "--client", "spark-3.5", "--max-rate", "10000")
            assert scan(compat, proxy, *compare, "--client", "spark-3.5") == alone

    settings = {
        f"hive.metastore.thrift.{what}.enabled": "true" for what in ("framed.transport", "compact.protocol")
    }
    with hive("3.1.3", settings, state=state) as framed:
        assert scan(compat, framed.target, *compare, "--framed", "--compact") == {}

    authority = Authority(tmp_path)
    with hive("3.1.3", authority.hive_settings(), state=state) as private:
        assert scan(compat, f"localhost:{private.port}", *compare, "--tls-ca", authority.certificate) == {}

    (tmp_path / "realm").mkdir()
    with realm(tmp_path / "realm") as kdc, kerberized_hive("3.1.3", kdc, "privacy", state) as server:
        options = ("--target", f"localhost:{server.port}", "--kerberos", "--protection", "auth-conf")
        outcome = compat("scan", *options, *compare, env=kdc.kinit("alice"))
        assert outcome.code == 0, str(outcome)
