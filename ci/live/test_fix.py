"""compat fix changes what it shows and nothing else, on real Hive before and after its upgrade."""

import json
import random
import re
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import pytest

from lab import database
from lab.compat import Compat
from lab.server import Hive, hive
from witnesses import old_catalog
from witnesses.client import connect, get_table, listed_by_every_generation, make
from witnesses.old_catalog import content

BEFORE = ("--upgrade-to", "4.2.0")
Changes = list[dict[str, Any]]


def fix(compat: Compat, server: Hive, code: int, *options: str | Path) -> Changes:
    outcome = compat("fix", "--target", server.target, *options, "--format", "json")
    assert outcome.code == code, str(outcome)
    changes: Changes = outcome.json["fix"]["changes"]
    return changes


def objects(changes: Changes, status: str) -> set[str]:
    return {change["object"] for change in changes if change["status"] == status}


def shown(changes: Changes, status: str) -> dict[tuple[str, str], tuple[object, object]]:
    return {
        (change["object"] + partition, change["field"]): (change["before"], change["after"])
        for change in changes
        if change["status"] == status
        for partition in [f"/{unquote(name.partition('=')[2])}" for name in change["partitions"]] or [""]
    }


def differences(old: dict[Any, object], new: dict[Any, object]) -> dict[Any, tuple[object, object]]:
    return {key: (old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)}


@pytest.fixture(scope="module")
def state(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return tmp_path_factory.mktemp("state")


class TestBeforeTheUpgrade:
    """Each test leaves the catalog as it found it."""

    @pytest.fixture(scope="class")
    @staticmethod
    def old(state: Path) -> Iterator[Hive]:
        with hive("3.1.3", state=state, backend="postgres") as server:
            old_catalog.fill(server)
            yield server

    def test_it_makes_what_it_lists_and_takes_it_back(
        self, compat: Compat, old: Hive, tmp_path: Path
    ) -> None:
        start, journal = content(old), tmp_path / "journal"
        listed = fix(compat, old, 1, *BEFORE)
        assert content(old) == start
        assert objects(listed, "held-back") == {"sales.wordy", "sales.wordy_with_key"}
        names = "purged lake kept acid untyped untyped_purged untyped_from_go untyped_view"
        assert objects(listed, "due") == {"nobodys", *(f"sales.{name}" for name in names.split())}

        made = fix(compat, old, 0, *BEFORE, "--apply", "--journal", journal)
        assert differences(start, content(old)) == shown(made, "made") == shown(listed, "due")
        assert content(old)["sales.untyped_from_go", "tableType"] == "MANAGED_TABLE"
        assert objects(fix(compat, old, 0, *BEFORE, "--apply", "--journal", journal), "made") == set()

        fix(compat, old, 0, "--undo", journal)
        assert content(old) == start
        assert fix(compat, old, 0, "--undo", journal) == []

    def test_it_cuts_comments_when_asked_and_spares_constraints(
        self, compat: Compat, old: Hive, tmp_path: Path
    ) -> None:
        start, journal = content(old), tmp_path / "journal"
        made = fix(
            compat, old, 1, *BEFORE, "--cause", "long-comment-refused", "--apply", "--journal", journal
        )
        assert objects(made, "left") == {"sales.wordy_with_key"}
        now = content(old)
        assert differences(start, now) == shown(made, "made")
        parts = (now["sales.wordy", f"parameters[spark.sql.sources.schema.part.{part}]"] for part in (0, 1))
        in_spark = json.loads("".join(map(str, parts)))["fields"][0]["metadata"]["comment"]
        assert in_spark == now["sales.wordy", "sd.cols[id].comment"] == old_catalog.LONG_COMMENT[:255]
        fix(compat, old, 0, "--undo", journal)
        assert content(old) == start

    def test_it_leaves_an_iceberg_table_that_a_writer_has_locked(
        self, compat: Compat, old: Hive, tmp_path: Path
    ) -> None:
        start, journal = content(old), tmp_path / "journal"
        with connect(old.target) as client:
            table = make("LockComponent", type=3, level=2, dbname="sales", tablename="lake")
            lock = client.lock(make("LockRequest", component=[table], user="ana", hostname="job"))
            options = ("--cause", "purge-deletes-external-files", "--timeout", "5")
            made = fix(compat, old, 1, *BEFORE, *options, "--apply", "--journal", journal)
            assert objects(made, "left") == {"sales.lake"} and "sales.purged" in objects(made, "made")
            assert "external.table.purge" in get_table(client, "sales", "lake").parameters
            client.unlock(make("UnlockRequest", lockid=lock.lockid))
        fix(compat, old, 0, "--undo", journal)
        assert content(old) == start

    @pytest.mark.parametrize("runs", [5, pytest.param(100, marks=pytest.mark.slow)])
    def test_a_killed_run_can_be_undone_or_finished(
        self, compat: Compat, old: Hive, tmp_path: Path, runs: int
    ) -> None:
        start = content(old)
        due = shown(fix(compat, old, 1, *BEFORE), "due")
        for run in range(runs):
            journal = tmp_path / f"journal-{run}"
            options: list[str | Path] = [*BEFORE, "--apply", "--journal", journal]
            kill_midway([compat.path, "fix", "--target", old.target, *options], journal, random.Random(run))
            if run % 2:
                fix(compat, old, 0, *options)
                assert differences(start, content(old)) == due, run
            fix(compat, old, 0, "--undo", journal)
            assert content(old) == start, run


def kill_midway(command: list[str | Path], journal: Path, chance: random.Random) -> None:
    """Soon after the journal has got some number of lines."""
    lines = chance.randrange(10)
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None and not (journal.exists() and journal.read_text().count("\n") >= lines):
            time.sleep(0.002)
        time.sleep(chance.uniform(0, 0.05))
        process.kill()


def test_after_an_upgrade_that_nobody_prepared(compat: Compat, state: Path, tmp_path: Path) -> None:
    if not (state / "postgres").exists():
        with hive("3.1.3", state=state, backend="postgres") as old:
            old_catalog.fill(old)
    database.upgrade("4.2.0", state, "postgres")
    with hive("4.2.0", state=state, backend="postgres") as new:
        start, journal = content(new), tmp_path / "journal"
        made = fix(compat, new, 1, "--apply", "--journal", journal)
        assert objects(made, "left") == {"sales.untyped_view"}
        assert differences(start, content(new)) == shown(made, "made")
        assert {"inside", "outside", "sales.delimited", "sales.lists", "sales.lake"} < objects(made, "made")
        assert objects(fix(compat, new, 1, "--apply", "--journal", journal), "made") == set()

        undone = fix(compat, new, 1, "--undo", journal)
        assert objects(undone, "left") == {"inside", "outside"}
        for change in undone:
            if found := re.search(r"UPDATE .*;", change["note"] or ""):
                new.backing.run_script(found.group())
        assert content(new) == start

        with connect(new.target) as client:
            client.drop_table("sales", "untyped_view", False)
            fix(compat, new, 0, "--cause", "table-without-type", "--apply", "--journal", journal)
            assert "untyped_from_go" in listed_by_every_generation(client, "sales")
