"""The forecast and the rehearsal, held to what real engines meet on old tables after Hive's own upgrade."""

import json
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import pytest

from engines import iceberg_python, spark
from engines.sql import Shell
from lab.compat import Compat, Outcome
from lab.java import run_tool
from lab.server import Hive, hive
from runbook.manual import upgrade_from

JOBS = Path(__file__).resolve().parent / "jobs"
CLIENTS = ("--client", "spark-3.5,pyiceberg")
# Hive tries each write that its backing database refuses ten more times, by default two seconds apart.
QUICK = {"hive.hmshandler.retry.interval": "10ms"}
HOUSEKEEPING = {**QUICK, "metastore.partition.management.task.frequency": "2s"}


@dataclass(frozen=True)
class Table:
    """`{at}` stands for a folder of its own."""

    definition: str = "(id INT) STORED AS textfile LOCATION '{at}'"
    rows: str = "(1)"
    where: str = "true"


def partitioned(key: str, rows: str, where: str = "true", properties: str = "'a' = 'b'") -> Table:
    definition = f"(id INT) PARTITIONED BY ({key}) STORED AS textfile LOCATION '{{at}}'"
    return Table(f"{definition} TBLPROPERTIES ({properties})", rows, where)


EXPIRING = "'discover.partitions' = 'true', 'partition.retention.period' = '1s'"
TABLES = {
    "sales.plain": Table(),
    "sales.plain_parts": partitioned("day STRING", "(1, 'mon'), (2, 'tue')", "day = 'mon'"),
    "sales.wordy": Table(f"(id INT COMMENT '{'c' * 300}') STORED AS textfile LOCATION '{{at}}'"),
    "sales.purged": Table(f"{Table().definition} TBLPROPERTIES ('external.table.purge' = 'true')"),
    "sales.copied": Table("(id INT) STORED AS textfile LOCATION '{at}' COMMENT 'from KuduStorageHandler'"),
    "sales.lists": Table(
        "(id ARRAY<INT>) ROW FORMAT DELIMITED COLLECTION ITEMS TERMINATED BY ':' LOCATION '{at}'",
        "(array(1, 2))",
    ),
    "sales.dated": partitioned("date STRING", "(1, 'mon')", "date = 'mon'"),
    "sales.regions": partitioned("r STRING, s STRING", "(1, 'a_b', 'x'), (2, 'a-b', 'x')", "r <> 'a_b'"),
    "sales.expiring": partitioned("day STRING", "(1, 'mon')", properties=EXPIRING),
    "sales.managed": Table("(id INT) USING parquet"),
    "teams.managed": Table("(id INT) USING parquet"),
}
PLAIN = {"sales.plain", "sales.plain_parts", "lake.plain"}
BY_BACKGROUND_TASK = {"sales.expiring"}


@dataclass(frozen=True)
class Catalog:
    """The databases of one copy of the catalog, whose names start with `copy`."""

    copy: str
    server: Hive
    target: str
    shell: Shell

    def sql(self, statement: str) -> object:
        answer = self.shell.ask({"sql": statement})
        return "fails" if answer.error else sorted(answer.rows)

    def iceberg(self, action: str) -> str:
        script: list[str | Path] = [iceberg_python.python(), JOBS / "iceberg_lake.py", action]
        return run_tool([*script, self.target, self.server.warehouse, f"{self.copy}_lake"])

    def creation(self, name: str) -> str:
        at = f"{self.server.warehouse}/{self.copy}_files/{name}"
        return f"CREATE TABLE {self.copy}_{name} {TABLES[name].definition.replace('{at}', at)}"

    def fill(self) -> None:
        statements = [
            f"CREATE DATABASE {self.copy}_sales",
            f"CREATE DATABASE {self.copy}_teams LOCATION '{self.server.warehouse}/{self.copy}_home'",
        ]
        for name, table in TABLES.items():
            statements += [self.creation(name), f"INSERT INTO {self.copy}_{name} VALUES {table.rows}"]
        for statement in statements:
            assert self.shell.ask({"sql": statement}).error is None, statement
        self.iceberg("fill")

    def files(self, name: str) -> list[str]:
        """The folder of each data file that a table of this name has, or had."""
        warehouse = Path(self.server.warehouse.removeprefix("file:"))
        folders = [
            str(file.parent.relative_to(warehouse)) for file in warehouse.glob(f"{self.copy}_*/**/part-*")
        ]
        space, table = name.split(".")
        homes = (f"files/{name}", f"{'home' if space == 'teams' else space + '.db'}/{table}")
        own = [folder.removeprefix(f"{self.copy}_") for folder in folders]
        return sorted(it for it in own if "/".join(it.split("/")[:2]).removesuffix("_2") in homes)

    def work(self) -> dict[str, list[object]]:
        """For each table, and for Iceberg's namespace: outcomes, rows and files."""
        done = {f"lake.{name}".strip("."): its for name, its in json.loads(self.iceberg("work")).items()}
        for name, table in TABLES.items():
            full = f"{self.copy}_{name}"
            statements = [
                f"SELECT * FROM {full} WHERE {table.where}",
                f"INSERT INTO {full} VALUES {table.rows}",
                f"ALTER TABLE {full} ADD COLUMNS (note STRING)",
                f"ALTER TABLE {full} RENAME TO {full}_2",
                f"SELECT * FROM {full}_2",
                f"DROP TABLE {full}_2",
                self.creation(name),
                f"TRUNCATE TABLE {full}",
            ]
            done[name] = [(self.sql(statement), self.files(name)) for statement in statements]
        return done


def connect(shell: Shell, target: str, server: Hive) -> None:
    settings = {"spark.hadoop.hive.exec.dynamic.partition.mode": "nonstrict"}
    assert shell.ask({"connect": target, "warehouse": server.warehouse, "settings": settings}).error is None


def named(outcome: Outcome) -> dict[str, set[str]]:
    """By object, the cause of each of its findings, or the id of one that has none."""
    assert outcome.code == 1 and outcome.json["catalog"]["unchecked"] == [], str(outcome)
    assert not [warning for warning in outcome.json["warnings"] if "not removed" in warning]
    found = defaultdict(set)
    for finding in outcome.json["findings"]:
        for name in finding["objects"]:
            found[name.removeprefix("later_")].add(finding["cause"] or finding["id"])
    return found


def wait_for_housekeeping(catalog: Catalog) -> None:
    deadline = time.monotonic() + 300
    while catalog.sql("SHOW PARTITIONS later_sales.expiring"):
        assert time.monotonic() < deadline, "Hive's task dropped no partition"
        time.sleep(1)


@pytest.mark.parametrize(
    ("old", "backend"),
    [
        ("3.1.3", "postgres"),
        pytest.param("1.2.2", "postgres", marks=pytest.mark.slow),
        pytest.param("2.3.10", "postgres", marks=pytest.mark.slow),
        pytest.param("3.1.3", "mysql", marks=pytest.mark.slow),
    ],
)
def test_both_name_what_the_engines_meet(compat: Compat, tmp_path: Path, old: str, backend: str) -> None:
    state, twins = tmp_path / "state", tmp_path / "twins"
    with spark.start(spark.VERSION_3) as shell:
        with hive(old, QUICK, state=state, backend=backend) as server:
            connect(shell, server.target, server)
            today, later = (Catalog(copy, server, server.target, shell) for copy in ("today", "later"))
            today.fill()
            later.fill()
            before = today.work()
            options = ("later_*", "--target", server.target, *CLIENTS)
            forecast = named(compat("scan", *options, "--upgrade-to", "4.2.0", "--format", "json"))
            planted = compat("rehearse", *options, "--save", twins)
            assert planted.code == 0, str(planted)

        upgrade_from(old, state, backend)
        with (
            hive("4.2.0", HOUSEKEEPING, state=state, backend=backend) as server,
            # Neither engine reads any table without this one method.
            compat.listening("bridge", "--target", server.target, "--mend", "get-table-removed") as bridge,
        ):
            connect(shell, bridge, server)
            later = Catalog("later", server, bridge, shell)
            wait_for_housekeeping(later)
            after = later.work()
            rehearsal = named(
                compat("rehearse", "--target", server.target, "--baseline", twins, "--format", "json")
            )

    # Spark has seen the partition gone. The task finds its folder again, so the later work may see it or not.
    hit = {name for name in before if before[name] != after[name]} | BY_BACKGROUND_TASK
    assert ("sales.lists" in hit) == (old != "3.1.3")
    assert hit >= {"lake", "sales.purged", "sales.copied", "sales.dated", "teams.managed"}
    assert not hit & PLAIN
    assert hit <= set(forecast) and not PLAIN & set(forecast), forecast
    assert hit - BY_BACKGROUND_TASK <= set(rehearsal) and not PLAIN & set(rehearsal), rehearsal


def test_a_fault_that_no_cause_knows_names_just_its_tables(compat: Compat, tmp_path: Path) -> None:
    with hive("3.1.3", backend="postgres") as server:
        run_tool(
            [iceberg_python.python(), JOBS / "fill_catalog.py", "fill_tiers", server.target, server.warehouse]
        )
        options = ("--target", server.target, "--format", "json")
        planted = compat("rehearse", "--client", "spark-3.5,trino", "--save", tmp_path / "twins", *options)
        assert planted.code == 0, str(planted)
        server.backing.run_script(
            """DELETE FROM "SERDE_PARAMS" WHERE "SERDE_ID" IN (
                SELECT "SERDE_ID" FROM "SDS" JOIN "TBLS" USING ("SD_ID") JOIN "TABLE_PARAMS" USING ("TBL_ID")
                WHERE "PARAM_KEY" = 'tier' AND "PARAM_VALUE" = 'gold');"""
        )
        found = named(compat("rehearse", "--baseline", tmp_path / "twins", *options))
    assert set(found) == {"tiers.gold_0", "tiers.gold_1", "tiers.gold_2"}
